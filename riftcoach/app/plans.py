"""What a user does with a player's plan."""

import re
from dataclasses import dataclass
from math import isfinite

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.analysis.progress import Goal, goal_for, next_step_for
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.memory import plans
from riftcoach_assets.memory.plans import StoredPlan
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.players.store import Player, PlayerRef, known_player
from riftcoach_assets.reviews.index import review_by_id
from riftcoach_assets.reviews.roster_page import refresh_pages
from riftcoach_assets.reviews.stored import StoredReview, newest_published
from riftcoach_assets.reviews.training import plan_from, update_progress

LONGEST_DRILL = 1_000


@dataclass(frozen=True)
class OpenPlans:
    active: StoredPlan | None = None
    proposed: StoredPlan | None = None


@dataclass(frozen=True)
class Plans:
    home: Home

    def of(self, player: PlayerRef) -> OpenPlans:
        """With progress measured now. A player who was reviewed before being tracked gets that proposal."""
        database, whose = self.home.database, self._coached(player)
        review = None if plans.has_had_a_plan(database, whose) else newest_published(self.home, whose, None)
        if review and (plan := plan_from(review.analysis, review.dossier)):
            plans.propose(database, whose, plan, review.entry.id)
        found = plans.open_plans(database, whose)
        if (active := found.get("active")) and (now := update_progress(self.home, whose)) != active.progress:
            active = active.model_copy(update={"progress": now})
            refresh_pages(self.home)
        return OpenPlans(active, found.get("proposed"))

    def accept(self, player: PlayerRef) -> OpenPlans:
        plan = _required(self.of(player).proposed, say("plan-no_proposed"))
        games = games_of(self.home.lake, self._coached(player).puuids, ["started_at"])
        plans.accept(self.home.database, plan, max(games["started_at"], default=plan.since))
        return self._changed(player)

    def complete(self, player: PlayerRef) -> OpenPlans:
        plans.change(
            self.home.database, _required(self.of(player).active, say("plan-no_active")), status="completed"
        )
        return self._changed(player)

    def abandon(self, player: PlayerRef) -> OpenPlans:
        plans.change(self.home.database, self._newest(player), status="abandoned")
        return self._changed(player)

    def decide(self, player: PlayerRef, action: str) -> OpenPlans:
        return {"accept": self.accept, "complete": self.complete, "abandon": self.abandon}[action](player)

    def edit(
        self,
        player: PlayerRef,
        metric: str | None,
        target: str | None,
        drill: str | None,
        *,
        remove: bool = False,
    ) -> OpenPlans:
        """Changes a goal, adds one or removes one. With no metric, it is the first."""
        plan = self._newest(player)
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
            raise RiftCoachError(say("plan-goal_count", most=plans.MOST_GOALS))
        plans.change(self.home.database, plan, goals=[goal.model_dump() for goal in goals.values()])
        return self._changed(player)

    def _changed(self, player: PlayerRef) -> OpenPlans:
        now = self.of(player)
        refresh_pages(self.home)
        return now

    def _coached(self, name: PlayerRef) -> Player:
        player = known_player(self.home.database, self.home.settings.owner, name)
        if not player.is_coached:
            raise RiftCoachError(say("memory-no_profile", name=player.name))
        return player

    def _newest(self, player: PlayerRef) -> StoredPlan:
        current = self.of(player)
        return _required(current.active or current.proposed, say("plan-no_proposed"))

    def _new_goal(self, plan: StoredPlan, metric: str) -> Goal:
        entry = review_by_id(self.home.database, self.home.settings.owner, plan.review_id)
        review = StoredReview(entry, self.home.artifacts)
        standings = {standing.metric: standing for standing in review.analysis.assessment.standings}
        if metric not in standings:
            raise RiftCoachError(say("plan-unknown_metric", metric=metric, known=", ".join(standings)))
        standing = standings[metric]
        notes = coaching_index(self.home.settings).for_metric(
            metric, lang=review.dossier.lang, role=standing.role
        )
        return goal_for(
            standing, next_step_for(standing).target, next((n.drill for n in notes if n.drill), "")
        )


def _required(plan: StoredPlan | None, otherwise: Message) -> StoredPlan:
    if plan is None:
        raise RiftCoachError(otherwise)
    return plan


def _target(metric: str, text: str) -> float:
    """A share may be given as 60%, 60 or 0.6, and a time as 1:30 or 90."""
    declared = METRICS[metric]
    try:
        is_a_time = declared.unit == "clock" and re.fullmatch(r"(\d+)[:：]([0-5]\d)", text.strip())
        value = (
            60.0 * int(is_a_time[1]) + int(is_a_time[2]) if is_a_time else float(text.strip().rstrip("%％"))
        )
    except ValueError:
        value = float("nan")
    value /= 100 if declared.unit == "share" and (value > 1 or text.strip()[-1:] in "%％") else 1
    if not isfinite(value) or declared.bounded(value) != value:
        raise RiftCoachError(say("plan-bad_target", text=text, label=declared.label))
    return value
