"""Sensors that watch runs and notes."""

import dagster as dg

from resources.home import Home
from resources.messages import say
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.notifications.webhook import announce_failure, deliver
from riftcoach_assets.players.store import PLAYERS, players_of
from riftcoach_assets.privacy.forgetting import resume_forgetting
from riftcoach_assets.reference import REINDEX_NOTES
from riftcoach_assets.reviews.assets import REVIEW_JOB_NAMES
from riftcoach_assets.runs.heartbeat import silent_runs
from riftcoach_assets.runs.steps import PARTITION_TAG

RUNNING = dg.DefaultSensorStatus.RUNNING


@dg.sensor(
    minimum_interval_seconds=5,
    default_status=RUNNING,
    description="Fails runs whose process has died, so that they are retried. It also sends waiting webhook "
    "events, and finishes a `forget` that was cut short.",
)
def lost_runs(context: dg.SensorEvaluationContext, home: dg.ResourceParam[Home]) -> dg.SkipReason:
    started = context.instance.get_run_ids(dg.RunsFilter(statuses=[dg.DagsterRunStatus.STARTED]))
    runs = map(context.instance.get_run_by_id, silent_runs(home.database, started))
    lost = [run for run in runs if run and not run.is_finished]
    for run in lost:
        context.instance.report_run_failed(run, say("sensor-process_died").of(home.settings.lang))
    deliver(home.database, home.settings)
    resume_forgetting(home)
    return dg.SkipReason(say("sensor-lost_runs", started=len(started), lost=len(lost)).of(home.settings.lang))


@dg.run_failure_sensor(
    minimum_interval_seconds=5,
    default_status=RUNNING,
    monitor_all_code_locations=True,
    description="Tells RIFTCOACH_WEBHOOK_URL of each failed run.",
)
def failed_runs(context: dg.RunFailureSensorContext, home: dg.ResourceParam[Home]) -> None:
    run = context.dagster_run
    failures = (event.step_failure_data for event in context.get_step_failure_events())
    causes = [
        failure.user_failure_data.description if failure.user_failure_data else (error.cause or error).message
        for failure in failures
        if (error := failure.error)
    ]
    reason = (next(iter(causes), context.failure_event.message) or "").strip().partition("\n")[0]
    player = next(iter(players_of(home.database, None, PLAYERS.c.key == run.tags.get(PARTITION_TAG))), None)
    # A review with no player was stopped by `forget`, and its error may name them.
    if player or run.job_name not in REVIEW_JOB_NAMES:
        announce_failure(home, run.run_id, run.job_name, reason, player)


@dg.sensor(
    job=REINDEX_NOTES,
    minimum_interval_seconds=60,
    default_status=RUNNING,
    description="Rebuilds and checks the knowledge index when a note is added, changed or removed.",
)
def changed_notes(context: dg.SensorEvaluationContext, home: dg.ResourceParam[Home]) -> dg.SensorResult:
    fingerprint = coaching_index(home.settings).fingerprint
    if fingerprint == context.cursor:
        return dg.SensorResult(skip_reason=say("sensor-notes_unchanged").of(home.settings.lang))
    return dg.SensorResult([dg.RunRequest()], cursor=fingerprint)
