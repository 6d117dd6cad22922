"""The win-probability model against a reference, on games that neither was fitted on.

python -m benchmarks.winning FOLDER, where FOLDER holds a folder for each set in `HELD_OUT` and `OTHERS`.
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.real import tables_of
from riftcoach_assets.win_probability import fitting
from riftcoach_assets.win_probability.fitting import brier, calibration_error, fit
from riftcoach_assets.win_probability.model import logistic
from riftcoach_assets.win_probability.states import SIDE, States

BANDS = ((1, 9), (10, 19), (20, 29), (30, 99))
# The sets of each row, and the share of their earliest games that is trained on.
HELD_OUT = {("ladder-2023",): 0.7, ("duo-2025",): 0.7, ("team-2026", "season-2026"): 0}
OTHERS = ("history-2025", "mixed-queues-2025", "odd")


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


def auc(forecast, won):
    ranks, wins = pl.Series(forecast).rank().to_numpy(), won.sum()
    return (ranks[won == 1].sum() - wins * (wins + 1) / 2) / (wins * (len(won) - wins))


def joined(parts):
    return [pl.concat(tables) for tables in zip(*parts, strict=True)]


def loaded(folder, names):
    built = (tables_of(folder / name) for name in names)
    return joined([tables[name] for name in ("player_games", "frames", "events")] for tables in built)


def by_time(tables, share):
    games = tables[0].filter(fitting.FITTABLE).unique("match_id").sort("started_at", "match_id")
    cut = int(games.height * share)
    return [[table.join(part, "match_id", "semi") for table in tables] for part in (games[:cut], games[cut:])]


def report(name, minutes, ours, theirs):
    won = minutes.blue_won
    _, error = fitting.brier_gain(won, ours, minutes)
    gain, gain_error = fitting.brier_gain(theirs, ours, minutes)
    print(
        f"{name}, {minutes.games} games: Brier {brier(ours, won):.4f} ± {error:.4f},",
        f"reference {brier(theirs, won):.4f}, gain {gain:.4f} ± {gain_error:.4f},",
        f"calibration error {calibration_error(ours, won):.3f}, AUC {auc(ours, won):.2f}",
    )


def main(folder):
    splits = {" and ".join(names): by_time(loaded(folder, names), share) for names, share in HELD_OUT.items()}
    training = joined([loaded(folder, OTHERS), *(earlier for earlier, _ in splits.values())])
    seen, design = fitting.minutes_in(*training), reference_design(*training)
    model, width = fit(seen), design.shape[1]
    reference = fitting.regress(design, seen.blue_won, np.zeros(width), np.eye(width), signed=True)
    print(f"Fitted on {seen.games} games")

    def forecasts(tables):
        minutes = fitting.minutes_in(*tables)
        return minutes, minutes.forecast(model), logistic(reference_design(*tables) @ reference)

    for name, (_, later) in splits.items():
        report(name, *forecasts(later))
    minutes, ours, theirs = forecasts(joined(later for _, later in splits.values()))
    report("All", minutes, ours, theirs)
    for first, last in BANDS:
        band = (minutes.minute >= first) & (minutes.minute <= last)
        report(f"Minutes {first}-{last}", minutes.where(band), ours[band], theirs[band])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
