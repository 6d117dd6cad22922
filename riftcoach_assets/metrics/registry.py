"""Every metric, declared once. docs/development.md shows how to add one."""

import polars as pl

from riftcoach_assets.metrics.formulas import (
    Formula,
    counted,
    lane_lead,
    per_minutes,
    rate,
    share,
    soon_after_another,
    team_share,
    team_total,
    total,
    while_laning,
)
from riftcoach_assets.metrics.metric import Habit, Metric, Price

# A support's farm and damage say which champion they picked, not how well they played.
CARRIES = ("TOP", "JUNGLE", "MIDDLE", "BOTTOM")
LANERS = ("TOP", "MIDDLE", "BOTTOM")
# A shorter stretch is one last fight, and its farming rate is noise.
MIN_MINUTES_AFTER_LANING = 3
AGAIN_MS = 120_000
GOLD_PER_CS = 21


TAKEDOWNS = pl.col("kills") + pl.col("assists")
POOLED_KDA = total(TAKEDOWNS) / total(pl.col("deaths")).clip(lower_bound=1)
KDA = Formula(
    TAKEDOWNS / pl.col("deaths").clip(lower_bound=1),
    pl.when(pl.col("deaths").count() > 0).then(POOLED_KDA),
    # One game without a death has a huge KDA, and hardly moves the pooled one.
    spread=(TAKEDOWNS - POOLED_KDA * pl.col("deaths")).std() / pl.mean("deaths").clip(lower_bound=1),
)
AFTER_LANING = pl.col("duration_s") / 60 - 15
LATE_MINUTES = pl.when(AFTER_LANING >= MIN_MINUTES_AFTER_LANING).then(AFTER_LANING)
LATE_CS = pl.col("cs") - pl.col("cs_at_15")
LATE_FARMING = rate(pl.when(LATE_CS >= 0).then(LATE_CS), LATE_MINUTES)
OBJECTIVE_WARDS = rate(
    pl.when(pl.col("wards_placed").is_not_null()).then("setup_wards"), pl.col("big_monsters").replace(0, None)
)
MINUTES = pl.col("duration_s") / 60
LANE_CS = Price("farm", "lane_gold", pl.lit(GOLD_PER_CS))
WARDS_PER_10 = Price("vision", "ward", MINUTES / 10)
DEATHS_PER_10 = Price("deaths", "death", MINUTES / 10)
OBJECTIVE_PRESENCE = share(pl.col("objective_takedowns"), pl.col("team_objectives"))

METRICS = {
    metric.name: metric
    for metric in (
        Metric("kills", "Champion kills", counted("kills"), every_mode=True),
        Metric("deaths", "Times the player died", counted("deaths"), better="lower", every_mode=True),
        Metric("assists", "Kills that the player helped with", counted("assists"), every_mode=True),
        Metric("kda", "Kills plus assists, over deaths (at least one)", KDA, decimals=2, every_mode=True),
        Metric("cs", "Lane minions plus neutral monsters killed", counted("cs"), roles=CARRIES, decimals=0),
        Metric(
            "cs_per_min",
            "Lane minions and neutral monsters killed per minute",
            per_minutes("cs"),
            roles=CARRIES,
            habit=Habit(
                ["economy"],
                "late_farm",
                Price("farm", "late_gold", GOLD_PER_CS * MINUTES),
                downstream=True,
                set_by_season=True,
            ),
        ),
        Metric("gold_per_min", "Gold earned per minute", per_minutes("gold"), decimals=0, every_mode=True),
        Metric(
            "damage_per_min",
            "Damage to champions per minute",
            per_minutes("damage"),
            roles=CARRIES,
            decimals=0,
            every_mode=True,
            habit=Habit([], downstream=True),
        ),
        Metric("vision_score", "Riot's score for vision given and denied", counted("vision_score")),
        Metric(
            "vision_per_min",
            "Vision score per minute",
            per_minutes("vision_score"),
            decimals=2,
            habit=Habit(["vision"], "no_ward", downstream=True),
        ),
        Metric(
            "kill_participation",
            "Kills plus assists, as a share of the team's kills",
            share(TAKEDOWNS, team_total("kills")),
            decimals=0,
            every_mode=True,
        ),
        Metric(
            "damage_share",
            "Share of the team's damage to champions",
            team_share("damage"),
            roles=CARRIES,
            every_mode=True,
        ),
        Metric("gold_share", "Share of the team's gold", team_share("gold"), better=None, every_mode=True),
        Metric(
            "deaths_before_15",
            "Deaths up to 15:00",
            while_laning("death_times_ms"),
            better="lower",
            habit=Habit(["survival", "laning"], "early_deaths", Price("deaths", "early_death")),
        ),
        Metric(
            "deaths_per_10",
            "Deaths per ten minutes of play",
            per_minutes("deaths", 10),
            better="lower",
            every_mode=True,
            habit=Habit(["survival"], "deaths", DEATHS_PER_10, downstream=True),
        ),
        Metric(
            "picked_off_per_10",
            "Deaths away from any other kill and any epic monster's, per ten minutes of play",
            per_minutes("pick_offs", 10),
            habit=Habit(["survival"], "picked_off", Price("deaths", "pick", MINUTES / 10)),
            better="lower",
            decimals=2,
        ),
        Metric(
            "repeat_deaths_per_10",
            "Deaths within two minutes of the last, per ten minutes of play",
            rate(soon_after_another("death_times_ms", AGAIN_MS), MINUTES / 10),
            habit=Habit(["survival"], "dying_again", DEATHS_PER_10, downstream=True),
            better="lower",
            decimals=2,
        ),
        Metric(
            "time_dead_share",
            "Share of the game spent waiting to respawn",
            share(pl.col("time_dead_s"), pl.col("duration_s")),
            better="lower",
            every_mode=True,
        ),
        Metric(
            "cs_at_10",
            "CS at 10:00",
            counted("cs_at_10"),
            roles=CARRIES,
            habit=Habit(["laning", "economy"], "early_farm", LANE_CS, set_by_season=True),
        ),
        Metric("cs_at_15", "CS at 15:00", counted("cs_at_15"), roles=CARRIES),
        Metric(
            "cs_per_min_after_15",
            "CS per minute from 15:00 on, in games of at least 18 minutes",
            LATE_FARMING,
            roles=CARRIES,
            habit=Habit(
                ["economy"],
                "late_farm",
                Price("farm", "late_gold", GOLD_PER_CS * LATE_MINUTES),
                set_by_season=True,
            ),
        ),
        Metric("gold_at_10", "Gold earned by 10:00", counted("gold_at_10"), decimals=0),
        Metric(
            "cs_diff_at_10", "CS at 10:00, less the lane opponent's", lane_lead("cs_at_10"), roles=CARRIES
        ),
        Metric(
            "cs_diff_at_15",
            "CS at 15:00, less the lane opponent's",
            lane_lead("cs_at_15"),
            roles=CARRIES,
            habit=Habit(["laning", "economy"], "lane_farm", LANE_CS),
        ),
        Metric(
            "gold_diff_at_10", "Gold at 10:00, less the lane opponent's", lane_lead("gold_at_10"), decimals=0
        ),
        Metric(
            "gold_diff_at_15",
            "Gold at 15:00, less the lane opponent's",
            lane_lead("gold_at_15"),
            decimals=0,
            habit=Habit(["laning", "economy"], "lane_farm", downstream=True),
        ),
        Metric(
            "xp_diff_at_10",
            "Experience at 10:00, less the lane opponent's",
            lane_lead("xp_at_10"),
            roles=CARRIES,
            habit=Habit(["laning"], "lane_xp", Price("lane", "lane_xp")),
            decimals=0,
        ),
        Metric(
            "xp_diff_at_15",
            "Experience at 15:00, less the lane opponent's",
            lane_lead("xp_at_15"),
            decimals=0,
        ),
        Metric(
            "damage_diff_at_10",
            "Damage to champions by 10:00, less the lane opponent's",
            lane_lead("damage_at_10"),
            roles=LANERS,
            habit=Habit(["laning"], "trading", Price("lane", "lane_damage")),
            decimals=0,
        ),
        Metric(
            "gold_wait_s",
            "Seconds for which gold lay unspent, on average, in minutes 4 to 20",
            counted("gold_wait_s"),
            better="lower",
            decimals=0,
            habit=Habit(
                ["economy"], "full_purse", Price("shopping", "lane_gold", pl.col("gold_at_15") / 900)
            ),
        ),
        Metric(
            "objective_wards",
            "Wards placed in the 90 seconds before a dragon, Herald, Baron or Atakhan fell, for each",
            OBJECTIVE_WARDS,
            decimals=2,
            habit=Habit(
                ["vision", "objectives"], "no_setup", Price("vision", "ward", pl.col("big_monsters"))
            ),
        ),
        Metric("takedowns_before_15", "Kills and assists up to 15:00", while_laning("takedown_times_ms")),
        Metric("wards_placed", "Wards placed, of every kind", counted("wards_placed")),
        Metric("wards_killed", "Enemy wards destroyed", counted("wards_killed")),
        Metric("control_wards", "Control wards placed", counted("control_wards")),
        Metric(
            "wards_placed_per_10",
            "Wards placed per ten minutes of play",
            per_minutes("wards_placed", 10),
            habit=Habit(["vision"], "no_ward", WARDS_PER_10),
        ),
        Metric(
            "wards_killed_per_10",
            "Enemy wards destroyed per ten minutes of play",
            per_minutes("wards_killed", 10),
            decimals=2,
            habit=Habit(["vision"], price=WARDS_PER_10),
        ),
        Metric(
            "control_wards_per_10",
            "Control wards placed per ten minutes of play",
            per_minutes("control_wards", 10),
            decimals=2,
            habit=Habit(["vision"], "no_control_ward", WARDS_PER_10),
        ),
        Metric(
            "objective_participation",
            "Share of the team's epic monsters that the player killed or assisted",
            OBJECTIVE_PRESENCE,
            decimals=0,
            habit=Habit(["objectives"], "objectives"),
        ),
        Metric(
            "objective_damage_share",
            "Share of the team's damage to buildings and epic monsters",
            team_share("objective_damage"),
            roles=CARRIES,
        ),
        Metric(
            "turret_damage_per_min",
            "Damage to turrets per minute",
            per_minutes("turret_damage"),
            roles=LANERS,
            decimals=0,
            habit=Habit(["objectives"], downstream=True, set_by_season=True),
        ),
        Metric(
            "plates",
            "Turret plates taken. Not comparable across the start of 2026, when more turrets got plates",
            counted("plates"),
            roles=LANERS,
        ),
    )
}
HABITS = {name: metric.habit for name, metric in METRICS.items() if metric.habit}
