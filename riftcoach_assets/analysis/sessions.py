"""A game's length, and its place in an evening's play."""

from datetime import timedelta

import polars as pl

# A game that starts within this long of the last one's end is in the same session.
SESSION_GAP = timedelta(minutes=45)
LATE_IN_SESSION = 4
SHORT_MINUTES, LONG_MINUTES = 25, 35
LENGTH = (
    pl.when(pl.col("duration_s") < 60 * SHORT_MINUTES)
    .then(pl.lit("short"))
    .when(pl.col("duration_s") < 60 * LONG_MINUTES)
    .then(pl.lit("medium"))
    .otherwise(pl.lit("long"))
)


def with_sessions(own: pl.DataFrame) -> pl.DataFrame:
    """`own` is newest first. A remake keeps a session going, but it has no result and no place in it."""
    ended = pl.col("started_at") + pl.duration(seconds="duration_s")
    opens = (pl.col("started_at") - ended.shift() > SESSION_GAP).fill_null(True)
    place = pl.int_range(1, pl.len() + 1).over("session")
    lost_last, lost_one_before = (~pl.col("win").shift(back).over("session") for back in (1, 2))
    return (
        own.reverse()
        .with_columns(
            session=opens.cum_sum(), result=pl.when("win").then(pl.lit("win")).otherwise(pl.lit("loss"))
        )
        .filter("counted")
        .with_columns(
            previous_result=pl.col("result").shift().over("session").fill_null("none"),
            losses_before=pl.when(lost_last)
            .then(pl.when(lost_one_before).then(pl.lit("2+")).otherwise(pl.lit("1")))
            .otherwise(pl.lit("0")),
            session_game=pl.when(place < LATE_IN_SESSION)
            .then(place.cast(pl.String))
            .otherwise(pl.lit(f"{LATE_IN_SESSION}+")),
        )
        .reverse()
    )
