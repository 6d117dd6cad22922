"""The `frames` table."""

from collections.abc import Sequence

import polars as pl

from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.rows import IntegerRows

ROWS = IntegerRows(
    "timestamp_ms", "participant_id", "team_id", "total_gold", "current_gold", "xp", "level", "cs", "x", "y"
)
# Outside the range that decoding allows.
NOWHERE = -(2**31)


def frames_table(games: Sequence[Game]) -> pl.DataFrame:
    return ROWS.frame(games, [packed_frames(game) for game in games]).with_columns(
        pl.when(pl.col(axis) != NOWHERE).then(axis) for axis in ("x", "y")
    )


def packed_frames(game: Game) -> bytes:
    pack, team_of = ROWS.pack, game.team_of
    return b"".join(
        [
            pack(
                frame.timestamp,
                # The dictionary's keys have been seen to disagree with the ids inside.
                state.participant_id,
                team_of[state.participant_id],
                state.total_gold,
                state.current_gold,
                state.xp,
                state.level,
                state.minions_killed + state.jungle_minions_killed,
                state.position.x if state.position else NOWHERE,
                state.position.y if state.position else NOWHERE,
            )
            for frame in game.frames
            for state in (frame.participant_frames or {}).values()
        ]
    )
