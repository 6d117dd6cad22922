"""The index of reviews: what it can hold, and how it comes back."""

import json
import shutil
from pathlib import Path

from benchmarks.sweep.modes import games_in_mode
from tests.support.history_fixtures import PLAYER, history


def verdict_of_doctor(cli):
    [check] = [check for check in cli("doctor", "--json").json["checks"] if check["check"] == "reviews"]
    return check["status"], "reviews --reindex" in check["detail"]


def test_a_review_with_no_role_is_listed_and_breaks_no_other(store, cli, review):
    store([*history(1), *games_in_mode("aram", 1)])
    assert review("--queue", "aram")["headline"]["role"] is None
    review("--queue", "solo")
    assert [row["headline"]["role"] for row in cli("reviews", "--json").json] == ["BOTTOM", None]


def test_unreadable_rows_and_files_take_down_no_listing(store, cli, review, database):
    store(history(6))
    cli("players", "add", PLAYER)
    first, second = review(), review("--lang", "zh")
    cli("plan", PLAYER, "accept")
    before = cli("reviews", "--json").json
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE reviews SET headline = '[1]', lang = 'tlh'")
        connection.exec_driver_sql("UPDATE plans SET progress = '{\"a\": 1}'")
    assert [row["headline"] for row in cli("reviews", "--json").json] == [None, None]
    cli("players", "remove", PLAYER)
    assert verdict_of_doctor(cli) == ("warning", True)
    assert cli("reviews", "--reindex", "--json").json == before

    Path(second["manifest"]).write_bytes(b"\xff")
    Path(first["manifest"]).with_name("player_facts.json").unlink()
    cli("players", "add", PLAYER)
    cli("plan", PLAYER)
    assert len(cli("reviews", "--reindex", "--json").json) == len(cli("export").json["review_files"]) == 2


def test_a_new_database_finds_the_old_reviews_and_forget_deletes_them(
    store, cli, review, settings, new_database, monkeypatch, tmp_path
):
    games = history(6)
    store(games)
    review("--lang", "zh")
    review("--match", json.loads(games[0][0])["metadata"]["matchId"])
    before = cli("reviews", "--json").json
    Path(review()["manifest"]).unlink()

    lake = shutil.copytree(settings.home / "lake", tmp_path / "lake")
    for first_command in (["reviews"], ["review", PLAYER, "--offline"]):
        shutil.rmtree(settings.home / "lake")
        shutil.copytree(lake, settings.home / "lake")
        monkeypatch.setenv("RIFTCOACH_DATABASE_URL", new_database())
        assert verdict_of_doctor(cli) == ("warning", True)
        cli(*first_command)
        after = cli("reviews", "--json").json[-2:]
        assert [row | {"created_at": row["created_at"][:19]} for row in after] == [
            row | {"created_at": row["created_at"][:19]} for row in before
        ]
        cli("forget", PLAYER, "--yes")
        assert [path.name for path in (settings.home / "lake/reviews").rglob("*.*")] == ["index.html"]


def test_after_the_lake_is_lost_doctor_says_how_to_drop_its_reviews(store, cli, review, settings):
    store(history(6))
    cli("players", "add", PLAYER)
    review()
    cli("plan", PLAYER, "accept")
    shutil.rmtree(settings.home / "lake")
    assert verdict_of_doctor(cli) == ("warning", True)
    assert cli("plan", PLAYER, "--json").json["active"]
    assert cli("reviews", "--reindex", "--json").json == []
    assert verdict_of_doctor(cli) == ("ok", False)
