"""The `deaths` table. Riot's data has no waves, cooldowns, ward positions or visibility, so nor has this."""

from typing import Literal, get_args

import dataframely as dy
import polars as pl

from riftcoach_assets.deaths.zones import LANES, MODES_ON_THE_MAP, TERRITORIES, ZONES, territory, zone
from riftcoach_assets.matches.schema import BLUE, INT, RED, TableSchema, choice, count, match_id_column
from riftcoach_assets.metrics.fights import FIGHT, kills_in_fights
from riftcoach_assets.metrics.timeline import HAS_EVERY_EVENT, LANING_ENDS_MS, PLAYER, attach
from riftcoach_assets.win_probability.model import WinModel
from riftcoach_assets.win_probability.states import States

SOON_AFTER_MS = 60_000
TEAMFIGHT_ALLIES = 3
OBJECTIVE_KINDS = {
    "DRAGON": "dragon",
    "BARON_NASHOR": "baron",
    "RIFTHERALD": "herald",
    "HORDE": "grubs",
    "ATAKHAN": "atakhan",
    "TOWER_BUILDING": "tower",
    "INHIBITOR_BUILDING": "inhibitor",
}
TIME = pl.col("timestamp_ms")

DeathKind = Literal["solo", "duo", "ganked", "fight", "executed"]
ObjectiveKind = Literal["dragon", "elder", "baron", "herald", "grubs", "atakhan", "tower", "inhibitor"]


class Deaths(TableSchema):
    """One row for every death in a timeline."""

    match_id = match_id_column()
    event_index = count("The kill's row in `events`", primary_key=True)
    timestamp_ms = count("Game time")
    participant_id = count("Who died")
    team_id = count("Their team")
    x = dy.Int32(description="Position; blue's base is at the low corner", nullable=True)
    y = dy.Int32(description="Position", nullable=True)
    zone = choice(ZONES, "Null off Summoner's Rift", nullable=True)
    territory = choice(TERRITORIES, "Whose ground, to the one who died", nullable=True)
    killer_id = count("Null for a turret, minion or monster", nullable=True)
    killer_champion_id = count("The killer's champion", nullable=True)
    attackers = count("Champions credited with the kill or an assist")
    kind = choice(get_args(DeathKind), "`duo` is bot lane's two against two")
    fight_id = count("Shared by kills close in time and place: the first one's `event_index`")
    traded = dy.Bool(description="An enemy died in the same fight")
    shutdown_gold = dy.Int32(description="Extra gold given for ending a streak", nullable=True)
    estimated_unspent_gold = count("From the last frame; null if they may have shopped since", nullable=True)
    objective_lost = choice(
        get_args(ObjectiveKind), "The first that the enemy took in the next minute", nullable=True
    )
    objective_lost_ms = count("When they took it", nullable=True)
    win_probability_cost = dy.Float64(
        description="What this kill alone took away", nullable=True, min=0, max=1
    )


def objectives_in(events: pl.DataFrame) -> pl.DataFrame:
    """Epic monsters and buildings, named in `objective`."""
    name = pl.col("kind").replace_strict(OBJECTIVE_KINDS, default=None, return_dtype=pl.String)
    return events.filter(pl.col("kind").is_in(list(OBJECTIVE_KINDS))).with_columns(
        objective=pl.when(subtype="ELDER_DRAGON").then(pl.lit("elder")).otherwise(name)
    )


def deaths_table(
    players: pl.DataFrame, frames: pl.DataFrame, events: pl.DataFrame, states: States, model: WinModel
) -> pl.DataFrame:
    kills = kills_in_fights(events).select(
        *FIGHT,
        *("event_index", "timestamp_ms", "x", "y", "assist_ids", "contested"),
        participant_id="victim_id",
        killer_id="participant_id",
        shutdown_gold="shutdown_bounty",
    )
    killers = players.lazy().select("match_id", killer_id="participant_id", killer_champion_id="champion_id")
    deaths = (
        attach(attach(kills.lazy(), _line_ups(players)), killers, ["match_id", "killer_id"])
        .with_columns(zone=pl.when(pl.col("mode").is_in(MODES_ON_THE_MAP)).then(zone()))
        .with_columns(territory=territory(pl.col("team_id")))
        .pipe(_with_kind)
        .sort(TIME)
        .pipe(_with_unspent_gold, frames, events)
        .pipe(_with_objective_lost, events)
        .sort(Deaths.primary_key())
        .collect(engine="in-memory")
    )
    return deaths.join(
        _costs(deaths, states, model), Deaths.primary_key(), "left", maintain_order="left"
    ).select(Deaths.column_names())


def _bit(participant: pl.Expr) -> pl.Expr:
    """A set of players is an integer with one bit for each."""
    return pl.lit(2, pl.Int64).pow(participant % 63)


def _line_ups(players: pl.DataFrame) -> pl.LazyFrame:
    me, role = _bit(pl.col("participant_id")), pl.col("role")
    lane = role.replace("UTILITY", "BOTTOM")
    return players.lazy().select(
        *PLAYER,
        *("team_id", "mode", "role", "timeline_source"),
        me=me,
        allies=me.bitwise_or().over("match_id", pl.coalesce("subteam_id", "team_id")),
        laners=pl.when(role != "JUNGLE").then(me.bitwise_or().over("match_id", lane)),
    )


def _with_kind(deaths: pl.LazyFrame) -> pl.LazyFrame:
    """Adds each death's kind. Riot's data does not show an ally who fought and got no takedown."""
    by, allies, seen = pl.col("by"), pl.col("allies"), pl.col("seen")
    assists = pl.col("assist_ids").list.eval(_bit(pl.element())).list.sum().fill_null(0)
    deaths = deaths.with_columns(by=assists | _bit(pl.col("killer_id")).fill_null(0)).with_columns(
        attackers=by.bitwise_count_ones().cast(INT),
        seen=(by | pl.col("me")).bitwise_or().over(FIGHT),
        shared=pl.len().over(FIGHT) > 1,
        traded=(pl.col("me").bitwise_or().over(FIGHT) & ~allies) != 0,
    )
    friends, foes = (seen & allies).bitwise_count_ones(), (seen & ~allies).bitwise_count_ones()
    laning = (TIME <= LANING_ENDS_MS) & pl.col("zone").is_in(LANES)
    outsiders = ~pl.col("laners")
    # Two laners who fall to one gank were still ganked.
    is_a_brawl = (friends >= TEAMFIGHT_ALLIES) | (
        pl.col("shared") & (~laning | ((friends > 1) & pl.col("traded")))
    )
    rules: list[tuple[DeathKind, pl.Expr]] = [
        ("executed", by == 0),
        ("duo", laning & ((seen & outsiders) == 0) & (foes > 1)),
        ("fight", (foes > 1) & (is_a_brawl | (pl.col("contested") & ~laning))),
        ("ganked", (pl.col("attackers") > 1) | (laning & ((by & outsiders) != 0))),
    ]
    return deaths.with_columns(
        kind=pl.coalesce(*(pl.when(rule).then(pl.lit(kind)) for kind, rule in rules), pl.lit("solo"))
    )


def _with_unspent_gold(deaths: pl.LazyFrame, frames: pl.DataFrame, events: pl.DataFrame) -> pl.LazyFrame:
    """The purse at the last frame, and an even share of what was earned by the next."""
    purses = (
        frames.lazy().select(*PLAYER, "current_gold", last_gold="total_gold", last_ms=TIME).sort("last_ms")
    )
    later = frames.lazy().select(*PLAYER, next_gold="total_gold", next_ms=TIME).sort("next_ms")
    shopping = events.lazy().filter(type="ITEM_PURCHASED").select(*PLAYER, shop_ms=TIME).sort("shop_ms")
    for rows, column in ((purses, "last_ms"), (shopping, "shop_ms")):
        deaths = deaths.join_asof(rows, left_on=TIME, right_on=column, by=PLAYER, check_sortedness=False)
    deaths = deaths.join_asof(
        later, left_on=TIME, right_on="next_ms", by=PLAYER, strategy="forward", check_sortedness=False
    )
    last = pl.col("last_ms")
    elapsed = (TIME - last) / (pl.col("next_ms") - last).clip(lower_bound=1)
    purse = pl.col("current_gold") + (elapsed * (pl.col("next_gold") - pl.col("last_gold"))).fill_null(0)
    known = pl.when(HAS_EVERY_EVENT, pl.col("shop_ms").fill_null(0) <= last)
    return deaths.with_columns(estimated_unspent_gold=known.then(purse.clip(0, 2**31 - 1).cast(INT)))


def _with_objective_lost(deaths: pl.LazyFrame, events: pl.DataFrame) -> pl.LazyFrame:
    lost = objectives_in(events).select(
        "match_id", team_id=BLUE + RED - pl.col("team_id"), objective_lost="objective", objective_lost_ms=TIME
    )
    return deaths.join_asof(
        lost.lazy().sort("objective_lost_ms"),
        left_on=TIME,
        right_on="objective_lost_ms",
        by=["match_id", "team_id"],
        strategy="forward",
        tolerance=SOON_AFTER_MS,
        check_sortedness=False,
    )


def _costs(deaths: pl.DataFrame, states: States, model: WinModel) -> pl.DataFrame:
    """Allies who die in the same millisecond share the fall."""
    moments = states.keyed(deaths.select(*Deaths.primary_key(), TIME, "team_id"))
    blue_fall = pl.lit(pl.Series(model.blue_wins(states, moments, -1) - model.blue_wins(states, moments)))
    fall = pl.when(team_id=BLUE).then(blue_fall).otherwise(-blue_fall).clip(0, 1)
    return moments.select(
        *Deaths.primary_key(), win_probability_cost=(fall / pl.len().over("key", "team_id")).round(6)
    )
