"""Which habits are worth the most to fix, and how sure that is."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist

import numpy as np
import polars as pl

from riftcoach_assets.analysis.assessment import Finding, Priority
from riftcoach_assets.analysis.levelling import FURTHEST, champion_part
from riftcoach_assets.analysis.priors import priors
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import HABITS, METRICS

MOST_PRIORITIES = 3
LEAST_PROBABILITY = 0.65
# A smaller gain would print as zero, and beside a first priority a small one would only distract.
LEAST_POINTS, LEAST_FURTHER_POINTS = 0.05, 0.2
# In a habit that is less stable than this, even a season of games says little of the next.
LEAST_STABILITY = 0.03
# A game counts half once this many newer ones have been played, and half again in another role.
HALF_LIFE_GAMES, OTHER_ROLE_WEIGHT = 40, 0.5
# `probability` is of the gap showing over this many next games, during which a habit drifts a little too.
NEXT_GAMES, DRIFT = 20, 0.1


def priorities_among(
    gaps: Sequence[Finding], season: pl.DataFrame, peers: Mapping[str, pl.DataFrame]
) -> list[Priority]:
    """`gaps` are the habits that read worse than the peers', and `season` the player's games, newest first.

    Habits of one family overlap, so it gives one priority: the surest, and a specific before a general.
    """
    weighed = (_weighed(gap, season, peers) for gap in gaps)
    likely = [p for p in weighed if p and p.probability >= LEAST_PROBABILITY and p.points >= LEAST_POINTS]
    by_family: dict[str | None, Priority] = {}
    for priority in sorted(likely, key=lambda p: (HABITS[p.metric].downstream, -p.probability)):
        price = HABITS[priority.metric].price
        by_family.setdefault(price.family if price else None, priority)
    ranked = sorted(by_family.values(), key=lambda priority: -priority.points)
    chosen = ranked[:1] + [p for p in ranked[1:MOST_PRIORITIES] if p.points >= LEAST_FURTHER_POINTS]
    return [p.model_copy(update={"probability": min(round(p.probability, 2), 0.99)}) for p in chosen]


def _weighed(gap: Finding, season: pl.DataFrame, peers: Mapping[str, pl.DataFrame]) -> Priority | None:
    metric, price = METRICS[gap.metric], HABITS[gap.metric].price
    stability = priors().of(gap.metric).stability
    if price is None or stability < LEAST_STABILITY:
        return None
    score, noise, games = _season_score(metric, gap.role, season, peers)
    # The share of the score that is believed is the share of its variance that is not noise.
    believed = stability / (stability + noise)
    shortfall = -believed * score
    error = sqrt(believed * noise + DRIFT * stability + (1 - stability) / NEXT_GAMES)
    amount = season.filter(role=gap.role).select(price.amount.mean()).item() or 0
    return Priority(
        **dict(gap),
        probability=NormalDist().cdf(shortfall / error),
        points=round(100 * shortfall * gap.cohort_sd * amount * priors().prices[price.currency], 2),
        season_games=games,
    )


def _season_score(
    metric: Metric, main_role: str, season: pl.DataFrame, peers: Mapping[str, pl.DataFrame]
) -> tuple[float, float, int]:
    """The player's weighted mean in their peers' standard deviations, its variance, and the games in it.

    It is the kinder of two means, with champions levelled and without, so a champion never makes a weakness.
    """
    columns = pl.col(metric.name).cast(pl.Float64), pl.col(metric.name) - champion_part(metric.name)
    both = [column.alias(str(number)) for number, column in enumerate(columns)]
    own, roles = season.select(both).to_numpy(), season["role"].to_numpy()
    recency = 0.5 ** (np.arange(season.height) / HALF_LIFE_GAMES)
    total, weight, peers_noise, games = np.zeros(2), 0.0, 0.0, 0
    for role in (role for role in peers if role in metric.roles):
        others = peers[role].select(both).drop_nulls().to_numpy()
        played = (roles == role) & ~np.isnan(own[:, 0])
        if len(others) < 2 or not played.any():
            continue
        par, mine = 0 if metric.is_lead else others.mean(axis=0), own[played]
        # Pooled, since twenty peers who place no control ward have no spread of their own.
        spread = sqrt(
            (len(others) * others[:, 0].var() + len(mine) * mine[:, 0].var()) / (len(others) + len(mine) - 2)
        )
        if spread:
            weights = recency[played] * (1 if role == main_role else OTHER_ROLE_WEIGHT)
            total += weights @ np.clip(metric.sign * (mine - par) / spread, -FURTHEST, FURTHEST)
            weight, games = weight + weights.sum(), games + len(mine)
            peers_noise += 0 if metric.is_lead else weights.sum() ** 2 / len(others)
    if not games:
        return 0, 1, 0
    return float(total.max() / weight), float(1 / weight + peers_noise / weight**2), games
