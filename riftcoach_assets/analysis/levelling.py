"""Taking out of each figure what comes with the champion, whoever plays it."""

from collections.abc import Sequence

import polars as pl

from riftcoach_assets.analysis.priors import priors

CHAMPION = ["role", "champion_id"]
# No single game counts for more standard deviations than this.
FURTHEST = 3
# One person's games on a champion share that person's habits, so many of them are worth about seven.
LIKENESS = 0.15
# The shipped figures are from other patches and ranks.
SHIPPED_WEIGHT = 0.5


def champion_part(metric: str) -> pl.Expr:
    return pl.col(f"{metric}_by_champion")


def levelled(rows: pl.DataFrame, metric: str) -> pl.DataFrame:
    """The games' figures, as if all were played on an average champion."""
    return pl.DataFrame([rows["match_id"], rows[metric] - rows[f"{metric}_by_champion"]])


def standard(metric: str, *within: str) -> pl.Expr:
    value = pl.col(metric).cast(pl.Float64)
    score = (value - value.mean().over(within)) / value.std().over(within)
    return score.fill_nan(None).clip(-FURTHEST, FURTHEST)


def champion_tallies(scores: pl.DataFrame, metrics: Sequence[str]) -> pl.DataFrame:
    """For each champion in each role, the `weight` of its games and the weighted sum of each score."""
    return (
        scores.group_by(*CHAMPION, "puuid")
        .agg(pl.col(metrics).mean().fill_null(0), weight=pl.len() / (1 + LIKENESS * (pl.len() - 1)))
        .with_columns(pl.col(metrics) * pl.col("weight"))
        .group_by(CHAMPION)
        .agg(pl.col("weight", *metrics).sum())
    )


def with_champion_parts(rows: pl.DataFrame, peers: pl.DataFrame, metrics: Sequence[str]) -> pl.DataFrame:
    """Adds each `champion_part`, in the metric's unit. Only the peers and the shipped figures decide it."""
    local = champion_tallies(peers.with_columns(standard(name, "role") for name in metrics), metrics)
    shipped = pl.DataFrame(priors().champions).with_columns(pl.exclude(CHAMPION) * SHIPPED_WEIGHT)
    # Generated games name real champions, and give them no character.
    shipped = shipped.clear() if rows["generated"].any() else shipped
    spreads = peers.group_by("role").agg(pl.col(metrics).cast(pl.Float64).std().name.suffix("_spread"))
    parts = (
        pl.concat([local, shipped], how="diagonal_relaxed")
        .group_by(CHAMPION)
        .sum()
        .join(spreads, "role")
        .select(
            *CHAMPION,
            *(
                (
                    pl.col(name)
                    * pl.col(f"{name}_spread")
                    / (pl.col("weight") + priors().of(name).champion_games)
                )
                .round(6)
                .alias(f"{name}_by_champion")
                for name in metrics
            ),
        )
    )
    return rows.join(parts, CHAMPION, "left", maintain_order="left").with_columns(
        champion_part(name).fill_null(0) for name in metrics
    )
