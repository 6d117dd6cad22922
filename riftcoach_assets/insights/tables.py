"""All of the lake's tables: the base ones, and the two that the win-probability model adds."""

from collections.abc import Sequence

import polars as pl

from riftcoach_assets.insights.deaths import DEATHS, deaths_table
from riftcoach_assets.insights.winning.model import SHIPPED, WinModel
from riftcoach_assets.insights.winning.states import States
from riftcoach_assets.matches.columns import Column, TableSchema
from riftcoach_assets.matches.decode import Match, Timeline
from riftcoach_assets.matches.schema import FLOAT, MATCH_ID, TIMESTAMP
from riftcoach_assets.metrics import tables as base

WIN_PROBABILITY = TableSchema(
    "win_probability",
    "One row for every frame of a counted game on the standard Summoner's Rift.",
    ("match_id", "timestamp_ms"),
    (
        MATCH_ID,
        TIMESTAMP,
        Column("blue_win_probability", FLOAT, "From what was known at that moment alone", low=0, high=1),
    ),
)
SCHEMAS = base.SCHEMAS | {schema.name: schema for schema in (DEATHS, WIN_PROBABILITY)}


def build_tables(
    games: Sequence[tuple[Match, Timeline | None]], model: WinModel = SHIPPED
) -> dict[str, pl.DataFrame]:
    tables = base.build_tables(games)
    players, frames, events = tables["player_games"], tables["frames"], tables["events"]
    states = States(players, frames, events)
    moments = states.keyed(frames.select(WIN_PROBABILITY.key).unique(maintain_order=True))
    # Rounded, so that a game's rows do not depend on which others were built with it.
    chances = pl.Series(model.blue_wins(states, moments)).round(6)
    return tables | {
        DEATHS.name: deaths_table(players, frames, events, states, model),
        WIN_PROBABILITY.name: moments.select(*WIN_PROBABILITY.key, blue_win_probability=chances),
    }
