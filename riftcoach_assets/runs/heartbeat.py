"""How a run shows that its process is alive, whichever machine it is on."""

import threading
from collections.abc import Collection, Iterator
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
def beating(database: Database, run_id: str) -> Iterator[None]:
    beat = insert(HEARTBEATS).values(run_id=run_id)
    beat = beat.on_conflict_do_update(index_elements=["run_id"], set_={"beat_at": sa.func.now()})
    ended = threading.Event()

    def keep_beating() -> None:
        while not ended.is_set():
            # The run itself finds out if the database stays away.
            with suppress(sa.exc.SQLAlchemyError, DatabaseError), database.engine.begin() as connection:
                connection.execute(beat)
            ended.wait(BEAT_SECONDS)

    thread = threading.Thread(target=keep_beating, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def silent(database: Database, started: Collection[str]) -> list[str]:
    """Of the runs that have started and not ended, those not heard from. A first look counts as a beat."""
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
