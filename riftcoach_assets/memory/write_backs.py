"""What follows a turn. Four write-backs go in at once, marked as inferred, beside the player's words."""

from contextlib import suppress
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import BaseModel, BeforeValidator, OnErrorOmit

from resources.database import metadata
from resources.errors import RiftCoachError
from riftcoach_assets.memory.conversations import Turn, conversation_column, created_column, is_not_forgotten
from riftcoach_assets.memory.recall import remember
from riftcoach_assets.memory.records import checked, suggest
from riftcoach_assets.players.store import Player, player_column

LONGEST_NOTE, MOST_A_TURN = 300, 5
Note = Annotated[
    str,
    BeforeValidator(
        lambda v: " ".join(v.replace("\0", "").split())[:LONGEST_NOTE] if isinstance(v, str) else ""
    ),
]
Few = BeforeValidator(lambda value: value[:MOST_A_TURN] if isinstance(value, list) else [])


def _log(name: str) -> sa.Table:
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


# The player's moods, and the breakthroughs that the coach has seen.
RELATIONSHIPS, EVOLUTION_LOG = _log("relationships"), _log("evolution_log")


class InferredDecision(BaseModel):
    topic: Note = ""
    text: Note


class Suggestion(BaseModel):
    key: Note
    value: Any


class Inferred(BaseModel):
    """What a model made of a turn. Any part that is malformed is left out."""

    summary: Note = ""
    decisions: Annotated[list[OnErrorOmit[InferredDecision]], Few] = []
    mood: Note = ""
    breakthrough: Note = ""
    suggestions: Annotated[list[OnErrorOmit[Suggestion]], Few] = []


def newest_in(connection: sa.Connection, log: sa.Table, player_id: int, count: int) -> list[str]:
    theirs = sa.select(log.c.text).where(log.c.player_id == player_id, is_not_forgotten(log))
    return list(connection.scalars(theirs.order_by(log.c.id.desc()).limit(count)))


def write_back(connection: sa.Connection, player: Player, turn: Turn, inferred: Inferred) -> None:
    origin: dict[str, Any] = {"conversation_id": turn.conversation_id, "quote": turn.said}
    summary: dict[str, Any] = {
        "text": inferred.summary or turn.said[:LONGEST_NOTE],
        "inferred": bool(inferred.summary),
    }
    remember(connection, player.id, kind="turn", long_term=False, turn=turn.turn, **summary, **origin)
    for decision in (decision for decision in inferred.decisions if decision.text):
        # A model's topic cannot take the place of a review's.
        topic = f"said/{decision.topic.casefold()}" if decision.topic else None
        remember(
            connection,
            player.id,
            kind="decision",
            long_term=True,
            turn=turn.turn,
            topic=topic,
            text=decision.text,
            inferred=True,
            **origin,
        )
    for log, text in ((RELATIONSHIPS, inferred.mood), (EVOLUTION_LOG, inferred.breakthrough)):
        if text and [text] != newest_in(connection, log, player.id, 1):
            connection.execute(log.insert().values(player_id=player.id, text=text, **origin))
    for suggestion in inferred.suggestions:
        with suppress(RiftCoachError):
            if value := checked(player, suggestion.key, suggestion.value):
                suggest(connection, player, suggestion.key, value, "model", **origin)
