"""Counts of games: k of n, a record, never, most, always, and streaks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from knowledge.champions import official_name
from riftcoach_assets.claims.figures import Count, Figure, Streak
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.measuring import COUNTED_TOPICS, Value, compare_figure
from riftcoach_assets.verifying.parsing import Word, grammar, values
from riftcoach_assets.verifying.reading import UNDECIDED, Reading, Ruling
from riftcoach_assets.verifying.topics import labels, metrics_for

# The shares from which each word is right, and up to which it is wrong.
SHARES = {"most": (0.501, 0.45), "nearly_all": (0.8, 0.6), "all": (1, 0.9)}
# "You never buy control wards" is loose talk, and no lie, of someone who buys fewer than this a game.
HARDLY_ANY = 0.5
SMALLEST_LEAD = 0.001


def is_total(reading: Reading, word: Word) -> bool:
    """Whether a figure is like the 20 of "8 of your 20 games"."""
    clause = reading.clause
    is_a_part = grammar("partitive").match(clause.sentence, word.end)
    return (clause.follows("total_before", word.start) and not is_a_part) or bool(grammar("total_after").match(clause.sentence, word.end))


def quantified(reading: Reading, count: int, total: int) -> bool | None:
    said = values(reading.take("quantifier"))
    reading.take("unit", only=["single", "times"])
    if len(said) == 2 and "none" not in said:
        # Chinese repeats a quantifier with 都.
        said.discard("all")
    if said == {"none"}:
        return not count
    if len(said) != 1 or not total:
        return None
    right_from, wrong_up_to = SHARES[said.pop()]
    return True if count / total >= right_from else False if count / total <= wrong_up_to else None


def check_streak(reading: Reading) -> Iterator[Ruling]:
    if not reading.left("streak") or len(values(reading.left("outcome"))) != 1 or reading.side.games.game:
        return
    reading.take("streak")
    reading.take("unit", only=["games", "single"])
    games, result = reading.side.games, reading.take("outcome")[0].value
    lengths = [word.figure.size for word in reading.take("figure") if word.figure and not word.figure.hedge]
    rows = reading.review.rows_of(games)
    runs = [len(list(run)) for its, run in groupby(rows, lambda row: row["result"]) if its == result]
    is_current = "now" in values(reading.clause.words) or reading.clause.says("current")
    answer = reading.review.ask(Streak(games=games, of="current" if is_current else result)).sentence
    longest, wanted = max(runs, default=0), lengths[0] if lengths else 2
    reading.take("quantifier", only=["all"] if is_current or games.last else [])
    holds: bool | None
    if not rows or len(lengths) != len(reading.clause.of("figure")) or len(lengths) > 1:
        holds = None
    elif reading.take("quantifier", only=["none"]):
        holds = None if is_current else longest < wanted
    elif games.last or reading.left("span"):
        rows = _spanned(reading, rows)
        holds = longest == len(rows) if games.last else all(row["result"] == result for row in rows)
        holds = holds and (not lengths or wanted == len(rows) or None)
    elif reading.take("extreme", only=["highest"]):
        holds = longest == wanted if lengths else None
    else:
        runs = runs[: rows[0]["result"] == result] if is_current else runs
        holds = False if max(runs, default=0) < wanted else not lengths or wanted in runs or None
    yield Ruling(holds, answer)


def _spanned(reading: Reading, rows: list[dict[str, int]]) -> list[dict[str, int]]:
    for word in reading.use(*reading.left("span")[:1]):
        rows = [row for row in rows if min(word.numbers) <= row["game"] <= max(word.numbers)]
    return rows


def check_none(reading: Reading) -> Iterator[Ruling]:
    """No kills, no deaths or no wards at all."""
    topics = [word for word in reading.topics if word in reading.unread]
    if values(reading.left("quantifier")) != {"none"} or len(topics) != 1 or reading.left("figure", "direction"):
        return
    # "No game without a death" has two negations, and "you don't die in a game" is about each game.
    if len(reading.left("quantifier")) > 1 or topics[0].value not in (*COUNTED_TOPICS, "objectives"):
        return
    label, games = reading.label(topics[0]), reading.side.games
    metrics = [metric for metric in metrics_for(label) if not labels()[metric].rate] if label else []
    sizes = [row[metrics[0]] for row in reading.review.rows_of(games)] if metrics else []
    quantified(reading, 0, 0)
    if not sizes or None in sizes or reading.side.whose != "you":
        yield UNDECIDED
    else:
        holds = not any(sizes) or (False if games.game or sum(sizes) >= HARDLY_ANY * len(sizes) else None)
        yield Ruling(holds, reading.review.ask(Figure(measure=metrics[0], games=games)).sentence)


def check_counts(reading: Reading) -> Iterator[Ruling]:
    games = reading.side.games
    if games.game or reading.side.whose != "you":
        return
    for word in reading.take("record"):
        reading.take("topic", only=[] if reading.left("figure") else ["win_rate"])
        results = [row["result"] for row in reading.review.rows_of(games)]
        holds = word.numbers == [results.count("win"), results.count("loss")]
        yield Ruling(holds, reading.review.ask(Figure(games=games)).sentence)
    counts = [word for word in reading.left("figure") if _counts_games(reading, word)]
    results = {word: result for word in counts if (result := _result_beside(reading, word))}
    for word, result in results.items():
        yield _check_count(reading, word, Count(games=games, that=Query(result=result)))
    counts = [word for word in counts if word not in results]
    for word in [w for w in counts if results and w.figure and w.figure.unit is Unit.SHARE]:
        # A bare share beside a record is the win rate.
        counts.remove(word)
        yield Ruling(_check_count(reading, word, Count(games=games, that=Query(result="win"))).holds or None)
    totals = [word for word in counts if results or is_total(reading, word) or reading.left("quantifier")]
    parts = [word for word in counts if word not in totals]
    is_asked = parts or reading.left("quantifier") or (reading.left("outcome") and (games.last or reading.left("span")))
    claim = _count_asked(reading, bool(totals)) if is_asked else Count(games=games)
    if claim is None:
        yield UNDECIDED
        return
    for word in totals:
        ruling = _check_count(reading, word, Count(games=claim.games))
        # In "Vi has 7 kills in your 20 games", the total is of all of them.
        is_of_all = not ruling.holds and is_total(reading, word) and _check_count(reading, word, Count()).holds
        yield Ruling(None if results else True) if is_of_all else ruling
    for word in parts:
        yield _check_count(reading, word, claim)
    if is_asked and not parts:
        answer, total = reading.review.ask(claim), len(reading.review.rows_of(claim.games))
        if answer.value is None or not total:
            yield UNDECIDED
        elif reading.left("quantifier"):
            yield Ruling(quantified(reading, int(answer.value), total), answer.sentence)
        elif games.last:
            yield Ruling(answer.value == total, answer.sentence)
        else:
            yield UNDECIDED


def _counts_games(reading: Reading, word: Word) -> bool:
    figure, after, before = word.figure, reading.neighbour(word, 1), reading.neighbour(word, -1)
    if not figure or figure.unit not in (Unit.NUMBER, Unit.SHARE) or figure.is_multiple or figure.sign:
        return False
    words = [w for w in reading.clause.words if w.start >= word.end and w.kind not in ("champion", "role", "period", "whose")]
    if figure.unit is Unit.NUMBER and figure.step != 1:
        return False
    if words and (words[0].value == "games" or (words[0].kind == "outcome" and (not reading.topics or words[0].start - word.end < 2))):
        return figure.unit is Unit.NUMBER or not reading.topics
    if after in reading.topics or (after and after.value == "minutes"):
        return False
    if words[1:] and words[0].figure and words[1].value == "games" and not reading.is_of_deaths:
        return figure.unit is Unit.NUMBER and reading.clause.sentence[word.end :].startswith((" of", " out of"))
    has_no_topic = not reading.topics and not reading.is_of_deaths
    is_played = after and after.value == "times" and reading.clause.of("champion", "role")
    is_labelled = before and before.value == "games" and not reading.clause.of("figure")[1:]
    return bool(has_no_topic and (reading.clause.of("outcome") or is_played or is_labelled))


def _result_beside(reading: Reading, word: Word) -> str | None:
    """ "7 wins" and "won 7" count wins. In 12胜8负 the 胜 is the 12's, which is read first."""
    after, before = reading.neighbour(word, 1), reading.neighbour(word, -1)
    # The 19 of "won 10 of 19" is a total, and so is that of 19把赢10把.
    for outcome in (before, after):
        if outcome and outcome.kind == "outcome" and outcome in reading.unread:
            return reading.use(outcome)[0].value
    return None


def _count_asked(reading: Reading, has_total: bool) -> Count | None:
    """A result or a lead is counted among the games named. With neither, those games are what is counted."""
    games, leads = reading.side.games, [w for w in reading.left("direction") if w.value in ("ahead", "behind")]
    bounds = [w.figure for w in reading.left("figure") if w.figure and w.figure.hedge in ("over", "under")]
    bounds = [b for b in bounds if reading.topics and not reading.clause.sentence[b.end :].startswith(" games")]
    if len(leads) + len(bounds) == 1 and len(reading.topics) == 1:
        label = reading.label(reading.topics[0], is_lead=bool(leads))
        metrics = metrics_for(replace(label, when="at_15") if label.when == "early" else label) if label else []
        metrics = [metric for metric in metrics if label and (label.rate or not labels()[metric].rate)]
        reading.use(*leads, *(word for word in reading.left("figure") if word.figure in bounds))
        reading.take("whose", only=["opponent"])
        if len(metrics) != 1 or (bounds and not reading.clause.follows("strictly", bounds[0].start)):
            return None
        is_above = leads[0].value == "ahead" if leads else bounds[0].hedge == "over"
        size = bounds[0].size / (100 if bounds[0].unit is Unit.SHARE else 1) if bounds else 0
        bound = {"at_least": size + SMALLEST_LEAD} if is_above else {"at_most": size - SMALLEST_LEAD}
        return Count.model_validate({"games": games, "measure": metrics[0], **bound})
    if len(values(reading.left("outcome"))) == 1:
        return Count(games=games, that=Query(result=reading.take("outcome")[0].value))
    if reading.left("quantifier") or has_total:
        if len(reading.clause.of("champion", "role", "result")) != 1:
            return None
        own = {name: key for name, key in games.given.items() if name != "last"}
        return Count(games=ALL.narrowed(last=games.last), that=ALL.narrowed(**own)) if own and not reading.topics else None
    return Count(games=games)


def _check_count(reading: Reading, word: Word, claim: Count) -> Ruling:
    assert word.figure
    review, figure = reading.review, word.figure
    reading.use(word)
    reading.take("unit", only=[] if reading.topics else ["times"])
    reading.take("form", only=["total"])
    answer, total = review.ask(claim), len(review.rows_of(claim.games))
    if answer.value is None:
        return UNDECIDED
    if figure.unit is Unit.SHARE:
        share = answer.value / (total if claim.that.given or claim.measure else len(review.rows)) if total else 0
        ruling = compare_figure(figure, [Value(100 * share, answer.sentence)])
        # After "you win 45% of your jungle games", the next share of games may be of wins too.
        return ruling if ruling.holds or claim.that.result or claim.measure or not reading.clause.start else UNDECIDED
    counts = [Value(answer.value, answer.sentence)]
    if not (claim.measure or claim.that.result or claim.games.result or claim.games.last):
        # A game that is listed but not counted was still played.
        wanted = claim.games.given | claim.that.given
        played = [
            {"role": g.role, "champion": official_name(g.champion.of("en")), "opponent": official_name(str(g.opponent and g.opponent.of("en")))}
            for g in review.listed.values()
        ]
        counts.append(Value(sum(wanted.items() <= game.items() for game in played), is_likely=not wanted))
    is_a_span = figure.hedge == "over" and is_total(reading, word)
    return compare_figure(replace(figure, hedge=None) if is_a_span else figure, counts, is_count=True)
