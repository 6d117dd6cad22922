"""The review that a run is making, as its assets see it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, cast

import dagster as dg

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.frozen import file_names
from resources.home import Home
from resources.messages import Lang, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.coaching.assignment import review_assignment
from riftcoach_assets.coaching.dossier import coaching_index, with_template
from riftcoach_assets.gate.loop import Gate
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.memory.records import chosen_by
from riftcoach_assets.players.store import Player, player_by_key
from riftcoach_assets.reviews.analysing import subject_of
from riftcoach_assets.reviews.index import (
    ReviewEntry,
    list_reviews,
    reply_cache,
    review_by_id,
    review_of_run,
    start_review,
)
from riftcoach_assets.reviews.request import NARROWING_OPTIONS, ReviewRequest
from riftcoach_assets.reviews.training import background_for
from riftcoach_assets.runs.outputs import RunFolder
from riftcoach_assets.runs.steps import PARTITION_TAG

REVIEW_TAG = "riftcoach/review_id"
IDEMPOTENCY_TAG = "riftcoach/once"
GAME_JOB = "game_review"
# The assets that make a review, from first to last, with the options that each reads.
CHAIN = {
    "match_timelines": ("count", "queue", "match", *NARROWING_OPTIONS),
    "metric_tables": (),
    "player_facts": ("focus",),
    "evidence": ("lang",),
    "coach_draft": (),
    "evaluation_scores": (),
    "final_report": ("fallback",),
    "published_report": (),
}


@dataclass
class Review(RunFolder):
    asked: ReviewRequest
    run: dg.DagsterRun
    instance: dg.DagsterInstance
    _subject: Subject | None = None
    _gate: Gate | None = None

    @cached_property
    def player(self) -> Player:
        return player_by_key(self.home.database, self.run.tags[PARTITION_TAG])

    @cached_property
    def request(self) -> ReviewRequest:
        """What was asked, once it is clear that this run can honour all of it."""
        request = self.asked.checked()
        if self.run.job_name == GAME_JOB and not request.match:
            raise RiftCoachError(say("review-no_match"))
        # Re-executing part of a run in the UI copies its config, which the parent has already honoured.
        earlier = self.run.parent_run_id and self.instance.get_run_by_id(self.run.parent_run_id)
        if earlier and earlier.run_config == self.run.run_config:
            return request
        if request.parent and not self._inherited:
            raise RiftCoachError(say("review-parent_unused"))
        parent = self._parent
        as_before = {"lang": parent.lang, "match": parent.match_id} if parent else {}
        for asset in CHAIN.keys() - self._computed:
            for option in request.options.keys() & CHAIN[asset]:
                if request.options[option] != as_before.get(option):
                    raise RiftCoachError(say("run-option_unused", option=option, asset=asset))
        return request

    @property
    def offline(self) -> bool:
        return self.request.offline or self.home.settings.offline

    @cached_property
    def lang(self) -> Lang:
        preferred = chosen_by(self.home.database, self.player).get("language")
        inherited = self._parent and self._parent.lang
        return cast("Lang", self.request.lang or inherited or preferred or self.home.settings.review_lang)

    @cached_property
    def entry(self) -> ReviewEntry:
        """The review's row in the index. The first step that needs it starts the review."""
        request, parent, run = self.request, self._parent, self.run
        entry = review_of_run(self.home.database, self.player.owner, run.run_id) or ReviewEntry.new(
            self.player,
            run.run_id,
            match_id=parent.match_id if parent else request.match,
            parent_id=parent.id if parent else None,
            # Re-executing a finished run in the UI copies its tags, and asks for a new review.
            idempotency_key=None if run.parent_run_id else run.tags.get(IDEMPOTENCY_TAG),
        )
        start_review(self.home.database, entry)
        self.instance.add_run_tags(run.run_id, {REVIEW_TAG: entry.id})
        # The parent's outputs are copied, so that every review is whole by itself.
        for name in (name for asset in self._inherited for name in reversed(file_names(asset))):
            if parent and (data := parent.files(self.home.artifacts).read(name)) is not None:
                entry.files(self.home.artifacts).create(name, data)
        return entry

    def files_for(self, asset: str) -> Artifacts:
        return self.entry.files(self.home.artifacts)

    def subject(self, analysis: Analysis) -> Subject:
        if self._subject is None:
            self._subject = subject_of(self.home, analysis)
        return self._subject

    def gate(self, analysis: Analysis, dossier: Dossier) -> Gate:
        """Made once for the three steps that need it, so that no claim is evaluated twice."""
        if self._gate is None:
            subject, index = self.subject(analysis), coaching_index(self.home.settings)
            if not dossier.template:
                dossier = with_template(dossier, subject)
            background = background_for(self.home, self.player, analysis, dossier)
            assignment = review_assignment(subject, dossier, index, background)
            self._gate = Gate(
                assignment, self.home.settings, reply_cache(self.home.artifacts, self.player.id)
            )
        return self._gate

    def made[T](self, value: T, *checks: dg.AssetCheckResult, **metadata: Any) -> dg.MaterializeResult[T]:
        about = {"review_id": self.entry.id, "reviewing": self.entry.match_id or "recent form"}
        return dg.MaterializeResult(value=value, metadata=about | metadata, check_results=checks)

    @property
    def _computed(self) -> set[str]:
        selected = [key.to_user_string() for key in self.run.asset_selection or ()]
        return set(self.run.step_keys_to_execute or selected or CHAIN)

    @property
    def _inherited(self) -> list[str]:
        """The assets above the first one that this run computes."""
        return list(takewhile(lambda asset: asset not in self._computed, CHAIN))

    @cached_property
    def _parent(self) -> ReviewEntry | None:
        database, player = self.home.database, self.player
        parent: ReviewEntry | None
        if not self._inherited:
            return None
        if self.asked.parent:
            parent = review_by_id(database, player.owner, self.asked.parent)
        elif self.run.parent_run_id:
            parent = review_of_run(database, player.owner, self.run.parent_run_id)
        else:
            match_id = self.asked.checked().match
            theirs = list_reviews(database, player.owner, player.id)
            parent = next((entry for entry in theirs if entry.match_id == match_id), None)
        if parent is None or parent.player_id != player.id:
            raise RiftCoachError(say("review-no_parent", player=player.name))
        return parent


class ReviewResource(ReviewRequest, dg.ConfigurableResource[Review]):
    """What to review. Each run makes one review, with an id and a folder of its own."""

    home: dg.ResourceDependency[Home]

    def create_resource(self, context: dg.InitResourceContext) -> Review:
        assert context.run
        assert context.instance
        return Review(self.home, ReviewRequest(**self.options), context.run, context.instance)
