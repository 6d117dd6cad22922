"""The embedded server, used by real processes that are really killed."""

import os
import shutil
import signal
import stat
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from sqlalchemy import create_engine, text
from sqlalchemy.exc import OperationalError

from resources.database import DatabaseError, address, cluster, open_database, programs
from resources.database.server import EmbeddedServer
from resources.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and file modes")
as_root = pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root on Linux")

COMMAND = """
import sys
from resources.database import open_database
from resources.settings import Settings

with open_database(Settings.load()):
    print("open", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def used_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("used")
    with open_database(Settings(home=home)) as database:
        run(database, "CREATE TABLE notes AS SELECT '补刀' AS note")
    return home


@pytest.fixture
def home(used_home):
    """Shared, as making one takes a second. Every test must leave it stopped and intact."""
    yield used_home
    assert postmaster(used_home) is None


@pytest.fixture
def command():
    started = []

    def start(home):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        env = os.environ | {"RIFTCOACH_HOME": str(home), "RIOT_API_KEY": "RGAPI-secret"}
        started.append(
            subprocess.Popen([sys.executable, "-c", COMMAND], env=env, start_new_session=True, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def opened(process):
    assert process.stdout.readline() == b"open\n", process.stderr.read().decode()
    return process


def run(database, statement):
    with database.engine.begin() as connection:
        result = connection.execute(text(statement))
        return result.scalar() if result.returns_rows else None


def postmaster(home):
    return EmbeddedServer(home / "postgres").cluster.postmaster()


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_commands_starting_at_once_in_an_awkward_folder_share_one_server(tmp_path, command):
    private = tmp_path / "private"
    private.mkdir(mode=0o700)
    home = private / ("召唤师 峡谷 " * 8) / """it's "mine", 100% $HOME `x`"""
    first, second, last = map(opened, [command(home) for _ in range(3)])
    server = postmaster(home)

    # `communicate` returns only when nothing holds the pipes, the server included.
    for process in (first, second):
        assert process.communicate(timeout=60) == (b"", b"")
    assert postmaster(home) == server
    last.communicate(timeout=60)
    assert is_gone(server)
    assert stat.S_IMODE(private.stat().st_mode) == 0o700


def test_closing_one_of_two_opens_leaves_the_other_working(home):
    with open_database(Settings(home=home)) as outer:
        with open_database(Settings(home=home)) as inner:
            assert inner.url == outer.url
        assert run(outer, "SELECT note || upper('é') FROM notes") == "补刀É"
        assert run(outer, "SELECT '[0,3]'::vector <-> '[4,0]'") == 5


def test_only_this_user_can_reach_it(home):
    for folder in (home / "postgres", home / "postgres" / "data"):
        folder.chmod(0o755)
    with open_database(Settings(home=home)) as database:
        sockets = Path(database.url.query["host"])
        assert run(database, "SHOW listen_addresses") == ""
        for folder in (sockets, home / "postgres", home / "postgres" / "data"):
            assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert not sockets.exists()


def test_without_sockets_it_listens_on_loopback_and_wants_the_password(home, monkeypatch):
    monkeypatch.setattr(address, "HAS_SOCKETS", False)
    with open_database(Settings(home=home)) as database:
        assert run(database, "SHOW listen_addresses") == "127.0.0.1"
        assert database.url.password not in f"{database.url} {database!r}"
        with pytest.raises(OperationalError, match="password authentication failed"):
            create_engine(database.url.set(password="guess")).connect()
    assert stat.S_IMODE((home / "postgres" / "password").stat().st_mode) == 0o600


def test_ctrl_c_in_the_command_that_started_it_spares_the_others(home, command):
    starter = opened(command(home))
    with open_database(Settings(home=home)) as database:
        backend = run(database, "SELECT pg_backend_pid()")
        os.killpg(starter.pid, signal.SIGINT)
        assert b"KeyboardInterrupt" in starter.communicate(timeout=60)[1]
        assert run(database, "SELECT pg_backend_pid()") == backend


def test_the_server_of_a_killed_command_is_adopted_and_then_stopped(home, command):
    killed = opened(command(home))
    server = postmaster(home)
    with suppress(psutil.AccessDenied):
        assert "RIOT_API_KEY" not in server.environ()
    killed.kill()
    killed.communicate(timeout=60)
    with open_database(Settings(home=home)):
        assert postmaster(home) == server
    assert list(home.glob("postgres/*.lease")) == []


def test_an_open_engine_restarts_a_killed_server_at_the_same_address(home):
    with open_database(Settings(home=home)) as database:
        run(database, "CREATE TABLE before_crash AS SELECT 7 AS n")
        server = postmaster(home)
        children = server.children()
        server.kill()
        wait_until(lambda: all(map(is_gone, children)))
        assert run(database, "SELECT n FROM before_crash") == 7
        assert run(database, "SHOW unix_socket_directories") == database.url.query["host"]


def test_a_backend_that_outlives_its_server_is_ended(home, command):
    holder = opened(command(home))
    server = postmaster(home)
    stuck = server.children()[0]
    try:
        stuck.cwd()
    except psutil.AccessDenied:
        holder.communicate(timeout=60)
        pytest.skip("needs the right to inspect the server's processes")
    stuck.suspend()
    for process in (holder, server):
        process.kill()
    holder.wait()
    wait_until(lambda: is_gone(server))
    with open_database(Settings(home=home)) as database:
        assert run(database, "SELECT note FROM notes") == "补刀"
    assert is_gone(stuck)


def test_a_stale_pid_that_is_now_another_program_is_left_alone(home):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        (home / "postgres" / "data" / "postmaster.pid").write_text(f"{bystander.pid}\n")
        with open_database(Settings(home=home)) as database:
            assert run(database, "SELECT note FROM notes") == "补刀"
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_it_comes_back_when_the_socket_folder_is_cleaned_away(home):
    with open_database(Settings(home=home)) as database:
        shutil.rmtree(database.url.query["host"])
        database.engine.dispose()
        assert run(database, "SELECT note FROM notes") == "补刀"


def test_a_kill_during_the_first_start_leaves_nothing_in_the_way(tmp_path, command):
    home = tmp_path / "home"
    killed = command(home)
    wait_until(lambda: any(home.glob("postgres/new-*/PG_VERSION")))
    family = psutil.Process(killed.pid).children(recursive=True)
    for process in (killed, *family):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    killed.wait()
    with open_database(Settings(home=home)) as database:
        assert run(database, "SELECT 1") == 1
    assert list(home.glob("postgres/new-*")) == []


def test_a_server_that_cannot_be_seen_is_never_doubled(home, monkeypatch):
    with open_database(Settings(home=home)) as database:
        with monkeypatch.context() as other_container:
            other_container.setattr(psutil, "process_iter", list)
            other_container.setattr(cluster, "SERVER_LOCK_SECONDS", 0)
            with pytest.raises(DatabaseError, match="another container"):
                cluster.Cluster(home / "postgres").start(address.Address(address.LOOPBACK, 0))
        assert postmaster(home) is not None
        assert run(database, "SELECT note FROM notes") == "补刀"


@as_root
def test_root_can_run_it_where_user_namespaces_are_forbidden(home, monkeypatch):
    fallback = programs.root_accounts()[-1]
    if subprocess.run([*fallback.prefix, "true"]).returncode:
        pytest.skip("needs setpriv")
    monkeypatch.setattr(programs, "account", lambda: fallback)
    for folder in (home, Settings.load().home):
        with open_database(Settings(home=folder)) as database:
            assert run(database, "SELECT 1") == 1
            assert postmaster(folder).uids().real == fallback.owner
        assert stat.S_IMODE((folder / "postgres").stat().st_mode) == 0o700


@as_root
def test_root_with_no_way_out_is_told_what_to_do(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(DatabaseError, match="ordinary user"):
        programs.account.__wrapped__()


@as_root
def test_root_does_not_take_over_a_users_database(tmp_path):
    (tmp_path / "postgres").mkdir()
    os.chown(tmp_path / "postgres", 1234, 1234)
    with pytest.raises(DatabaseError, match="another user"), open_database(Settings(home=tmp_path)):
        pass
    assert list((tmp_path / "postgres").iterdir()) == []


@pytest.mark.parametrize(("version", "message"), [("99", "Postgres 99"), ("18", "did not start.*server.log")])
def test_data_that_it_cannot_run_is_reported_and_kept(tmp_path, version, message):
    marker = tmp_path / "postgres" / "data" / "PG_VERSION"
    marker.parent.mkdir(parents=True)
    marker.write_text(version)
    (tmp_path / "postgres" / "password").write_text("secret")
    with pytest.raises(DatabaseError, match=message), open_database(Settings(home=tmp_path)):
        pass
    assert marker.read_text() == version


def test_a_home_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with (
        pytest.raises(DatabaseError, match="RIFTCOACH_HOME"),
        open_database(Settings(home=tmp_path / "file")),
    ):
        pass
