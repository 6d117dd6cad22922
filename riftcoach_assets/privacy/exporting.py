"""All of an owner's data as one JSON value, written a review at a time."""

import gzip
import json
import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from resources.artifacts import Artifacts
from resources.database import Database
from riftcoach_assets.briefings.stored import briefings_of
from riftcoach_assets.memory import conversations, personas, plans, recall, records, write_backs
from riftcoach_assets.notifications.webhook import EVENTS
from riftcoach_assets.players.polls import POLLS
from riftcoach_assets.players.store import PLAYERS, PUUIDS, VISIBLE
from riftcoach_assets.reviews.index import REVIEWS, owner_files
from riftcoach_assets.teams.store import MEMBERS, TEAMS
from riftcoach_assets.tracking.pending_reviews import PENDING_REVIEWS

FORMAT_VERSION = 1
EXPORTED = (
    PLAYERS,
    PUUIDS,
    POLLS,
    PENDING_REVIEWS,
    EVENTS,
    REVIEWS,
    TEAMS,
    MEMBERS,
    plans.PLANS,
    records.RECORDS,
    records.CANDIDATES,
    conversations.CONVERSATIONS,
    conversations.MESSAGES,
    conversations.RUNTIME_STATES,
    recall.MEMORIES,
    recall.VECTORS,
    write_backs.RELATIONSHIPS,
    write_backs.EVOLUTION_LOG,
    personas.PERSONAS,
    personas.THINKING_PATHS,
    personas.VALUE_ANCHORS,
    personas.ANTI_PATTERNS,
)


def _is_visible(table: sa.Table) -> sa.ColumnElement[bool]:
    """A conversation that is being forgotten is hidden at once, though deleting it may have to wait."""
    if table is conversations.CONVERSATIONS:
        return table.c.forgetting.is_(None)
    if "conversation_id" in table.c:
        return conversations.is_not_forgotten(table, accepted=table is records.RECORDS)
    return sa.true()


def _owned(table: sa.Table, owner: str) -> sa.ColumnElement[bool]:
    players = sa.select(PLAYERS.c.id).where(PLAYERS.c.owner == owner, VISIBLE)
    if table is PLAYERS:
        return table.c.id.in_(players)
    if "player_id" in table.c:
        return table.c.player_id.in_(players)
    if "conversation_id" in table.c:
        theirs = conversations.CONVERSATIONS
        return table.c.conversation_id.in_(sa.select(theirs.c.id).where(theirs.c.player_id.in_(players)))
    return table.c.owner == owner


def _json(value: object) -> str:
    return json.dumps(
        value, ensure_ascii=False, default=lambda v: v.to_list() if hasattr(v, "to_list") else str(v)
    )


def _text_of(name: str, data: bytes) -> str | None:
    try:
        return (gzip.decompress(data) if name.endswith(".gz") else data).decode(errors="replace")
    except OSError, EOFError, zlib.error:
        return None


def exported(database: Database, artifacts: Artifacts, owner: str) -> Iterator[str]:
    """Yields the JSON in pieces, because it holds every review's files. The tables are one snapshot."""
    with database.engine.connect().execution_options(isolation_level="REPEATABLE READ") as connection:
        queries = {
            t.name: sa.select(t).where(_owned(t, owner), _is_visible(t)).order_by(*t.primary_key)
            for t in EXPORTED
        }
        tables: dict[str, Any] = {
            name: list(map(dict, connection.execute(q).mappings())) for name, q in queries.items()
        }
    yield _json({"format_version": FORMAT_VERSION, "owner": owner, **tables})[:-1] + ', "review_files": {'
    folders = {each["id"]: owner_files(artifacts, owner).under(each["id"]) for each in tables[REVIEWS.name]}
    folders |= {each.id: each.files for each in briefings_of(artifacts, owner, "team")}
    for place, (id, folder) in enumerate(folders.items()):
        read = {name: folder.read_if_possible(name) for name in folder.names()}
        files = {name: None if data is None else _text_of(name, data) for name, data in read.items()}
        yield f"{', ' if place else ''}{_json(id)}: {_json(files)}"
    yield "}}\n"
