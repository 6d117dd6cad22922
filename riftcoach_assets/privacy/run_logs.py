"""Taking a forgotten player out of Dagster's records."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import dagster as dg

from resources.database import Database
from resources.database.dagster_storage import erase_traces, runs_mentioning
from resources.instance import delete_runs
from riftcoach_assets.reviews.assets import REVIEW_JOB_NAMES
from riftcoach_assets.runs.heartbeat import SILENCE, any_is_alive
from riftcoach_assets.runs.steps import PARTITION_TAG, PLAYER_PARTITIONS


def runs_have_stopped(instance: dg.DagsterInstance, database: Database, key: str) -> bool:
    """Cancels the player's queued runs. A live run stops itself, and a killed one has no recent heartbeat."""
    under_way = []
    for record in instance.get_run_records(dg.RunsFilter(tags={PARTITION_TAG: key})):
        if record.dagster_run.status == dg.DagsterRunStatus.QUEUED:
            instance.report_run_canceled(record.dagster_run)
        elif not record.dagster_run.is_finished:
            under_way.append(record)
    is_starting = any(datetime.now(UTC) - record.update_timestamp < SILENCE for record in under_way)
    return not (is_starting or any_is_alive(database, [record.dagster_run.run_id for record in under_way]))


def delete_run_logs(instance: dg.DagsterInstance, database: Database, key: str, name: str) -> None:
    """Deletes the player's own runs, and the team's runs that name them, such as a training retro."""
    run_ids = list(instance.get_run_ids(dg.RunsFilter(tags={PARTITION_TAG: key})))
    run_ids += runs_mentioning(database, name, except_jobs=REVIEW_JOB_NAMES)
    # A roster may give the tag in a column of its own.
    untagged = json.dumps(name.rpartition("#")[0] or name)[1:-1].lower()
    rosters = instance.get_runs(dg.RunsFilter(job_name="add_players"))
    run_ids += [run.run_id for run in rosters if untagged in json.dumps(run.run_config).lower()]
    instance.delete_dynamic_partition(str(PLAYER_PARTITIONS.name), key)
    erase_traces(database, key, run_ids)
    delete_runs(instance, set(run_ids))
    _delete_stray_logs(instance)


def _delete_stray_logs(instance: dg.DagsterInstance) -> None:
    """Deletes what cannot be traced to a player: the logs of a lost database's runs, and SQLite storage."""
    folder = Path(instance.root_directory)
    printed = set(folder.glob("storage/*/compute_logs"))
    known = set(instance.get_run_ids())
    strays = [logs for logs in printed if logs.parent.name not in known]
    for stray in (*strays, folder / "history", folder / "schedules"):
        shutil.rmtree(stray, ignore_errors=True)
