"""The sensor that finds new games and has each reviewed once."""

import time
from collections import defaultdict
from collections.abc import Sequence

import dagster as dg

from resources.database import Database
from resources.home import Home
from resources.lake import Lake
from resources.messages import say
from resources.riot import is_mainland
from resources.riot.errors import KeyMissing, KeyRejected
from resources.riot.limiter import key_hash
from riftcoach_assets.lake.reading import MATCHES, read_games
from riftcoach_assets.notifications.webhook import announce_failure
from riftcoach_assets.players.polls import PollError
from riftcoach_assets.reviews.assets import GAME_REVIEW, RECENT_REVIEW
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.reviews.review import IDEMPOTENCY_TAG
from riftcoach_assets.runs.steps import NO_RETRIES, PLAYER_PARTITIONS
from riftcoach_assets.tracking.pending_reviews import (
    PendingReview,
    pending_reviews,
    update_pending_reviews,
)
from riftcoach_assets.tracking.polling import poll, polling_trouble, record_key_fault

# After each failure. The first retry is for a killed process, and the later ones for an outage.
RETRY_WAITS_SECONDS = (0, 120, 900, 3_600)
# Each launch is prepared within the tick.
LAUNCHES_A_TICK = 25
# Riot sometimes refuses a good key, so a refused one is tried again now and then.
KEY_RETRY_SECONDS = 600


@dg.sensor(
    jobs=[RECENT_REVIEW, GAME_REVIEW],
    minimum_interval_seconds=5,
    default_status=dg.DefaultSensorStatus.RUNNING,
    description="Polls each tracked player every RIFTCOACH_POLL_SECONDS, and reviews each new game. "
    "While polls fail, the cursor says why.",
)
def new_games(context: dg.SensorEvaluationContext, home: dg.ResourceParam[Home]) -> dg.SensorResult:
    settings, database = home.settings, home.database
    key = key_hash(settings.riot_api_key) if settings.riot_api_key else ""
    refused = f"{key}/{time.time() // KEY_RETRY_SECONDS:.0f}"
    last_status, _, last_refused = (context.cursor or "").partition("\n")
    refusal, has_a_key = "", True
    try:
        poll(home, key_is_refused=last_refused == refused)
        trouble = polling_trouble(database)
    except (KeyMissing, KeyRejected) as error:
        trouble, refusal, has_a_key = error.message, refused if key else "", False
        record_key_fault(database, PollError(trouble.of(settings.lang), trouble.key))
        if key:
            announce_failure(home, f"key/{key}", "new_games", trouble.of(settings.lang))
    pending = [review for review in pending_reviews(database) if has_a_key or is_mainland(review.platform)]
    requests = _requests(pending, context.instance, database, home.lake)

    # The sensor's page shows the cursor at its top, and a tick's reason only after a click.
    status = (trouble or say("sensor-polling")).of(settings.lang)
    if trouble and status != last_status:
        context.log.warning(status)
    keys = sorted({str(request.partition_key) for request in requests})
    return dg.SensorResult(
        requests,
        skip_reason=None if requests else (trouble or say("sensor-no_new_game")).of(settings.lang),
        cursor=f"{status}\n{refusal}",
        dynamic_partitions_requests=[PLAYER_PARTITIONS.build_add_request(keys)] if keys else [],
    )


def _requests(
    pending: Sequence[PendingReview], instance: dg.DagsterInstance, database: Database, lake: Lake
) -> list[dg.RunRequest]:
    """Dagster's own record of runs says what has been tried, so a restart neither loses nor repeats any."""
    if not pending:
        return []
    tried = defaultdict(list)
    for record in instance.get_run_records(
        dg.RunsFilter(tags={IDEMPOTENCY_TAG: [review.id for review in pending]})
    ):
        tried[record.dagster_run.tags[IDEMPOTENCY_TAG]].append(record)
    finished = [review for review in pending if _is_finished(review, tried[review.id], lake)]
    due = [review for review in pending if review not in finished and _is_due(tried[review.id])][
        :LAUNCHES_A_TICK
    ]
    update_pending_reviews(database, due, finished)
    return [
        dg.RunRequest(
            run_key=f"{review.id}/{len(tried[review.id])}",
            job_name=(GAME_REVIEW if review.match_id else RECENT_REVIEW).name,
            partition_key=review.player_key,
            run_config=ReviewRequest(match=review.match_id).run_config,
            tags={IDEMPOTENCY_TAG: review.id, **NO_RETRIES},
        )
        for review in due
    ]


def _is_finished(review: PendingReview, runs: Sequence[dg.RunRecord], lake: Lake) -> bool:
    """`runs` are newest first. One that was cancelled stays cancelled, and a remake has no review."""
    if review.ended or not runs or not runs[0].dagster_run.is_finished:
        return review.ended
    if runs[0].dagster_run.status != dg.DagsterRunStatus.FAILURE or len(runs) > len(RETRY_WAITS_SECONDS):
        return True
    return (
        review.match_id is not None
        and False in read_games(lake, MATCHES, [review.match_id], ["counted"])["counted"].to_list()
    )


def _is_due(runs: Sequence[dg.RunRecord]) -> bool:
    if not runs:
        return True
    waited = time.time() - (runs[0].end_time or runs[0].update_timestamp.timestamp())
    return runs[0].dagster_run.is_finished and waited >= RETRY_WAITS_SECONDS[len(runs) - 1]
