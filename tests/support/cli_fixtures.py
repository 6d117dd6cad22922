"""The command line, run in this process, which spares each command two seconds of imports."""

import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass
class Done:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(database, capsys, monkeypatch):
    """`cli("review", ...)` gives a `Done`, and fails the test unless the exit code is `expect`."""
    from riftcoach.cli import main

    def run(*arguments, stdin="", expect=0):
        with monkeypatch.context() as patched:
            patched.setattr(sys, "argv", ["riftcoach", *map(str, arguments)])
            patched.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
            with pytest.raises(SystemExit) as exit_:
                main()
        done = Done(exit_.value.code or 0, *capsys.readouterr())
        assert done.code == expect, done
        return done

    return run


@pytest.fixture
def review(cli):
    """`review(*options)` reviews the generated player offline. The result has the report as `text`."""

    def run(*options, player="Demo Player#DEMO"):
        result = cli("review", player, "--offline", "--json", *options).json
        return result | {"text": Path(result["report_markdown"]).read_text(encoding="utf-8")}

    return run
