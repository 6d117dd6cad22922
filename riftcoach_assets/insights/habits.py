"""The metrics that a player is judged on, and how much each goes with winning."""

import json
from pathlib import Path

import numpy as np
import polars as pl

from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.runs.review import Focus

# Settled early, or by the player's own hand.
CONTROLLED = (
    "cs_at_10",
    "deaths_before_15",
    "control_wards_per_10",
    "wards_placed_per_10",
    "wards_killed_per_10",
    "cs_per_min_after_15",
    "objective_participation",
)
# These also follow from the ones above, or from how the game went, and so rank after them.
DOWNSTREAM = (
    "gold_diff_at_15",
    "deaths_per_10",
    "cs_per_min",
    "vision_per_min",
    "damage_per_min",
    "turret_damage_per_min",
)
JUDGED = (*CONTROLLED, *DOWNSTREAM)
EFFECTS_FILE = Path(__file__).with_name("effects.json")
EFFECTS: dict[str, float] = json.loads(EFFECTS_FILE.read_bytes())
"""The difference in win rate that goes with one standard deviation in the better direction."""


def judged_metrics(role: str, focus: Focus | None = None) -> list[str]:
    fair = [name for name in JUDGED if role in METRICS[name].roles]
    return [name for name in fair if focus is None or focus in areas_of(name)]


def areas_of(metric: str) -> set[Focus | None]:
    also: dict[str, Focus] = {
        "deaths_before_15": "laning",
        "gold_diff_at_15": "economy",
        "cs_at_10": "economy",
    }
    return {METRICS[metric].focus, also.get(metric)}


def goodness(metric: str) -> int:
    return -1 if METRICS[metric].better == "lower" else 1


def fit_effects(players: pl.DataFrame) -> dict[str, float]:
    """A regression of the result on each metric, standardised within role and season.

    Everyone on a winning team looks good, so the four teammates' gold at 15:00 and their own figure for the
    metric are held equal. What is left is still an association.
    """
    players = players.filter("counted", mode="rift").drop_nulls("role")

    def standard(name: str) -> pl.Expr:
        value = pl.col(name).cast(pl.Float64)
        return ((value - value.mean()) / value.std()).over("role", "season").fill_nan(None)

    def of_teammates(name: str) -> pl.Expr:
        return pl.col(name).sum().over("match_id", "team_id") - pl.col(name)

    effects = {}
    for name in JUDGED:
        rows = (
            players.with_columns(own=standard(name) * goodness(name), lane=standard("gold_diff_at_15"))
            .with_columns(team=of_teammates("own"), lanes=of_teammates("lane"), one=1.0)
            .filter(pl.col("role").is_in(METRICS[name].roles))
            .select("own", "team", "lanes", "one", pl.col("win").cast(pl.Float64))
            .drop_nulls()
            .to_numpy()
        )
        effects[name] = round(max(float(np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0][0]), 0), 4)
    return effects
