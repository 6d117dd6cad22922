"""What can be measured over games, and how surely."""

from dataclasses import dataclass
from math import copysign, inf, sqrt
from typing import Annotated

import polars as pl
from pydantic import AfterValidator

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.analysis.estimates import (
    FEWEST_GAMES,
    INTERVAL_RISK,
    critical_score,
    gap_between,
    share_interval,
)
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.matches.queues import folded
from riftcoach_assets.metrics.formulas import Formula
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import METRICS

WIN_RATE, DURATION = OF_THE_GAME = (
    Metric(
        "win_rate", "Share of games won", Formula(pl.col("win"), unit=Unit.SHARE), decimals=0, every_mode=True
    ),
    Metric("duration", "Game length", Formula(pl.col("duration_s"), unit=Unit.CLOCK), None, every_mode=True),
)
MEASURES = {measure.name: measure for measure in OF_THE_GAME} | METRICS


def _columns_read(*, every_mode: bool) -> set[str]:
    chosen = (metric for metric in METRICS.values() if metric.every_mode == every_mode)
    return {column for metric in chosen for column in (metric.name, *metric.pooled.meta.root_names())}


# Elsewhere Riot still sends these, often as zero.
RIFT_COLUMNS = sorted(_columns_read(every_mode=False) - _columns_read(every_mode=True))


def parse_measure(text: str) -> str:
    """A measure's name, from that or from what it is called in any language."""
    if text in MEASURES:
        return text
    for name in MEASURES:
        if folded(text) in map(folded, (name, *label_of(name).translations().values())):
            return name
    raise RiftCoachError(say("stats-unknown_measure", text=text, known=", ".join(MEASURES)))


MeasureName = Annotated[str, AfterValidator(parse_measure)]


@dataclass(frozen=True)
class Estimate:
    value: float
    games: int
    """How many of the games have the measure."""
    low: float | None
    high: float | None
    """The 95% interval. Only a win rate has one from too few games."""

    @property
    def is_too_few(self) -> bool:
        return self.games < FEWEST_GAMES


def aggregate(measure: Metric) -> pl.Expr:
    """What `estimate_from` needs of some games."""
    column, spread = pl.col(measure.name), measure.formula.spread
    spread = column.std() if spread is None else spread
    return pl.struct(value=measure.pooled, games=column.count(), spread=spread).alias(measure.name)


def estimate_from(measure: Metric, value: float | None, games: int, spread: float | None) -> Estimate | None:
    if value is None or not games:
        return None
    if measure is WIN_RATE:
        return Estimate(value, games, *share_interval(value, games, INTERVAL_RISK))
    if games < FEWEST_GAMES or spread is None:
        return Estimate(value, games, None, None)
    margin = critical_score(INTERVAL_RISK, games - 1) * spread / sqrt(games)
    return Estimate(value, games, measure.bounded(value - margin), measure.bounded(value + margin))


def estimate(measure: Metric, rows: pl.DataFrame) -> Estimate | None:
    return estimate_from(measure, **rows.select(aggregate(measure)).item())


def clearness(measure: Metric, first: pl.DataFrame, second: pl.DataFrame, risk: float) -> float:
    """How far the first games are above the second, in margins of error: beyond 1 it is no chance.

    Too few games give 0.
    """
    first, second = (rows.select("match_id", measure.name).drop_nulls() for rows in (first, second))
    if min(first.height, second.height) < FEWEST_GAMES:
        return 0
    if gap := gap_between(measure, first, second):
        return gap.size / gap.margin(risk)
    # Neither side varies at all.
    difference = first[measure.name][0] - second[measure.name][0]
    return copysign(inf, difference) if difference else 0
