"""Sharing the embedded server among commands.

Each command holds a lease: a locked file, which the system unlocks however the command ends.
Whoever finds no server starts it, and whoever leaves with no other lease held stops it.
"""

import json
import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import psycopg2
from filelock import FileLock, Timeout
from sqlalchemy import URL

from resources.database.address import Address
from resources.database.cluster import Cluster
from resources.errors import DatabaseError, first_line
from resources.messages import say

FOLDER_LOCK_SECONDS = 300


class EmbeddedServer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.cluster = Cluster(self.folder)
        self._address_file = self.folder / "address.json"

    @contextmanager
    def lease(self) -> Iterator[URL]:
        """The server runs for as long as this is held."""
        lease = FileLock(self.folder / f"{uuid.uuid4().hex}.lease", thread_local=False)
        with self._folder_lock():
            lease.acquire()
        try:
            yield self.ensure_running()
        finally:
            with self._folder_lock():
                lease.release()
                if not self._is_leased():
                    self._stop()

    def ensure_running(self) -> URL:
        """Start the server unless it is running. The caller must hold a lease."""
        with self._folder_lock():
            address = self._saved_address()
            if address and self.cluster.postmaster():
                if address.is_socket and not address.is_reusable():
                    # A cleaner of temporary files took the socket, and with it the only way in.
                    self.cluster.stop()
                self.cluster.await_ready(address)
                if self.cluster.postmaster():
                    return self.cluster.url(address)
            self.cluster.stop()
            # Keeping the address lets processes that only know the URL carry on after a crash.
            if address is None or not address.is_reusable():
                address = Address.new()
                saved = {**asdict(address), "folder": self._folder_identity()}
                self._address_file.write_text(json.dumps(saved), encoding="ascii")
            self.cluster.start(address)
            return self.cluster.url(address)

    @contextmanager
    def _folder_lock(self) -> Iterator[None]:
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(mode=0o700, exist_ok=True)
            if sys.platform != "win32" and self.folder.stat().st_uid != os.geteuid():
                raise DatabaseError(say("database-other_user", folder=self.folder))
            with FileLock(self.folder / "turn.lock", timeout=FOLDER_LOCK_SECONDS):
                yield
        except Timeout:
            raise DatabaseError(say("database-busy", folder=self.folder)) from None
        except (OSError, psycopg2.Error) as error:
            raise DatabaseError(
                say("database-unusable", folder=self.folder, reason=first_line(error))
            ) from None

    def _is_leased(self) -> bool:
        held = False
        for path in self.folder.glob("*.lease"):
            try:
                with FileLock(path, blocking=False):
                    pass
                path.unlink(missing_ok=True)
            except Timeout:
                held = True
        return held

    def _saved_address(self) -> Address | None:
        """Gives None in a copy of the folder, where the file holds the address of the original's server."""
        try:
            saved = json.loads(self._address_file.read_bytes())
        except FileNotFoundError, ValueError:
            return None
        is_ours = saved.get("folder") == self._folder_identity() or self.cluster.postmaster()
        return Address(saved["host"], saved["port"]) if is_ours else None

    def _folder_identity(self) -> list[int]:
        """The device and inode, which stay the same when the folder is moved but not when it is copied."""
        folder = self.folder.stat()
        return [folder.st_dev, folder.st_ino]

    def _stop(self) -> None:
        address = self._saved_address()
        self.cluster.stop()
        if address:
            address.release()
        self._address_file.unlink(missing_ok=True)
