"""Forgetting, as seen in the files of a home with the embedded database."""

import json
import subprocess

import pytest
from sqlalchemy import text

from resources.home import Home
from resources.settings import Settings
from riftcoach_assets.players.store import save_player
from riftcoach_assets.privacy import forgetting
from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import RIFTCOACH, eventually, running

SECRET = "purple walrus"


@pytest.fixture
def settings(isolated):
    """In place of the one that names an outside server."""
    return Settings.load()


def files_holding(words, settings):
    """The match tables are public, and stay."""
    private = (path for path in settings.home.rglob("*") if path.is_file() and ".lance" not in str(path))
    return [str(path.relative_to(settings.home)) for path in private if words.encode() in path.read_bytes()]


def run(database, *statements):
    with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        for statement in statements:
            connection.execute(text(statement))


def test_a_conversation_is_gone_from_every_file(store, cli, glm_server, settings, database):
    store(history(1))
    glm_server([lambda _: json.dumps({"reply": "Noted.", "mood": SECRET})])
    cli("chat", PLAYER, stdin=f"{SECRET}\n{SECRET}\n{SECRET}\n")
    # As a server that reuses its log files leaves them, with the planner's samples taken.
    run(database, "ALTER SYSTEM SET wal_recycle = on", "SELECT pg_reload_conf()", "ANALYZE")
    run(database, "SELECT pg_switch_wal()", "CHECKPOINT", "ALTER SYSTEM RESET ALL", "SELECT pg_reload_conf()")
    assert {name.split("/")[2] for name in files_holding(SECRET, settings)} == {"base", "pg_wal"}
    assert cli("forget", PLAYER, "--conversation", 1, "--yes", "--json").json["not_erased"] == []
    assert files_holding("walrus", settings) == []


def test_a_review_under_way_is_stopped_and_leaves_no_name(store, cli, glm_server, settings):
    store(history(6))
    cli("players", "add", PLAYER)
    cli("retro", "--training")
    released = []
    model = glm_server([lambda _: eventually(lambda: released)])
    with running(*RIFTCOACH, "review", PLAYER, "--offline", stderr=subprocess.PIPE) as review:
        eventually(lambda: model.asked["writer"])
        cli("forget", PLAYER, "--yes")
        assert files_holding("Demo Player", settings) == []
        assert b"was forgotten" in review.communicate(timeout=60)[1]
    released.append("{}")
    assert (review.returncode, files_holding("Demo Player", settings)) == (1, [])


def test_an_open_transaction_is_reported_and_the_next_command_finishes(settings):
    with Home(settings) as home:
        database = home.database
        player = save_player(database, "local", name=f"{SECRET}#1", platform=None, puuids=["p"])
        with database.engine.connect().execution_options(isolation_level="REPEATABLE READ") as reader:
            reader.execute(text("SELECT 1"))
            forgetting.hide_player(database, player)
            with pytest.raises(forgetting.Unfinished):
                forgetting.finish_forgetting(home, 0.2)
        assert files_holding(SECRET, settings)
        forgetting.resume_forgetting(home)
        assert files_holding(SECRET, settings) == []
