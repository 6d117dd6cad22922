"""How a run shows that its process is alive, whichever machine it is on."""

import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from resources.database import Database, DatabaseError, metadata

BEAT_SECONDS = 3
SILENCE = timedelta(seconds=20)
HEARTBEATS = sa.Table(
    "run_heartbeats",
    metadata,
    sa.Column("run_id", sa.Text, primary_key=True),
    sa.Column("beat_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
)


@contextmanager
def heartbeat(database: Database, run_id: str, is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """A run that is no longer wanted is interrupted, as by Ctrl-C."""
    beat = insert(HEARTBEATS).values(run_id=run_id)
    beat = beat.on_conflict_do_update(index_elements=["run_id"], set_={"beat_at": sa.func.now()})
    ended = threading.Event()
    # Only the main thread hears a signal.
    can_interrupt = threading.current_thread() is threading.main_thread()

    def keep_beating() -> None:
        nonlocal can_interrupt
        while not ended.is_set():
            # The run itself finds out if the database stays away.
            with suppress(sa.exc.SQLAlchemyError, DatabaseError):
                with database.engine.begin() as connection:
                    connection.execute(beat)
                if can_interrupt and is_unwanted():
                    can_interrupt = False
                    _interrupt()
            ended.wait(BEAT_SECONDS)

    thread = threading.Thread(target=keep_beating, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def _interrupt() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        # Sent to the thread itself, it also ends a wait for the network.
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def any_is_alive(database: Database, run_ids: Collection[str]) -> bool:
    lately = HEARTBEATS.c.run_id.in_(run_ids), HEARTBEATS.c.beat_at > sa.func.now() - SILENCE
    with database.engine.connect() as connection:
        return bool(connection.scalar(sa.select(sa.exists().where(*lately))))


def silent_runs(database: Database, started: Collection[str]) -> list[str]:
    """The started runs that have had no heartbeat lately. A run that is first seen now counts as alive."""
    cutoff = sa.func.now() - SILENCE
    with database.engine.begin() as connection:
        connection.execute(
            HEARTBEATS.delete().where(HEARTBEATS.c.run_id.not_in(started), HEARTBEATS.c.beat_at < cutoff)
        )
        if started:
            connection.execute(
                insert(HEARTBEATS).values([{"run_id": id} for id in started]).on_conflict_do_nothing()
            )
        # Nobody could be heard while Postgres was down.
        quiet = HEARTBEATS.c.beat_at < cutoff, sa.func.pg_postmaster_start_time() < cutoff
        return list(connection.scalars(sa.select(HEARTBEATS.c.run_id).where(*quiet)))
