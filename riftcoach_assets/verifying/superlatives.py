"""The best, the worst and the most: of champions, of games, of habits and of deaths."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from riftcoach_assets.claims.comparisons import Ranking, against_peers
from riftcoach_assets.claims.figures import Deaths, Figure
from riftcoach_assets.claims.query import Grouping, Query
from riftcoach_assets.verifying.comparisons import QUALITY_WORDS, SIZE_WORDS, labels_of, sign_of
from riftcoach_assets.verifying.deaths import death_conditions, deaths_in
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Reading, Ruling, agreed
from riftcoach_assets.verifying.topics import Label, labels, metrics_for
from riftcoach_assets.verifying.values import Value, compare_figure
from riftcoach_assets.verifying.words import Word, grammar, values

# A habit may fairly be called the best or the worst if it is among this many.
ARGUABLE_PLACES = 3


def check_superlative(reading: Reading) -> Iterator[Ruling]:
    if len(extremes := reading.left("extreme")) != 1:
        return
    [word] = reading.use(*extremes)
    games, said = reading.side.games, reading.clause.text.lower()
    if word.value == "most_played":
        by: Grouping = "champion" if reading.clause.of("champion") else "role"
        yield _ranked(reading, by, "win_rate", word)
    elif reading.take("teammates"):
        yield _extreme_in_team(reading, word)
    elif (
        reading.is_of_deaths
        and word.value == "highest"
        and (reading.left("zone", "death") or _is_placed(reading))
    ):
        yield _commonest_death(reading)
    elif games.game and not reading.review.only_game:
        is_length = any(
            length in said for length in ("longest", "shortest", "quickest", "fastest", *"长短快久")
        )
        yield _extreme_game(reading, word, is_length)
    elif games.champion and not games.game:
        metrics = (
            [m for label in labels_of(reading) if label for m in metrics_for(label)] if reading.topics else []
        )
        if reading.topics or word.value not in QUALITY_WORDS:
            yield agreed(_ranked(reading, "champion", metric, word) for metric in metrics)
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
    row = reading.review.rows.get(reading.side.games.game or 0)
    if not row or row["mode"] == "arena" or len(reading.topics) != 1 or reading.left("figure"):
        return UNDECIDED
    label = reading.label(reading.topics[0])
    team = reading.review.players.filter(match_id=row["match_id"], team_id=row["team_id"])
    return agreed(
        Ruling(all(sign_of(word, metric) * (row[metric] - other) >= 0 for other in team[metric].drop_nulls()))
        for metric in (metrics_for(label) if label else [])
        if metric in team.columns and row[metric] is not None
    )


def _is_placed(reading: Reading) -> bool:
    killers = [word for word in reading.clause.of("champion") if reading.part_of(word) == "killer"]
    return bool(killers) or any(map(reading.is_place, reading.clause.of("role")))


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
    if said[0] or (said[2] and word.value in QUALITY_WORDS):
        return HOLDS
    return Ruling(False if said[0] is False and not any(said) else None, answers[0].sentence)


def _extreme_game(reading: Reading, word: Word, is_length: bool) -> Ruling:
    review, games = reading.review, reading.side.games
    is_lead = bool(values(reading.clause.of("direction")) & {"ahead", "behind"})
    label = Label("duration") if is_length else labels_of(reading, is_lead=is_lead)[0]
    rulings = []
    for metric in metrics_for(label) if label else []:
        sign = sign_of(word, metric)
        if is_lead and word.value in SIZE_WORDS and "behind" in values(reading.clause.of("direction")):
            sign = -sign
        # "Your best Draven game" is the best of those, and "your best game was on Draven" of all.
        figures, named = reading.clause.of("figure"), reading.clause.of("champion", "role")
        is_scoped = named and (not figures or named[0].start < figures[0].start)
        pools = [Query(), games.narrowed(game=None)] if is_scoped else [Query()]
        answers = [
            review.ask(
                Ranking(by="game", measure=metric, which="highest" if sign > 0 else "lowest", games=pool)
            )
            for pool in pools
        ]
        said = [answer.agrees_with(str(games.game)) for answer in answers]
        rulings.append(Ruling(said[0] or (False if set(said) == {False} else None), answers[0].sentence))
    return Ruling(True) if reading.clause.of("figure") and any(r.holds for r in rulings) else agreed(rulings)


def _extreme_habit(reading: Reading, word: Word) -> Ruling:
    assessment, sign = reading.review.analysis.assessment, 1 if word.value in ("best", "highest") else -1
    label = reading.label(reading.topics[0])
    reading.take("than")
    ranked = sorted(assessment.standings, key=lambda standing: -sign * standing.percentile)
    is_personal = grammar("personal").search(reading.clause.sentence)
    if not (label and ranked and is_personal) or reading.side.games.role not in (None, assessment.role):
        return UNDECIDED
    named = [f.metric for f in (assessment.strengths if sign > 0 else assessment.weaknesses_or_lead)]
    meant = [*metrics_for(label), *metrics_for(replace(label, is_lead=True))]
    if {ranked[0].metric, *named[:1]} & set(meant):
        return HOLDS
    topics = {
        label.topic,
        *(("wards", "wards_killed", "control_wards") if label.topic in ("vision", "wards") else ()),
    }
    arguable = [*named, *(standing.metric for standing in ranked[:ARGUABLE_PLACES])]
    own = [standing for standing in ranked if standing.metric in meant]
    is_far = own and (
        sign * (own[0].percentile - 50) < 0 or not any(labels()[m].topic in topics for m in arguable)
    )
    return (
        Ruling(False, against_peers(own[0]).sentence)
        if is_far and not set(meant) & set(arguable)
        else UNDECIDED
    )


def _commonest_death(reading: Reading) -> Ruling:
    review, games = reading.review, reading.side.games
    conditions, deaths = death_conditions(reading), deaths_in(reading)
    reading.take("unit", only=["times"])
    reading.take("form", only=["total"])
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
    sizes = [Value(max(Counter(map(key, deaths)).values())) for key in groupings[by]]
    if not all(
        compare_figure(w.figure, sizes, is_count=True).holds for w in reading.take("figure") if w.figure
    ):
        said[0] = False
    is_arguable = any(said) or sum(map(fits, deaths)) >= max(counts.values())
    return Ruling(
        said[0] or (None if is_arguable else False), review.ask(Deaths(by=by, games=games)).sentence
    )
