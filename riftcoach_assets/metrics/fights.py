"""Which kills belong together."""

import numpy as np
import polars as pl

FIGHT = ["match_id", "fight_id"]
FIGHT_GAP_MS = 20_000
FIGHT_REACH = 3_500
# Ten champions cannot die more often than this within the gap.
KILLS_TO_LOOK_BACK = 10
# A kill this close in time to an epic monster's fall, and within reach of it, was part of the contest for it.
CONTEST_MS = 45_000
IS_A_PICK = (pl.len().over(FIGHT) == 1) & ~pl.col("contested") & pl.col("participant_id").is_not_null()
KILL_COLUMNS = (
    *("match_id", "event_index", "timestamp_ms", "participant_id", "team_id", "victim_id", "assist_ids"),
    *("x", "y", "shutdown_bounty"),
)


def kills_in_fights(events: pl.DataFrame) -> pl.DataFrame:
    """Kills that are near in time and place are of one fight, and so are those that such kills link.
    Whoever dies just after a kill of their own dies in that fight, however far they ran.

    `fight_id` is the `event_index` of the fight's first kill. A lone kill is a fight of its own.
    `contested` says that it was at an epic monster.
    """
    kills, monsters = (
        events.lazy().filter(type=kind).select(KILL_COLUMNS).collect(engine="in-memory")
        for kind in ("CHAMPION_KILL", "ELITE_MONSTER_KILL")
    )
    kills = kills.sort("match_id", "event_index")
    game, time = kills["match_id"].rle_id().to_numpy(), kills["timestamp_ms"].to_numpy()
    x, y = (kills[axis].cast(pl.Float64).to_numpy() for axis in ("x", "y"))
    killer, victim = (kills[who].to_numpy() for who in ("participant_id", "victim_id"))
    pairs = []
    for back in range(1, KILLS_TO_LOOK_BACK + 1):
        # Without a position the distance is NaN, and time alone decides.
        far = np.hypot(x[back:] - x[:-back], y[back:] - y[:-back]) > FIGHT_REACH
        far &= killer[:-back] != victim[back:]
        near = (game[back:] == game[:-back]) & (time[back:] - time[:-back] <= FIGHT_GAP_MS) & ~far
        pairs.append(np.flatnonzero(near) + np.array([[0], [back]]))
    linked, first = np.hstack(pairs), np.arange(kills.height)
    while (first[linked[0]] != first[linked[1]]).any():
        for end in linked:
            np.minimum.at(first, end, first[linked].min(axis=0))
    return kills.with_columns(
        fight_id=kills["event_index"].gather(first), contested=_is_contested(kills, monsters)
    )


def _is_contested(kills: pl.DataFrame, monsters: pl.DataFrame) -> pl.Series:
    def apart(column: str) -> pl.Expr:
        return (pl.col(column).cast(pl.Float64) - pl.col(f"{column}_right")).abs()

    placed = ("match_id", "timestamp_ms", "x", "y")
    near = (
        kills.select(placed)
        .with_row_index()
        .join(monsters.select(placed), "match_id")
        .filter(apart("timestamp_ms") <= CONTEST_MS, apart("x") ** 2 + apart("y") ** 2 <= FIGHT_REACH**2)
    )
    return pl.repeat(False, kills.height, eager=True).scatter(near["index"], True)
