"""RiftCoach and other programs as processes of their own."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

RIFTCOACH = [sys.executable, "-c", "from riftcoach.cli import main; main()"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(look, seconds=120, pause=0.2):
    """The first thing that `look` finds. The limit only ends a test that is stuck."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(40)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def up(*options):
    """`riftcoach up`, once Dagster answers at `process.url`. The web app is at `process.web_url`."""
    ports = ("--port", free_port(), "--web-port", free_port())
    with running(*RIFTCOACH, "up", *ports, "--json", *options, stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        assert line, "riftcoach up ended"
        process.url, process.web_url = json.loads(line)["url"], json.loads(line)["web_url"]
        yield process
