"""Refits what ships: the win-probability model, and then the priors of habits, which are priced by it.

python -m benchmarks.fit model FOLDER
python -m benchmarks.fit priors FOLDER
"""

import json
import sys
from pathlib import Path

import msgspec
import numpy as np
import polars as pl

from benchmarks.real import tables_of
from riftcoach_assets.analysis.levelling import CHAMPION, LIKENESS, champion_tallies, standard
from riftcoach_assets.analysis.priors import PRIORS_FILE, HabitPrior
from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.fights import IS_A_PICK, kills_in_fights
from riftcoach_assets.metrics.registry import GOLD_PER_CS, HABITS, LANERS, METRICS
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS, PLAYER
from riftcoach_assets.win_probability.fitting import fit, minutes_in
from riftcoach_assets.win_probability.model import SHIPPED, SHIPPED_FILE

# Players with this many games are kept out of the priors, for `benchmarks.findings` to report on.
HELD_OUT_GAMES = 30
CHAMPION_GAMES = (3, 6, 12, 25, 50, 100)
FEWEST_IN_A_SEASON, LEAST_CHAMPION_WEIGHT = 100, 3
# A timeline does not show what a ward saw. It is priced at about what destroying one pays.
WARD_GOLD = 30


def scores_of(players):
    """Each habit in standard deviations of its role, season and queue."""
    players = players.filter("counted", mode="rift", custom=False).drop_nulls("role")
    players = players.filter(pl.len().over("puuid") < HELD_OUT_GAMES)
    players = players.filter(pl.len().over("season", "queue_id") >= FEWEST_IN_A_SEASON)
    return players.with_columns(
        pl.when(pl.col("role").is_in(METRICS[name].roles)).then(standard(name, "role", "season", "queue_id"))
        for name in HABITS
    )


def fit_habit(scores, name):
    """The champion's part is estimated without the player whose games it is taken from."""
    games = scores.drop_nulls(name)
    mine = games.group_by(*CHAMPION, "puuid").agg(
        mean=pl.mean(name), weight=pl.len() / (1 + LIKENESS * (pl.len() - 1))
    )
    weight, total = pl.col("weight"), pl.col("weight") * pl.col("mean")
    others = mine.with_columns(
        total=total.sum().over(CHAMPION) - total, weight=weight.sum().over(CHAMPION) - weight
    )
    games = games.join(others, [*CHAMPION, "puuid"])

    def level(champion_games):
        return pl.col(name) - pl.col("total") / (weight + champion_games)

    best = min(CHAMPION_GAMES, key=lambda count: games.select(level(count).var()).item())
    by_player = games.group_by("puuid").agg(
        n=pl.len(), total=level(best).sum(), squares=(level(best) ** 2).sum()
    )
    n, total, squares = by_player.select("n", "total", "squares").to_numpy().T
    # The mean product of two games of one player.
    trust = 1 / (n * (1 + LIKENESS * n))
    stability = (trust @ (total**2 - squares)) / (trust @ (n * (n - 1)))
    return HabitPrior(round(max(float(stability), 0), 3), best, effect_of(scores, name))


def effect_of(scores, name):
    """Everyone on a winning team looks good, so the teammates' lanes and their own figures are held equal."""

    def of_teammates(column):
        return pl.col(column).sum().over("match_id", "team_id") - pl.col(column)

    rows = scores.select(
        own=pl.col(name) * METRICS[name].sign,
        team=of_teammates(name),
        lanes=of_teammates("gold_diff_at_15"),
        one=1.0,
        won=pl.col("win").cast(pl.Float64),
    )
    return round(max(slope(rows), 0), 4)


def slope(rows):
    """Of the last column on the first, with the others held equal."""
    table = rows.drop_nulls().to_numpy().astype(float)
    return float(np.linalg.lstsq(table[:, :-1], table[:, -1])[0][0])


def fit_prices(tables):
    """Gold and experience are worth what the model gives for more of them, over real states of games."""
    players, frames, events = (tables[name] for name in ("player_games", "frames", "events"))
    minutes = minutes_in(players, frames, events)
    mids = players.filter(team_id=BLUE, role="MIDDLE").select(*PLAYER, given=100)

    def worth(column, first, last):
        given = frames.join(mids, PLAYER, "left", maintain_order="left")
        given = given.with_columns(pl.col(column) + pl.col("given").fill_null(0)).drop("given")
        gain = minutes_in(players, given, events).forecast(SHIPPED) - minutes.forecast(SHIPPED)
        return gain[(minutes.minute >= first) & (minutes.minute <= last)].mean() / 100

    picks = kills_in_fights(events).select("match_id", "event_index", pick=IS_A_PICK)
    deaths = tables["deaths"].join(picks, ["match_id", "event_index"]).drop_nulls("win_probability_cost")
    # A death that was traded is taken to cost nothing.
    cost = pl.col("win_probability_cost") * ~pl.col("traded")
    prices = deaths.select(
        death=cost.mean(),
        early_death=cost.filter(pl.col("timestamp_ms") <= LANING_ENDS_MS).mean(),
        pick=cost.filter("pick").mean(),
    ).row(0, named=True)
    gold = worth("total_gold", 10, 15)
    late_gold = worth("total_gold", 16, 30)
    # Winning trades keeps the opponent off the wave. What kills bring is counted elsewhere.
    laners = players.filter("counted", pl.col("role").is_in(LANERS), mode="rift")
    held_equal = ("deaths_before_15", "takedowns_before_15", pl.lit(1))
    gold_per_damage = GOLD_PER_CS * slope(laners.select("damage_diff_at_10", *held_equal, "cs_diff_at_15"))
    prices |= {
        "lane_gold": gold,
        "late_gold": late_gold,
        "lane_xp": worth("xp", 10, 10),
        "lane_damage": gold_per_damage * gold,
        "ward": WARD_GOLD * (gold + late_gold) / 2,
    }
    return {name: float(f"{price:.3g}") for name, price in prices.items()}


def priors_text(tables):
    scores = scores_of(tables["player_games"])
    tallies = champion_tallies(scores, list(HABITS)).filter(pl.col("weight") >= LEAST_CHAMPION_WEIGHT)
    parts = {
        "habits": {name: msgspec.to_builtins(fit_habit(scores, name)) for name in HABITS},
        "prices": fit_prices(tables),
        "champions": tallies.sort(CHAMPION)
        .with_columns(pl.exclude(CHAMPION).round(1))
        .to_dict(as_series=False),
    }
    lines = (
        f'"{part}": {{\n'
        + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in entries.items())
        + "\n}"
        for part, entries in parts.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    what, tables = sys.argv[1], tables_of(Path(sys.argv[2]))
    if what == "model":
        model = fit(minutes_in(tables["player_games"], tables["frames"], tables["events"]))
        SHIPPED_FILE.write_bytes(model.encode())
        print(f"Fitted on {model.games} games: {SHIPPED_FILE}")
    else:
        PRIORS_FILE.write_text(priors_text(tables))
        print(f"Fitted: {PRIORS_FILE}")
