"""Dagster's UI and daemon, as a child process that stops when this one is asked to."""

import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress

import psutil
import yaml

from resources.errors import RiftCoachError
from resources.instance import dagster_home
from resources.settings import Settings
from resources.text import Phrasebook

say = Phrasebook(__file__)

LOCATION = {"module_name": "riftcoach.definitions", "attribute": "definitions", "location_name": "riftcoach"}
# A review that is under way gets this long to finish. One that is cut short is retried at the next start.
STOP_SECONDS = 15


def _answers(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def serve(
    settings: Settings, host: str, port: int, variables: Mapping[str, str], ready: Callable[[str], None]
) -> None:
    if _answers(host, port):
        raise RiftCoachError(say("port_taken", port=port))
    folder = dagster_home(settings)
    (folder / "workspace.yaml").write_text(yaml.safe_dump({"load_from": [{"python_module": LOCATION}]}))
    stopping = threading.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: stopping.set())
    # In the user's folder Dagster would copy `.env` into the environment, where no new key could replace it.
    dagster = psutil.Popen(
        [
            sys.executable,
            "-m",
            "dagster",
            "dev",
            "--host",
            host,
            "--port",
            str(port),
            "--log-level",
            "warning",
        ],
        cwd=folder,
        env={**variables, "DAGSTER_HOME": str(folder), "PYTHONWARNINGS": "ignore"},
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
    )
    family, announced = {dagster.pid: psutil.Process(dagster.pid)}, False
    try:
        while not stopping.wait(0.5):
            if dagster.poll() is not None:
                raise RiftCoachError(say("stopped"))
            with suppress(psutil.Error):
                family |= {child.pid: child for child in dagster.children(recursive=True)}
            family = {pid: process for pid, process in family.items() if process.is_running()}
            if not announced and (announced := _answers(host, port)):
                ready(f"http://{host}:{port}")
    finally:
        _stop(dagster, [process for process in family.values() if not _is_postgres(process)])


def _is_postgres(process: psutil.Process) -> bool:
    """A child that found the server down has started it, and others may be using it."""
    with suppress(psutil.Error):
        return process.name().startswith("postgres")
    return False


def _stop(dagster: psutil.Popen, family: list[psutil.Process]) -> None:
    with suppress(psutil.Error):
        dagster.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
    _, alive = psutil.wait_procs(family, STOP_SECONDS)
    for process in alive:
        with suppress(psutil.Error):
            process.kill()
