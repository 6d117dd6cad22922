"""Forgetting, in steps: a mark hides the data at once, and whoever finds a mark finishes the work.

Deleting a marked row deletes its mark, so a row of `erasures` stands in until Postgres's files are wiped.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from resources.database import Database, metadata
from resources.database.wiping import WaitUntil, wipe
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import say
from riftcoach_assets.memory.conversations import CONVERSATIONS
from riftcoach_assets.memory.recall import delete_memories
from riftcoach_assets.memory.records import CANDIDATES, delete_accepted
from riftcoach_assets.memory.write_backs import EVOLUTION_LOG, RELATIONSHIPS
from riftcoach_assets.players.store import PLAYERS, PUUIDS, Player
from riftcoach_assets.reviews.index import REVIEWS, owner_files, reply_cache

ERASURES = sa.Table("erasures", metadata, sa.Column("id", sa.Integer, sa.Identity(), primary_key=True))
MARKS = (
    sa.select(CONVERSATIONS).where(CONVERSATIONS.c.forgetting.is_not(None)),
    sa.select(PLAYERS).where(PLAYERS.c.forgotten),
    sa.select(ERASURES),
)
# Each step waits this long for other processes: in `forget`, and in a command that only found a mark.
FORGET_WAIT_SECONDS, RESUME_WAIT_SECONDS = 120, 2
PAUSE_SECONDS = 0.05


class Unfinished(RiftCoachError):
    """The data is hidden and its mark is still there."""


def hide_conversation(database: Database, conversation: int, *, derived: bool) -> None:
    with database.engine.begin() as connection:
        this = CONVERSATIONS.update().where(CONVERSATIONS.c.id == conversation)
        connection.execute(this.values(forgetting="derived" if derived else "messages"))


def hide_player(database: Database, player: Player) -> None:
    with database.engine.begin() as connection:
        connection.execute(
            PLAYERS.update().where(PLAYERS.c.id == player.id).values(forgotten=True, held_name=None)
        )
        connection.execute(PUUIDS.delete().where(PUUIDS.c.player_id == player.id))


def resume_forgetting(home: Home) -> None:
    """Finishes the deletion that a crash left marked, unless another process is doing it or blocks it."""
    if any(_marked(home.database, mark) for mark in MARKS):
        with suppress(Unfinished):
            finish_forgetting(home, RESUME_WAIT_SECONDS)


def finish_forgetting(home: Home, seconds: float = FORGET_WAIT_SECONDS) -> None:
    def until(is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while not is_done():
            if time.monotonic() > deadline:
                raise Unfinished(say("forget-unfinished"))
            time.sleep(PAUSE_SECONDS)

    database, (conversations, players, erasures) = home.database, MARKS
    with database.engine.begin() as transaction:
        # This polls for the lock, because a statement blocked in `exclusive` would hold up the holder's wipe.
        try_lock = sa.select(sa.func.pg_try_advisory_xact_lock(sa.func.hashtext("forgetting")))
        until(lambda: bool(transaction.scalar(try_lock)))
        for conversation in _marked(database, conversations):
            _delete_conversation(home, conversation)
        for player in _marked(database, players):
            _delete_player(home, player, until)
        if wiped := [erasure.id for erasure in _marked(database, erasures)]:
            if not home.settings.database_url:
                wipe(database.engine, until)
            transaction.execute(ERASURES.delete().where(ERASURES.c.id.in_(wiped)))


def forget_late_run(home: Home, player: Player) -> None:
    """Cleans up when a player is forgotten during a command, whose run `forget` may not have seen."""
    from riftcoach_assets.privacy.run_logs import delete_run_logs

    delete_run_logs(home.instance, home.database, player.key, player.name)
    with home.database.engine.begin() as connection:
        connection.execute(ERASURES.insert())
    finish_forgetting(home)


def _marked(database: Database, mark: sa.Select[Any]) -> list[sa.Row[Any]]:
    with database.engine.connect() as connection:
        return list(connection.execute(mark))


def _delete_conversation(home: Home, conversation: sa.Row[Any]) -> None:
    # A cached draft was written with the conversation in its prompt.
    reply_cache(home.artifacts, conversation.player_id).delete_all()
    with home.database.engine.begin() as connection:
        delete_memories(connection, conversation.id)
        for table in (RELATIONSHIPS, EVOLUTION_LOG, CANDIDATES):
            connection.execute(table.delete().where(table.c.conversation_id == conversation.id))
        if conversation.forgetting == "derived":
            delete_accepted(connection, conversation.id)
        connection.execute(CONVERSATIONS.delete().where(CONVERSATIONS.c.id == conversation.id))
        connection.execute(ERASURES.insert())


def _delete_player(home: Home, player: sa.Row[Any], until: WaitUntil) -> None:
    from riftcoach_assets.privacy.run_logs import delete_run_logs, runs_have_stopped

    until(lambda: runs_have_stopped(home.instance, home.database, player.key))
    _delete_files(home, player)
    delete_run_logs(home.instance, home.database, player.key, player.name)
    with home.database.engine.begin() as connection:
        connection.execute(PLAYERS.delete().where(PLAYERS.c.id == player.id))
        connection.execute(ERASURES.insert())


def _delete_files(home: Home, player: sa.Row[Any]) -> None:
    from riftcoach_assets.retro.filing import TRAINING
    from riftcoach_assets.retro.run import retro_files
    from riftcoach_assets.reviews.roster_page import refresh_pages, signposts

    artifacts, files = home.artifacts, owner_files(home.artifacts, player.owner)
    with home.database.engine.connect() as connection:
        reviews = connection.execute(sa.select(REVIEWS).where(REVIEWS.c.player_id == player.id)).all()
    refresh_pages(home, player.owner, match_ids={review.match_id for review in reviews if review.match_id})
    theirs = reply_cache(artifacts, player.id), signposts(artifacts, player.owner, player.key)
    for folder in (*theirs, *(files.under(review.id) for review in reviews)):
        folder.delete_all()
    retros = retro_files(artifacts, player.owner, TRAINING)
    # The id still finds the player after a rename, and the name does after the database is lost.
    traces = (f'"player_id":{player.id},'.encode(), json.dumps(player.name, ensure_ascii=False).encode())
    stored = ((name, retros.read(name) or b"") for name in retros.names() if name.endswith(".json"))
    weeks = {name.partition("/")[0] for name, data in stored if any(trace in data for trace in traces)}
    _delete_briefings(home, player)
    for week in weeks:
        retros.delete(f"{week}.md")
        retros.under(week).delete_all()


def _delete_briefings(home: Home, player: sa.Row[Any]) -> None:
    """A team's review speaks of each member, so it goes whole. The key has the name from before a rename."""
    from riftcoach_assets.briefings.stored import briefings_of

    names = {player.name, player.key.partition("/")[2]}
    traces = [json.dumps(name, ensure_ascii=False).casefold() for name in names] + [
        f'"player_id":{player.id},'
    ]
    for kind in ("team", "scouting"):
        for briefing in briefings_of(home.artifacts, player.owner, kind):
            texts = (
                briefing.files.read(name) or b"" for name in briefing.files.names() if name.endswith(".json")
            )
            if any(trace in text.decode(errors="replace").casefold() for text in texts for trace in traces):
                briefing.files.delete_all()
