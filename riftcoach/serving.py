"""Dagster's UI and daemon, as a child process that stops when this one does."""

import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress

import dagster as dg
import yaml

from resources.errors import RiftCoachError
from resources.home import Home
from resources.instance import dagster_home
from resources.messages import say
from riftcoach.running import LOCATION, queue_job, run_job
from riftcoach.stopping import STOP_SIGNALS
from riftcoach_assets.lake.assets import BUILD_TABLES, IMPORT
from riftcoach_assets.players.store import players_of
from riftcoach_assets.reference import REFRESH_DDRAGON, REFRESH_META, REINDEX_NOTES
from riftcoach_assets.runs.steps import add_partitions
from riftcoach_assets.win_probability.model import model_of


def _answers(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def _prepare(home: Home) -> None:
    """The UI warns before each review while anything upstream of it has never been materialized."""
    add_partitions(home.instance, players_of(home.database, None))
    if not home.instance.get_latest_materialization_event(dg.AssetKey("win_model")):
        in_use = {"fitted_on_games": model_of(home.lake).games}
        home.instance.report_runless_asset_event(dg.AssetMaterialization("win_model", metadata=in_use))
    jobs = {
        "raw_replies": IMPORT,
        "matches": BUILD_TABLES,
        "data_dragon": REFRESH_DDRAGON,
        "lane_meta": REFRESH_META,
    }
    for asset, job in (jobs | {"knowledge_index": REINDEX_NOTES}).items():
        if not home.instance.get_latest_materialization_event(dg.AssetKey(asset)):
            # The UI shows the failed run, and is where to look into it.
            with suppress(RiftCoachError):
                run_job(home, job.name)
    # This also starts the process that runs the first review.
    queue_job(home, BUILD_TABLES.name)


def serve(
    home: Home, host: str, port: int, variables: Mapping[str, str], ready: Callable[[str], None]
) -> None:
    """`variables` are Dagster's environment, and must give the settings of `home`."""
    if _answers(host, port):
        raise RiftCoachError(say("up-port_taken", port=port))
    _prepare(home)
    folder = dagster_home(home.settings)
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
                raise RiftCoachError(say("up-stopped"))
            if not announced and (announced := _answers(host, port)):
                ready(f"http://{host}:{port}")
