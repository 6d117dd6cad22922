"""Typed memory. Every write starts as a candidate, and accepting one makes the next version of a record."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError
from sqlalchemy.dialects.postgresql import JSONB

from knowledge.notes import parse_role
from resources.database import Database, metadata
from resources.errors import RiftCoachError
from resources.messages import Lang, say
from resources.settings import base_language
from riftcoach_assets.memory.conversations import conversation_column, created_column, is_not_forgotten
from riftcoach_assets.metrics.metric import Focus
from riftcoach_assets.players.store import Player, player_column

Source = Literal["user", "program", "model"]
Tone = Literal["direct", "encouraging", "detailed"]
CANDIDATES_LAST = timedelta(days=14)
Lower = BeforeValidator(lambda value: str(value).strip().lower())
Listed = BeforeValidator(
    lambda v: [part.strip() for part in re.split("[,，、;]", v) if part.strip()] if isinstance(v, str) else v
)
Champion = Annotated[str, Field(min_length=1, max_length=40)]
PREFERENCES: dict[str, Any] = {
    "language": Annotated[Lang, BeforeValidator(lambda value: base_language(str(value)))],
    "tone": Annotated[Tone, Lower],
    "focus": Annotated[Focus, Lower],
}
PROFILE: dict[str, Any] = {
    "role": Annotated[str, BeforeValidator(lambda value: parse_role(str(value)))],
    "champion_pool": Annotated[list[Champion], Listed, Field(min_length=1, max_length=20)],
}
# One for each set of games reviewed.
REVIEW_PREFIX = "review/"


def _columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
        player_column(nullable=False, index=True),
        sa.Column("key", sa.Text, nullable=False),
        # Null for a value that was cleared.
        sa.Column("value", JSONB(none_as_null=True)),
        sa.Column("source", sa.Text, nullable=False),
        conversation_column("SET NULL"),
        created_column(),
    ]


CANDIDATES = sa.Table(
    "memory_candidates",
    metadata,
    *_columns(),
    sa.Column("quote", sa.Text),
    sa.Column("expected_version", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False, server_default="pending"),
)
RECORDS = sa.Table(
    "memory_records",
    metadata,
    *_columns(),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("active", sa.Boolean, nullable=False, server_default="true"),
    sa.UniqueConstraint("player_id", "key", "version"),
    sa.Index(
        "memory_records_one_active", "player_id", "key", unique=True, postgresql_where=sa.text("active")
    ),
)
WAITING = (CANDIDATES.c.status == "pending") & (CANDIDATES.c.created_at > sa.func.now() - CANDIDATES_LAST)


@dataclass(frozen=True)
class _Written:
    id: int
    player_id: int
    key: str
    value: Any
    source: Source
    conversation_id: int | None
    created_at: datetime


@dataclass(frozen=True)
class Record(_Written):
    version: int
    active: bool


@dataclass(frozen=True)
class Candidate(_Written):
    quote: str | None
    expected_version: int
    status: str


def checked(player: Player, key: str, value: object) -> object:
    types = PREFERENCES | PROFILE
    if key not in types:
        raise RiftCoachError(say("memory-unknown_key", key=key, keys=", ".join(types)))
    if key in PROFILE and not player.is_coached:
        raise RiftCoachError(say("memory-no_profile", name=player.name))
    try:
        return None if value is None else TypeAdapter(types[key]).validate_python(value)
    except ValidationError as error:
        raise RiftCoachError(say("memory-bad_value", key=key, reason=error.errors()[0]["msg"])) from None


def suggest(
    connection: sa.Connection, player: Player, key: str, value: object, source: Source, **origin: object
) -> int:
    """A candidate, against the version of this moment."""
    row = {"player_id": player.id, "key": key, "value": value, "source": source, **origin}
    insert = CANDIDATES.insert().values(**row, expected_version=_version(connection, player.id, key))
    return int(connection.execute(insert.returning(CANDIDATES.c.id)).scalar_one())


def write(
    database: Database, player: Player, key: str, value: object, source: Literal["user", "program"]
) -> None:
    """Accepted at once. What the program computes never replaces what the user chose."""
    with database.exclusive(f"records/{player.id}") as connection:
        current = connection.execute(sa.select(RECORDS).where(_of(player.id, key), RECORDS.c.active)).first()
        chosen = current is not None and current.source != "program" and current.value is not None
        if source == "user" or not (chosen or (current and current.value == value)):
            _accept(connection, player, suggest(connection, player, key, value, source))


def accept(database: Database, player: Player, candidate: int) -> None:
    with database.exclusive(f"records/{player.id}") as connection:
        _accept(connection, player, candidate)


def reject(database: Database, player: Player, candidate: int) -> None:
    with database.engine.begin() as connection:
        _decide(connection, player, candidate, "rejected")


def _decide(connection: sa.Connection, player: Player, candidate: int, status: str) -> sa.Row[Any]:
    this = (
        CANDIDATES.c.id == candidate,
        CANDIDATES.c.player_id == player.id,
        WAITING,
        is_not_forgotten(CANDIDATES),
    )
    row = connection.execute(
        CANDIDATES.update().where(*this).values(status=status).returning(CANDIDATES)
    ).first()
    if row is None:
        raise RiftCoachError(say("memory-no_candidate", id=candidate))
    return row


def _accept(connection: sa.Connection, player: Player, candidate: int) -> None:
    row = _decide(connection, player, candidate, "accepted")
    if row.key in PROFILE:
        checked(player, row.key, row.value)
    if _version(connection, player.id, row.key) != row.expected_version:
        raise RiftCoachError(say("memory-stale", key=row.key))
    connection.execute(RECORDS.update().where(_of(player.id, row.key)).values(active=False))
    kept = {name: getattr(row, name) for name in ("player_id", "key", "value", "source", "conversation_id")}
    connection.execute(RECORDS.insert().values(**kept, version=row.expected_version + 1))


def delete_accepted(connection: sa.Connection, conversation: int) -> None:
    """The records that were accepted from a conversation. What each had replaced holds again."""
    accepted = RECORDS.delete().where(RECORDS.c.conversation_id == conversation)
    for row in connection.execute(accepted.returning(RECORDS)).all():
        if row.active:
            before = RECORDS.c.version == _version(connection, row.player_id, row.key)
            connection.execute(
                RECORDS.update().where(_of(row.player_id, row.key), before).values(active=True)
            )


def _of(player_id: int, key: str) -> sa.ColumnElement[bool]:
    return (RECORDS.c.player_id == player_id) & (RECORDS.c.key == key)


def _version(connection: sa.Connection, player_id: int, key: str) -> int:
    return connection.scalar(sa.select(sa.func.max(RECORDS.c.version)).where(_of(player_id, key))) or 0


def records_of(database: Database, player: Player, *, history: bool = False) -> list[Record]:
    """Oldest first. A player who is only observed shows no profile, whatever they once had."""
    hidden = () if player.is_coached else tuple(PROFILE)
    current = sa.true() if history else RECORDS.c.active & RECORDS.c.value.is_not(None)
    theirs = (
        RECORDS.c.player_id == player.id,
        RECORDS.c.key.not_in(hidden),
        is_not_forgotten(RECORDS, accepted=True),
        current,
    )
    with database.engine.connect() as connection:
        return [Record(*row) for row in connection.execute(sa.select(RECORDS).where(*theirs).order_by("id"))]


def chosen_by(database: Database, player: Player) -> dict[str, Any]:
    """The preferences and profile that the user entered or accepted."""
    return {record.key: record.value for record in records_of(database, player) if record.source != "program"}


def candidates_of(database: Database, player: Player) -> list[Candidate]:
    theirs = sa.select(CANDIDATES).where(
        CANDIDATES.c.player_id == player.id, WAITING, is_not_forgotten(CANDIDATES)
    )
    with database.engine.connect() as connection:
        return [Candidate(*row) for row in connection.execute(theirs.order_by("id"))]
