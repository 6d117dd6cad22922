"""Forgetting, in two steps: a mark hides the data at once, and whoever finds a mark finishes the deletion."""

import json
from typing import Any

import sqlalchemy as sa

from resources.artifacts import Artifacts
from resources.database import Database
from resources.settings import Settings
from riftcoach_assets.memory.conversations import CONVERSATIONS
from riftcoach_assets.memory.players import PLAYERS, PUUIDS, Player
from riftcoach_assets.memory.recall import MEMORIES
from riftcoach_assets.memory.records import CANDIDATES, RECORDS
from riftcoach_assets.memory.reviews import REVIEWS, owner_files, reply_cache
from riftcoach_assets.memory.write_backs import EVOLUTION_LOG, RELATIONSHIPS

DERIVED = (MEMORIES, RELATIONSHIPS, EVOLUTION_LOG, CANDIDATES, RECORDS)
# Their runs name players in their config.
TEAM_JOBS = ("add_players",)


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


def finish_forgetting(settings: Settings, database: Database) -> None:
    """The marked row goes last, so a crash anywhere leaves the mark."""
    with database.engine.connect() as connection:
        conversations = connection.execute(
            sa.select(CONVERSATIONS).where(CONVERSATIONS.c.forgetting.is_not(None))
        ).all()
        players = connection.execute(sa.select(PLAYERS).where(PLAYERS.c.forgotten)).all()
    for conversation in conversations:
        with database.engine.begin() as connection:
            if conversation.forgetting == "derived":
                reply_cache(Artifacts.open(settings), conversation.player_id).delete_all()
                for table in DERIVED:
                    connection.execute(table.delete().where(table.c.conversation_id == conversation.id))
            connection.execute(CONVERSATIONS.delete().where(CONVERSATIONS.c.id == conversation.id))
    for player in players:
        _delete_files(settings, database, player)
        _delete_runs(settings, database, player)
        with database.engine.begin() as connection:
            connection.execute(PLAYERS.delete().where(PLAYERS.c.id == player.id))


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
    stored = (name for name in retros.names() if name.endswith(".json"))
    weeks = {
        name.partition("/")[0]
        for name in stored
        if f'"player_id":{player.id},'.encode() in (retros.read(name) or b"")
    }
    for week in weeks:
        retros.delete(f"{week}.md")
        retros.under(week).delete_all()


def _delete_runs(settings: Settings, database: Database, player: sa.Row[Any]) -> None:
    from dagster import RunsFilter

    from resources.database.dagster_storage import erase_traces
    from resources.instance import delete_runs, open_instance
    from riftcoach_assets.runs.graph import PLAYER_PARTITIONS
    from riftcoach_assets.runs.jobs import PARTITION_TAG

    name = json.dumps(player.name.rpartition("#")[0] or player.name)[1:-1]
    with open_instance(settings, database) as instance:
        run_ids = list(instance.get_run_ids(RunsFilter(tags={PARTITION_TAG: player.key})))
        for job in TEAM_JOBS:
            runs = instance.get_runs(RunsFilter(job_name=job))
            run_ids += [run.run_id for run in runs if name.lower() in json.dumps(run.run_config).lower()]
        instance.delete_dynamic_partition(str(PLAYER_PARTITIONS.name), player.key)
        erase_traces(database, player.key, run_ids)
        if run_ids:
            delete_runs(instance, RunsFilter(run_ids=run_ids))
