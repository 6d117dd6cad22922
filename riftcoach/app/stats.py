"""A player's figures over their stored games."""

from collections.abc import Sequence
from dataclasses import dataclass

from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.claims.measures import parse_measure
from riftcoach_assets.claims.query import Grouping, Query
from riftcoach_assets.claims.stats import Group, groups_of, parse_grouping
from riftcoach_assets.fetching.identity import resolve_player
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reviews.analysing import stored_games_of


@dataclass(frozen=True)
class StatsRow:
    group: str
    """The same in every language: a champion's English name, `BOTTOM`, `2026-03`, `blue`, `loss`."""
    label: Message
    games: int
    wins: int
    win_rate: float
    low: float | None
    high: float | None
    """The 95% interval of the win rate."""
    too_few: bool
    metrics: dict[str, float | None]
    samples: dict[str, int]
    """How many of the games have each metric."""
    intervals: dict[str, tuple[float, float] | None]


@dataclass(frozen=True)
class Stats:
    scope: Message
    queues: Message
    """Which queues the games are of, with their numbers."""
    rows: list[StatsRow]


def stats_of(home: Home, player: str, query: Query, by: str | None, metrics: Sequence[str]) -> Stats:
    grouping = parse_grouping(by) if by else None
    measures = [parse_measure(name) for name in metrics] or list(METRICS)
    games = stored_games_of(home, resolve_player(home, player))
    rows = query.rows(games)
    queues = [say("stats-queue", queue=g.name, games=g.games) for g in groups_of(games, rows, "queue", ())]
    groups = groups_of(games, rows, grouping, measures)
    return Stats(
        query.scope(games), Message.listing(queues), [_row(group, grouping, measures) for group in groups]
    )


def _row(group: Group, by: Grouping | None, measures: Sequence[str]) -> StatsRow:
    figures, rate = {name: group.figures[name] for name in measures}, group.win_rate
    return StatsRow(
        group=group.name.of("en") if by in ("champion", "opponent") else str(group.key),
        label=group.name,
        games=group.games,
        wins=group.wins,
        win_rate=rate.value,
        low=rate.low,
        high=rate.high,
        too_few=rate.is_too_few,
        metrics={name: found.value if found else None for name, found in figures.items()},
        samples={name: found.games if found else 0 for name, found in figures.items()},
        intervals={
            name: (found.low, found.high)
            if found and found.low is not None and found.high is not None
            else None
            for name, found in figures.items()
        },
    )
