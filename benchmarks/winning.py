"""The win-probability model against a reference, on games that neither was fitted on.

python -m benchmarks.winning FOLDER, where FOLDER holds `ladder-2023` and `history-2025`.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.real import tables_of
from riftcoach_assets.win_probability import fitting
from riftcoach_assets.win_probability.fitting import brier, calibration_error, fit, recalibrate
from riftcoach_assets.win_probability.model import logistic
from riftcoach_assets.win_probability.states import SIDE, States

BANDS = ((1, 9), (10, 19), (20, 29), (30, 99))


def reference_design(players, frames, events):
    """Gold lead and share, XP lead, dragons, towers, inhibitors, soul, Baron and recent deaths."""
    moments = fitting.whole_minutes(players, frames, States(players, frames, events)).select(
        "match_id", "timestamp_ms"
    )
    key, side, age = moments.columns, pl.col("side"), pl.col("timestamp_ms") - pl.col("at")
    gold = (side * pl.col("total_gold")).sum()
    totals = (
        frames.with_columns(SIDE)
        .group_by(key)
        .agg(gold=gold / 1000, share=gold / pl.col("total_gold").sum(), xp=(side * pl.col("xp")).sum() / 1000)
    )
    counted = {
        "dragons": pl.col("kind") == "DRAGON",
        "towers": pl.col("kind") == "TOWER_BUILDING",
        "inhibitors": pl.col("kind") == "INHIBITOR_BUILDING",
        "soul": pl.col("type") == "DRAGON_SOUL_GIVEN",
        "baron": (pl.col("kind") == "BARON_NASHOR") & (age <= 180_000),
        "deaths": (pl.col("type") == "CHAMPION_KILL") & (age <= 45_000),
    }
    plays = events.filter(pl.col("type").str.contains("CHAMPION|BUILDING|MONSTER|SOUL"))
    past = moments.join(plays.select("match_id", "type", "kind", SIDE, at="timestamp_ms"), "match_id").filter(
        age >= 0
    )
    leads = past.group_by(key).agg(side.filter(rows).sum().alias(name) for name, rows in counted.items())
    joined = moments.join(totals, key, "left", maintain_order="left").join(
        leads, key, "left", maintain_order="left"
    )
    return joined.drop(key).fill_null(0).to_numpy().astype(float)


def scores(forecast, won):
    return f"Brier {brier(forecast, won):.4f}, calibration error {calibration_error(forecast, won):.3f}"


def auc(forecast, won):
    ranks, wins = pl.Series(forecast).rank().to_numpy(), won.sum()
    return (ranks[won == 1].sum() - wins * (wins + 1) / 2) / (wins * (len(won) - wins))


def compare(name, minutes, design, splits):
    ours, theirs = np.full((2, len(design)), np.nan)
    for out in splits:
        ours[out] = minutes.where(out).forecast(fit(minutes.where(~out)))
        width = design.shape[1]
        weights = fitting.regress(
            design[~out], minutes.blue_won[~out], np.zeros(width), np.eye(width), signed=True
        )
        theirs[out] = logistic(design[out] @ weights)
    tested = ~np.isnan(ours)
    gain, error = fitting.brier_gain(theirs[tested], ours[tested], minutes.where(tested))
    print(f"{name}, {minutes.where(tested).games} games; gain in Brier {gain:.4f} ± {error:.4f}")
    print("  ours:     ", scores(ours[tested], minutes.blue_won[tested]))
    print("  reference:", scores(theirs[tested], minutes.blue_won[tested]))
    for first, last in BANDS:
        band = tested & (minutes.minute >= first) & (minutes.minute <= last)
        won = minutes.blue_won[band]
        print(
            f"  minutes {first}-{last}: {scores(ours[band], won)}, AUC {auc(ours[band], won):.2f};", end=" "
        )
        print(f"reference Brier {brier(theirs[band], won):.4f}")


def loaded(folder):
    tables = tables_of(folder)
    return [tables[name] for name in ("player_games", "frames", "events")]


if __name__ == "__main__":
    ladder = loaded(Path(sys.argv[1]) / "ladder-2023")
    minutes, design = fitting.minutes_in(*ladder), reference_design(*ladder)
    compare("By match, five folds", minutes, design, [minutes.game % 5 == fold for fold in range(5)])
    compare("By time", minutes, design, [minutes.game >= minutes.split(0.6)[1].game.min()])
    model = fit(minutes)
    history = fitting.minutes_in(*loaded(Path(sys.argv[1]) / "history-2025"))

    def before_and_after(half):
        seen, rest = history.where(half), history.where(~half)
        return [brier(rest.forecast(one), rest.blue_won) for one in (model, recalibrate(model, seen))]

    earlier = history.game < history.games // 2
    print("history-2025: Brier on one half, before and after recalibrating on the other")
    print("  earlier half to later: {:.4f}, {:.4f}".format(*before_and_after(earlier)))
    print("  later half to earlier: {:.4f}, {:.4f}".format(*before_and_after(~earlier)))
    orders = (np.random.default_rng(seed).permutation(history.games) for seed in range(200))
    random = np.array([before_and_after(order[history.game] < history.games // 2) for order in orders])
    print("  200 random halves: {:.4f}, {:.4f};".format(*random.mean(axis=0)), end=" ")
    print(f"better in {(random[:, 1] < random[:, 0]).mean():.0%}")
