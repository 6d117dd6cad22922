"""Reviews that wait their turn in Dagster's queue."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import NAMESPACE_URL, uuid4, uuid5

import dagster as dg

from resources.errors import Conflict, NotKnown
from resources.home import Home
from resources.messages import say
from riftcoach.app.runs import UNDER_WAY, RunProgress, cancel_run, newest_run, progress_of
from riftcoach.running import queue_job
from riftcoach_assets.players.store import PLAYERS, Player, PlayerRef, known_player, players_of
from riftcoach_assets.reviews.assets import REVIEW_JOB_NAMES, job_for
from riftcoach_assets.reviews.index import review_asked_as
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.reviews.review import IDEMPOTENCY_TAG
from riftcoach_assets.runs.steps import PARTITION_TAG, add_partitions
from riftcoach_assets.tracking.adding import find_player
from riftcoach_assets.tracking.pending_reviews import start_tracking
from riftcoach_assets.tracking.roster_file import parse_relation

# A digest of what was asked, to tell a repeated request from another with the same key.
ASKED_TAG = "riftcoach/asked"


class QueuedReview(RunProgress):
    player: str
    player_id: int
    match_id: str | None
    review_id: str | None = None
    """It is set once the review has ended."""


@dataclass(frozen=True)
class ReviewQueue:
    """The daemon of `riftcoach up` takes reviews from it."""

    home: Home

    def add(
        self,
        player: PlayerRef,
        request: ReviewRequest,
        *,
        platform: str | None = None,
        relation: str | None = None,
        idempotency_key: str | None = None,
    ) -> QueuedReview:
        """With no Riot key, it is of stored games. With a `relation`, the player is tracked from now on."""
        home, request, tracked_as = self.home, request.checked(), relation and parse_relation(relation)
        id = str(
            uuid5(NAMESPACE_URL, f"{home.settings.owner}/{idempotency_key}") if idempotency_key else uuid4()
        )
        asked = json.dumps([player, request.options, platform, tracked_as], sort_keys=True)
        tags = {IDEMPOTENCY_TAG: id, ASKED_TAG: sha256(asked.encode()).hexdigest()}
        with home.database.exclusive(f"queue/{id}"):
            if earlier := newest_run(self.home.instance, id):
                if earlier.tags[ASKED_TAG] != tags[ASKED_TAG]:
                    raise Conflict(say("queue-key_reused"))
            elif not review_asked_as(home.database, home.settings.owner, id):
                whose = self._player(player, platform, offline=request.offline or bool(request.parent))
                if tracked_as:
                    start_tracking(home.database, whose, tracked_as, None, is_reviewed=True)
                if not home.settings.can_fetch:
                    request = request.model_copy(update={"offline": True})
                add_partitions(home.instance, [whose])
                queue_job(home, job_for(request).name, request.run_config, tags | {PARTITION_TAG: whose.key})
        return self.get(id)

    def get(self, id: str) -> QueuedReview:
        """`id` is what `add` gave, or a review's own."""
        database, owner = self.home.database, self.home.settings.owner
        # The run is read first, since a review ends before its run does.
        run = newest_run(self.home.instance, id)
        if entry := review_asked_as(database, owner, id):
            ended = entry.model_dump(include={"player_id", "match_id", "status"})
            return QueuedReview(id=id, player=entry.player_name, review_id=entry.id, **ended)
        players = players_of(database, owner, PLAYERS.c.key == run.tags[PARTITION_TAG]) if run else []
        if not (run and players):
            raise NotKnown(say("reviews-unknown_review", review_id=id))
        return self._described(run, players[0])

    def under_way(self, player: PlayerRef) -> list[QueuedReview]:
        """Those that a sensor asked for are included. The newest comes first."""
        whose = known_player(self.home.database, self.home.settings.owner, player)
        runs = self.home.instance.get_runs(dg.RunsFilter(statuses=UNDER_WAY, tags={PARTITION_TAG: whose.key}))
        asked = (run for run in runs if run.job_name in REVIEW_JOB_NAMES and IDEMPOTENCY_TAG in run.tags)
        return [self._described(run, whose) for run in asked]

    def cancel(self, id: str) -> QueuedReview:
        cancel_run(self.home.instance, self.get(id))
        return self.get(id)

    def _player(self, player: PlayerRef, platform: str | None, *, offline: bool) -> Player:
        if isinstance(player, int):
            return known_player(self.home.database, self.home.settings.owner, player)
        return find_player(self.home, player, platform, offline=offline)

    def _described(self, run: dg.DagsterRun, player: Player) -> QueuedReview:
        config: Any = run.run_config
        match_id = config.get("resources", {}).get("review", {}).get("config", {}).get("match")
        whose = {"player": player.name, "player_id": player.id, "match_id": match_id}
        return QueuedReview(**whose | progress_of(self.home.instance, run))
