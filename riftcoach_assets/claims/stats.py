"""Games split into groups, with each group's record and figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast, get_args

import polars as pl

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, WIN_RATE, Estimate, aggregate, estimate_from
from riftcoach_assets.claims.query import Grouping, group_name

# These groups keep their own order. Of the others, the largest comes first.
ORDERS = {
    "month": pl.col("key").rank(descending=True),
    "season": pl.col("key").rank(descending=True),
    "game": pl.col("key"),
    "multikill": pl.col("key"),
    "losses_before": pl.col("key"),
    "session_game": pl.col("key"),
    "length": pl.col("key").rank(descending=True),
}


@dataclass(frozen=True)
class Group:
    key: Any
    """The value that chooses this group in a query."""
    name: Message
    match_ids: list[str]
    wins: int
    win_rate: Estimate
    figures: dict[str, Estimate | None]

    @property
    def games(self) -> int:
        return len(self.match_ids)


def parse_grouping(text: str) -> Grouping:
    grouping = text.strip().lower().replace("-", "_").replace(" ", "_")
    if grouping not in get_args(Grouping):
        known = ", ".join(get_args(Grouping)).replace("_", "-")
        raise RiftCoachError(say("stats-unknown_grouping", text=text, known=known))
    return cast("Grouping", grouping)


def groups_of(games: Games, rows: pl.DataFrame, by: Grouping | None, measures: Sequence[str]) -> list[Group]:
    """A game with no role, opponent or regular teammate is in no such group."""
    if by and (joined := games.joined(by)) is not None:
        rows = rows.join(joined.sort(by), "match_id", maintain_order="left_right")
    wanted = [MEASURES[name] for name in dict.fromkeys([WIN_RATE.name, *measures])]
    pooled = (
        rows.with_columns(key=pl.col(by) if by else pl.lit("all"))
        .drop_nulls("key")
        .group_by("key", maintain_order=True)
        .agg("match_id", pl.sum("win"), *map(aggregate, wanted))
        .sort(ORDERS.get(by or "", -pl.col("match_id").list.len().cast(pl.Int64)), maintain_order=True)
    )
    groups = []
    for row in pooled.iter_rows(named=True):
        figures = {measure.name: estimate_from(measure, **row[measure.name]) for measure in wanted}
        name = group_name(by, row["key"], games) if by else say("group-all")
        win_rate = figures[WIN_RATE.name]
        assert win_rate
        groups.append(Group(row["key"], name, row["match_id"], row["win"], win_rate, figures))
    return groups
