"""After a turn, its summary, decisions, mood and breakthrough are saved beside the player's words."""

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import BaseModel, BeforeValidator, OnErrorOmit

from resources.database import metadata
from resources.errors import RiftCoachError
from riftcoach_assets.memory.conversations import Turn, conversation_column, created_column, is_not_forgotten
from riftcoach_assets.memory.recall import remember
from riftcoach_assets.memory.records import suggest, validated_value
from riftcoach_assets.players.store import Player, player_column

LONGEST_NOTE, MOST_A_TURN = 300, 5
Note = Annotated[
    str,
    BeforeValidator(
        lambda v: " ".join(v.replace("\0", "").split())[:LONGEST_NOTE] if isinstance(v, str) else ""
    ),
]
FirstFew = BeforeValidator(lambda value: value[:MOST_A_TURN] if isinstance(value, list) else [])


def _log_table(name: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        player_column(nullable=False, index=True),
        conversation_column("SET NULL"),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("quote", sa.Text, nullable=False),
        sa.Column("inferred", sa.Boolean, nullable=False, server_default="true"),
        created_column(),
    )


# The first table logs the player's moods, and the second the breakthroughs that the coach has seen.
RELATIONSHIPS, EVOLUTION_LOG = _log_table("relationships"), _log_table("evolution_log")


class InferredDecision(BaseModel):
    topic: Note = ""
    text: Note


class Suggestion(BaseModel):
    key: Note
    value: Any


class Inferred(BaseModel):
    """A model inferred this from a turn. Any part that is malformed is left out."""

    summary: Note = ""
    decisions: Annotated[list[OnErrorOmit[InferredDecision]], FirstFew] = []
    mood: Note = ""
    breakthrough: Note = ""
    suggestions: Annotated[list[OnErrorOmit[Suggestion]], FirstFew] = []


def newest_texts(connection: sa.Connection, log: sa.Table, player_id: int, count: int) -> list[str]:
    theirs = sa.select(log.c.text).where(log.c.player_id == player_id, is_not_forgotten(log))
    return list(connection.scalars(theirs.order_by(log.c.id.desc()).limit(count)))


def write_back(connection: sa.Connection, player: Player, turn: Turn, inferred: Inferred) -> None:
    origin: dict[str, Any] = {"conversation_id": turn.conversation_id, "quote": turn.said}
    remember_turn = partial(remember, connection, player.id, turn=turn.turn, **origin)
    summary = inferred.summary or turn.said[:LONGEST_NOTE]
    remember_turn(kind="turn", long_term=False, text=summary, inferred=bool(inferred.summary))
    for decision in inferred.decisions:
        if decision.text:
            # The prefix keeps a model's topic from superseding a review's.
            topic = f"said/{decision.topic.casefold()}" if decision.topic else None
            remember_turn(kind="decision", long_term=True, topic=topic, text=decision.text, inferred=True)
    for log, text in ((RELATIONSHIPS, inferred.mood), (EVOLUTION_LOG, inferred.breakthrough)):
        if text and [text] != newest_texts(connection, log, player.id, 1):
            connection.execute(log.insert().values(player_id=player.id, text=text, **origin))
    for suggestion in inferred.suggestions:
        with suppress(RiftCoachError):
            if value := validated_value(player, suggestion.key, suggestion.value):
                suggest(connection, player, suggestion.key, value, "model", **origin)
