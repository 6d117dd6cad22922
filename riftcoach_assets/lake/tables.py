"""The lake's six tables: their schemas, and their rows for some decoded games."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import dataframely as dy
import polars as pl

from riftcoach_assets.deaths.table import Deaths, deaths_table
from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.replies import Match, Timeline
from riftcoach_assets.matches.schema import (
    Events,
    Frames,
    Matches,
    Scoreboard,
    TableSchema,
    count,
    match_id_column,
)
from riftcoach_assets.matches.scoreboard import matches_table, players_table
from riftcoach_assets.matches.timelines import events_table, frames_table
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.metrics.timeline import TIMELINE_COLUMNS, with_timeline
from riftcoach_assets.win_probability.model import SHIPPED, WinModel
from riftcoach_assets.win_probability.states import States

DecodedGame = tuple[Match, Timeline | None]
Tables = dict[str, pl.DataFrame]

# The code and data that decide what a row holds, as patterns under riftcoach_assets.
SOURCES = ("matches/*.*", "metrics/*.py", "deaths/*.py", "win_probability/*.py", "lake/tables.py")

# A metric may be a measured column as it is. Then it only has to be declared.
COMPUTED = [
    metric for metric in METRICS.values() if not metric.formula.expression.meta.eq(pl.col(metric.name))
]
PlayerGames: type[TableSchema] = type(
    "PlayerGames",
    (Scoreboard,),
    {"__doc__": "One row for every participant of every stored match.", **TIMELINE_COLUMNS}
    | {metric.name: metric.column for metric in COMPUTED},
)


class WinProbability(TableSchema):
    """One row for every frame of a counted game on the standard Summoner's Rift."""

    match_id = match_id_column()
    timestamp_ms = count("Game time", primary_key=True)
    blue_win_probability = dy.Float64(description="From what was known at that moment alone", min=0, max=1)


SCHEMAS: dict[str, type[TableSchema]] = {
    "matches": Matches,
    "player_games": PlayerGames,
    "frames": Frames,
    "events": Events,
    "deaths": Deaths,
    "win_probability": WinProbability,
}


def source_files() -> list[Path]:
    return sorted(path for pattern in SOURCES for path in Path(__file__).parents[1].glob(pattern))


# Read with the code itself, so that a process that outlives an upgrade does not vouch for the new formulas.
SOURCE_CHECKSUM = zlib.crc32("".join(path.read_text(encoding="utf-8") for path in source_files()).encode())


def build_base_tables(games: Sequence[DecodedGame]) -> Tables:
    """The four that need no model, in the order of `games`. Of a match given twice, the later is used."""
    distinct = {match.match_id: (match, timeline) for match, timeline in games}
    read = [Game(match, timeline) for match, timeline in distinct.values()]
    matches, frames, events = matches_table(read), frames_table(read), events_table(read)
    player_games = (
        with_timeline(players_table(read, matches), frames, events)
        .with_columns(metric.expression for metric in COMPUTED)
        .select(PlayerGames.column_names())
        .collect(engine="in-memory")
    )
    return {"matches": matches, "player_games": player_games, "frames": frames, "events": events}


def build_tables(games: Sequence[DecodedGame], model: WinModel = SHIPPED) -> Tables:
    tables = build_base_tables(games)
    players, frames, events = tables["player_games"], tables["frames"], tables["events"]
    states, key = States(players, frames, events), WinProbability.primary_key()
    moments = states.keyed(frames.select(key).unique(maintain_order=True))
    # Rounded, so that a game's rows do not depend on which others were built with it.
    chances = pl.Series(model.blue_wins(states, moments)).round(6)
    return tables | {
        "deaths": deaths_table(players, frames, events, states, model),
        "win_probability": moments.select(*key, blue_win_probability=chances),
    }


def violations(table: str, rows: pl.DataFrame) -> dict[str, str]:
    """For each match whose rows break the table's schema, the first rule that they break."""
    schema = SCHEMAS[table]
    if schema.is_valid(rows, engine="in-memory"):
        return {}
    by_match = rows.partition_by("match_id", as_dict=True)
    rules = {match_id: schema.filter(part).failure.counts() for (match_id,), part in by_match.items()}
    return {str(match_id): f"{table}.{min(broken)}" for match_id, broken in rules.items() if broken}
