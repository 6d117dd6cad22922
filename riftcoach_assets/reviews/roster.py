"""The coach's roster: each player's form, priority and plan, and who needs attention."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from pydantic import ValidationError

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.progress import GoalProgress
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.memory.plans import progress_by_player
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.players.polls import poll_errors
from riftcoach_assets.players.store import Relation, players_of
from riftcoach_assets.reports.headline import Headline
from riftcoach_assets.reviews.index import ReviewEntry, newest_forms, save_review
from riftcoach_assets.reviews.stored import StoredReview

LOSING_STREAK = 4
# An even player wins this share or less of twenty games one time in eight.
POOR_FORM, GAMES_FOR_FORM = 0.35, 10


@dataclass(frozen=True)
class RosterEntry:
    id: int
    player: str
    relation: Relation | None
    """None for a player who was reviewed and is not tracked."""
    review_id: str | None
    form: Headline | None
    """From their newest review of recent form."""
    progress: list[GoalProgress]
    attention: list[Message]
    """Why a coach should look at them now."""

    @property
    def setting(self) -> Message | None:
        """The queue and role that their form is of."""
        if not self.form or self.form.queue_id is None:
            return None
        role = [role_name(self.form.role)] if self.form.role in ROLES else []
        return Message.listing([queue_name(self.form.queue_id), *role], Message.verbatim(" · "))


def roster_of(home: Home, owner: str) -> list[RosterEntry]:
    """Tracked players come first, and of them those with the most reasons for attention."""
    database = home.database
    players, forms = players_of(database, owner), {e.player_id: e for e in newest_forms(database, owner)}
    progress, errors = progress_by_player(database, players), poll_errors(database)
    entries = []
    for player in players:
        review, goals = forms.get(player.id), progress.get(player.id, [])
        form = _whole_headline(home, review) if review else None
        reasons = _attention(form, goals) if player.relation else []
        if player.id in errors and not errors[player.id].stops_everyone:
            reasons.append(say("attention-not_polled"))
        entries.append(
            RosterEntry(
                player.id, player.name, player.relation, review.id if review else None, form, goals, reasons
            )
        )
    return sorted(
        entries,
        key=lambda entry: (
            entry.relation is None,
            -len(entry.attention),
            entry.relation != "self",
            not entry.form,
        ),
    )


def _whole_headline(home: Home, entry: ReviewEntry) -> Headline | None:
    """One that was stored with fewer figures is made again from the review's files, once."""
    if entry.headline and entry.headline.queue_id is None:
        stored = StoredReview(entry, home.artifacts)
        with suppress(RiftCoachError, ValidationError):
            entry.headline = stored.headline
            save_review(home.database, entry)
    return entry.headline


def _attention(form: Headline | None, progress: list[GoalProgress]) -> list[Message]:
    reasons = [
        say(
            "attention-reached" if so_far.reached else "attention-plan_worse",
            label=METRICS[so_far.goal.metric].label,
        )
        for so_far in progress
        if so_far.reached or so_far.verdict == "worse"
    ]
    if form is None:
        return reasons
    if (streak := len(list(takewhile(lambda won: not won, form.results)))) >= LOSING_STREAK:
        reasons.append(say("attention-streak", count=streak))
    if form.games >= GAMES_FOR_FORM and form.wins <= POOR_FORM * form.games:
        reasons.append(say("attention-poor_form", wins=form.wins, games=form.games))
    if metric := METRICS.get(form.declining or ""):
        reasons.append(say("attention-declining", label=metric.label))
    return reasons
