"""Comparisons, trends and superlatives: higher or lower, better or worse, the best or the most."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from riftcoach_assets.claims.comparisons import Ranking, against_peers
from riftcoach_assets.claims.figures import Deaths
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.claims.query import Grouping, Query
from riftcoach_assets.verifying.deaths import death_conditions, deaths_in
from riftcoach_assets.verifying.measuring import values_of
from riftcoach_assets.verifying.parsing import Word, values
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Reading, Ruling, Side, agreed, all_of
from riftcoach_assets.verifying.topics import Label, labels, metrics_for

# A size word says which figure is larger. What a quality word says of the figures depends on the metric.
SIZE_WORDS = {"up": 1, "down": -1, "rose": 1, "fell": -1, "highest": 1, "lowest": -1}
QUALITY_WORDS = {"good": 1, "bad": -1, "ahead": 1, "behind": -1, "improved": 1, "worsened": -1}
QUALITY_WORDS |= {"best": 1, "worst": -1}
TREND_WORDS = ("rose", "fell", "improved", "worsened")
# Two figures within this share of each other are level.
LEVEL = 0.02
# A habit may fairly be called the best or the worst if it is among this many.
ARGUABLE_PLACES = 3
OTHER_RESULT = {"win": "loss", "loss": "win"}


def sign_of(word: Word, metric: str) -> int:
    return SIZE_WORDS.get(word.value) or QUALITY_WORDS[word.value] * MEASURES[metric].sign


def check_comparison(reading: Reading) -> Iterator[Ruling]:
    for opinion in reading.left("opinion"):
        # Praise for a figure stands unless the peers do better. Alone, it is a comparison with them.
        if reading.clause.of("figure", "scoreline", "record"):
            reading.use(opinion)
            doubted = reading.topics and _compared(reading, opinion, Side("cohort")).holds is False
            yield UNDECIDED if doubted else HOLDS
        elif reading.topics:
            reading.use(opinion)
            yield Ruling(_compared(reading, opinion, Side("cohort")).holds or None)
    if len(directions := reading.left("direction")) != 1:
        return
    [word] = reading.use(*directions)
    reading.take("than")
    rival, games = reading.rival, reading.side.games
    if word.value in TREND_WORDS and not rival:
        rival = Side("earlier", Query(role=games.role))
    elif not rival and games.result and word.value not in ("ahead", "behind"):
        rival = Side(games=games.narrowed(result=OTHER_RESULT[games.result]))
    if word.value in ("ahead", "behind") and not rival or "opponent" in values(reading.rival_words):
        reading.take("whose", only=["opponent"])
        yield _compared(reading, word, None)
    elif rival:
        yield _compared(reading, word, rival)
    elif reading.context.rival:
        yield _compared(reading, word, reading.context.rival)
    else:
        yield UNDECIDED


def _labels(reading: Reading, *, is_lead: bool = False) -> list[Label | None]:
    if not reading.topics and reading.take("outcome", only=["win"]):
        return [Label("win_rate")]
    return [reading.label(topic, is_lead=is_lead) for topic in reading.topics or [None]]


def _compared(reading: Reading, word: Word, rival: Side | None) -> Ruling:
    """With no rival, it is a lead over the lane opponent."""
    side = replace(reading.side, whose="you") if rival and rival.whose == "earlier" else reading.side
    if rival and "cohort" in (side.whose, rival.whose) and not (side.games.role or side.games.game):
        side = replace(side, games=side.games.narrowed(role=rival.games.role or reading.review.role))
    rulings = []
    for label in _labels(reading, is_lead=not rival):
        readings = []
        for metric in metrics_for(label) if label and side != rival else []:
            mine = values_of(reading.review, metric, side)
            theirs = [value.size for value in values_of(reading.review, metric, rival)] if rival else [0]
            if rival and {side.whose, rival.whose} != {"you"}:
                mine = mine[:1]
            for value, other in ((v, other) for v in mine if v.is_likely for other in theirs):
                is_right = sign_of(word, metric) * (value.size - other) > 0
                is_level = abs(value.size - other) <= LEVEL * abs(other)
                readings.append(Ruling(None if is_level and not is_right else is_right, value.answer))
        rulings.append(agreed(readings))
    return all_of(rulings)


def check_superlative(reading: Reading) -> Iterator[Ruling]:
    if len(extremes := reading.left("extreme")) != 1:
        return
    [word] = reading.use(*extremes)
    games, said = reading.side.games, reading.clause.text.lower()
    if word.value == "most_played":
        by: Grouping = "champion" if reading.clause.of("champion") else "role"
        yield _ranked(reading, by, "win_rate", word)
    elif reading.is_of_deaths and word.value == "highest" and (reading.left("zone", "death") or _is_placed(reading)):
        yield _commonest_death(reading)
    elif games.game and not reading.review.only_game:
        is_length = any(length in said for length in ("longest", "shortest", "quickest", "fastest", *"长短快久"))
        yield _extreme_game(reading, word, is_length)
    elif games.champion and not games.game:
        metrics = [m for label in _labels(reading) if label for m in metrics_for(label)] if reading.topics else []
        if reading.topics or word.value not in QUALITY_WORDS:
            yield agreed(_ranked(reading, "champion", metric, word) for metric in metrics)
        else:
            by_results, by_kda = (_ranked(reading, "champion", name, word) for name in ("win_rate", "kda"))
            yield by_results if by_results.holds or by_kda.holds is False else UNDECIDED
    elif len(reading.topics) == 1 and (word.value in QUALITY_WORDS or reading.take("form", only=["percentile"])):
        yield _extreme_habit(reading, word)
    else:
        yield UNDECIDED


def _is_placed(reading: Reading) -> bool:
    killers = [word for word in reading.clause.of("champion") if reading.part_of(word) == "killer"]
    return bool(killers) or any(map(reading.is_place, reading.clause.of("role")))


def _ranked(reading: Reading, by: Grouping, metric: str, word: Word) -> Ruling:
    """A champion played once may or may not be meant to count, so it is ranked both ways."""
    games, review = reading.side.games, reading.review
    name, among = getattr(games, by), games.narrowed(**{by: None})
    if not name or games.game or not review.rows_of(among):
        return UNDECIDED
    claims = [Ranking(by=by, measure=metric, which=word.value, games=among, fewest_games=n) for n in (1, 2, 3)]
    answers = [review.ask(claim) for claim in claims]
    if not review.rows_of(games):
        return Ruling(False, answers[0].sentence)
    said = [answer.agrees_with(name) for answer in answers]
    if said[0] or (said[2] and word.value in QUALITY_WORDS):
        return HOLDS
    return Ruling(False if said[0] is False and not any(said) else None, answers[0].sentence)


def _extreme_game(reading: Reading, word: Word, is_length: bool) -> Ruling:
    review, games = reading.review, reading.side.games
    is_lead = bool(values(reading.clause.of("direction")) & {"ahead", "behind"})
    label = Label("duration") if is_length else _labels(reading, is_lead=is_lead)[0]
    rulings = []
    for metric in metrics_for(label) if label else []:
        sign = sign_of(word, metric)
        if is_lead and word.value in SIZE_WORDS and "behind" in values(reading.clause.of("direction")):
            sign = -sign
        # "Your best Draven game" is the best of those, and "your best game was on Draven" of all.
        pools = dict.fromkeys([Query(), games.narrowed(game=None)])
        answers = [review.ask(Ranking(by="game", measure=metric, which="highest" if sign > 0 else "lowest", games=pool)) for pool in pools]
        said = [answer.agrees_with(str(games.game)) for answer in answers]
        rulings.append(Ruling(said[0] or (False if set(said) == {False} else None), answers[0].sentence))
    return Ruling(True) if reading.clause.of("figure") and any(r.holds for r in rulings) else agreed(rulings)


def _extreme_habit(reading: Reading, word: Word) -> Ruling:
    assessment, sign = reading.review.analysis.assessment, 1 if word.value in ("best", "highest") else -1
    label = reading.label(reading.topics[0])
    reading.take("than")
    ranked = sorted(assessment.standings, key=lambda standing: -sign * standing.percentile)
    if not (label and ranked) or reading.side.games.role not in (None, assessment.role):
        return UNDECIDED
    named = [f.metric for f in (assessment.strengths if sign > 0 else assessment.weaknesses_or_lead)]
    meant = [*metrics_for(label), *metrics_for(replace(label, is_lead=True))]
    if {ranked[0].metric, *named[:1]} & set(meant):
        return HOLDS
    topics = {label.topic, *(("wards", "wards_killed", "control_wards") if label.topic in ("vision", "wards") else ())}
    arguable = [*named, *(standing.metric for standing in ranked[:ARGUABLE_PLACES])]
    own = [standing for standing in ranked if standing.metric in meant]
    is_far = own and (sign * (own[0].percentile - 50) < 0 or not any(labels()[m].topic in topics for m in arguable))
    return Ruling(False, against_peers(own[0]).sentence) if is_far and not set(meant) & set(arguable) else UNDECIDED


def _commonest_death(reading: Reading) -> Ruling:
    review, games = reading.review, reading.side.games
    conditions, deaths = death_conditions(reading), deaths_in(reading)
    reading.take("unit", only=["times"] if not reading.left("figure") else [])
    if len(conditions) != 1 or not deaths:
        return UNDECIDED
    [(by, fits)] = conditions.items()
    groupings = {
        "killer": [review.killer_of],
        "kind": [lambda death: death.kind],
        "place": [lambda death: (death.zone, death.territory), lambda death: death.zone],
    }
    said = []
    for key in groupings.get(by, []):
        counts = Counter(map(key, deaths))
        said.append(any(fits(death) and counts[key(death)] == max(counts.values()) for death in deaths))
    if not said:
        return UNDECIDED
    is_arguable = any(said) or sum(map(fits, deaths)) >= max(counts.values())
    return Ruling(said[0] or (None if is_arguable else False), review.ask(Deaths(by=by, games=games)).sentence)
