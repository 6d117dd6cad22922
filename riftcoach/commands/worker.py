"""`riftcoach worker`."""

import os
from typing import Annotated

import typer

from riftcoach.commands.output import settings_in


def worker(concurrency: Annotated[int, typer.Option(min=1, help="Runs at once.")] = 2) -> None:
    """Take runs from the Celery broker that RIFTCOACH_BROKER_URL names."""
    from resources.celery import CeleryLauncher
    from resources.instance import dagster_home

    launcher = CeleryLauncher()
    os.environ["DAGSTER_HOME"] = str(dagster_home(settings_in(None)))
    launcher.work(concurrency)
