"""Conversations, each with one player. A turn is a message and the coach's reply."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects.postgresql import JSONB

from resources.database import Database, metadata
from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.gate.statements import Statement
from riftcoach_assets.players.store import PLAYERS, VISIBLE, Player, player_column


def created_column() -> sa.Column[Any]:
    return sa.Column("created_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now())


def conversation_column(on_delete: str, **options: Any) -> sa.Column[int]:
    return sa.Column(
        "conversation_id", sa.Integer, sa.ForeignKey("conversations.id", ondelete=on_delete), **options
    )


CONVERSATIONS = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    player_column(nullable=False, index=True),
    # `forget` sets this to `messages`, or to `derived` if the records accepted from them must go too.
    sa.Column("forgetting", sa.Text),
    created_column(),
)
MESSAGES = sa.Table(
    "messages",
    metadata,
    conversation_column("CASCADE", primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("message_id", sa.Text, nullable=False),
    sa.Column("said", sa.Text, nullable=False),
    # This is null until the program has written the coach's reply.
    sa.Column("reply", sa.Text),
    sa.Column("statements", JSONB, nullable=False, server_default="[]"),
    created_column(),
    sa.UniqueConstraint("conversation_id", "message_id"),
)
# This table holds each conversation's `RuntimeState`.
RUNTIME_STATES = sa.Table(
    "runtime_states",
    metadata,
    conversation_column("CASCADE", primary_key=True),
    sa.Column("state", JSONB, nullable=False),
)


def is_not_forgotten(table: sa.Table, *, accepted: bool = False) -> sa.ColumnElement[bool]:
    """Leaves out the rows of forgotten conversations. `accepted` rows are left out only after `--derived`."""
    marks = ("derived",) if accepted else ("messages", "derived")
    forgetting = sa.select(CONVERSATIONS.c.id).where(CONVERSATIONS.c.forgetting.in_(marks))
    return table.c.conversation_id.is_(None) | table.c.conversation_id.not_in(forgetting)


class BadMessage(RiftCoachError):
    """This message is refused, and the conversation can go on."""


class Turn(BaseModel):
    conversation_id: int
    turn: int
    message_id: str
    said: str
    reply: str | None
    statements: list[Statement] = []
    """The reply in parts, each claim with the games behind it. A reply of fixed words has none."""


class TurnRange(BaseModel):
    """These turns have been compressed to a list of their topics."""

    first_turn: int
    last_turn: int
    topics: list[str]


class RuntimeState(BaseModel):
    context: int = 1
    compressed_to: int = 0
    """The turns up to this one are in `stretches` or, after a flush, only in long-term memory."""
    stretches: list[TurnRange] = []
    tokens: int = 0
    """This counts the tokens of the turns after `compressed_to`."""


@dataclass(frozen=True)
class ConversationListing:
    id: int
    created_at: datetime
    turns: int


def conversations_of(database: Database, player: Player) -> list[ConversationListing]:
    """Lists the player's conversations, the newest first."""
    turns = sa.select(sa.func.count()).where(MESSAGES.c.conversation_id == CONVERSATIONS.c.id)
    theirs = sa.select(CONVERSATIONS.c.id, CONVERSATIONS.c.created_at, turns.label("turns")).where(
        CONVERSATIONS.c.player_id == player.id, CONVERSATIONS.c.forgetting.is_(None)
    )
    with database.engine.connect() as connection:
        return [ConversationListing(*row) for row in connection.execute(theirs.order_by(sa.desc("id")))]


def open_conversation(database: Database, player: Player, *, new: bool = False) -> int:
    with database.exclusive(f"conversations/{player.id}") as connection:
        if not new and (earlier := conversations_of(database, player)):
            return earlier[0].id
        start = CONVERSATIONS.insert().values(player_id=player.id).returning(CONVERSATIONS.c.id)
        conversation = int(connection.execute(start).scalar_one())
        connection.execute(RUNTIME_STATES.insert().values(conversation_id=conversation, state={}))
        return conversation


def lock_conversation(connection: sa.Connection, conversation: int) -> None:
    """Fails if the conversation is forgotten. Otherwise it makes `forget` wait for this transaction."""
    live = CONVERSATIONS.c.id == conversation, CONVERSATIONS.c.forgetting.is_(None), VISIBLE
    held = sa.select(CONVERSATIONS.c.id).join(PLAYERS).where(*live).with_for_update(read=True)
    if connection.scalar(held) is None:
        raise RiftCoachError(say("chat-gone"))


def receive(database: Database, conversation: int, message_id: str, said: str) -> Turn:
    """Stores the message before anything else can fail. The same id again gives the same turn."""
    with database.engine.begin() as connection:
        lock_conversation(connection, conversation)
        here = MESSAGES.c.conversation_id == conversation
        same_id = sa.select(MESSAGES).where(here, MESSAGES.c.message_id == message_id)
        row = connection.execute(same_id).mappings().first()
        if row is None:
            last = sa.select(sa.func.coalesce(sa.func.max(MESSAGES.c.turn), 0)).where(here).scalar_subquery()
            new = MESSAGES.insert().values(
                conversation_id=conversation, turn=last + 1, message_id=message_id, said=said
            )
            row = connection.execute(new.returning(MESSAGES)).mappings().one()
    if row["said"] != said:
        raise BadMessage(say("chat-id_reused", id=message_id))
    return Turn.model_validate(row)


def save_reply(connection: sa.Connection, turn: Turn) -> None:
    this = MESSAGES.c.conversation_id == turn.conversation_id, MESSAGES.c.turn == turn.turn
    connection.execute(
        MESSAGES.update().where(*this).values(turn.model_dump(include={"reply", "statements"}))
    )


def turns_of(database: Database, conversation: int) -> list[Turn]:
    theirs = sa.select(MESSAGES).where(MESSAGES.c.conversation_id == conversation).order_by(MESSAGES.c.turn)
    with database.engine.connect() as connection:
        return [Turn.model_validate(row) for row in connection.execute(theirs).mappings()]


def turns_before(connection: sa.Connection, turn: Turn, count: int) -> list[Turn]:
    """Returns the last `count` turns before this one, the oldest first."""
    earlier = MESSAGES.c.conversation_id == turn.conversation_id, MESSAGES.c.turn < turn.turn
    rows = connection.execute(
        sa.select(MESSAGES).where(*earlier).order_by(MESSAGES.c.turn.desc()).limit(count)
    )
    return [Turn.model_validate(row) for row in rows.mappings()][::-1]


def runtime_state(connection: sa.Connection, conversation: int) -> RuntimeState:
    stored = sa.select(RUNTIME_STATES.c.state).where(RUNTIME_STATES.c.conversation_id == conversation)
    return RuntimeState.model_validate(connection.scalar(stored) or {})


def save_state(connection: sa.Connection, conversation: int, state: RuntimeState) -> None:
    this = RUNTIME_STATES.c.conversation_id == conversation
    connection.execute(RUNTIME_STATES.update().where(this).values(state=state.model_dump()))
