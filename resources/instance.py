"""The one Dagster instance that the CLI, the UI and the daemon share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from dagster import DagsterInstance, DagsterInvalidConfigError
from filelock import FileLock

from resources.database import Database
from resources.database.dagster_storage import RiftCoachStorage, lending
from resources.errors import RiftCoachError
from resources.files import read_text
from resources.settings import Settings
from resources.text import Phrasebook

say = Phrasebook(__file__)

HEADER = "# RiftCoach resets `storage` and `telemetry`. Other settings added here are kept.\n"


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
            _update(
                folder / "dagster.yaml", {"storage": {"custom": storage}, "telemetry": {"enabled": False}}
            )
    except OSError as error:
        raise RiftCoachError(say("unwritable", folder=folder, reason=error.strerror)) from error
    return folder


def _update(path: Path, required: dict[str, Any]) -> None:
    saved = _saved_config(path)
    if saved | required != saved:
        # Replaced whole: a reader that found it empty would fall back to SQLite, with telemetry on.
        draft = path.with_suffix(".new")
        draft.write_text(HEADER + yaml.safe_dump(saved | required), encoding="ascii")
        draft.replace(path)


def _saved_config(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    try:
        return dict(yaml.safe_load(read_text(path)) or {})
    except (yaml.YAMLError, TypeError, ValueError):
        raise RiftCoachError(say("bad_config", path=path)) from None


@contextmanager
def open_instance(settings: Settings, database: Database) -> Iterator[DagsterInstance]:
    folder = dagster_home(settings)
    try:
        with lending(database):
            instance = DagsterInstance.from_config(str(folder))
    except DagsterInvalidConfigError as error:
        raise RiftCoachError(say("bad_config", path=folder / "dagster.yaml")) from error
    with instance:
        yield instance
