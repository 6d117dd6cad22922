"""The ways in which a metric is computed from the columns of `player_games`."""

from dataclasses import dataclass

import polars as pl

from riftcoach_assets.gate.units import Unit
from riftcoach_assets.matches.schema import FLOAT, INT
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS


@dataclass(frozen=True, eq=False)
class Formula:
    """A metric's arithmetic. Both expressions read columns of `player_games` that no formula computes."""

    expression: pl.Expr
    # Over several games. None means the mean.
    pooled: pl.Expr | None = None
    dtype: pl.DataType = FLOAT
    unit: Unit = Unit.NUMBER
    signed: bool = False
    # How much one game moves the pooled value. None means the standard deviation between games.
    spread: pl.Expr | None = None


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


def soon_after_another(times: str, within_ms: int) -> pl.Expr:
    return pl.col(times).list.eval(pl.element().diff() <= within_ms).list.sum()


def while_laning(times: str) -> Formula:
    return Formula(pl.col(times).list.eval(pl.element() <= LANING_ENDS_MS).list.sum(), dtype=INT)
