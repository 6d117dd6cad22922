"""Does a plan tell real improvement from luck? `python -m benchmarks.progress [FIRST_SEED] [SEEDS]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.real import rate
from riftcoach.samples import HABITS, Habit, generate, puuid_of
from riftcoach_assets.analysis.findings import assess
from riftcoach_assets.analysis.progress import Plan, goal_for, measure, next_step_for
from riftcoach_assets.lake.tables import build_base_tables
from riftcoach_assets.matches.decode import decode_reply

GAMES, STRENGTH = 20, 1.5
ME = puuid_of("Demo Player#DEMO")
PLANTED = (("dying_early", "BOTTOM"), ("weak_last_hitting", "MIDDLE"), ("not_warding", "TOP"))


def played(seed, role, habits, first):
    games = generate(seed, GAMES, role=role, habits=habits, first_index=first)
    return build_base_tables([tuple(map(decode_reply, game.encoded())) for game in games])["player_games"]


def picked_plan(players):
    assessment = assess(players.filter(puuid=ME), players, [ME], None)
    findings = assessment.to_improve[:1]
    goals = [goal_for(finding, next_step_for(finding).target, "") for finding in findings]
    return Plan(queue_id=420, since=players["started_at"].max(), goals=goals)


def told_improved(plan, later, metric=None):
    """At any look, of one metric or of any."""
    own = later.filter(puuid=ME).sort("started_at")
    looks = (progress for count in range(1, GAMES + 1) for progress in measure(plan, own.head(count)))
    return any(p.verdict == "improved" and metric in (None, p.goal.metric) for p in looks)


def trial(seed):
    name, role = PLANTED[seed % len(PLANTED)]
    before, after = [Habit(name, STRENGTH)], [Habit(name, STRENGTH - 1)]
    plan, idle = picked_plan(played(seed, role, before, 0)), picked_plan(played(seed, role, [], 0))
    on_the_plan = HABITS[name] in [goal.metric for goal in plan.goals]
    return (
        told_improved(plan, played(seed, role, after, GAMES), HABITS[name]) if on_the_plan else None,
        told_improved(plan, played(seed, role, before, GAMES)),
        told_improved(idle, played(seed, role, [], GAMES)) if idle.goals else None,
    )


if __name__ == "__main__":
    first, seeds = map(int, sys.argv[1:] or (5_000, 150))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        outcomes = zip(*pool.map(trial, range(first, first + seeds)), strict=True)
    cases = (
        "improves by one standard deviation",
        "keeps the habit",
        "has no habit, and a plan for a chance priority",
    )
    for case, told in zip(cases, outcomes, strict=True):
        print(
            f"Told of an improvement, a player who {case}:", rate([each for each in told if each is not None])
        )
