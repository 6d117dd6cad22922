"""The reviewed games against the player's earlier ones."""

from collections.abc import Iterator, Sequence

import polars as pl

from riftcoach_assets.analysis.assessment import Trend
from riftcoach_assets.analysis.estimates import FALSE_ALARM_RISK, FEWEST_GAMES, gap_between, having, pooled
from riftcoach_assets.analysis.levelling import levelled
from riftcoach_assets.metrics.registry import METRICS

MOST_EARLIER_GAMES = 40


def trends_of(metrics: Sequence[str], now: pl.DataFrame, history: pl.DataFrame) -> list[Trend]:
    """`now` is of one role. The clearest change comes first."""
    earlier = history.filter(pl.col("started_at") < now["started_at"].min(), role=now["role"][0])
    trends = _trends(metrics, now, earlier.head(MOST_EARLIER_GAMES))
    return sorted(trends, key=lambda trend: -abs(trend.now - trend.earlier) / (trend.high - trend.low))


def _trends(metrics: Sequence[str], now: pl.DataFrame, earlier: pl.DataFrame) -> Iterator[Trend]:
    risk = FALSE_ALARM_RISK / max(len(metrics), 1)
    for metric in (METRICS[name] for name in metrics):
        new, old = (having(metric, rows) for rows in (now, earlier))
        if min(new.height, old.height) < FEWEST_GAMES or not (gap := gap_between(metric, new, old)):
            continue
        after, before = pooled(metric, new), pooled(metric, old)
        change, margin = after - before, gap.margin(risk)
        is_clear = is_own = abs(change) > margin
        if is_clear:
            level = gap_between(metric, levelled(new, metric.name), levelled(old, metric.name))
            is_own = bool(level and level.size / change > 0 and abs(level.size) > level.margin(2 * risk))
        yield Trend(
            metric=metric.name,
            role=now["role"][0],
            earlier=before,
            earlier_games=old.height,
            earlier_match_ids=old["match_id"].to_list(),
            now=after,
            games=new.height,
            low=change - margin,
            high=change + margin,
            verdict="no_clear_change" if not is_own else "improved" if change * metric.sign > 0 else "worse",
            with_champions=is_clear and not is_own,
        )
