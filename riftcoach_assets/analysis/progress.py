"""A training plan's goals, and how far the games played since have come."""

from datetime import datetime
from math import sqrt
from statistics import NormalDist

import polars as pl

from resources.frozen import Frozen
from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment, Change, NextStep, Standing
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.metrics.registry import HABITS, METRICS

GAMES_TO_TARGET = 10
# In standard deviations between games. A smaller step would be lost in luck, and a larger one out of reach.
SMALLEST_STEP, LARGEST_STEP = 0.3, 1.0
# These margins are in standard errors. Progress is looked at after every game, so they are wider than for
# a single look, and the first goal gets most of the risk of a false verdict.
FIRST_GOAL_MARGIN, OTHER_GOAL_MARGIN = 2.1, 2.7
# A weakness that is picked as the worst of a dozen looks worse than it is, by about this many standard
# errors of its own mean. The clearer the gap, the less the picking had to do with it.
SELECTION_BIAS = 1.4
FULL_BIAS_BELOW, NO_BIAS_ABOVE = 2.0, 4.0


class Goal(Frozen):
    metric: str
    role: str
    baseline: float
    baseline_games: int
    expected: float
    """Where the next games would land with no change: the baseline, less the bad luck that got it picked."""
    spread: float
    """The standard deviation between single games."""
    target: float
    drill: str


class Plan(Frozen):
    queue_id: int
    since: datetime
    """Games that start after this count."""
    goals: list[Goal]


class GoalProgress(Frozen):
    goal: Goal
    match_ids: list[str]
    values: list[float]
    """Each game has one value, and the oldest comes first."""
    value: float | None = None
    low: float | None = None
    high: float | None = None
    """An interval around `value`, wide enough to be looked at after every game."""
    verdict: Change = "no_clear_change"
    reached: bool = False
    """Enough games have been played, and together they meet the target."""
    luck: float | None = None
    """How often this many games would come out this well with no real change."""
    new_season: bool = False
    """The baseline is from a season with other rules, so no verdict is given."""

    @property
    def description(self) -> Message:
        state = "new_season" if self.new_season else "reached" if self.reached else self.verdict
        return say(
            f"progress-{state}", label=METRICS[self.goal.metric].label.capitalized, sureness=self.verdict
        )

    @property
    def figures(self) -> Message:
        """The description, with where the goal began, stands and ends."""
        metric = METRICS[self.goal.metric]
        ends = {"baseline": metric.signed(self.goal.baseline), "target": metric.signed(self.goal.target)}
        if self.value is None:
            return say("roster_page-goal_waiting", label=metric.label.capitalized, **ends)
        now = {"value": metric.signed(self.value), "count": len(self.values)}
        return say("roster_page-goal", verdict=self.description, **now, **ends)


def next_step_for(standing: Standing) -> NextStep:
    """The target is the peers' figure on these champions, as far as the limits on a step allow."""
    metric, spread = METRICS[standing.metric], standing.cohort_sd
    gap = metric.sign * (standing.baseline + standing.champion_shift - standing.value)
    step = min(max(gap, SMALLEST_STEP * spread), LARGEST_STEP * spread)
    if metric.better == "lower":
        step = min(step, standing.value / 2)
    target = metric.rounded(metric.bounded(standing.value + metric.sign * step))
    return NextStep(
        metric=metric.name, role=standing.role, current=standing.value, target=target, games=GAMES_TO_TARGET
    )


def with_planned_target(assessment: Assessment, progress: list[GoalProgress]) -> Assessment:
    """A habit that is on the plan has the plan's target and no other, until that is reached."""
    step = assessment.next_step
    for so_far in progress:
        if step and (so_far.goal.metric, so_far.goal.role) == (step.metric, step.role) and not so_far.reached:
            planned = step.model_copy(update={"target": so_far.goal.target})
            return assessment.model_copy(update={"next_step": planned})
    return assessment


def goal_for(standing: Standing, target: float, drill: str) -> Goal:
    gap, spread = standing.baseline - standing.value, standing.cohort_sd
    score = abs(gap) / (spread * sqrt(1 / standing.games + 1 / standing.cohort_games))
    share = min(max((NO_BIAS_ABOVE - score) / (NO_BIAS_ABOVE - FULL_BIAS_BELOW), 0), 1)
    is_weak = gap * METRICS[standing.metric].sign > 0
    bias = min(abs(gap), share * SELECTION_BIAS * spread / sqrt(standing.games)) if is_weak else 0
    return Goal(
        metric=standing.metric,
        role=standing.role,
        baseline=standing.value,
        baseline_games=standing.games,
        expected=standing.value + METRICS[standing.metric].sign * bias,
        spread=spread,
        target=target,
        drill=drill,
    )


def measure(plan: Plan, own: pl.DataFrame) -> list[GoalProgress]:
    """`own` is the player's rows of `player_games`. Only the plan's queue and each goal's role count."""
    played = own.filter("counted", queue_id=plan.queue_id).sort("started_at")
    return [
        _progress(goal, played, plan.since, OTHER_GOAL_MARGIN if place else FIRST_GOAL_MARGIN)
        for place, goal in enumerate(plan.goals)
    ]


def _progress(goal: Goal, played: pl.DataFrame, since: datetime, standard_errors: float) -> GoalProgress:
    played = played.filter(role=goal.role).drop_nulls(goal.metric)
    games = played.filter(pl.col("started_at") > since)
    metric = METRICS[goal.metric]
    value = games.select(metric.pooled).item()
    so_far = GoalProgress(
        goal=goal, match_ids=games["match_id"].to_list(), values=games[goal.metric].to_list(), value=value
    )
    with_baseline = played.tail(games.height + goal.baseline_games)
    if games.height and HABITS[goal.metric].set_by_season and with_baseline["season"].n_unique() > 1:
        return so_far.model_copy(update={"new_season": True})
    if games.height < FEWEST_GAMES:
        return so_far
    error = goal.spread * sqrt(1 / games.height + 1 / goal.baseline_games)
    margin = standard_errors * error
    # Getting worse is judged from the baseline itself, which gives the player the benefit of the doubt too.
    improved = metric.sign * (value - goal.expected) > margin
    worse = metric.sign * (goal.baseline - value) > margin
    bounds = {"low": metric.bounded(value - margin), "high": metric.bounded(value + margin)}
    verdict = "improved" if improved else "worse" if worse else "no_clear_change"
    reached = metric.sign * (metric.rounded(value) - metric.rounded(goal.target)) >= 0
    luck = NormalDist().cdf(metric.sign * (goal.expected - value) / error)
    return so_far.model_copy(update={**bounds, "verdict": verdict, "reached": reached, "luck": luck})
