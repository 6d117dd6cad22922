"""Refits the win-probability model that ships, and prints the `effect` to declare for each habit.

python -m benchmarks.fit FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.real import tables_of
from riftcoach_assets.metrics.registry import HABITS, METRICS
from riftcoach_assets.win_probability.fitting import fit, minutes_in
from riftcoach_assets.win_probability.model import SHIPPED_FILE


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
    for name in HABITS:
        rows = (
            players.with_columns(own=standard(name) * METRICS[name].sign, lane=standard("gold_diff_at_15"))
            .with_columns(team=of_teammates("own"), lanes=of_teammates("lane"), one=1.0)
            .filter(pl.col("role").is_in(METRICS[name].roles))
            .select("own", "team", "lanes", "one", pl.col("win").cast(pl.Float64))
            .drop_nulls()
            .to_numpy()
        )
        effects[name] = round(max(float(np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0][0]), 0), 4)
    return effects


if __name__ == "__main__":
    tables = tables_of(Path(sys.argv[1]))
    model = fit(minutes_in(tables["player_games"], tables["frames"], tables["events"]))
    SHIPPED_FILE.write_bytes(model.encode())
    print(f"Fitted on {model.games} games: {SHIPPED_FILE}")
    for metric, effect in fit_effects(tables["player_games"]).items():
        print(f"{metric}: effect={effect}")
