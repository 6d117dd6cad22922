"""Sensors that watch runs."""

import dagster as dg

from resources.database import Database
from resources.settings import Settings
from riftcoach_assets.memory.players import PLAYERS, players_of
from riftcoach_assets.privacy.forgetting import resume_forgetting
from riftcoach_assets.reports.webhook import announce_failure, deliver
from riftcoach_assets.runs.heartbeat import silent
from riftcoach_assets.runs.jobs import PARTITION_TAG, REVIEW_JOB_NAMES

RUNNING = dg.DefaultSensorStatus.RUNNING


@dg.sensor(minimum_interval_seconds=5, default_status=RUNNING)
def lost_runs(
    context: dg.SensorEvaluationContext,
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
) -> None:
    """Fails the runs whose process has died, so that they are retried. Finishes what others left undone."""
    started = context.instance.get_run_ids(dg.RunsFilter(statuses=[dg.DagsterRunStatus.STARTED]))
    for run in filter(None, map(context.instance.get_run_by_id, silent(database, started))):
        if not run.is_finished:
            context.instance.report_run_failed(run, "The run's process has died.")
    deliver(database, settings)
    resume_forgetting(settings, database)


@dg.run_failure_sensor(minimum_interval_seconds=5, default_status=RUNNING, monitor_all_code_locations=True)
def failed_runs(
    context: dg.RunFailureSensorContext,
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
) -> None:
    """Tells the webhook of each failed run."""
    run = context.dagster_run
    errors = (event.step_failure_data.error for event in context.get_step_failure_events())
    causes = [(error.cause or error).message for error in errors if error]
    reason = next(iter(causes), context.failure_event.message or "").strip().partition("\n")[0]
    player = next(iter(players_of(database, None, PLAYERS.c.key == run.tags.get(PARTITION_TAG))), None)
    # A review with no player was stopped by `forget`, and its error may name them.
    if player or run.job_name not in REVIEW_JOB_NAMES:
        announce_failure(database, settings, run.run_id, run.job_name, reason, player)
