"""Decoded replies to the four base tables, for every participant."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from riftcoach_assets.matches.columns import TableSchema
from riftcoach_assets.matches.decode import Match, Timeline
from riftcoach_assets.matches.events import events_table
from riftcoach_assets.matches.frames import frames_table
from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.schema import EVENTS, FRAMES, MATCHES, PLAYER_BASE
from riftcoach_assets.matches.scoreboard import matches_table, players_table
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.metrics.timeline import TIMELINE_COLUMNS, with_timeline

MEASURED = (*PLAYER_BASE.columns, *TIMELINE_COLUMNS)
COMPUTED = [metric for name, metric in METRICS.items() if name not in {column.name for column in MEASURED}]
PLAYER_GAMES = replace(PLAYER_BASE, columns=(*MEASURED, *(metric.column for metric in COMPUTED)))

SCHEMAS: dict[str, TableSchema] = {schema.name: schema for schema in (MATCHES, PLAYER_GAMES, FRAMES, EVENTS)}


def build_tables(games: Sequence[tuple[Match, Timeline | None]]) -> dict[str, pl.DataFrame]:
    """Rows come in the order of `games`. Of a match given twice, the later copy is used."""
    distinct = {match.match_id: (match, timeline) for match, timeline in games}
    read = [Game(match, timeline) for match, timeline in distinct.values()]
    matches, frames, events = matches_table(read), frames_table(read), events_table(read)
    player_games = (
        with_timeline(players_table(read, matches), frames, events)
        .with_columns(metric.expression for metric in COMPUTED)
        .select(PLAYER_GAMES.dtypes.names())
        .collect(engine="in-memory")
    )
    return {"matches": matches, "player_games": player_games, "frames": frames, "events": events}
