"""The best, the worst and the most: of champions, of games, of habits and of deaths."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from riftcoach_assets.claims.comparisons import against_peers
from riftcoach_assets.claims.deaths import Deaths
from riftcoach_assets.claims.figures import Figure
from riftcoach_assets.claims.query import Grouping, Query
from riftcoach_assets.claims.rankings import Ranking
from riftcoach_assets.claims.teammates import Teammates
from riftcoach_assets.verifying.comparisons import QUALITY_WORDS, SIZE_WORDS, labels_of, sign_of
from riftcoach_assets.verifying.deaths import death_conditions, deaths_in, is_of_a_sort
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Reading, Ruling, agreed
from riftcoach_assets.verifying.review import killer_of
from riftcoach_assets.verifying.topics import COUNTED_TOPICS, WARD_TOPICS, Label, labels, metrics_for
from riftcoach_assets.verifying.values import Value, compare_figure
from riftcoach_assets.verifying.words import Word, grammar, values

# A habit may fairly be called the best or the worst if it is among this many.
ARGUABLE_PLACES = 3


def check_superlative(reading: Reading) -> Iterator[Ruling]:
    if len(extremes := reading.left("extreme")) != 1:
        return
    [word] = reading.use(*extremes)
    games = reading.side.games
    if word.value == "most_played":
        by: Grouping = "champion" if reading.clause.of("champion") else "role"
        yield _ranked(reading, by, "win_rate", word)
    elif reading.take("teammates"):
        yield _extreme_in_team(reading, word)
    elif reading.is_of_deaths and word.value == "highest" and is_of_a_sort(reading):
        yield _commonest_death(reading)
    elif games.game and not reading.review.only_game:
        yield _extreme_game(reading, word, reading.clause.says("length"))
    elif games.champion and not games.game:
        if reading.topics:
            metrics = [m for label in labels_of(reading) if label for m in metrics_for(label)]
            ruling = agreed(_ranked(reading, "champion", metric, word) for metric in metrics)
            # "The most deaths" may be in total.
            may_be_total = values(reading.topics) & COUNTED_TOPICS and not reading.clause.of("rate", "form")
            yield UNDECIDED if may_be_total and not ruling.holds else ruling
        elif word.value not in QUALITY_WORDS:
            yield UNDECIDED
        else:
            by_results, by_kda = (_ranked(reading, "champion", name, word) for name in ("win_rate", "kda"))
            # A champion with the best KDA may be called the best, unless it wins less than the rest do.
            rates = [reading.review.ask(Figure(games=query)).value or 0 for query in (games, Query())]
            is_arguable = by_kda.holds is not False and sign_of(word, "win_rate") * (rates[0] - rates[1]) >= 0
            yield UNDECIDED if is_arguable and not by_results.holds else by_results
    elif len(reading.topics) == 1 and (
        word.value in QUALITY_WORDS or reading.take("form", only=["percentile"])
    ):
        yield _extreme_habit(reading, word)
    else:
        yield UNDECIDED


def _extreme_in_team(reading: Reading, word: Word) -> Ruling:
    game = reading.side.games.game
    label = reading.label(reading.topics[0]) if len(reading.topics) == 1 else None
    if not (game and label) or reading.left("figure"):
        return UNDECIDED
    answers = {
        m: reading.review.ask(Teammates(measure=m, games=Query(game=game))) for m in metrics_for(label)
    }
    return agreed(Ruling(a.agrees_with(_end_of(word, m)), a.sentence) for m, a in answers.items())


def _end_of(word: Word, metric: str, sign: int = 1) -> Literal["highest", "lowest"]:
    return "highest" if sign * sign_of(word, metric) > 0 else "lowest"


def _ranked(reading: Reading, by: Grouping, metric: str, word: Word) -> Ruling:
    """A champion played once may or may not be meant to count, so it is ranked both ways."""
    games, review = reading.side.games, reading.review
    name, among = getattr(games, by), games.narrowed(**{by: None})
    if not name or games.game or not review.rows_of(among):
        return UNDECIDED
    claims = [
        Ranking(by=by, measure=metric, which=word.value, games=among, fewest_games=n) for n in (1, 2, 3)
    ]
    answers = [review.ask(claim) for claim in claims]
    if not review.rows_of(games):
        return Ruling(False, answers[0].sentence)
    said = [answer.agrees_with(name) for answer in answers]
    if said[0] or (said[2] and word.value in QUALITY_WORDS and not reading.topics):
        return HOLDS
    return Ruling(False if said[0] is False and not any(said) else None, answers[0].sentence)


def _extreme_game(reading: Reading, word: Word, is_length: bool) -> Ruling:
    review, games = reading.review, reading.side.games
    clause, said = reading.clause, values(reading.clause.of("direction"))
    label = (
        Label("duration") if is_length else labels_of(reading, is_lead=bool(said & {"ahead", "behind"}))[0]
    )
    sign = -1 if word.value in SIZE_WORDS and "behind" in said else 1
    # "Your best Draven game" is the best of those, and "your best game was on Draven" of all.
    figures, named = clause.of("figure"), clause.of("champion", "role", "result", "outcome")
    is_scoped = named and (not figures or named[0].start < figures[0].start)
    scope = games.narrowed(game=None, result=next(iter(values(clause.of("result", "outcome"))), None))
    rulings = []
    for metric in metrics_for(label) if label else []:
        claims = (
            Ranking(by="game", measure=metric, which=_end_of(word, metric, sign), games=pool)
            for pool in ([Query(), scope] if is_scoped else [Query()])
        )
        answers = [review.ask(claim) for claim in claims]
        agrees = [answer.agrees_with(str(games.game)) for answer in answers]
        rulings.append(Ruling(agrees[0] or (None if any(agrees) else agrees[0]), answers[0].sentence))
    return HOLDS if figures and any(r.holds for r in rulings) else agreed(rulings)


def _extreme_habit(reading: Reading, word: Word) -> Ruling:
    assessment, sign = reading.review.analysis.assessment, 1 if word.value in ("best", "highest") else -1
    label = reading.label(reading.topics[0])
    reading.take("than")
    ranked = sorted(assessment.standings, key=lambda standing: -sign * standing.percentile)
    is_personal = grammar("personal").search(reading.clause.sentence)
    if not (label and ranked and is_personal) or reading.side.games.role not in (None, assessment.role):
        return UNDECIDED
    named = [f.metric for f in (assessment.strengths if sign > 0 else assessment.to_improve)]
    meant = [*metrics_for(label), *metrics_for(replace(label, is_lead=True))]
    if {ranked[0].metric, *named[:1]} & set(meant):
        return HOLDS
    topics = {label.topic, *(WARD_TOPICS if label.topic in ("vision", "wards") else ())}
    arguable = [*named, *(standing.metric for standing in ranked[:ARGUABLE_PLACES])]
    own = [standing for standing in ranked if standing.metric in meant]
    is_far = own and (
        sign * (own[0].percentile - 50) < 0 or not any(labels()[m].topic in topics for m in arguable)
    )
    is_wrong = is_far and not set(meant) & set(arguable)
    return Ruling(False, against_peers(own[0]).sentence) if is_wrong else UNDECIDED


def _commonest_death(reading: Reading) -> Ruling:
    review, games = reading.review, reading.side.games
    conditions, deaths = death_conditions(reading), deaths_in(reading)
    reading.take("unit", only=["times"])
    reading.take("form", only=["total"])
    if len(conditions) != 1 or not deaths:
        return UNDECIDED
    [(by, fits)] = conditions.items()
    groupings = {
        "killer": [killer_of],
        "kind": [lambda death: death.kind],
        "place": [lambda death: (death.zone, death.territory), lambda death: death.zone],
    }
    said = []
    for key in groupings.get(by, []):
        counts = Counter(map(key, deaths))
        said.append(any(fits(death) and counts[key(death)] == max(counts.values()) for death in deaths))
    if not said:
        return UNDECIDED
    sizes = [Value(max(Counter(map(key, deaths)).values())) for key in groupings[by]]
    if not all(
        compare_figure(w.figure, sizes, is_count=True).holds for w in reading.take("figure") if w.figure
    ):
        said[0] = False
    is_arguable = any(said) or sum(map(fits, deaths)) >= max(counts.values())
    return Ruling(
        said[0] or (None if is_arguable else False), review.ask(Deaths(by=by, games=games)).sentence
    )
