"""Counts of games: a record, k of n, and a share of them."""

from collections.abc import Iterator
from dataclasses import replace

from riftcoach_assets.claims.figures import Count, Figure
from riftcoach_assets.claims.query import ALL
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.quantifiers import count_asked, quantified
from riftcoach_assets.verifying.reading import UNDECIDED, Reading, Ruling
from riftcoach_assets.verifying.topics import COUNTED_TOPICS
from riftcoach_assets.verifying.values import Value, compare_figure
from riftcoach_assets.verifying.words import Word, values


def is_total(reading: Reading, word: Word) -> bool:
    """Whether a figure is like the 20 of "8 of your 20 games"."""
    clause = reading.clause
    is_led_in = clause.follows("total_before", word.start) and not clause.precedes("partitive", word.end)
    return is_led_in or clause.precedes("total_after", word.end)


def check_record(reading: Reading) -> Iterator[Ruling]:
    """Such as 10-9, or more wins than losses."""
    games = reading.side.games
    if games.game or reading.side.whose != "you":
        return
    for word in reading.take("record", "balance"):
        reading.take("topic", only=[] if reading.left("figure") else ["win_rate"])
        results = [row["result"] for row in reading.review.rows_of(games)]
        if word.kind == "record":
            holds = word.numbers == [results.count("win"), results.count("loss")]
        else:
            holds = 2 * results.count(word.value) > len(results)
        yield Ruling(holds, reading.review.ask(Figure(games=games)).sentence)


def check_counts(reading: Reading) -> Iterator[Ruling]:
    games = reading.side.games
    if games.game or reading.side.whose != "you":
        return
    counts = [word for word in reading.left("figure") if _counts_games(reading, word)]
    if counts and any(word.value == "minutes" for word in reading.left("unit")):
        # "The 8 games that ended inside 20 minutes" are chosen in a way that no query can.
        reading.is_unclear = True
        return
    results = {word: result for word in counts if (result := _result_beside(reading, word))}
    if len(counts) == 2 and len(results) == 1 and is_total(reading, whole := next(iter(results))):
        # In "9 of your 13 wins came on Ahri", the wins are the whole, and the champion makes the part.
        for word in counts:
            among = ALL.narrowed(last=games.last) if word is whole else games
            yield _check_count(reading, word, Count(games=among, that=ALL.narrowed(result=results[whole])))
        return
    for word in counts:
        # A bare share beside a record is likely to be the win rate.
        if word in results or (results and word.figure and word.figure.unit is Unit.SHARE):
            ruling = _check_count(
                reading, word, Count(games=games, that=ALL.narrowed(result=results.get(word, "win")))
            )
            yield ruling if word in results else Ruling(ruling.holds or None)
    yield from _check_part_and_whole(reading, [w for w in counts if w in reading.unread], bool(results))


def _check_part_and_whole(reading: Reading, counts: list[Word], has_results: bool) -> Iterator[Ruling]:
    games, is_quantified = reading.side.games, bool(reading.left("quantifier")) and not reading.rival
    is_whole = is_quantified and len(counts) == 1 and not reading.clause.says("some_of")
    totals = [word for word in counts if has_results or is_whole or is_total(reading, word)]
    parts = [word for word in counts if word not in totals]
    if parts and not reading.clause.text.isascii() and reading.take("quantifier", only=["all"]):
        is_quantified = bool(reading.left("quantifier"))
    # "You lost your last two games" is of all of them.
    is_of_all = games.last and reading.left("outcome") and not parts
    is_asked = parts or is_quantified or is_of_all
    claim = count_asked(reading, has_total=bool(totals)) if is_asked else Count(games=games)
    # In "you had no kills in 9 of your games", the metric is a condition that no claim has taken.
    is_partitive = any(reading.clause.precedes("partitive", w.end) for w in parts)
    is_conditioned = parts and reading.left("topic") and (is_partitive or reading.clause.says("some_of"))
    if claim is None or len(parts) > 1 or is_conditioned:
        reading.is_unclear = True
        return
    is_bounded = any(reading.clause.follows("strictly", word.start) for word in reading.left("figure"))
    may_be_chosen = bool(is_bounded or reading.left("direction") or values(reading.topics) & COUNTED_TOPICS)
    for word in totals:
        ruling = _check_count(reading, word, Count(games=claim.games))
        # In "Vi has 7 kills in your 20 games", the total is of the whole review.
        is_of_review = (
            not ruling.holds and is_total(reading, word) and _check_count(reading, word, Count()).holds
        )
        # "You had 10 deaths in 2 games" may be of any two.
        reading.is_unclear |= may_be_chosen and not (ruling.holds or is_of_review)
        yield Ruling(None if has_results else True) if is_of_review else ruling
    for word in parts:
        yield _check_count(reading, word, claim)
    if is_quantified or is_of_all:
        answer, total = reading.review.ask(claim), len(reading.review.rows_of(claim.games))
        if answer.value is None or not total:
            yield UNDECIDED
        else:
            holds = quantified(reading, int(answer.value), total) if is_quantified else answer.value == total
            yield Ruling(holds, answer.sentence)


def _counts_games(reading: Reading, word: Word) -> bool:
    clause, figure, topics = reading.clause, word.figure, reading.topics
    if not figure or figure.unit is Unit.CLOCK or figure.is_multiple or figure.sign:
        return False
    if clause.follows("gap_before", word.start) or clause.precedes("gap_after", word.end):
        return False
    is_a_number, rest = figure.unit is Unit.NUMBER, clause.sentence[word.end :]
    if (is_a_number and figure.step != 1) or (rest.startswith(" in ") and not clause.of("unit")):
        return False
    after, before = reading.neighbour(word, 1), reading.neighbour(word, -1)
    nouns = [
        w
        for w in clause.words
        if w.start >= word.end and w.kind not in ("champion", "role", "period", "whose")
    ]
    is_of_results = nouns and nouns[0].kind == "outcome" and (not topics or nouns[0].start - word.end < 2)
    if is_of_results or (nouns and nouns[0].value == "games"):
        return is_a_number or not topics
    if reading.is_of_deaths or (after and (after in topics or after.value == "minutes")):
        return False
    if nouns[1:] and nouns[0].figure and nouns[1].value == "games":
        return (is_a_number or not topics) and clause.precedes("partitive", word.end)
    is_played = after and after.value == "times" and clause.of("champion", "role")
    is_labelled = before and before.value == "games" and len(clause.of("figure")) == 1
    return not topics and bool(clause.of("outcome") or is_played or is_labelled)


def _result_beside(reading: Reading, word: Word) -> str | None:
    """Both "7 wins" and "won 7" count wins. In 12胜8负 the 胜 goes to the 12, which is read first."""
    for outcome in (reading.neighbour(word, -1), reading.neighbour(word, 1)):
        if outcome in reading.left("outcome") and outcome and not reading.clause.has("none"):
            return reading.use(outcome)[0].value
    return None


def _check_count(reading: Reading, word: Word, claim: Count) -> Ruling:
    review, figure = reading.review, reading.use(word)[0].figure
    reading.take("unit", only=[] if reading.topics else ["times"])
    reading.take("form", only=["total"])
    answer = review.ask(claim)
    if answer.value is None or not figure:
        return UNDECIDED
    is_of_play = claim.measure or claim.that.result
    if figure.unit is Unit.SHARE:
        total = len(review.rows_of(claim.games if claim.that.given or claim.measure else ALL))
        # The whole may be the games that fit any one of the conditions.
        named = (claim.games.given | claim.that.given).items()
        wholes = [total, *(len(review.rows_of(ALL.narrowed(**{name: key}))) for name, key in named)]
        shares = [Value(100 * answer.value / (n or 1), answer.sentence, n == total) for n in wholes]
        ruling = compare_figure(figure, shares)
        # After "you win 45% of your jungle games", the next share of games may be of wins too.
        return ruling if ruling.holds or is_of_play or not reading.clause.start else UNDECIDED
    counts = [Value(answer.value, answer.sentence)]
    if not (is_of_play or claim.games.result or claim.games.last):
        # A game that is listed but not counted was still played.
        wanted = claim.games.given | claim.that.given
        counts.append(
            Value(sum(wanted.items() <= game.items() for game in review.line_ups), is_likely=not wanted)
        )
    is_a_span = figure.hedge == "over" and is_total(reading, word)
    return compare_figure(replace(figure, hedge=None) if is_a_span else figure, counts, is_count=True)
