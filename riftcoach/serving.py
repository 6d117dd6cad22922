"""Dagster's UI and daemon, as a child process that stops when this one does."""

import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping

import yaml

from resources.errors import RiftCoachError
from resources.instance import dagster_home
from resources.settings import Settings
from resources.text import Phrasebook
from riftcoach.stopping import STOP_SIGNALS

say = Phrasebook(__file__)

LOCATION = {"module_name": "riftcoach.definitions", "attribute": "definitions", "location_name": "riftcoach"}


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
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:
            signal.signal(number, lambda *_: stopping.set())
    dagster = ["-m", "dagster", "dev", "--host", host, "--port", str(port), "--log-level", "warning"]
    # In the user's folder Dagster would copy `.env` into the environment, where no new key could replace it.
    with subprocess.Popen(
        [sys.executable, "-m", "riftcoach.tether", sys.executable, *dagster],
        cwd=folder,
        env={**variables, "DAGSTER_HOME": str(folder), "PYTHONWARNINGS": "ignore"},
        stdin=subprocess.PIPE,
        stdout=sys.stderr,
    ) as tether:
        announced = False
        while not stopping.wait(0.5):
            if tether.poll() is not None:
                raise RiftCoachError(say("stopped"))
            if not announced and (announced := _answers(host, port)):
                ready(f"http://{host}:{port}")
