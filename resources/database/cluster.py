"""One Postgres data folder: creating it, starting and stopping its server. The caller holds the lock."""

import secrets
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg2
from sqlalchemy import URL

from resources.database.address import USER, Address
from resources.database.programs import MAJOR_VERSION, give_to_postgres, make_private, start_program
from resources.errors import DatabaseError, first_line
from resources.messages import say

DATABASE = "riftcoach"
WAIT_SECONDS = 120
POLL_SECONDS = 0.004
SERVER_LOCK_SECONDS = 5
MAX_LOG_BYTES = 1_000_000
OPTIONS = {
    "unix_socket_permissions": "0700",
    "max_connections": "200",
    "shared_buffers": "32MB",
    "min_wal_size": "32MB",
    "max_wal_size": "256MB",
    "wal_level": "minimal",
    # A log file that is kept for reuse would still hold the data of an erased player.
    "wal_recycle": "off",
    "max_wal_senders": "0",
    "max_logical_replication_workers": "0",
    "io_method": "sync",
    "jit": "off",
    "log_checkpoints": "off",
    # A failed statement can hold a player's private notes.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}
# Postgres does not start without these, and many ways of backing up leave empty folders out.
REQUIRED_FOLDERS = (
    "pg_commit_ts", "pg_dynshmem", "pg_logical", "pg_logical/mappings", "pg_logical/snapshots", "pg_notify",
    "pg_replslot", "pg_serial", "pg_snapshots", "pg_stat", "pg_stat_tmp", "pg_subtrans", "pg_tblspc",
    "pg_twophase", "pg_wal", "pg_wal/archive_status", "pg_wal/summaries",
)  # fmt: skip
INITDB_OPTIONS = (
    f"--username={USER}",
    "--auth-local=trust",
    "--auth-host=scram-sha-256",
    # initdb puts its own path in SQL, which under a Chinese user name on Windows is not UTF-8.
    "--encoding=SQL_ASCII",
    "--locale=C",
    # Stretching adds nothing to a random 256-bit password, and every connection would pay for it.
    "--set=scram_iterations=1",
)
CREATE_DATABASE = (
    f"CREATE DATABASE {DATABASE} TEMPLATE template0 ENCODING 'UTF8'"
    " LOCALE_PROVIDER builtin BUILTIN_LOCALE 'C.UTF-8'"
)


class Cluster:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self._password = folder / "password"
        self._pid_file = self.data / "postmaster.pid"

    def url(self, address: Address) -> URL:
        return address.url(DATABASE, self._password.read_text(encoding="ascii"))

    def postmaster(self) -> psutil.Process | None:
        """The running server. After a crash, or in a copy of the folder, the recorded id may be anyone's."""
        with suppress(OSError, ValueError, psutil.Error):
            process = psutil.Process(int(self._pid_file.read_bytes().partition(b"\n")[0]))
            if process.name().startswith("postgres") and self.data.samefile(process.cwd()):
                return process
        return None

    def start(self, address: Address) -> None:
        self._prepare()
        if self._pid_file.exists():
            # A killed server leaves behind any backend that was in the middle of a query.
            _end_processes_in(self.data)
        with self._server_lock() as lock:
            self._pid_file.unlink(missing_ok=True)
            address.clear()
            self._configure(address)
            pg_ctl = start_program("pg_ctl", "start", data=self.data, log=self.log, inherited_files=lock)
        # pg_ctl looks only ten times a second whether the server is ready, so it is not waited for.
        threading.Thread(target=pg_ctl.wait, daemon=True).start()
        self.await_ready(address, is_starting=lambda: pg_ctl.returncode is None)
        if self.postmaster() is None:
            raise self._failure()

    def await_ready(self, address: Address, is_starting: Callable[[], bool] = lambda: False) -> None:
        """Return when the server answers and has the product's database, or when it has died."""
        url = self.url(address).set(database="postgres")
        parts: dict[str, Any] = {**url.translate_connect_args(username="user"), **url.query}
        dsn = psycopg2.extensions.make_dsn(**parts)
        began = time.monotonic()
        while is_starting() or self.postmaster():
            try:
                connection = psycopg2.connect(dsn)
            except psycopg2.OperationalError as error:
                waited = time.monotonic() - began
                if waited > WAIT_SECONDS:
                    raise self._failure(first_line(error)) from None
                # Each refused connection costs a recovering server a process and a line of log.
                time.sleep(POLL_SECONDS + waited / 20)
                continue
            connection.autocommit = True
            with closing(connection), connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM pg_database WHERE datname = %s", [DATABASE])
                if not cursor.rowcount:
                    cursor.execute(CREATE_DATABASE)
            return

    def stop(self) -> None:
        if postmaster := self.postmaster():
            # `pg_ctl stop` is slower, because it checks only ten times a second whether the server ended.
            start_program("pg_ctl", "kill", "INT", str(postmaster.pid), data=self.data, log=self.log).wait()
            _await_exit(postmaster)

    def _prepare(self) -> None:
        make_private(self.folder)
        if self.log.exists() and self.log.stat().st_size > MAX_LOG_BYTES:
            self.log.replace(self.log.with_suffix(".old"))
        if not self.data.exists():
            self._create()
        version = (self.data / "PG_VERSION").read_text(encoding="ascii").strip()
        if version != MAJOR_VERSION:
            raise DatabaseError(
                say("database-other_version", data=self.data, found=version, wanted=MAJOR_VERSION)
            )
        make_private(self.data)
        for folder in (self.data / name for name in REQUIRED_FOLDERS):
            folder.mkdir(mode=0o700, exist_ok=True)
            give_to_postgres(folder)
        give_to_postgres(self.data)

    def _create(self) -> None:
        """Build the folder under another name, so that a half-made one is never taken for data."""
        for abandoned in self.folder.glob("new-*"):
            _end_processes_in(abandoned)
            shutil.rmtree(abandoned, ignore_errors=True)
        self._password.touch(mode=0o600)
        self._password.write_text(secrets.token_hex(32), encoding="ascii")
        new = self.folder / f"new-{secrets.token_hex(4)}"
        new.mkdir()
        give_to_postgres(new)
        options = f"--pwfile={self._password.name}", *INITDB_OPTIONS
        if start_program("initdb", *options, data=new, log=self.log).wait():
            raise self._failure()
        new.rename(self.data)

    @contextmanager
    def _server_lock(self) -> Iterator[tuple[int, ...]]:
        """A lock for the server to inherit. Two containers on one volume cannot see each other's
        processes, and a second server on the same data would destroy it."""
        if sys.platform == "win32":
            yield ()
            return
        import fcntl

        deadline = time.monotonic() + SERVER_LOCK_SECONDS
        with (self.folder / "server.lock").open("ab") as lock:
            while True:
                with suppress(BlockingIOError):
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                if time.monotonic() > deadline:
                    raise DatabaseError(say("database-in_use", data=self.data))
                time.sleep(POLL_SECONDS)
            yield (lock.fileno(),)

    def _configure(self, address: Address) -> None:
        options = OPTIONS | address.server_options()
        lines = ["{} = '{}'\n".format(name, value.replace("'", "''")) for name, value in options.items()]
        (self.data / "postgresql.conf").write_text("".join(lines), encoding="ascii")

    def _failure(self, reason: str = "") -> DatabaseError:
        lines = self.log.read_text(encoding="utf-8", errors="replace").splitlines() or [""]
        errors = [line for line in lines[-15:] if any(mark in line for mark in ("FATAL", "PANIC", "error"))]
        return DatabaseError(
            say("database-failed", reason=reason or (errors or lines)[-1].strip(), log=self.log)
        )


def _end_processes_in(data: Path) -> None:
    """Every process of a Postgres server works in its data folder."""
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name().startswith("postgres") and Path(process.cwd()) == data:
                process.kill()
                _await_exit(process)


def _await_exit(process: psutil.Process) -> None:
    # `wait` could hang: in a container with no init, a server that another command started stays a zombie.
    deadline = time.monotonic() + WAIT_SECONDS
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
