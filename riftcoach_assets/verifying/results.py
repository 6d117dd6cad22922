"""Who was played, against whom, and with what result: in one game, in a span of games or in a streak."""

from collections.abc import Iterator
from itertools import groupby

from riftcoach_assets.claims.figures import Count, Figure, Scoreline, Streak
from riftcoach_assets.claims.query import Query
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Reading, Ruling
from riftcoach_assets.verifying.review import Row
from riftcoach_assets.verifying.words import clocks_in, values

SHORTEST_STREAK = 2


def check_line_up(reading: Reading) -> Ruling:
    """Whether the games named exist, with that champion, opponent, role and result."""
    games, review, clause = reading.side.games, reading.review, reading.clause
    if reading.side.whose == "cohort" or review.rows_of(games):
        return HOLDS
    if row := review.rows.get(games.game or 0):
        wrong = [(name, key) for name, key in games.given.items() if name != "last" and row[name] != key]
        holds = None if all(_may_be_meant_otherwise(reading, row, *part) for part in wrong) else False
        return Ruling(holds, review.ask(Scoreline(games=Query(game=games.game))).sentence)
    if games.game is not None:
        return Ruling(None if games.game in review.listed else False)
    was_met = any(games.champion in review.champions_in[row["match_id"]] for row in review.rows.values())
    is_own = any(clause.follows("played", word.start) for word in clause.of("champion"))
    may_be_uncounted = games.opponent and len(review.listed) > len(review.rows)
    holds = None if (was_met and not is_own) or may_be_uncounted else False
    return Ruling(holds, review.ask(Count(games=games)).sentence)


def _may_be_meant_otherwise(reading: Reading, row: Row, name: str, key: str) -> bool:
    """A role may be a place on the map, and a champion may be anyone else in the game."""
    clause = reading.clause
    if name == "role":
        return not clause.says("played_verb") or bool(clocks_in(clause.words))
    words = [word for word in clause.of("champion") if word.value == key]
    if key not in reading.review.champions_in[row["match_id"]]:
        return False
    if name == "champion" and any(clause.follows("playing", word.start) for word in words):
        return False
    return bool(reading.review.only_game) or name != "champion" or not words or key == row["opponent"]


def check_result(reading: Reading) -> Iterator[Ruling]:
    games, clause, outcomes = reading.side.games, reading.clause, reading.left("outcome")
    has_figures = len(clause.of("figure")) > len(clocks_in(clause.words))
    # A result beside a comparison, a death or an event is likely to be put down to it.
    may_be_caused = (
        clause.of("death")
        or (clause.of("feat", "opinion") and not clause.says("one_game"))
        or (not has_figures and (clause.of("direction") or (clause.has("deaths") and not clause.has("none"))))
    )
    if len(values(outcomes)) != 1 or may_be_caused or (has_figures and not games.game):
        return
    result = reading.take("outcome")[0].value
    if row := reading.review.rows.get(games.game or 0):
        enemies = [w for w in reading.left("whose") if w.value == "enemy" and w.start < outcomes[0].start]
        reversals = len(reading.take("quantifier", only=["none"]) + reading.use(*enemies))
        reading.take("whose", only=["team"])
        answer = reading.review.ask(Scoreline(games=Query(game=games.game)))
        yield Ruling((row["result"] == result) != bool(reversals % 2), answer.sentence)
    elif games.champion or games.opponent:
        # "You lose on Vi" is of all her games, and "you lost on Vi" of one.
        results = {row["result"] for row in reading.review.rows_of(games)}
        holds = result in results and (len(results) == 1 or clause.says("past") or None)
        yield Ruling(holds, reading.review.ask(Figure(games=games)).sentence)
    else:
        yield UNDECIDED


def check_span(reading: Reading) -> Iterator[Ruling]:
    """Games 5 through 2 were all won, or the last three were."""
    games = reading.side.games
    is_whole = reading.left("span") or (games.last and reading.clause.of("streak"))
    if not is_whole or len(values(reading.left("outcome"))) != 1 or reading.topics or games.game:
        return
    rows, result = reading.review.rows_of(games), reading.take("outcome")[0].value
    for span in reading.use(*reading.left("span")[:1]):
        rows = [row for row in rows if min(span.numbers) <= row["game"] <= max(span.numbers)]
    reading.take("streak")
    reading.take("quantifier", only=["all"])
    sizes = {word.figure.size for word in reading.take("figure") if word.figure}
    yield Ruling(all(row["result"] == result for row in rows) if rows and sizes <= {len(rows)} else None)


def check_streak(reading: Reading) -> Iterator[Ruling]:
    games, clause = reading.side.games, reading.clause
    if not reading.left("streak") or len(values(reading.left("outcome"))) != 1:
        return
    if games.game or games.last or reading.left("span"):
        return
    reading.take("streak")
    reading.take("unit", only=["single"])
    result, rows = reading.take("outcome")[0].value, reading.review.rows_of(games)
    runs = [len(list(run)) for its, run in groupby(rows, lambda row: row["result"]) if its == result]
    is_current = clause.has("now") or clause.says("current")
    figures = [word.figure for word in reading.take("figure") if word.figure]
    wanted = figures[0].size if figures else SHORTEST_STREAK
    reading.take("quantifier", only=["all"] if is_current else [])
    holds: bool | None
    if not rows or figures[1:] or any(f.hedge or clause.precedes("partitive", f.end) for f in figures):
        holds = None
    elif reading.take("quantifier", only=["none"]):
        holds = None if is_current else max(runs, default=0) < wanted
    elif reading.take("extreme", only=["highest", "best" if result == "win" else "worst"]):
        holds = max(runs, default=0) == wanted if figures else None
    else:
        runs = runs[: rows[0]["result"] == result] if is_current else runs
        holds = max(runs, default=0) >= wanted and (not figures or wanted in runs or None)
    answer = reading.review.ask(Streak(games=games, of="current" if is_current else result))
    yield Ruling(holds, answer.sentence)
