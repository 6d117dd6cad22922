"""Are findings and priorities real? `python -m benchmarks.findings FOLDER`, which holds the real sets."""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import polars as pl

from benchmarks.fit import HELD_OUT_GAMES
from benchmarks.real import rate, tables_of
from riftcoach.samples import HABITS, Habit, generate, puuid_of
from riftcoach_assets.analysis.findings import assess
from riftcoach_assets.lake.tables import build_tables
from riftcoach_assets.matches.decode import decode_reply
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS

GAMES, PSEUDO_PLAYERS, SEEDS = 20, 500, 40
FEWEST_LATER_GAMES = 5
LADDER, LOWER_RANKS = ("ladder-2023",), ("duo-2025", "history-2025")


def assessed(own, everyone, puuid, day_one):
    if day_one:
        everyone = everyone.join(own, "match_id", "semi")
    else:
        # As `comparable_games` does: the stored games of the people whom the player met.
        met = everyone.join(own, "match_id", "semi").select("puuid")
        everyone = everyone.join(everyone.join(met, "puuid", "semi"), "match_id", "semi")
    return assess(own, everyone, [puuid], None)


def pseudo_players(players, day_one):
    rng, flagged = Random(3), []
    for number in range(PSEUDO_PLAYERS):
        rows = players.filter(role=ROLES[number % len(ROLES)]).sample(
            fraction=1, shuffle=True, seed=rng.getrandbits(32)
        )
        own = rows.unique("puuid", maintain_order=True).unique("match_id", maintain_order=True).head(GAMES)
        own = own.with_columns(puuid=pl.lit("pseudo"))
        everyone = pl.concat([own, players.join(own, ["match_id", "participant_id"], "anti")])
        flagged.append(bool(assessed(own, everyone, "pseudo", day_one).findings))
    return flagged


def holds(finding, later, players, puuid):
    """Whether the player's next games fall on the same side of everyone else's, each in its own role."""
    name = finding.metric
    usual = players.filter(pl.col("puuid") != puuid).group_by("role").agg(mean=pl.mean(name), sd=pl.std(name))
    rows = later.filter(pl.col("role").is_in(METRICS[name].roles)).join(usual, "role").drop_nulls(name)
    if rows.height < FEWEST_LATER_GAMES:
        return None
    return (rows.select(((pl.col(name) - pl.col("mean")) / pl.col("sd")).mean()).item() > 0) == (
        finding.direction == "above"
    )


def windows(players, *, repeated):
    """A held-out player's first 20 games, or each 20 in turn, with the games that follow."""
    for (puuid,), games in players.sort("started_at").group_by("puuid", maintain_order=True):
        for start in range(0, games.height - HELD_OUT_GAMES + 1, GAMES if repeated else games.height):
            yield puuid, games.slice(start, GAMES), games.slice(start + GAMES, GAMES)


def real_players(players, cases, day_one):
    results, stated = defaultdict(list), defaultdict(list)
    for puuid, own, later in cases:
        unseen = players.join(later, "match_id", "anti")
        assessment = assessed(own, unseen, puuid, day_one)
        results["a finding"].append(bool(assessment.findings))
        results["a priority"].append(bool(assessment.priorities))
        for first in assessment.priorities[:1]:
            results["top priority is about wards"].append("ward" in first.metric)
        groups = {
            "findings": assessment.findings,
            "top priorities": assessment.priorities[:1],
            "priorities under 80%": [p for p in assessment.priorities if p.probability < 0.8],
            "priorities from 80%": [p for p in assessment.priorities if p.probability >= 0.8],
        }
        for name, gaps in groups.items():
            for gap in gaps:
                if (outcome := holds(gap, later, players, puuid)) is not None:
                    results[f"{name} that hold"].append(outcome)
                    stated[f"{name} that hold"] += [gap.probability] if name != "findings" else []
    for name, outcomes in sorted(results.items()):
        print(f"  {name}:", rate(outcomes), f"stated {fmean(stated[name]):.0%}" if stated[name] else "")


def ranked(folder, names):
    players = pl.concat(tables_of(folder / name)["player_games"] for name in names)
    return players.filter("counted", queue_id=420).drop_nulls("role")


def planted(habit, strength):
    found = []
    for seed in range(1000, 1000 + SEEDS):
        role = {"no_control_wards": "UTILITY", "missing_objectives": "JUNGLE"}.get(habit, ROLES[seed % 4])
        games = (game.encoded() for game in generate(seed, GAMES, role=role, habits=[Habit(habit, strength)]))
        players = build_tables([tuple(map(decode_reply, game)) for game in games])["player_games"]
        puuid = puuid_of("Demo Player#DEMO")
        to_improve = assess(players.filter(puuid=puuid), players, [puuid], None).to_improve
        found.append(HABITS[habit] in [gap.metric for gap in to_improve])
    return found


if __name__ == "__main__":
    for names in (LADDER, LOWER_RANKS):
        players = ranked(Path(sys.argv[1]), names)
        for day_one in (False, True):
            print(*names, "on day one" if day_one else "with all that is stored")
            if names is LADDER:
                print("  pseudo-players with a finding:", rate(pseudo_players(players, day_one)))
            real_players(players, windows(players, repeated=names is LOWER_RANKS), day_one)
    for habit in HABITS:
        print(f"Planted {habit}, at 1.3 and at 2:", *(rate(planted(habit, size)) for size in (1.3, 2)))
