"""Never, most and always, and which games or deaths they are said of."""

from collections.abc import Iterator
from dataclasses import replace

from riftcoach_assets.claims.figures import Count, Figure
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.reading import UNDECIDED, Reading, Ruling
from riftcoach_assets.verifying.topics import COUNTED_TOPICS, Label, labels, metrics_for
from riftcoach_assets.verifying.words import Word, values

# The shares from which each word is right, and up to which it is wrong.
SHARES = {"most": (0.501, 0.45), "nearly_all": (0.8, 0.6), "all": (1, 0.9)}
# "You never buy control wards" is loose talk, and no lie, of someone who buys fewer than this a game.
HARDLY_ANY = 0.5
# Nobody does "rarely" what they do this often in a game.
PLENTY = 6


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
    if said == {"few"}:
        count, said = total - count, {"nearly_all"}
    right_from, wrong_up_to = SHARES[said.pop()]
    return count / total > wrong_up_to and (count / total >= right_from or None)


def _one_games_metric(label: Label | None) -> str | None:
    if not label:
        return None
    label = replace(label, when="at_15") if label.when == "early" else label
    metrics = [metric for metric in metrics_for(label) if label.rate or not labels()[metric].rate]
    return metrics[0] if len(metrics) == 1 else None


def check_none(reading: Reading) -> Iterator[Ruling]:
    """No kills, no deaths or no wards at all."""
    topics, games = [word for word in reading.topics if word in reading.unread], reading.side.games
    said = values(reading.left("quantifier"))
    if said not in ({"none"}, {"few"}) or reading.left("figure", "direction"):
        return
    if len(topics) != 1 or topics[0].value not in (*COUNTED_TOPICS, "objectives"):
        return
    metric = _one_games_metric(reading.label(topics[0]))
    sizes = [row[metric] for row in reading.review.rows_of(games)] if metric else []
    quantified(reading, 0, 0)
    if not (metric and sizes) or None in sizes or reading.side.whose != "you":
        yield UNDECIDED
        return
    mean = sum(sizes) / len(sizes)
    if said == {"few"}:
        holds = mean < PLENTY and (mean < HARDLY_ANY or None)
    else:
        holds = not mean or (False if games.game or mean >= HARDLY_ANY else None)
    yield Ruling(holds, reading.review.ask(Figure(measure=metric, games=games)).sentence)


def check_no_game_without(reading: Reading) -> Iterator[Ruling]:
    """Two negations, as in "there isn't a deathless game", say that every game has some."""
    topics, games = reading.topics, reading.side.games
    if not reading.clause.says("any_game") or len(topics) != 1 or topics[0].value not in COUNTED_TOPICS:
        return
    reading.use(*reading.left("quantifier")[:2])
    reading.take("unit", only=["single"])
    if metric := _one_games_metric(reading.label(topics[0])):
        answer = reading.review.ask(Count(games=games, measure=metric, at_most=0))
        yield Ruling(answer.agrees_with("none"), answer.sentence)


def count_asked(reading: Reading, *, has_total: bool) -> Count | None:
    """A result, a lead or a bound is counted among the games named. With none, those games are counted."""
    games, clause = reading.side.games, reading.clause
    limits = [w for w in reading.left("figure") if clause.follows("strictly", w.start)]
    limits = [w for w in limits if not clause.sentence.startswith(" games", w.end)]
    limits += [w for w in reading.left("direction") if w.value in ("ahead", "behind")]
    if len(limits) == 1 and (len(reading.topics) == 1 or (clause.has("minutes") and not reading.topics)):
        return None if reading.left("outcome") else _count_beyond(reading, limits[0])
    is_of_each = clause.says("each_game") and reading.left("quantifier") and not clause.has("none")
    if is_of_each and len(reading.topics) == 1 and not reading.left("figure", "outcome"):
        metric = _one_games_metric(reading.label(reading.topics[0]))
        is_counted = metric and reading.topics[0].value in COUNTED_TOPICS
        return Count(games=games, measure=metric, at_least=1) if is_counted else None
    if len(values(reading.left("outcome"))) == 1:
        return Count(games=games, that=Query.model_validate({"result": reading.take("outcome")[0].value}))
    if not (reading.left("quantifier") or has_total):
        return Count(games=games)
    if len(clause.of("champion", "role", "result")) != 1 or reading.topics or reading.left("direction"):
        return None
    if clause.has("none") and not clause.says("appearing"):
        return None
    return Count(games=ALL.narrowed(last=games.last), that=games.narrowed(last=None))


def _count_beyond(reading: Reading, limit: Word) -> Count | None:
    figure = reading.use(limit)[0].figure
    label = reading.label(reading.topics[0], is_lead=not figure) if reading.topics else Label("duration")
    metric = _one_games_metric(label)
    reading.take("whose", only=["opponent"])
    if not metric:
        return None
    size = figure.size / (100 if figure.unit is Unit.SHARE else 1) if figure else 0
    size *= 60 if metric == "duration" and reading.take("unit", only=["minutes"]) else 1
    # A count's bounds are inclusive and are rounded, so the smallest step that survives makes one exclusive.
    step = next(step for step in (0.001, 0.01, 0.1, 1) if step == 1 or MEASURES[metric].rounded(step))
    if limit.value == "behind" or (figure and figure.hedge == "under"):
        return Count(games=reading.side.games, measure=metric, at_most=size - step)
    # 上过 is to reach a figure, and the other words are to pass it.
    step = 0 if reading.clause.sentence[: limit.start].endswith("上过") else step
    return Count(games=reading.side.games, measure=metric, at_least=size + step)
