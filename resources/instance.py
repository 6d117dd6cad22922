"""The one Dagster instance that the CLI, the UI and the daemon share."""

import glob
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from dagster import DagsterInstance, DagsterInvalidConfigError
from dagster._core.instance import InstanceRef, InstanceType
from filelock import FileLock
from platformdirs import user_cache_path

from resources.database import Database
from resources.database.dagster_storage import RiftCoachStorage
from resources.errors import RiftCoachError
from resources.files import read_text
from resources.messages import say
from resources.settings import Settings

HEADER = "# RiftCoach resets `storage`, `run_launcher` and `telemetry`. Other changes here are kept.\n"
LOCAL_LAUNCHER = {"module": "resources.launcher", "class": "WarmLauncher"}
CELERY_LAUNCHER = {"module": "resources.celery", "class": "CeleryLauncher"}
DEFAULTS = {
    "concurrency": {
        "runs": {
            "max_concurrent_runs": 4,
            # Two reviews of one player would fetch the same games.
            "tag_concurrency_limits": [
                {"key": "dagster/partition", "value": {"applyLimitPerUniqueValue": True}, "limit": 1}
            ],
        }
    },
    # Runs print their every event at DEBUG, into the terminal of `riftcoach up`. The UI still gets them all.
    "python_logs": {"python_log_level": "INFO"},
    # Otherwise a poll for new games would wait for the other sensors' ticks.
    "sensors": {"use_threads": True, "num_workers": 3},
    "nux": {"enabled": False},
    "run_queue": {"dequeue_interval_seconds": 1},
    "run_monitoring": {"enabled": True, "start_timeout_seconds": 120, "poll_interval_seconds": 30},
    "run_retries": {"enabled": True, "max_retries": 2, "retry_on_asset_or_op_failure": False},
    "retention": {
        kind: {"purge_after_days": {"skipped": 2, "success": 30, "failure": 30}}
        for kind in ("sensor", "schedule")
    },
}


def dagster_home(settings: Settings) -> Path:
    """The folder to give Dagster's own commands as DAGSTER_HOME, with its dagster.yaml up to date."""
    folder = settings.home / "dagster"
    storage = {
        "module": RiftCoachStorage.__module__,
        "class": RiftCoachStorage.__name__,
        "config": {} if settings.database_url else {"embedded_in": str(settings.home)},
    }
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "config.lock"):
            launcher = CELERY_LAUNCHER if settings.broker_url else LOCAL_LAUNCHER
            required = {
                "storage": {"custom": storage},
                "telemetry": {"enabled": False},
                "run_launcher": launcher,
            }
            _update_config(folder / "dagster.yaml", required)
            return _path_without_glob(folder)
    except OSError as error:
        raise RiftCoachError(say("instance-unwritable", folder=folder, reason=error.strerror)) from error


def _path_without_glob(folder: Path) -> Path:
    """Dagster reads this path as a glob, and if that finds no dagster.yaml it uses SQLite, with telemetry on.

    So a folder with brackets in its path is reached through a link that has none.
    """
    if glob.escape(str(folder)) == str(folder):
        return folder
    link = user_cache_path("riftcoach", appauthor=False) / sha256(bytes(folder)).hexdigest()[:16]
    with suppress(OSError):
        link.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        link.symlink_to(folder, target_is_directory=True)
    if glob.escape(str(link)) != str(link) or link.resolve() != folder.resolve():
        raise RiftCoachError(say("instance-glob", folder=folder, link=link))
    return link


def _update_config(path: Path, required: dict[str, Any]) -> None:
    saved = _saved_config(path)
    if (wanted := DEFAULTS | saved | required) != saved:
        # The file is replaced whole: a reader that found it empty would use SQLite, with telemetry on.
        draft = path.with_suffix(".new")
        draft.write_text(HEADER + yaml.safe_dump(wanted), encoding="ascii")
        draft.replace(path)


def _saved_config(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    try:
        return dict(yaml.safe_load(read_text(path)) or {})
    except yaml.YAMLError, TypeError, ValueError:
        raise RiftCoachError(say("instance-bad_config", path=path)) from None


def open_instance(settings: Settings, database: Database) -> DagsterInstance:
    """The instance that dagster.yaml describes, on a database that is already open."""
    folder = dagster_home(settings)
    try:
        described = InstanceRef.from_dir(str(folder))
    except DagsterInvalidConfigError as error:
        raise RiftCoachError(say("instance-bad_config", path=folder / "dagster.yaml")) from error
    storage = RiftCoachStorage(database)
    return DagsterInstance(
        InstanceType.PERSISTENT,
        described.local_artifact_storage,
        storage.run_storage,
        storage.event_log_storage,
        run_coordinator=None,
        compute_log_manager=None,
        run_launcher=None,
        scheduler=described.scheduler,
        schedule_storage=storage.schedule_storage,
        settings=described.settings,
        ref=described,
    )


def delete_runs(instance: DagsterInstance, run_ids: Iterable[str]) -> None:
    """Delete the runs, their events and what their steps printed."""
    for run_id in run_ids:
        instance.compute_log_manager.delete_logs(prefix=[run_id])
        instance.delete_run(run_id)
