"""Starts each run in a process that is kept for the next, since the imports take longer than a review."""

import gc
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from queue import Empty, Full, Queue
from typing import Any

from dagster import DagsterInstance, DagsterRun, DagsterRunStatus
from dagster._cli.api import _execute_run_command_body
from dagster._core.instance import InstanceRef
from dagster._core.launcher import LaunchRunContext, RunLauncher
from dagster._serdes import ConfigurableClass, ConfigurableClassData, deserialize_value, serialize_value
from dagster._utils.interrupts import capture_interrupts

from resources.messages import say

Worker = subprocess.Popen[bytes]


class WarmLauncher(RunLauncher[DagsterInstance], ConfigurableClass):
    """A worker takes one run at a time. At most one is kept idle, and it ends when this process does."""

    def __init__(self, inst_data: ConfigurableClassData | None = None) -> None:
        self._inst_data = inst_data
        self._idle: Queue[Worker] = Queue(maxsize=1)

    @property
    def inst_data(self) -> ConfigurableClassData | None:
        return self._inst_data

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {}

    @classmethod
    def from_config_value(
        cls, inst_data: ConfigurableClassData, config_value: Mapping[str, Any]
    ) -> WarmLauncher:
        return cls(inst_data)

    def launch_run(self, context: LaunchRunContext) -> None:
        threading.Thread(target=self._run, args=(self._worker(), context.dagster_run), daemon=True).start()

    def terminate(self, run_id: str) -> bool:
        """The run's heartbeat sees the mark, and interrupts it."""
        run = self._instance.get_run_by_id(run_id)
        if run is None or run.is_finished:
            return False
        self._instance.report_run_canceling(run)
        return True

    def _worker(self) -> Worker:
        try:
            if (idle := self._idle.get_nowait()).poll() is None:
                return idle
        except Empty:
            pass
        command = [sys.executable, "-P", "-m", __name__, serialize_value(self._instance.get_ref())]
        # In a session of its own, Ctrl-C in the terminal leaves a review time to finish.
        return subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )

    def _run(self, worker: Worker, run: DagsterRun) -> None:
        assert worker.stdin
        assert worker.stdout
        worker.stdin.write(f"{run.run_id}\n".encode())
        is_alive = bool(worker.stdout.readline())
        ended = self._instance.get_run_by_id(run.run_id)
        if ended and ended.status == DagsterRunStatus.CANCELING:
            self._instance.report_run_canceled(ended)
        elif ended and not ended.is_finished:
            self._instance.report_run_failed(ended, str(say("sensor-process_died")))
        # An interruption can leave a library in any state, and a forgotten player's run must leave nothing.
        if is_alive and ended and ended.status in (DagsterRunStatus.SUCCESS, DagsterRunStatus.FAILURE):
            try:
                return self._idle.put_nowait(worker)
            except Full:
                pass
        worker.communicate()
        return None


def _work(reference: InstanceRef) -> None:
    """Reads a run's id from each line of stdin, and answers with a line when that run has ended."""
    gc.set_threshold(100_000, 20, 20)
    # Dagster takes the first entry for a script's folder, and loads the jobs without it.
    sys.path.insert(0, sys.path[0])
    with os.fdopen(os.dup(1), "wb", buffering=0) as answers, DagsterInstance.from_ref(reference) as instance:
        os.dup2(2, 1)
        for line in sys.stdin:
            with capture_interrupts():
                _execute_run_command_body(line.strip(), instance, lambda _: None, False)
            answers.write(b"\n")


if __name__ == "__main__":
    _work(deserialize_value(sys.argv[1], InstanceRef))
