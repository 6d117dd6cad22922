"""Where the embedded server listens: a socket in a private folder, or loopback where there are no sockets."""

import os
import shutil
import socket
import stat
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL

DRIVER = "postgresql+psycopg2"
USER = "riftcoach"
LOOPBACK = "127.0.0.1"
HAS_SOCKETS = sys.platform != "win32"
SOCKET_PORT = 5432
# macOS allows 103 bytes for the socket's whole path, which rules out the home and some temp folders.
MAX_TEMP_FOLDER = 64


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def new(cls) -> Address:
        if not HAS_SOCKETS:
            with socket.create_server((LOOPBACK, 0)) as probe:
                return cls(LOOPBACK, probe.getsockname()[1])
        temp = tempfile.gettempdir()
        # Postgres and libpq both read a comma as a list of folders.
        usable = len(temp) <= MAX_TEMP_FOLDER and temp.isascii() and "," not in temp
        return cls(tempfile.mkdtemp(prefix="riftcoach-", dir=temp if usable else "/tmp"), SOCKET_PORT)

    @property
    def is_socket(self) -> bool:
        return self.host != LOOPBACK

    def is_reusable(self) -> bool:
        """After a crash or a reboot, someone else may have taken the port or the folder's name."""
        try:
            if sys.platform != "win32" and self.is_socket:
                folder = Path(self.host).lstat()
                return folder.st_uid == os.geteuid() and folder.st_mode == stat.S_IFDIR | stat.S_IRWXU
            socket.create_server((self.host, self.port)).close()
        except OSError:
            return False
        return True

    def clear(self) -> None:
        """Remove a dead server's socket and lock file, whose process id may be in use again."""
        if self.is_socket:
            for leftover in Path(self.host).iterdir():
                leftover.unlink()

    def release(self) -> None:
        if self.is_socket and self.is_reusable():
            shutil.rmtree(self.host)

    def server_options(self) -> dict[str, str]:
        return {
            "port": str(self.port),
            "listen_addresses": "" if self.is_socket else self.host,
            "unix_socket_directories": self.host if self.is_socket else "",
        }

    def url(self, database: str, password: str) -> URL:
        # These are spelled out, so that PG* variables meant for another server change nothing.
        query = {"sslmode": "disable", "gssencmode": "disable", "options": "-cTimeZone=UTC"}
        if self.is_socket:
            query |= {"host": self.host, "port": str(self.port)}
            return URL.create(DRIVER, USER, database=database, query=query)
        return URL.create(DRIVER, USER, password, self.host, self.port, database, query)
