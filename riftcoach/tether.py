"""`python -m riftcoach.tether COMMAND...` runs a command for as long as its own stdin is open.

The system closes that pipe however the parent ends, even by `kill -9`. Then the command is stopped, with
everything that it has started.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import psutil

from riftcoach.stopping import STOP_SIGNALS

# A review that is under way gets this long to finish. One that is cut short is retried at the next start.
STOP_SECONDS = 15


def main() -> None:
    stopping = threading.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())

    def await_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        stopping.set()

    threading.Thread(target=await_parent, daemon=True).start()
    command = psutil.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    family = {command.pid: psutil.Process(command.pid)}
    try:
        while command.poll() is None:
            is_over = stopping.wait(0.5)
            with suppress(psutil.Error):
                family |= {child.pid: child for child in command.children(recursive=True)}
            family = {pid: process for pid, process in family.items() if process.is_running()}
            if is_over:
                break
    finally:
        _stop(command, [process for process in family.values() if not _is_postgres(process)])


def _is_postgres(process: psutil.Process) -> bool:
    """A child that found the server down has started it, and others may be using it."""
    with suppress(psutil.Error):
        return process.name().startswith("postgres")
    return False


def _stop(command: psutil.Popen, family: list[psutil.Process]) -> None:
    with suppress(psutil.Error):
        command.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
    _, alive = psutil.wait_procs(family, STOP_SECONDS)
    for process in alive:
        with suppress(psutil.Error):
            process.kill()


if __name__ == "__main__":
    main()
