"""Wiping deleted rows from the embedded server's files.

Postgres leaves a deleted row in its table and indexes, among the planner's samples and in the write-ahead
log. So every table is written afresh, and the log moves on to new files.
"""

from collections.abc import Callable

from psycopg2.errors import LockNotAvailable
from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import OperationalError

WaitUntil = Callable[[Callable[[], bool]], None]

TABLES = (
    "SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"
)
OLDER_TRANSACTIONS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    " AND greatest(age(backend_xmin), age(backend_xid)) >= age(CAST(CAST(:now AS xid8) AS xid))"
)
NEW_TRANSACTION = text("SELECT pg_current_xact_id()::text")
LAST_LOG_FILE = text("SELECT max(name) FROM pg_ls_waldir() WHERE name ~ '^[0-9A-F]{24}$'")
CURRENT_LOG_FILE = text("SELECT pg_walfile_name(pg_current_wal_insert_lsn())")


def wipe(engine: Engine, until: WaitUntil) -> None:
    """`until` calls its argument until that is true, and raises when it has waited long enough."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        # This connection's settings are changed, so it must not go back to the pool.
        connection.detach()
        # While a rewrite waits for a table, everyone else waits behind it.
        connection.exec_driver_sql("SET lock_timeout = '200ms'")
        _wait_for_older_transactions(connection, until)
        connection.exec_driver_sql(
            "DELETE FROM pg_statistic USING pg_class"
            " WHERE starelid = pg_class.oid AND relnamespace = 'public'::regnamespace"
        )
        _wait_for_older_transactions(connection, until)
        tables = ["pg_statistic", *connection.scalars(text(TABLES))]

        def all_rewritten() -> bool:
            tables[:] = [table for table in tables if not _rewrite(connection, table)]
            return not tables

        until(all_rewritten)
        _replace_log(connection)


def _wait_for_older_transactions(connection: Connection, until: WaitUntil) -> None:
    """A rewrite keeps the deleted rows that an open transaction could still see."""
    now = connection.scalar(NEW_TRANSACTION)
    until(lambda: not connection.scalar(OLDER_TRANSACTIONS, {"now": now}))


def _rewrite(connection: Connection, table: str) -> bool:
    try:
        connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {table}")
    except OperationalError as error:
        if not isinstance(error.orig, LockNotAvailable):
            raise
        return False
    return True


def _replace_log(connection: Connection) -> None:
    """Files ahead of the current one may be old ones kept for reuse. A checkpoint deletes those behind it."""
    last = connection.scalar(LAST_LOG_FILE)
    while connection.scalar(CURRENT_LOG_FILE) <= last:
        # With nothing written since the last switch, Postgres would not switch again.
        connection.execute(NEW_TRANSACTION)
        connection.exec_driver_sql("SELECT pg_switch_wal()")
    connection.exec_driver_sql("CHECKPOINT")
