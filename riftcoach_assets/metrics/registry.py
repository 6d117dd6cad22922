"""Every metric, declared once. Its labels, description and synonyms are in `registry.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import polars as pl

from resources.text import LANGS, Lang, Text
from riftcoach_assets.gate.facts import Unit, show
from riftcoach_assets.matches.schema import FLOAT, INT, ROLES, Column
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS
from riftcoach_assets.runs.review import Focus

Better = Literal["higher", "lower"]

WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

# A support's farm and damage say which champion they picked, not how well they played.
CARRIES = ("TOP", "JUNGLE", "MIDDLE", "BOTTOM")
LANERS = ("TOP", "MIDDLE", "BOTTOM")
# A shorter stretch is one last fight, and its farming rate is noise.
MIN_MINUTES_AFTER_LANING = 3


@dataclass(frozen=True, eq=False)
class Formula:
    """A metric's arithmetic. Both expressions read columns of `player_games` that no formula computes."""

    expression: pl.Expr
    # Over several games. None means the mean.
    pooled: pl.Expr | None = None
    dtype: pl.DataType = FLOAT
    unit: Unit = Unit.NUMBER
    signed: bool = False


@dataclass(frozen=True, eq=False)
class Metric:
    name: str
    # One game's value, and the aggregation of the rows of several games. Both are named after the metric.
    expression: pl.Expr
    pooled: pl.Expr
    column: Column
    unit: Unit
    decimals: int
    better: Better | None
    # The roles in which it is fair to judge a player by it.
    roles: tuple[str, ...]
    focus: Focus | None
    label: Text
    description: Text
    synonyms: dict[Lang, tuple[str, ...]]

    @property
    def is_lead(self) -> bool:
        """A difference from the lane opponent, for which par is zero."""
        return self.column.low is None

    def rounded(self, value: float) -> float:
        return round(value, self.decimals + 2 * (self.unit is Unit.SHARE))

    def shown(self, value: float) -> str:
        return show(value, self.unit, self.decimals)


def declare(
    name: str,
    formula: Formula,
    better: Better | None,
    focus: Focus | None = None,
    roles: tuple[str, ...] = ROLES,
    decimals: int = 1,
) -> Metric:
    words = WORDS[name]
    description = Text(**words["description"])
    low, high = None if formula.signed else 0, 1 if formula.unit is Unit.SHARE else None
    return Metric(
        name=name,
        expression=formula.expression.cast(formula.dtype).alias(name),
        pooled=(pl.col(name).mean() if formula.pooled is None else formula.pooled).alias(name),
        column=Column(name, formula.dtype, description.en, nullable=True, low=low, high=high),
        unit=formula.unit,
        decimals=decimals,
        better=better,
        roles=roles,
        focus=focus,
        label=Text(**words["label"]),
        description=description,
        synonyms={lang: tuple(words["synonyms"][lang]) for lang in LANGS},
    )


def ratio(part: pl.Expr, whole: pl.Expr) -> pl.Expr:
    return pl.when(whole > 0).then(part / whole)


def total(values: pl.Expr) -> pl.Expr:
    # Polars sums 32-bit integers in 32 bits, and a large cohort's gold does not fit.
    return values.cast(FLOAT).sum()


def counted(column: str) -> Formula:
    return Formula(pl.col(column), dtype=INT)


def rate(amount: pl.Expr, time: pl.Expr) -> Formula:
    """Pooled as the total amount over the total time of the games in which both are known."""
    known = amount.is_not_null() & time.is_not_null()
    return Formula(amount / time, ratio(total(amount.filter(known)), total(time.filter(known))))


def per_minutes(column: str, minutes: int = 1) -> Formula:
    return rate(pl.col(column), pl.col("duration_s") / (60 * minutes))


def share(part: pl.Expr, whole: pl.Expr) -> Formula:
    # Riot's totals do not always add up: in Arena a player can have more takedowns than the team has kills.
    return Formula(ratio(part, whole).clip(upper_bound=1), unit=Unit.SHARE)


def team_total(column: str) -> pl.Expr:
    # Arena's `team_id` is not who played together, and some of its games name no subteams.
    team = pl.when(mode="arena").then("subteam_id").otherwise("team_id")
    return pl.when(team.is_not_null()).then(pl.col(column).sum().over("match_id", team))


def team_share(column: str) -> Formula:
    return share(pl.col(column), team_total(column))


def lane_lead(column: str) -> Formula:
    return Formula(pl.col(column) - pl.col(f"opponent_{column}"), dtype=INT, signed=True)


def while_laning(times: str) -> Formula:
    return Formula(pl.col(times).list.eval(pl.element() <= LANING_ENDS_MS).list.sum(), dtype=INT)


TAKEDOWNS = pl.col("kills") + pl.col("assists")
KDA = Formula(
    TAKEDOWNS / pl.col("deaths").clip(lower_bound=1),
    pl.when(pl.col("deaths").count() > 0).then(
        total(TAKEDOWNS) / total(pl.col("deaths")).clip(lower_bound=1)
    ),
)
LATE_MINUTES = pl.col("duration_s") / 60 - 15
LATE_CS = pl.col("cs") - pl.col("cs_at_15")
LATE_FARMING = rate(
    pl.when(LATE_CS >= 0).then(LATE_CS), pl.when(LATE_MINUTES >= MIN_MINUTES_AFTER_LANING).then(LATE_MINUTES)
)
OBJECTIVE_PRESENCE = share(pl.col("objective_takedowns"), pl.col("team_objectives"))

METRICS: dict[str, Metric] = {
    metric.name: metric
    for metric in (
        declare("kills", counted("kills"), "higher"),
        declare("deaths", counted("deaths"), "lower", "survival"),
        declare("assists", counted("assists"), "higher"),
        declare("kda", KDA, "higher", "survival", decimals=2),
        declare("cs", counted("cs"), "higher", "economy", CARRIES, decimals=0),
        declare("cs_per_min", per_minutes("cs"), "higher", "economy", CARRIES),
        declare("gold_per_min", per_minutes("gold"), "higher", "economy", decimals=0),
        declare("damage_per_min", per_minutes("damage"), "higher", roles=CARRIES, decimals=0),
        declare("vision_score", counted("vision_score"), "higher", "vision"),
        declare("vision_per_min", per_minutes("vision_score"), "higher", "vision", decimals=2),
        declare("kill_participation", share(TAKEDOWNS, team_total("kills")), "higher", decimals=0),
        declare("damage_share", team_share("damage"), "higher", roles=CARRIES),
        declare("gold_share", team_share("gold"), None, "economy"),
        declare("deaths_before_15", while_laning("death_times_ms"), "lower", "survival"),
        declare("deaths_per_10", per_minutes("deaths", 10), "lower", "survival"),
        declare("time_dead_share", share(pl.col("time_dead_s"), pl.col("duration_s")), "lower", "survival"),
        declare("cs_at_10", counted("cs_at_10"), "higher", "laning", CARRIES),
        declare("cs_at_15", counted("cs_at_15"), "higher", "laning", CARRIES),
        declare("cs_per_min_after_15", LATE_FARMING, "higher", "economy", CARRIES),
        declare("gold_at_10", counted("gold_at_10"), "higher", "laning", decimals=0),
        declare("cs_diff_at_10", lane_lead("cs_at_10"), "higher", "laning", CARRIES),
        declare("cs_diff_at_15", lane_lead("cs_at_15"), "higher", "laning", CARRIES),
        declare("gold_diff_at_10", lane_lead("gold_at_10"), "higher", "laning", decimals=0),
        declare("gold_diff_at_15", lane_lead("gold_at_15"), "higher", "laning", decimals=0),
        declare("xp_diff_at_10", lane_lead("xp_at_10"), "higher", "laning", decimals=0),
        declare("xp_diff_at_15", lane_lead("xp_at_15"), "higher", "laning", decimals=0),
        declare("takedowns_before_15", while_laning("takedown_times_ms"), "higher", "laning"),
        declare("wards_placed", counted("wards_placed"), "higher", "vision"),
        declare("wards_killed", counted("wards_killed"), "higher", "vision"),
        declare("control_wards", counted("control_wards"), "higher", "vision"),
        declare("wards_placed_per_10", per_minutes("wards_placed", 10), "higher", "vision"),
        declare("wards_killed_per_10", per_minutes("wards_killed", 10), "higher", "vision", decimals=2),
        declare("control_wards_per_10", per_minutes("control_wards", 10), "higher", "vision", decimals=2),
        declare("objective_participation", OBJECTIVE_PRESENCE, "higher", "objectives", decimals=0),
        declare("objective_damage_share", team_share("objective_damage"), "higher", "objectives", CARRIES),
        declare("turret_damage_per_min", per_minutes("turret_damage"), "higher", "objectives", LANERS, 0),
        declare("plates", counted("plates"), "higher", "objectives", LANERS),
    )
}
