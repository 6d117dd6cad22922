"""The player summary: each game, and the figures pooled overall and by result, champion and role."""

from collections.abc import Callable, Mapping
from datetime import datetime
from itertools import zip_longest
from typing import Any, Literal

import polars as pl

from resources.ddragon import StaticData
from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.builds.build import Build, builds_of
from riftcoach_assets.metrics.registry import METRICS

StaticFor = Callable[[str], StaticData]
# Lanes, wards and epic monsters belong to Summoner's Rift. Elsewhere Riot still sends a figure, often zero.
MODES_OFF_THE_RIFT = ("aram", "arena", "other")
# These expressions give the fields of a `Split`.
POOLED = [
    pl.len().alias("games"),
    pl.col("win").sum().alias("wins"),
    pl.col("match_id").implode().alias("match_ids"),
    pl.struct(metric.pooled for metric in METRICS.values()).alias("metrics"),
    pl.struct(pl.col(name).count() for name in METRICS).alias("samples"),
]
NO_GAMES: dict[str, Any] = {
    "games": 0,
    "wins": 0,
    "match_ids": [],
    "metrics": dict.fromkeys(METRICS),
    "samples": dict.fromkeys(METRICS, 0),
}


class GameSummary(Frozen):
    number: int
    """1 is the newest game. Reports and writers refer to a game by this number."""
    match_id: str
    participant_id: int
    started_at: datetime
    patch: str
    duration_s: int
    win: bool
    placement: int | None = None
    """In Arena."""
    uncounted_reason: str | None
    timeline_status: str
    role: str | None
    champion_id: int
    champion: Message
    opponent_champion_id: int | None
    opponent: Message | None
    metrics: dict[str, float | None]
    death_times_ms: list[int] | None
    build: Build
    trinket: int | None = None

    @property
    def counted(self) -> bool:
        return self.uncounted_reason is None


class Split(Frozen):
    """Some of the counted games, pooled."""

    games: int
    wins: int
    metrics: dict[str, float | None]
    samples: dict[str, int]
    """How many of the games have each metric."""
    match_ids: list[str]


class ChampionSplit(Split):
    champion_id: int
    champion: Message


class RoleSplit(Split):
    """The games of one role. A report compares only within a role, since a support's farm is no carry's."""

    role: str
    in_wins: Split | None = None
    in_losses: Split | None = None
    champions: list[ChampionSplit] = []


class PlayerSummary(Split):
    schema_version: Literal[1] = 1
    queue_id: int
    mode: str
    listed: list[GameSummary]
    """Every game, counted or not, newest first."""
    in_wins: Split
    in_losses: Split
    champions: list[ChampionSplit]
    roles: list[RoleSplit]
    """The most played role comes first. Modes off the Rift have no roles."""
    death_buckets: list[int] | None
    """Deaths up to 5:00, up to 10:00 and so on, over the counted games that have a timeline."""

    @property
    def on_the_rift(self) -> bool:
        return self.mode not in MODES_OFF_THE_RIFT

    @property
    def counted(self) -> list[GameSummary]:
        return [game for game in self.listed if game.counted]

    @property
    def meaningful_metrics(self) -> list[str]:
        return [
            name
            for name in self.metrics
            if name in METRICS and (self.on_the_rift or METRICS[name].every_mode)
        ]


def summarize(
    own: pl.DataFrame, players: pl.DataFrame, events: pl.DataFrame, static_for: StaticFor
) -> PlayerSummary:
    """`own` is the player's rows of `player_games` in one queue, and `players` everyone's in those games."""
    # Before patch 11.4 a champion's id can be corrupt, and differently so in each game. The name is sound.
    one_id = (
        pl.when(champion_name="").then("champion_id").otherwise(pl.min("champion_id").over("champion_name"))
    )
    own = own.sort("started_at", "match_id", descending=True).with_columns(champion_id=one_id)
    counted = own.filter("counted")
    names = {
        (match, id): name for match, id, name in players["match_id", "champion_id", "champion_name"].rows()
    }
    builds = builds_of(own, events, static_for)
    listed = [
        _game_summary(number, row, names, builds[number - 1], static_for(row["patch"]))
        for number, row in enumerate(own.iter_rows(named=True), start=1)
    ]
    champions = {game.champion_id: game.champion for game in reversed(listed)}
    buckets = counted["death_buckets"].drop_nulls().to_list()
    mode, overall = own["mode"][0], _breakdown(counted, champions)

    def in_role(role: str) -> dict[str, Any]:
        games = counted.filter(role=role)
        return overall if games.height == counted.height else _breakdown(games, champions)

    return PlayerSummary(
        **counted.select(POOLED).row(0, named=True),
        queue_id=own["queue_id"][0],
        mode=mode,
        listed=listed,
        **overall,
        roles=[
            RoleSplit(**split, **in_role(split["role"]))
            for split in _pooled_by(counted.drop_nulls("role"), "role")
            if mode not in MODES_OFF_THE_RIFT
        ],
        death_buckets=[sum(bucket) for bucket in zip_longest(*buckets, fillvalue=0)] if buckets else None,
    )


def _breakdown(games: pl.DataFrame, champions: Mapping[int, Message]) -> dict[str, Any]:
    """The fields that split these games by result and by champion."""
    by_result = {split["win"]: split for split in _pooled_by(games, "win")}
    return {
        "in_wins": Split(**by_result.get(True, NO_GAMES)),
        "in_losses": Split(**by_result.get(False, NO_GAMES)),
        "champions": [
            ChampionSplit(**split, champion=champions[split["champion_id"]])
            for split in _pooled_by(games, "champion_id")
        ],
    }


def _pooled_by(counted: pl.DataFrame, by: str) -> list[dict[str, Any]]:
    """The largest group comes first. Of two equal groups, the one played most recently does."""
    groups = counted.group_by(by, maintain_order=True).agg(POOLED)
    return groups.sort("games", descending=True, maintain_order=True).to_dicts()


def _game_summary(
    number: int,
    row: Mapping[str, Any],
    names: Mapping[tuple[str, int], str],
    build: Build,
    static: StaticData,
) -> GameSummary:
    enemy = row["opponent_champion_id"]
    return GameSummary(
        **{name: row[name] for name in GameSummary.model_fields if name in row},
        number=number,
        champion=static.champion(row["champion_id"], row["champion_name"]),
        opponent=None if enemy is None else static.champion(enemy, names[row["match_id"], enemy]),
        metrics={name: row[name] for name in METRICS},
        build=build,
    )
