"""Typed memory. Every write starts as a candidate, and accepting one makes the next version of a record."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError
from sqlalchemy.dialects.postgresql import JSONB

from knowledge.glossary import Focus
from knowledge.notes import parse_role
from resources.database import Database, metadata
from resources.errors import RiftCoachError
from resources.messages import Lang, say
from resources.settings import base_language
from riftcoach_assets.memory.conversations import conversation_column, created_column, is_not_forgotten
from riftcoach_assets.players.store import Player, player_column

Source = Literal["user", "program", "model"]
Tone = Literal["direct", "encouraging", "detailed"]
CANDIDATE_LIFETIME = timedelta(days=14)
Lowercased = BeforeValidator(lambda value: str(value).strip().lower())
SplitIntoList = BeforeValidator(
    lambda v: [part.strip() for part in re.split("[,，、;]", v) if part.strip()] if isinstance(v, str) else v
)
Champion = Annotated[str, Field(min_length=1, max_length=40)]
PREFERENCES: dict[str, Any] = {
    "language": Annotated[Lang, BeforeValidator(lambda value: base_language(str(value)))],
    "tone": Annotated[Tone, Lowercased],
    "focus": Annotated[Focus, Lowercased],
}
PROFILE: dict[str, Any] = {
    "role": Annotated[str, BeforeValidator(lambda value: parse_role(str(value)))],
    "champion_pool": Annotated[list[Champion], SplitIntoList, Field(min_length=1, max_length=20)],
}
# A record with this prefix is kept for each set of games reviewed.
REVIEW_PREFIX = "review/"


def _columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
        player_column(nullable=False, index=True),
        sa.Column("key", sa.Text, nullable=False),
        # The value is null once it has been cleared.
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


@dataclass(frozen=True)
class _SharedColumns:
    id: int
    player_id: int
    key: str
    value: Any
    source: Source
    conversation_id: int | None
    created_at: datetime


@dataclass(frozen=True)
class Record(_SharedColumns):
    version: int
    active: bool


@dataclass(frozen=True)
class Candidate(_SharedColumns):
    quote: str | None
    expected_version: int
    status: str


def validated_value(player: Player, key: str, value: object) -> object:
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
    """Adds a candidate, which can be accepted only while the record stays at its present version."""
    row = {"player_id": player.id, "key": key, "value": value, "source": source, **origin}
    insert = CANDIDATES.insert().values(**row, expected_version=_newest_version(connection, player.id, key))
    return int(connection.execute(insert.returning(CANDIDATES.c.id)).scalar_one())


def write(
    database: Database, player: Player, key: str, value: object, source: Literal["user", "program"]
) -> None:
    """Writes and accepts a value at once. What the program computes never replaces what the user chose."""
    with database.exclusive(f"records/{player.id}") as connection:
        active = sa.select(RECORDS).where(_versions_of(player.id, key), RECORDS.c.active)
        current = connection.execute(active).first()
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
    this = CANDIDATES.update().where(CANDIDATES.c.id == candidate, _pending_for(player))
    row = connection.execute(this.values(status=status).returning(CANDIDATES)).first()
    if row is None:
        raise RiftCoachError(say("memory-no_candidate", id=candidate))
    return row


def _accept(connection: sa.Connection, player: Player, candidate: int) -> None:
    row = _decide(connection, player, candidate, "accepted")
    if row.key in PROFILE:
        validated_value(player, row.key, row.value)
    if _newest_version(connection, player.id, row.key) != row.expected_version:
        raise RiftCoachError(say("memory-stale", key=row.key))
    connection.execute(RECORDS.update().where(_versions_of(player.id, row.key)).values(active=False))
    kept = {name: getattr(row, name) for name in ("player_id", "key", "value", "source", "conversation_id")}
    connection.execute(RECORDS.insert().values(**kept, version=row.expected_version + 1))


def delete_accepted(connection: sa.Connection, conversation: int) -> None:
    """Deletes the records accepted from a conversation, and restores the versions that they replaced."""
    accepted = RECORDS.delete().where(RECORDS.c.conversation_id == conversation)
    for row in connection.execute(accepted.returning(RECORDS)).all():
        if row.active:
            before = RECORDS.c.version == _newest_version(connection, row.player_id, row.key)
            connection.execute(
                RECORDS.update().where(_versions_of(row.player_id, row.key), before).values(active=True)
            )


def _pending_for(player: Player) -> sa.ColumnElement[bool]:
    is_open = CANDIDATES.c.status == "pending", CANDIDATES.c.created_at > sa.func.now() - CANDIDATE_LIFETIME
    return sa.and_(CANDIDATES.c.player_id == player.id, *is_open, is_not_forgotten(CANDIDATES))


def _versions_of(player_id: int, key: str) -> sa.ColumnElement[bool]:
    return (RECORDS.c.player_id == player_id) & (RECORDS.c.key == key)


def _newest_version(connection: sa.Connection, player_id: int, key: str) -> int:
    newest = sa.select(sa.func.max(RECORDS.c.version)).where(_versions_of(player_id, key))
    return connection.scalar(newest) or 0


def records_of(database: Database, player: Player, *, history: bool = False) -> list[Record]:
    """The oldest comes first. A player who is only observed shows no profile, even if they once had one."""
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
    """Returns the preferences and profile that the user entered or accepted."""
    return {record.key: record.value for record in records_of(database, player) if record.source != "program"}


def candidates_of(database: Database, player: Player) -> list[Candidate]:
    theirs = sa.select(CANDIDATES).where(_pending_for(player))
    with database.engine.connect() as connection:
        return [Candidate(*row) for row in connection.execute(theirs.order_by("id"))]
