"""Kills grouped into fights."""

import numpy as np
import polars as pl

FIGHT_GAP_MS = 20_000
FIGHT_REACH = 3_500
# Ten champions cannot die more often than this within the gap.
KILLS_TO_LOOK_BACK = 10


def kills_in_fights(events: pl.DataFrame) -> pl.DataFrame:
    """A kill continues the fight of the last one that was near in time and place.

    `fight_id` is the `event_index` of the fight's first kill. A lone kill is a fight of its own.
    """
    kills = events.filter(type="CHAMPION_KILL").sort("match_id", "event_index")
    game, time = kills["match_id"].rle_id().to_numpy(), kills["timestamp_ms"].to_numpy()
    x, y = (kills[axis].cast(pl.Float64).to_numpy() for axis in ("x", "y"))
    first = np.arange(kills.height)
    for back in range(KILLS_TO_LOOK_BACK, 0, -1):
        # Without a position the distance is NaN, and time alone decides.
        far = np.hypot(x[back:] - x[:-back], y[back:] - y[:-back]) > FIGHT_REACH
        near = (game[back:] == game[:-back]) & (time[back:] - time[:-back] <= FIGHT_GAP_MS) & ~far
        earlier = np.flatnonzero(near)
        first[earlier + back] = earlier
    while (first != first[first]).any():
        first = first[first]
    return kills.with_columns(fight_id=kills["event_index"].gather(first))
