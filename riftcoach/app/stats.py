"""A player's figures over their stored games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from resources.home import Home
from resources.messages import Message, say
from riftcoach.app.finding import known_or_stored
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.claims.measures import parse_measure
from riftcoach_assets.claims.query import Grouping, Query, group_name
from riftcoach_assets.claims.stats import Group, groups_of, parse_grouping
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.players.store import PlayerRef
from riftcoach_assets.reviews.analysing import stored_games_of

BY_CHAMPION = ("champion", "opponent")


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
    champion_id: int | None = None
    """Of a group that is a champion or a lane opponent."""


@dataclass(frozen=True)
class Stats:
    scope: Message
    queues: Message
    """Which queues the games are of, with their numbers."""
    rows: list[StatsRow]
    notes: list[Message]
    """What the table leaves out, and why."""

    @property
    def recorded(self) -> list[str]:
        """The metrics that any of the games has."""
        asked = self.rows[0].metrics if self.rows else ()
        return [name for name in asked if name != "win_rate" and any(row.samples[name] for row in self.rows)]


# For each of some fields of a query, the values that it can take and their names.
Choices = dict[str, dict[str, Message]]


def choices_of(home: Home, player: PlayerRef) -> Choices:
    games = stored_games_of(home, known_or_stored(home, player))
    columns = {field: games.rows[field] for field in ("queue", "role", "champion", "opponent")}
    columns["teammate"] = games.teammates["teammate"]
    return {
        field: {
            _group_of(field, key, name := group_name(field, key, games)): name
            for key in column.drop_nulls()
            .value_counts()
            .sort("count", field, descending=[True, False])[field]
        }
        for field, column in columns.items()
    }


def _group_of(by: str | None, key: object, name: Message) -> str:
    return name.of("en") if by in BY_CHAMPION else str(key)


def stats_of(home: Home, player: PlayerRef, query: Query, by: str | None, metrics: Sequence[str]) -> Stats:
    grouping = parse_grouping(by) if by else None
    measures = [parse_measure(name) for name in metrics] or list(METRICS)
    games = stored_games_of(home, known_or_stored(home, player))
    rows = query.rows(games)
    queues = [say("stats-queue", queue=g.name, games=g.games) for g in groups_of(games, rows, "queue", ())]
    groups = groups_of(games, rows, grouping, measures)
    ids = (
        dict(games.everyone.group_by("champion").agg(pl.min("champion_id")).rows())
        if by in BY_CHAMPION
        else {}
    )
    rows_shown = [_row(group, grouping, measures, ids.get(group.key)) for group in groups]
    notes = _left_out(rows, groups, measures if metrics else ()) if groups else ()
    return Stats(query.scope(games), Message.listing(queues), rows_shown, list(notes))


def _left_out(rows: pl.DataFrame, groups: Sequence[Group], asked: Sequence[str]) -> Iterator[Message]:
    if unknown := [label_of(name) for name in asked if not any(group.figures[name] for group in groups)]:
        yield say("stats-unrecorded", metrics=Message.listing(unknown))
    if ungrouped := {*rows["match_id"]}.difference(*(group.match_ids for group in groups)):
        yield say("stats-ungrouped", count=len(ungrouped))


def _row(group: Group, by: Grouping | None, measures: Sequence[str], champion_id: int | None) -> StatsRow:
    figures, rate = {name: group.figures[name] for name in measures}, group.win_rate
    return StatsRow(
        group=_group_of(by, group.key, group.name),
        champion_id=champion_id,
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
