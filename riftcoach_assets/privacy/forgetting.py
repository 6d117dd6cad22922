"""Forgetting, in steps: a mark hides the data at once, and whoever finds a mark finishes the work.

The rows' own mark goes with them. A row of `erasures` takes its place until Postgres's files are wiped.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from resources.artifacts import Artifacts
from resources.database import Database, metadata
from resources.database.wiping import Until, wipe
from resources.errors import RiftCoachError
from resources.settings import Settings
from resources.text import Phrasebook
from riftcoach_assets.memory.conversations import CONVERSATIONS
from riftcoach_assets.memory.players import PLAYERS, PUUIDS, Player
from riftcoach_assets.memory.recall import delete_memories
from riftcoach_assets.memory.records import CANDIDATES, delete_accepted
from riftcoach_assets.memory.reviews import REVIEWS, owner_files, reply_cache
from riftcoach_assets.memory.write_backs import EVOLUTION_LOG, RELATIONSHIPS

say = Phrasebook(__file__)

ERASURES = sa.Table("erasures", metadata, sa.Column("id", sa.Integer, sa.Identity(), primary_key=True))
MARKS = (
    sa.select(CONVERSATIONS).where(CONVERSATIONS.c.forgetting.is_not(None)),
    sa.select(PLAYERS).where(PLAYERS.c.forgotten),
    sa.select(ERASURES),
)
# How long each step waits for other processes: in `forget`, and in a command that only found a mark.
PATIENT_SECONDS, HASTY_SECONDS = 120, 2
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


def resume_forgetting(settings: Settings, database: Database) -> None:
    """Finishes what a crash left marked, unless someone else is at it or in the way."""
    if any(_marked(database, mark) for mark in MARKS):
        with suppress(Unfinished):
            finish_forgetting(settings, database, HASTY_SECONDS)


def finish_forgetting(settings: Settings, database: Database, seconds: float = PATIENT_SECONDS) -> None:
    def until(is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while not is_done():
            if time.monotonic() > deadline:
                raise Unfinished(say("unfinished"))
            time.sleep(PAUSE_SECONDS)

    conversations, players, erasures = MARKS
    with database.engine.begin() as turn:
        # Not `exclusive`: a statement that waits for a lock would hold up the wipe that it is waiting for.
        take_turn = sa.select(sa.func.pg_try_advisory_xact_lock(sa.func.hashtext("forgetting")))
        until(lambda: bool(turn.scalar(take_turn)))
        for conversation in _marked(database, conversations):
            _delete_conversation(settings, database, conversation)
        for player in _marked(database, players):
            _delete_player(settings, database, player, until)
        if wiped := [erasure.id for erasure in _marked(database, erasures)]:
            if not settings.database_url:
                wipe(database.engine, until)
            turn.execute(ERASURES.delete().where(ERASURES.c.id.in_(wiped)))


def forget_late_run(settings: Settings, database: Database, player: Player) -> None:
    """For a command whose player was forgotten under it. Its run may have begun too late to be seen."""
    from resources.instance import open_instance
    from riftcoach_assets.privacy.run_logs import delete_run_logs

    with open_instance(settings, database) as instance:
        delete_run_logs(instance, database, player.key, player.name)
    with database.engine.begin() as connection:
        connection.execute(ERASURES.insert())
    finish_forgetting(settings, database)


def _marked(database: Database, mark: sa.Select[Any]) -> list[sa.Row[Any]]:
    with database.engine.connect() as connection:
        return list(connection.execute(mark))


def _delete_conversation(settings: Settings, database: Database, conversation: sa.Row[Any]) -> None:
    # A cached draft was written with the conversation in its prompt.
    reply_cache(Artifacts.open(settings), conversation.player_id).delete_all()
    with database.engine.begin() as connection:
        delete_memories(connection, conversation.id)
        for table in (RELATIONSHIPS, EVOLUTION_LOG, CANDIDATES):
            connection.execute(table.delete().where(table.c.conversation_id == conversation.id))
        if conversation.forgetting == "derived":
            delete_accepted(connection, conversation.id)
        connection.execute(CONVERSATIONS.delete().where(CONVERSATIONS.c.id == conversation.id))
        connection.execute(ERASURES.insert())


def _delete_player(settings: Settings, database: Database, player: sa.Row[Any], until: Until) -> None:
    from resources.instance import open_instance
    from riftcoach_assets.privacy.run_logs import delete_run_logs, runs_have_stopped

    with open_instance(settings, database) as instance:
        until(lambda: runs_have_stopped(instance, database, player.key))
        _delete_files(settings, database, player)
        delete_run_logs(instance, database, player.key, player.name)
    with database.engine.begin() as connection:
        connection.execute(PLAYERS.delete().where(PLAYERS.c.id == player.id))
        connection.execute(ERASURES.insert())


def _delete_files(settings: Settings, database: Database, player: sa.Row[Any]) -> None:
    from riftcoach_assets.reports.roster import refresh_pages
    from riftcoach_assets.retro.filing import TRAINING
    from riftcoach_assets.retro.run import retro_files

    artifacts = Artifacts.open(settings)
    files = owner_files(artifacts, player.owner)
    with database.engine.connect() as connection:
        reviews = connection.execute(sa.select(REVIEWS).where(REVIEWS.c.player_id == player.id)).all()
    refresh_pages(
        database, artifacts, player.owner, settings.lang, [*{r.match_id for r in reviews if r.match_id}]
    )
    for folder in (reply_cache(artifacts, player.id), *(files.under(review.id) for review in reviews)):
        folder.delete_all()
    retros = retro_files(artifacts, player.owner, TRAINING)
    # The number outlasts a rename, and the name outlasts the loss of the database.
    signs = (f'"player_id":{player.id},'.encode(), json.dumps(player.name, ensure_ascii=False).encode())
    stored = ((name, retros.read(name) or b"") for name in retros.names() if name.endswith(".json"))
    weeks = {name.partition("/")[0] for name, data in stored if any(sign in data for sign in signs)}
    for week in weeks:
        retros.delete(f"{week}.md")
        retros.under(week).delete_all()
