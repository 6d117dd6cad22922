"""The statistics behind a comparison of two sets of games."""

from dataclasses import dataclass
from itertools import repeat
from statistics import NormalDist
from typing import Any

import numpy as np
import polars as pl

from riftcoach_assets.metrics.metric import Metric

# The chance that a player with no habit at all gets any finding. It is shared among the metrics tried.
FALSE_ALARM_RISK = 0.08
INTERVAL_RISK = 0.05
FEWEST_GAMES = 5


@dataclass(frozen=True)
class Gap:
    """The player's mean minus the other players' mean, in the metric's unit."""

    size: float
    error: float
    spread: float
    """The standard deviation between single games."""
    degrees_of_freedom: int

    def margin(self, risk: float) -> float:
        return critical_score(risk, self.degrees_of_freedom) * self.error


def having(metric: Metric, rows: pl.DataFrame) -> pl.DataFrame:
    values = rows[metric.name]
    return rows.filter(values.is_not_null()) if values.has_nulls() else rows


def pooled(metric: Metric, rows: pl.DataFrame) -> float:
    """A plain mean needs no query, which would cost more than the sum."""
    value: Any = (
        rows[metric.name].mean() if metric.formula.pooled is None else rows.select(metric.pooled).item()
    )
    return float(value)


def critical_score(risk: float, degrees_of_freedom: int) -> float:
    """Student's two-sided quantile, by the Cornish-Fisher series: within 2% from six degrees of freedom."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3) / 384)
    return float(z + sum(term / degrees_of_freedom**power for power, term in enumerate(terms, start=1)))


def gap_between(metric: Metric, own: pl.DataFrame, others: pl.DataFrame, *, lead: bool = False) -> Gap | None:
    """Every row must have the metric. A `lead` over the lane opponent is compared with zero.

    The spread is pooled, since twenty games of no control wards have none of their own. Two players of one
    match are not independent: when one dies more the other dies less, and the error allows for it.
    """
    mine, theirs = (rows[metric.name].cast(pl.Float64).to_numpy() for rows in (own, others))
    n, m = len(mine), len(theirs)
    if n + m < 4 or not n or not m:
        return None
    variance = (n * mine.var() + m * theirs.var()) / (n + m - 2)
    if not variance:
        return None
    spread = float(np.sqrt(variance))
    if lead:
        # The opponents' figures mirror the player's own, and add nothing to what is known of the spread.
        return Gap(float(mine.mean()), spread / np.sqrt(n), spread, max(n - 1, m - n, 1))
    offsets = dict(zip(own["match_id"].to_list(), mine - mine.mean(), strict=True))
    paired = np.fromiter(map(offsets.get, others["match_id"].to_list(), repeat(0.0)), float, m)
    cross_products = paired @ (theirs - theirs.mean())
    # This only widens the error, since a few pairs that agree by chance must not make a gap look surer.
    squared_error = variance * (1 / n + 1 / m) - 2 * min(float(cross_products), 0) / (n * m)
    return Gap(float(mine.mean() - theirs.mean()), float(np.sqrt(squared_error)), spread, n + m - 2)


def combined_score(gaps: list[Gap]) -> float:
    """Each role's gap in its own standard deviations, weighted by how precisely it is known."""
    weights = [(gap.spread / gap.error) ** 2 for gap in gaps]
    total = sum(weight * gap.size / gap.spread for weight, gap in zip(weights, gaps, strict=True))
    return float(total / np.sqrt(sum(weights)))


def share_beaten(own: pl.Series, others: pl.Series) -> float:
    """How often a game of the player's is higher than one of the others'. Ties count half."""
    theirs, mine = np.sort(others.to_numpy()), own.to_numpy()
    below, up_to = np.searchsorted(theirs, mine, "left"), np.searchsorted(theirs, mine, "right")
    return float((below + up_to).mean() / (2 * len(theirs)))


def share_interval(share: float, count: int, risk: float) -> tuple[float, float]:
    """Wilson's interval, which holds for few games and for shares near the ends."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    middle = share + z**2 / (2 * count)
    margin = z * (share * (1 - share) / count + z**2 / (4 * count**2)) ** 0.5
    return max((middle - margin) / (1 + z**2 / count), 0), min((middle + margin) / (1 + z**2 / count), 1)
