"""What a game's timeline says of the game as a whole: who got each first, and the player's best multikill."""

from collections.abc import Sequence

import polars as pl

FIRSTS = {"first_dragon": "DRAGON", "first_baron": "BARON_NASHOR", "first_turret": "TOWER_BUILDING"}
MILESTONES = ("first_blood", *FIRSTS, "multikill")
EVENT_COLUMNS = (
    "match_id",
    "event_index",
    "timestamp_ms",
    "type",
    "kind",
    "participant_id",
    "victim_id",
    "team_id",
)
# The game allows ten seconds between the kills of a multikill, and thirty before the fifth.
MULTIKILL_MS, PENTAKILL_MS, PENTAKILL = 10_000, 30_000, 5


def milestones_of(own: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """One row for each of the player's games that has a whole timeline."""
    games = own.filter(timeline_status="available").select(
        "match_id", "mode", me="participant_id", side="team_id"
    )
    events = events.join(games, "match_id").sort("event_index")
    is_kill = (pl.col("type") == "CHAMPION_KILL") & pl.col("participant_id").is_not_null()
    is_mine, is_ours = pl.col("participant_id") == pl.col("me"), pl.col("team_id") == pl.col("side")
    blood = (
        pl.when(is_mine)
        .then(pl.lit("took"))
        .when(pl.col("victim_id") == pl.col("me"))
        .then(pl.lit("gave"))
        # In Arena a `team_id` is not who played together.
        .when(pl.col("mode") != "arena")
        .then(pl.when(is_ours).then(pl.lit("ally_took")).otherwise(pl.lit("ally_gave")))
    )
    taker = pl.when(is_ours).then(pl.lit("ours")).otherwise(pl.lit("theirs"))
    found = events.group_by("match_id").agg(
        *(taker.filter(pl.col("kind") == kind).first().alias(name) for name, kind in FIRSTS.items()),
        first_blood=blood.filter(is_kill).first(),
        multikill=pl.col("timestamp_ms").filter(is_kill & is_mine),
    )
    largest = [max(multikills(times), default=0) for times in found["multikill"].to_list()]
    return found.with_columns(multikill=pl.Series(largest, dtype=pl.Int64))


def multikills(times_ms: Sequence[int]) -> list[int]:
    """Each of a player's kills, counted within its multikill: 1, 2 for a double kill, and so on."""
    counts: list[int] = []
    for last, time in zip([-PENTAKILL_MS, *times_ms], times_ms, strict=False):
        run = counts[-1] % PENTAKILL if counts else 0
        counts.append(
            run + 1 if time - last <= (PENTAKILL_MS if run == PENTAKILL - 1 else MULTIKILL_MS) else 1
        )
    return counts
