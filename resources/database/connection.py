"""Opening the database: the embedded server's, or an outside one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg2
from pydantic import SecretStr
from sqlalchemy import URL, Connection, Dialect, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from resources.database.address import DRIVER
from resources.database.schema import migrate
from resources.database.server import EmbeddedServer
from resources.errors import DatabaseError, first_line
from resources.messages import say
from resources.settings import Settings

SCHEMES = ("postgres", "postgresql")
CONNECT_SECONDS = 10
IDLE_CONNECTIONS = 4
EXTRA_CONNECTIONS = 28


@dataclass(frozen=True)
class Database:
    engine: Engine

    @property
    def url(self) -> URL:
        """Printing it hides the password; `render_as_string(hide_password=False)` does not."""
        return self.engine.url

    @contextmanager
    def exclusive(self, name: str) -> Iterator[Connection]:
        """A transaction that holds the lock of this name. Postgres frees the lock if the process dies."""
        with self.engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))
            yield connection


@contextmanager
def open_database(settings: Settings) -> Iterator[Database]:
    """Connect to the outside database if one is set, or else the embedded one, and migrate it."""
    url = settings.database_url
    with _outside_engine(url) if url else _embedded_engine(settings.home) as engine:
        migrate(engine)
        try:
            yield Database(engine)
        except OperationalError as error:
            raise DatabaseError(say("database-lost", reason=first_line(error.orig or error))) from None


@contextmanager
def _pooled_engine(url: URL) -> Iterator[Engine]:
    engine = create_engine(
        url,
        pool_pre_ping=True,
        pool_size=IDLE_CONNECTIONS,
        max_overflow=EXTRA_CONNECTIONS,
        # A statement's values can be a player's private notes, and errors end up in run logs.
        hide_parameters=True,
        use_native_hstore=False,
        client_encoding="utf8",
    )
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def _embedded_engine(home: Path) -> Iterator[Engine]:
    server = EmbeddedServer(home / "postgres")
    with server.lease() as url, _pooled_engine(url) as engine:

        @event.listens_for(engine, "do_connect")
        def connect_or_restart(dialect: Dialect, _record: Any, _args: Any, params: dict[str, Any]) -> Any:
            try:
                return dialect.connect(**params)
            except psycopg2.OperationalError:
                _, address = dialect.create_connect_args(server.ensure_running())
                return dialect.connect(**{**params, **address})

        yield engine


@contextmanager
def _outside_engine(secret: SecretStr) -> Iterator[Engine]:
    url = outside_url(secret)
    with _pooled_engine(url) as engine:
        try:
            engine.connect().close()
        except (DBAPIError, ArgumentError) as error:
            reason = first_line(getattr(error, "orig", error))
            raise DatabaseError(say("database-unreachable", reason=reason)) from None
        yield engine


def outside_url(secret: SecretStr) -> URL:
    """The URL with the driver that Dagster needs, and its password where printing hides it."""
    try:
        url = make_url(secret.get_secret_value())
    except ArgumentError, ValueError:
        raise DatabaseError(say("database-bad_url")) from None
    # After an unescaped @ the rest of the password is read as the address, which errors quote.
    if url.get_backend_name() not in SCHEMES or secret.get_secret_value().count("@") > 1:
        raise DatabaseError(say("database-bad_url"))
    query = {"connect_timeout": str(CONNECT_SECONDS), **url.query}
    password = query.pop("password", url.password)
    return url.set(drivername=DRIVER, query=query, password=str(password) if password else None)
