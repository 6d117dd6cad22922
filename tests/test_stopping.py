"""Commands as processes: stopped by a signal or a closed pipe, and in copied or oddly named homes."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from sqlalchemy import text

from resources.database import open_database
from resources.database.server import EmbeddedServer
from resources.instance import dagster_home
from resources.settings import Settings
from riftcoach.running import run_job
from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import RIFTCOACH, eventually, running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def postmaster(home):
    return EmbeddedServer(home / "postgres").cluster.postmaster()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_postgres_stops_with_mcp(tmp_path, number):
    with running(*RIFTCOACH, "mcp", **PIPES) as mcp:
        mcp.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        mcp.stdin.flush()
        assert json.loads(mcp.stdout.readline())["id"] == 1
        assert postmaster(tmp_path / "home")
        mcp.send_signal(number)
        assert (mcp.wait(60), b"Traceback" in mcp.stderr.read()) == (128 + number, False)
    assert postmaster(tmp_path / "home") is None


def test_a_background_job_still_hears_sigterm_after_a_run(home):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        run_job(home, "build_tables")
        assert signal.getsignal(signal.SIGTERM) != signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_review_that_is_stopped_ends_quietly(store, cli, glm_server, number):
    store(history(1))
    released = []
    model = glm_server([lambda _: eventually(lambda: released)])
    with running(*RIFTCOACH, "review", PLAYER, "--offline", **PIPES) as review:
        eventually(lambda: model.asked["writer"])
        review.send_signal(number)
        assert (review.communicate(timeout=60), review.returncode) == ((b"", b""), 128 + number)
    released.append("{}")
    assert cli("reviews", "--json").json == []


def test_ctrl_c_ends_a_query_that_would_run_for_years():
    endless = "SELECT sum(hash(range)) FROM range(10000000000000000)"
    with running(*RIFTCOACH, "sql", endless, **PIPES) as query:
        eventually(lambda: psutil.Process(query.pid).cpu_times().user > 4)
        query.send_signal(signal.SIGINT)
        assert (query.communicate(timeout=60), query.returncode) == ((b"", b""), 130)


def test_a_reader_that_leaves_early_causes_no_traceback():
    with running(*RIFTCOACH, "sql", "FROM range(1000000)", "--csv", **PIPES) as query:
        assert query.stdout.readline() == b"range\n"
        query.stdout.close()
        assert query.stderr.read() == b""


def test_a_tethered_family_ends_when_its_parent_is_killed():
    family = (
        "import subprocess, time; print(subprocess.Popen(['sleep', '600']).pid, flush=True); time.sleep(600)"
    )
    tether = "import riftcoach.tether as t; t.STOP_SECONDS = 0; t.main()"
    with running(sys.executable, "-c", tether, sys.executable, "-c", family, **PIPES) as process:
        grandchild = psutil.Process(int(process.stdout.readline()))
        # All that the tether sees of a parent's death.
        process.stdin.close()
        process.wait(60)
    eventually(lambda: not grandchild.is_running() or grandchild.status() == psutil.STATUS_ZOMBIE)


def test_a_copy_of_a_running_home_without_its_empty_folders_is_a_home_of_its_own(tmp_path):
    first, second = (Settings(home=tmp_path / name) for name in "AB")
    with open_database(first) as original:
        with original.engine.begin() as connection:
            connection.execute(text("CREATE TABLE notes AS SELECT 'copied' AS note"))
        for file in (path for path in first.home.rglob("*") if path.is_file()):
            copied = second.home / file.relative_to(first.home)
            copied.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, copied)
        with open_database(second) as copy:
            original.engine.dispose()
            with original.engine.begin() as connection:
                connection.execute(text("UPDATE notes SET note = 'later'"))
            with copy.engine.connect() as connection:
                assert connection.scalar(text("SELECT note FROM notes")) == "copied"
        server = postmaster(first.home)
        original.engine.dispose()
        original.engine.connect().close()
        assert postmaster(first.home) == server


@pytest.mark.parametrize("name", ["[T1] coach", "a*b? #1 50%"])
def test_a_home_of_any_name_keeps_dagsters_settings(cli, review, tmp_path, monkeypatch, name):
    monkeypatch.setenv("RIFTCOACH_HOME", str(tmp_path / name))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    Path("games").write_bytes(b"\n".join(history(1)[0]))
    cli("import", "games")
    assert Path(review()["report_html"]).is_relative_to(tmp_path / name)
    show = "import dagster; i = dagster.DagsterInstance.get(); print(i.telemetry_enabled, i.get_runs_count())"
    variables = os.environ | {"DAGSTER_HOME": str(dagster_home(Settings.load()))}
    assert subprocess.check_output([sys.executable, "-c", show], env=variables) == b"False 2\n"
    assert not (tmp_path / name / "dagster/history").exists()


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("command", [["ask", "how do I ward"], ["demo"], ["reviews"]])
def test_a_disk_that_cannot_be_written_is_named(cli, monkeypatch, number, command):
    def refuse(path, *_, **__):
        raise OSError(number, os.strerror(number), str(path))

    monkeypatch.setattr(os, "mkdir", refuse)
    assert os.strerror(number) in cli(*command, expect=1).err
