"""Are findings real? `python -m benchmarks.findings FOLDER`, where FOLDER holds one ladder's games."""

import sys
from pathlib import Path
from random import Random

import polars as pl

from benchmarks.real import rate, tables_of
from riftcoach.samples import HABITS, Habit, generate, puuid_of
from riftcoach_assets.analysis.findings import assess
from riftcoach_assets.lake.tables import build_tables
from riftcoach_assets.matches.decode import decode_reply
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS

GAMES, PSEUDO_PLAYERS, SEEDS = 20, 500, 40
FEWEST_LATER_GAMES = 5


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


def real_players(players, day_one):
    results = {key: [] for key in ("any finding", "a weakness", "a strength")}
    kept = {key: [] for key in ("weakness", "strength", "lead")}
    for (puuid,), games in players.sort("started_at").group_by("puuid", maintain_order=True):
        if games.height < GAMES:
            continue
        assessment = assessed(games.head(GAMES), players, puuid, day_one)
        for key, found in zip(
            results, (assessment.findings, assessment.weaknesses, assessment.strengths), strict=True
        ):
            results[key].append(bool(found))
        for finding in filter(None, [*assessment.findings, assessment.lead]):
            later = games.slice(GAMES, GAMES)
            outcome = holds(finding, later, players, puuid) if later.height >= GAMES / 2 else None
            if outcome is not None:
                kept["lead" if finding.lead else finding.kind].append(outcome)
    held = {"findings that hold": kept["weakness"] + kept["strength"]}
    return results | held | {f"{kind} holds": outcomes for kind, outcomes in kept.items()}


def planted(habit, strength):
    found = []
    for seed in range(1000, 1000 + SEEDS):
        role = {"no_control_wards": "UTILITY", "missing_objectives": "JUNGLE"}.get(habit, ROLES[seed % 4])
        games = (game.encoded() for game in generate(seed, GAMES, role=role, habits=[Habit(habit, strength)]))
        players = build_tables([tuple(map(decode_reply, game)) for game in games])["player_games"]
        puuid = puuid_of("Demo Player#DEMO")
        weaknesses = assess(players.filter(puuid=puuid), players, [puuid], None).weaknesses
        found.append(bool(weaknesses) and weaknesses[0].metric == HABITS[habit])
    return found


if __name__ == "__main__":
    players = tables_of(Path(sys.argv[1]))["player_games"].filter("counted", queue_id=420).drop_nulls("role")
    for day_one in (False, True):
        print("Day one" if day_one else "The ladder as cohort")
        print("  pseudo-players with a finding:", rate(pseudo_players(players, day_one)))
        for name, outcomes in real_players(players, day_one).items():
            print(f"  {name}:", rate(outcomes))
    for habit in HABITS:
        print(f"Planted {habit}, at 1.3 and at 2:", *(rate(planted(habit, size)) for size in (1.3, 2)))
