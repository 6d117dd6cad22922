"""What a user does with a player's plan."""

from dataclasses import dataclass
from math import isfinite

from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.text import Phrasebook
from riftcoach_assets.coaching.training import plan_from, update_progress
from riftcoach_assets.insights.findings import next_step_for
from riftcoach_assets.insights.progress import Goal, goal_for
from riftcoach_assets.matches.stored import games_of
from riftcoach_assets.memory import plans, records
from riftcoach_assets.memory.players import Player
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reports.lookups import Lookups

say = Phrasebook(__file__)

LONGEST_DRILL = 1_000


@dataclass(frozen=True)
class Planning:
    lookups: Lookups
    player: Player

    def __post_init__(self) -> None:
        if not self.player.is_coached:
            raise RiftCoachError(records.say("no_profile", name=self.player.name))

    def current(self) -> dict[plans.Status, plans.StoredPlan]:
        """With progress measured now. A player who was reviewed before being tracked gets that proposal."""
        database, player = self.lookups.database, self.player
        review = None if plans.has_had_a_plan(database, player) else self.lookups.published(player, None)
        if review and (plan := plan_from(review.analysis, review.dossier)):
            plans.propose(database, player, plan, review.entry.id)
        update_progress(database, Lake.open(self.lookups.settings), player)
        return plans.open_plans(database, player)

    def _first_of(self, *statuses: plans.Status) -> plans.StoredPlan:
        current = self.current()
        if plan := next((current[status] for status in statuses if status in current), None):
            return plan
        raise RiftCoachError(say(f"no_{statuses[-1]}"))

    def accept(self) -> None:
        plan = self._first_of("proposed")
        games = games_of(Lake.open(self.lookups.settings), self.player.puuids, ["started_at"])
        plans.accept(self.lookups.database, plan, max(games["started_at"], default=plan.since))

    def complete(self) -> None:
        plans.change(self.lookups.database, self._first_of("active"), status="completed")

    def abandon(self) -> None:
        plans.change(self.lookups.database, self._first_of("active", "proposed"), status="abandoned")

    def edit(self, metric: str | None, target: str | None, drill: str | None, *, remove: bool) -> None:
        """Changes a goal, adds one or removes one. With no metric, it is the first."""
        plan = self._first_of("active", "proposed")
        goals = {goal.metric: goal for goal in plan.goals}
        metric = (metric or plan.goals[0].metric).lower()
        goal = goals.get(metric) or self._new_goal(plan, metric)
        changes = {
            "target": _target(metric, target) if target else goal.target,
            "drill": (drill or goal.drill)[:LONGEST_DRILL],
        }
        goals[metric] = goal.model_copy(update=changes)
        if remove:
            del goals[metric]
        if not 1 <= len(goals) <= plans.MOST_GOALS:
            raise RiftCoachError(say("goal_count", most=plans.MOST_GOALS))
        plans.change(self.lookups.database, plan, goals=[goal.model_dump() for goal in goals.values()])

    def _new_goal(self, plan: plans.StoredPlan, metric: str) -> Goal:
        review = self.lookups.review(plan.review_id)
        standings = {standing.metric: standing for standing in review.analysis.assessment.standings}
        if metric not in standings:
            raise RiftCoachError(say("unknown_metric", metric=metric, known=", ".join(standings)))
        standing = standings[metric]
        notes = self.lookups.index.for_metric(metric, lang=review.dossier.lang, role=standing.role)
        return goal_for(
            standing, next_step_for(standing).target, next((n.drill for n in notes if n.drill), "")
        )


def _target(metric: str, text: str) -> float:
    """A share may be given as 60%, 60 or 0.6."""
    declared = METRICS[metric]
    try:
        value = float(text.strip().rstrip("%％"))
    except ValueError:
        value = float("nan")
    value /= 100 if declared.unit == "share" and (value > 1 or text.strip()[-1:] in "%％") else 1
    if not isfinite(value) or declared.column.bounded(value) != value:
        raise RiftCoachError(say("bad_target", text=text, label=declared.label))
    return value
