"""Each tracked player's last poll for new games, and why it failed."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from resources.database import Database, metadata
from riftcoach_assets.players.store import player_column

POLLS = sa.Table(
    "polls",
    metadata,
    player_column(primary_key=True),
    # The match ids are null until Riot has been asked once.
    sa.Column("seen", JSONB(none_as_null=True)),
    sa.Column("polled_at", sa.DateTime(timezone=True), nullable=False, server_default="1970-01-01"),
    sa.Column("error", sa.Text),
    # This is a `Backlog`, or null until the player's first turn at older games.
    sa.Column("backlog", JSONB(none_as_null=True)),
    # This is the error's key in the catalogues.
    sa.Column("error_code", sa.Text),
)
KEY_FAULTS = ("riot-KeyMissing", "riot-KeyRejected")
OUTAGES = ("riot-Outage", "riot-RequestFailed", "riot-Throttled")


class PollError(NamedTuple):
    text: str
    code: str | None = None

    @property
    def stops_everyone(self) -> bool:
        return self.code in (*KEY_FAULTS, *OUTAGES)


def poll_errors(database: Database) -> dict[int, PollError]:
    with database.engine.connect() as connection:
        failed = sa.select(POLLS.c.player_id, POLLS.c.error, POLLS.c.error_code).where(
            POLLS.c.error.is_not(None)
        )
        return {row.player_id: PollError(row.error, row.error_code) for row in connection.execute(failed)}


def record_stall(database: Database, error: PollError, spared: Sequence[int] = ()) -> None:
    """Records an error, such as a refused key, for all but the `spared`. Nobody's next poll is put off."""
    changed = POLLS.c.error.is_distinct_from(error.text) | POLLS.c.error_code.is_(None)
    with database.engine.begin() as connection:
        stalled = POLLS.update().where(changed, POLLS.c.player_id.not_in(spared))
        connection.execute(stalled.values(error=error.text, error_code=error.code))


def retry_failed_polls(database: Database) -> None:
    with database.engine.begin() as connection:
        failed = POLLS.update().where(POLLS.c.error.is_not(None))
        connection.execute(failed.values(error=None, error_code=None, polled_at=sa.text("DEFAULT")))
