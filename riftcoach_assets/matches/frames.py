"""The `frames` table."""

from collections.abc import Sequence

import polars as pl

from riftcoach_assets.matches.condense import NOWHERE, STATES
from riftcoach_assets.matches.game import Game, match_ids, teams
from riftcoach_assets.matches.schema import FRAMES


def frames_table(games: Sequence[Game]) -> pl.DataFrame:
    game_of_row, columns = STATES.unpack([game.states for game in games])
    columns["team_id"] = teams(games, game_of_row, columns["participant_id"])
    frames = pl.DataFrame(columns).with_columns(
        match_ids(games, game_of_row), *(pl.when(pl.col(axis) != NOWHERE).then(axis) for axis in ("x", "y"))
    )
    return frames[FRAMES.dtypes.names()]
