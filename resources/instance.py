"""The one Dagster instance that the CLI, the UI and the daemon share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from dagster import DagsterInstance

from resources.database import Database
from resources.database.dagster_storage import RiftCoachStorage, lending
from resources.errors import RiftCoachError
from resources.files import read_text
from resources.settings import Settings
from resources.text import Phrasebook

say = Phrasebook(__file__)

HEADER = (
    "# Written by RiftCoach, which resets `storage` and `telemetry`. Other settings added here are kept.\n"
)


def dagster_home(settings: Settings) -> Path:
    """The folder to give Dagster's own commands as DAGSTER_HOME, with its dagster.yaml up to date."""
    folder = settings.home / "dagster"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "dagster.yaml"
    saved = _saved_config(path)
    config = saved | {
        "storage": {
            "custom": {
                "module": RiftCoachStorage.__module__,
                "class": RiftCoachStorage.__name__,
                "config": {} if settings.database_url else {"embedded_in": str(settings.home)},
            }
        },
        "telemetry": {"enabled": False},
    }
    if config != saved:
        # Replaced whole: a reader that found it empty would fall back to SQLite, with telemetry on.
        with tempfile.NamedTemporaryFile("w", encoding="ascii", dir=folder, delete=False) as file:
            file.write(HEADER + yaml.safe_dump(config))
        Path(file.name).replace(path)
    return folder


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
    with lending(database):
        instance = DagsterInstance.from_config(str(folder))
    with instance:
        yield instance
