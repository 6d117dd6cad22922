"""The whole chain, through the command line."""

import hashlib
import json
from pathlib import Path

import pytest
import sqlalchemy as sa

from riftcoach.running import run_job
from tests.support import glm_server as glm
from tests.support.ddragon_fixtures import files_in
from tests.support.history_fixtures import PLAYER, history
from tests.support.riot_fixtures import newest_first
from tests.support.riot_server import games_in

GOLD = [{"queueType": "RANKED_SOLO_5x5", "tier": "GOLD", "rank": "II", "leaguePoints": 45}]


@pytest.mark.parametrize("template", ["riftcoach"])
def test_from_a_riot_id_to_a_sealed_report(cli, riot_server, glm_server, settings, database):
    riot, model = riot_server(history(), league=GOLD), glm_server()
    result = cli("review", PLAYER, "--json").json
    assert (result["status"], result["writer"], result["summary"]["games"]) == ("published", "model", 20)
    assert (result["findings"][0]["metric"], result["findings"][0]["direction"]) == (
        "deaths_before_15",
        "above",
    )
    report = Path(result["report_markdown"]).read_text(encoding="utf-8")
    for part in (glm.SIGNATURE["en"], "Gold II", "generated", "isn't endorsed by Riot Games", "Data Dragon"):
        assert part in report

    folder = Path(result["manifest"]).parent
    on_disk = {
        f.name: hashlib.sha256(f.read_bytes()).hexdigest() for f in folder.iterdir() if f.stem != "manifest"
    }
    assert json.loads(Path(result["manifest"]).read_bytes())["files"] == on_disk

    sent = json.dumps(model.requests)
    participants = json.loads(history()[0][0])["info"]["participants"]
    assert not any(p["puuid"] in sent or p["riotIdGameName"] in sent for p in participants)

    riot.requests.clear()
    paid = len(model.requests)
    assert cli("review", PLAYER, "--json").json["review_id"] != result["review_id"]
    assert (len(riot.requests), len(model.requests)) == (3, paid)
    assert [listed["status"] for listed in cli("reviews", PLAYER, "--json").json] == ["published"] * 2

    with database.engine.connect() as connection:
        logs = "".join(
            connection.scalars(sa.text("SELECT event FROM event_logs UNION ALL SELECT run_body FROM runs"))
        )
    files = b"".join(path.read_bytes() for path in settings.home.rglob("*") if path.is_file())
    assert "published_report" in logs
    assert not any(key in logs or key.encode() in files for key in (riot.key, glm.KEY))


@pytest.mark.parametrize(
    ("writer", "status"), [("lies", "degraded"), ("fails", "degraded"), ("errs_once", "published")]
)
def test_what_a_model_gets_wrong_is_never_published(store, review, glm_server, writer, status):
    store(history(6))
    glm_server(writer)
    result = review()
    assert result["status"] == status
    assert glm.LIE not in result["text"] + Path(result["report_html"]).read_text(encoding="utf-8")
    assert (glm.SIGNATURE["en"] in result["text"]) == (status == "published")


def test_with_no_fallback_a_failed_draft_publishes_nothing_and_leaves_no_memory(
    store, cli, glm_server, settings
):
    store(history(6))
    glm_server("lies")
    result = cli("review", PLAYER, "--offline", "--no-fallback", "--json", expect=1).json
    assert (result["status"], result["report_html"]) == ("rejected", None)
    assert not list(settings.home.rglob("report.*"))
    assert cli("memory", PLAYER, "--json").json["records"] == []


def test_redrafting_makes_a_new_review_that_names_its_parent(store, cli, review, glm_server, home_now):
    store(history(6))
    first = review("--lang", "zh")
    glm_server()
    run_job(home_now(), "redraft", partition_key=f"local/{PLAYER}")
    child, parent = cli("reviews", "--json").json
    assert (child["parent_id"], child["writer"], child["lang"]) == (first["review_id"], "model", "zh")
    assert parent["writer"] == "template"
    assert [run.job_name for run in home_now().instance.get_runs()] == ["redraft", "recent_review"]


def test_one_game_and_verifying_a_text_about_it(store, cli, review, tmp_path):
    games = history(6)
    store(games)
    result = review("--match", newest_first(games)[2].lower())
    assert result["match_id"] == newest_first(games)[2]
    assert all(
        f"## {title}" in result["text"] for title in ("The teams", "The lane", "How the game went", "Build")
    )
    assert cli("verify", result["report_markdown"], "--review", result["review_id"], "--json").json["passed"]

    deaths = int(result["summary"]["metrics"]["deaths"])
    notes = tmp_path / "notes.txt"
    notes.write_text(f"你死了{deaths}次。\r\n\r\n你死了{deaths + 20}次。\r\n", encoding="utf-16")
    [problem] = cli("verify", notes, "--review", result["review_id"], "--json", expect=1).json["problems"]
    assert (problem["line"], str(deaths + 20) in problem["quote"]) == (3, True)
    assert "riftcoach reviews" in cli("verify", notes, "--review", "nope", expect=1).err


def test_the_demo_stays_apart_from_the_users_data(cli):
    result = cli("demo", "--json").json
    assert result["findings"][0]["metric"] == "deaths_before_15"
    assert cli("reviews", "--json").json == cli("sql", "FROM matches", "--json").json == []
    assert (
        "No problem found." in cli("verify", result["report_markdown"], "--review", result["review_id"]).out
    )


@pytest.mark.parametrize(
    ("data", "player", "queue", "games", "wins"),
    [
        ("history-2025", "Sample ADC#ANON", 420, 19, 10),
        ("mixed-queues-2025", "样本玩家#ANON", 440, 13, None),
        ("season-2026", "Sample Newcomer#ANON", 400, 10, 9),
    ],
)
def test_real_players_in_both_languages(
    cli, riot_server, ddragon_server, real_data, data, player, queue, games, wins
):
    riot = riot_server(games_in(real_data(data)), app_limits="20:1,100:120")
    ddragon_server(files_in(real_data("ddragon")))
    for lang in ("en", "zh"):
        before = len(riot.requests)
        result = cli("review", player, "--lang", lang, "--json").json
        summary = result["summary"]
        assert (result["status"], summary["queue_id"], summary["games"]) == ("published", queue, games)
        assert wins in (None, summary["wins"])
        cli("verify", result["report_markdown"], "--review", result["review_id"])
    assert len(riot.requests) - before <= 3
    assert not riot.throttled
