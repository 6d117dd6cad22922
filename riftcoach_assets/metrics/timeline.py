"""The columns of `player_games` that are read off a timeline. Each is null when the timeline cannot tell."""

from collections.abc import Iterable

import dataframely as dy
import polars as pl
import pyarrow as pa

from riftcoach_assets.matches.game import MAX_FRAME_GAP_MS
from riftcoach_assets.matches.replies import DAY_S
from riftcoach_assets.matches.schema import INT, INTS, count, integers
from riftcoach_assets.metrics.fights import IS_A_PICK, kills_in_fights

MINUTE_MS = 60_000
LANE_MINUTES = (10, 15)
LANING_ENDS_MS = 15 * MINUTE_MS
# Frames drift past the minute, some are lost, and the last is the moment the game ended.
FRAME_TOLERANCE_MS = 5_000
BUCKET_MS = 5 * MINUTE_MS
# A column of `frames` to its short name.
LANE_FIGURES = {"cs": "cs", "total_gold": "gold", "xp": "xp"}
PLAYER = ["match_id", "participant_id"]
# Lanes are still whole at this minute, so nearly all damage so far was traded in one.
TRADING_MINUTE = 10
# Before these minutes there is nothing to buy, and after them slots fill up.
SHOPPING_MINUTES = (4, 20)
SETUP_MS = 90_000
# The client's timelines have no purchases, wards, skill points, plates, souls or bounties.
HAS_EVERY_EVENT = pl.col("timeline_source") != "lcu"
# Void grubs fall one by one, to whoever is near.
BIG_MONSTERS = ("DRAGON", "RIFTHERALD", "BARON_NASHOR", "ATAKHAN")

TIMELINE_COLUMNS: dict[str, dy.Column] = {
    **{
        f"{whose}{figure}_at_{minute}": count(f"{owner} {figure} at {minute}:00", nullable=True)
        for whose, owner in (("", "The player's"), ("opponent_", "The lane opponent's"))
        for minute in LANE_MINUTES
        for figure in LANE_FIGURES.values()
    },
    "death_times_ms": integers("When the player died, in order", nullable=True),
    "death_buckets": integers("Deaths up to 5:00, then up to 10:00, and so on to the end", nullable=True),
    "takedown_times_ms": integers("When the player killed or assisted, in order", nullable=True),
    "objective_takedowns": count("Epic monsters that the player killed or assisted", nullable=True),
    "team_objectives": count("Epic monsters that the team took; each void grub is one", nullable=True),
    "damage_at_10": count("The player's damage to champions by 10:00", nullable=True),
    "opponent_damage_at_10": count("The lane opponent's", nullable=True),
    "gold_wait_s": count("Seconds for which gold lay unspent, on average, in minutes 4 to 20", nullable=True),
    "pick_offs": count("Deaths away from any other kill and any epic monster's", nullable=True),
    "setup_wards": count("Wards placed in the 90 seconds before each of `big_monsters`", nullable=True),
    "big_monsters": count("Epic monsters that either team took, without void grubs", nullable=True),
    "first_ward_ms": count("When the player first placed a ward; null if never", nullable=True),
}


def with_timeline(players: pl.DataFrame, frames: pl.DataFrame, events: pl.DataFrame) -> pl.LazyFrame:
    return with_events(with_purses(with_lane_states(players.lazy(), frames.lazy()), frames.lazy()), events)


def attach(players: pl.LazyFrame, figures: pl.LazyFrame, on: list[str] = PLAYER) -> pl.LazyFrame:
    return players.join(figures, on=on, how="left", maintain_order="left")


def at_minutes(frames: pl.LazyFrame, minutes: Iterable[int], figures: Iterable[str]) -> pl.LazyFrame:
    """Each player's figures at each `minute` that the frames can tell.

    They are those of a frame within five seconds of it, or else interpolated between two close frames.
    """
    offset = pl.col("offset")
    around = pl.concat(
        frames.select(
            *PLAYER, *figures, minute=pl.lit(minute), offset=pl.col("timestamp_ms") - minute * MINUTE_MS
        ).filter(offset.abs() < MAX_FRAME_GAP_MS)
        for minute in minutes
    )
    measured = pl.col("offset", *figures)
    sides = around.group_by(*PLAYER, "minute").agg(
        measured.filter(offset <= 0).last().name.prefix("before_"),
        measured.filter(offset > 0).first().name.prefix("after_"),
    )
    since, until = -pl.col("before_offset"), pl.col("after_offset")

    def figure(name: str) -> pl.Expr:
        before, after = pl.col(f"before_{name}"), pl.col(f"after_{name}")
        return (
            pl.when(since <= pl.min_horizontal(until, FRAME_TOLERANCE_MS))
            .then(before)
            .when(until <= FRAME_TOLERANCE_MS)
            .then(after)
            .when(since + until < MAX_FRAME_GAP_MS)
            .then((before + since / (since + until) * (after - before)).round().cast(INT))
            .alias(name)
        )

    return sides.select(*PLAYER, "minute", *map(figure, figures))


def with_lane_states(players: pl.LazyFrame, frames: pl.LazyFrame) -> pl.LazyFrame:
    for minute in LANE_MINUTES:
        figures = LANE_FIGURES | ({"damage": "damage"} if minute == TRADING_MINUTE else {})
        states = at_minutes(frames, [minute], figures).select(
            *PLAYER, **{f"{figure}_at_{minute}": name for name, figure in figures.items()}
        )
        opposite = states.select(
            "match_id", pl.exclude(PLAYER).name.prefix("opponent_"), opponent_id="participant_id"
        )
        players = attach(attach(players, states), opposite, ["match_id", "opponent_id"])
    return players


def with_purses(players: pl.LazyFrame, frames: pl.LazyFrame) -> pl.LazyFrame:
    shopping = frames.filter((pl.col("timestamp_ms") // MINUTE_MS).is_between(*SHOPPING_MINUTES))
    purses = shopping.group_by(PLAYER).agg(
        purse=pl.mean("current_gold"),
        earned=pl.max("total_gold") - pl.min("total_gold"),
        seconds=(pl.max("timestamp_ms") - pl.min("timestamp_ms")) / 1000,
    )
    # By Little's law, the mean wait is the mean purse over the income.
    wait = (pl.col("purse") * pl.col("seconds") / pl.col("earned")).round().clip(0, DAY_S).cast(INT)
    return attach(players, purses.filter(pl.col("earned") > 0).select(*PLAYER, gold_wait_s=wait))


def with_events(players: pl.LazyFrame, events: pl.DataFrame) -> pl.LazyFrame:
    time = pl.col("timestamp_ms")
    kills = kills_in_fights(events).lazy().with_columns(pick_offs=IS_A_PICK)
    monsters = events.lazy().filter(type="ELITE_MONSTER_KILL")
    big = monsters.filter(pl.col("kind").is_in(BIG_MONSTERS)).select("match_id", fell=time)
    wards = events.lazy().filter(type="WARD_PLACED").select(*PLAYER, time)
    setups = wards.join(big, "match_id").filter((pl.col("fell") - time).is_between(0, SETUP_MS))
    players = attach(players, big.group_by("match_id").agg(big_monsters=pl.len()), ["match_id"])
    for figures in (
        kills.group_by("match_id", participant_id="victim_id").agg(pl.sum("pick_offs"), death_times_ms=time),
        setups.group_by(PLAYER).agg(setup_wards=pl.len()),
        involved(kills).group_by(PLAYER).agg(takedown_times_ms=time),
        involved(monsters).group_by(PLAYER).agg(objective_takedowns=pl.len()),
        wards.group_by(PLAYER).agg(first_ward_ms=time.min()),
    ):
        players = attach(players, figures)
    team = ["match_id", "team_id"]
    players = attach(players, monsters.group_by(team).agg(team_objectives=pl.len()), team)

    # Only a whole timeline can show that something did not happen.
    is_whole = pl.col("timeline_status") == "available"
    whole, with_wards = pl.when(is_whole), pl.when(is_whole & HAS_EVERY_EVENT)
    counts = ("objective_takedowns", "team_objectives", "pick_offs", "big_monsters")
    return players.with_columns(
        whole.then(pl.col("death_times_ms", "takedown_times_ms").fill_null(pl.lit([], INTS))),
        whole.then(pl.col(*counts).fill_null(0).cast(INT)),
        with_wards.then(pl.col("setup_wards").fill_null(0).cast(INT)),
        with_wards.then("first_ward_ms"),
    ).with_columns(death_buckets=pl.struct("death_times_ms", "duration_s").map_batches(death_buckets, INTS))


def involved(events: pl.LazyFrame) -> pl.LazyFrame:
    """A row for the killer and for each assistant."""
    everyone = pl.concat_list("participant_id", "assist_ids")
    return events.select("match_id", "event_index", "timestamp_ms", everyone).explode("participant_id")


def death_buckets(players: pl.Series) -> pl.Series:
    rows: list[list[int] | None] = []
    for times, duration_s in zip(*(column.to_list() for column in players.struct.unnest()), strict=True):
        if times is None:
            rows.append(None)
            continue
        last = (duration_s * 1000 - 1) // BUCKET_MS
        buckets = [0] * (last + 1)
        for time in times:
            buckets[min(max(time - 1, 0) // BUCKET_MS, last)] += 1
        rows.append(buckets)
    return pl.Series(pa.array(rows, pa.list_(pa.int32())))
