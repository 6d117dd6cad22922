"""The sensor that finds new games and has each reviewed once."""

import time
from collections import defaultdict
from collections.abc import Sequence

import dagster as dg

from resources.database import Database
from resources.lake import Lake
from resources.riot.errors import KeyMissing, KeyRejected
from resources.riot.limiter import key_hash
from resources.settings import Settings
from riftcoach_assets.matches.stored import MATCHES, read_games
from riftcoach_assets.reports.webhook import announce_failure
from riftcoach_assets.runs.graph import PLAYER_PARTITIONS
from riftcoach_assets.runs.jobs import GAME_REVIEW, NO_RETRIES, ONCE_TAG, RECENT_REVIEW, run_config
from riftcoach_assets.runs.review import ReviewRequest
from riftcoach_assets.tracking.owed import Owed, owed_now, settle
from riftcoach_assets.tracking.polling import poll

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
)
def new_games(
    context: dg.SensorEvaluationContext,
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
    lake: dg.ResourceParam[Lake],
) -> dg.SensorResult:
    """Polls each tracked player every RIFTCOACH_POLL_SECONDS, and launches the reviews that are owed."""
    key = key_hash(settings.riot_api_key) if settings.riot_api_key else ""
    refused = f"{key}/{time.time() // KEY_RETRY_SECONDS:.0f}"
    try:
        if context.cursor == refused:
            return dg.SensorResult(skip_reason=KeyRejected().message.of(settings.lang))
        poll(settings, database, lake)
    except KeyMissing as error:
        return dg.SensorResult(skip_reason=error.message.of(settings.lang))
    except KeyRejected as error:
        announce_failure(database, settings, f"key/{key}", "new_games", error.message.of(settings.lang))
        return dg.SensorResult(skip_reason=error.message.of(settings.lang), cursor=refused)
    requests = _requests(context.instance, database, lake)
    keys = sorted({str(request.partition_key) for request in requests})
    return dg.SensorResult(
        requests, dynamic_partitions_requests=[PLAYER_PARTITIONS.build_add_request(keys)] if keys else []
    )


def _requests(instance: dg.DagsterInstance, database: Database, lake: Lake) -> list[dg.RunRequest]:
    """Dagster's own record of runs says what has been tried, so a restart neither loses nor repeats any."""
    owed = owed_now(database)
    if not owed:
        return []
    tried = defaultdict(list)
    for record in instance.get_run_records(dg.RunsFilter(tags={ONCE_TAG: [review.id for review in owed]})):
        tried[record.dagster_run.tags[ONCE_TAG]].append(record)
    finished = [review for review in owed if _is_finished(review, tried[review.id], lake)]
    due = [review for review in owed if review not in finished and _is_due(tried[review.id])][
        :LAUNCHES_A_TICK
    ]
    settle(database, due, finished)
    return [
        dg.RunRequest(
            run_key=f"{review.id}/{len(tried[review.id])}",
            job_name=(GAME_REVIEW if review.match_id else RECENT_REVIEW).name,
            partition_key=review.player_key,
            run_config=run_config(ReviewRequest(match=review.match_id)),
            tags={ONCE_TAG: review.id, **NO_RETRIES},
        )
        for review in due
    ]


def _is_finished(review: Owed, runs: Sequence[dg.RunRecord], lake: Lake) -> bool:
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
