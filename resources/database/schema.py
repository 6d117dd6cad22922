"""The product's tables, and bringing a database up to their newest revision."""

from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, func, select, text
from sqlalchemy.exc import DBAPIError

from resources.errors import DatabaseError, first_line
from resources.messages import say

metadata = MetaData()

MIGRATIONS = Path(__file__).parent / "migrations"
# Dagster keeps its own revision in `alembic_version`, in the same database.
VERSION_TABLE = "riftcoach_version"
SCHEMA_LOCK = int.from_bytes(b"riftddl")


def known_revisions() -> list[str]:
    """The revisions, oldest first. They are read from file names because Alembic is slow to import."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9][0-9][0-9][0-9]*.py"))


def has_table(connection: Connection, name: str) -> bool:
    # to_regclass has a cache, which can miss a table made while this transaction waited for the lock.
    query = text("SELECT 1 FROM pg_tables WHERE tablename = :name AND schemaname = current_schema()")
    return connection.scalar(query, {"name": name}) is not None


def stored_revision(connection: Connection) -> str | None:
    if not has_table(connection, VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return revision


def lock_schema(connection: Connection) -> None:
    """Wait until no other process is changing tables. The lock ends with the transaction."""
    connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))


def migrate(engine: Engine) -> None:
    """Apply every missing revision in one transaction, so that an interrupted upgrade leaves no trace."""
    try:
        with engine.begin() as connection:
            if _is_behind(connection):
                lock_schema(connection)
                if _is_behind(connection):
                    _upgrade(connection)
    except DBAPIError as error:
        reason = first_line(error.orig or error)
        raise DatabaseError(
            say("database-no_pgvector" if '"vector"' in reason else "database-schema_failed", reason=reason)
        ) from None


def _is_behind(connection: Connection) -> bool:
    stored, known = stored_revision(connection), known_revisions()
    if stored is not None and stored not in known:
        raise DatabaseError(say("database-newer", stored=stored, known=known[-1]))
    return stored != known[-1]


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
