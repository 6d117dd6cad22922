import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dagster as dg

from riftcoach.samples import puuid_of
from riftcoach_assets.players.polls import PollError, record_stall
from riftcoach_assets.reviews.index import REVIEWS
from tests.support.glm_server import blocks, uses
from tests.support.history_fixtures import PLAYER, history
from tests.support.riot_fixtures import newest_first


def test_one_key_queues_one_review_which_can_be_cancelled(web, store):
    store(history(2))
    client = web()

    def ask(key, **options):
        return client.post(
            "/api/reviews", json={"player": PLAYER, **options}, headers={"Idempotency-Key": key}
        )

    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(ask, ["a"] * 3))
    [(status, location)] = {(reply.status_code, reply.headers["location"]) for reply in replies}
    assert status == 202
    assert client.get(location).json()["status"] == "queued"
    assert ask("a", count=5).status_code == 409
    assert client.coach.home.instance.get_runs_count() == 1
    assert client.get(f"{location}/result").status_code == 409
    assert ask("b").headers["location"] != location

    assert client.post(f"{location}/cancel").json()["status"] == "cancelled"
    assert ask("a").json()["status"] == "cancelled"
    assert (
        client.coach.home.instance.get_runs_count(dg.RunsFilter(statuses=[dg.DagsterRunStatus.QUEUED])) == 1
    )


def test_a_coach_can_do_everything_through_the_api(web, store, review, cli, glm_server, webhook):
    games = history()
    store(games[:12])
    published = review()
    client, replies = web(), []

    def call(method, path, **options):
        replies.append(
            client.request(method, path if path.startswith("/api") else f"/api/players/1{path}", **options)
        )
        assert replies[-1].is_success, replies[-1].text
        return replies[-1].json()

    status = call("GET", f"/api/reviews/{published['review_id']}")
    assert (status["status"], client.get(status["report_url"]).status_code) == ("published", 200)
    downloaded = client.get(f"{status['report_url']}/report.html").text
    assert set(re.findall(r'(?:href|src)="([^#"][^"]*)"', downloaded)) == {"data:,"}
    assert webhook.events[0]["report_url"].endswith(f"/reviews/{published['review_id']}")
    assert (
        call("GET", f"/api/reviews/{published['review_id']}/result")["priorities"] == published["priorities"]
    )
    assert [each["report_url"] for each in call("GET", "/api/reviews")] == [status["report_url"]]

    rows = call("GET", "/stats", params={"by": "side", "result": "win"})["rows"]
    sides = {
        row["group"]: row["wins"]
        for row in cli("stats", PLAYER, "--by", "side", "--json").json
        if row["wins"]
    }
    assert {row["group"]: row["games"] for row in rows} == sides
    listed = call("GET", "/games", params={"offset": 1, "limit": 2})
    assert [game["match_id"] for game in listed["games"]] == newest_first(games[:12])[1:3]
    game = call("GET", f"/games/{listed['games'][0]['match_id']}")
    assert (
        sum(play["victim_id"] == game["game"]["participant_id"] for play in game["plays"])
        == game["game"]["deaths"]
    )

    call("PUT", "/tracking", json={"relation": "coached"})
    [goal] = call("POST", "/plan/accept")["active"]["goals"]
    assert (
        call("PUT", f"/plan/goals/{goal['metric']}", json={"target": 0})["active"]["goals"][0]["target"] == 0
    )
    store(games[12:])
    [progress] = call("GET", "/plan")["active"]["progress"]
    assert progress["match_ids"] == newest_first(games[12:])[::-1]
    assert f"{progress['value']:.1f} over 8 games" in client.get("/").text
    assert "Games since the plan began" in client.get("/players/1").text

    suggestion = {"suggestions": [{"key": "tone", "value": "direct"}]}
    glm_server(lambda request: blocks(*uses(request, "you won|You won"), **suggestion))
    conversation = f"/conversations/{call('POST', '/conversations')['id']}"
    message = {"id": "m", "text": "What is my win rate? And be blunt."}
    turn = call("POST", f"{conversation}/messages", json=message)
    assert set(turn["statements"][-1]["basis"]["sources"]) == set(newest_first(games))
    assert (
        call("GET", conversation)["turns"]
        == [turn]
        == [call("POST", f"{conversation}/messages", json=message)]
    )
    [candidate] = call("GET", "/memory")["candidates"]
    assert "be blunt" in client.get("/players/1/memory").text
    call("POST", f"/memory/candidates/{candidate['id']}/accept")
    chosen = {
        each["key"]: each["value"]
        for each in call("PUT", "/memory/focus", json={"value": "Vision"})["records"]
    }
    assert (chosen["tone"], chosen["focus"]) == ("direct", "vision")

    assert cli("retro", "--json").json
    [retro] = call("GET", "/api/retros")
    assert "drill" in call("GET", f"/api/retros/training/{retro['week']}")["markdown"].lower()
    assert PLAYER in client.get(webhook.events[-1]["report_url"]).text

    assert call("GET", "/api/export")["messages"][0]["said"] == message["text"]
    call("GET", "/api/players")
    assert not [reply.url for reply in replies if puuid_of(PLAYER) in reply.text]
    call("DELETE", conversation)
    assert call("GET", "/conversations") == []
    call("DELETE", "")
    assert call("GET", "/api/players") == []
    assert client.get(status["report_url"]).status_code == 404

    described = call("GET", "/api/openapi.json")["paths"]
    shapes = [re.sub(r"\{\w+\}", "[^/]+", path) for path in described]
    assert not [r.url for r in replies[:-1] if not any(re.fullmatch(shape, r.url.path) for shape in shapes)]


def test_the_roster_puts_who_needs_attention_first_and_says_why_games_are_late(
    web, store, review, cli, database, riot_server
):
    lost = [game for game in history(12, habit=None) if not won(game)]
    store([*lost, *history(1, player="Aaron#DEMO", seed=3, first_index=50)])
    cli("players", "add", PLAYER, "Aaron#DEMO")
    roster = Path(review()["report_html"]).parents[1] / "index.html"
    with database.engine.begin() as connection:
        old = {"games": 1, "wins": 0, "verdict": "As a released version stored it."}
        connection.execute(REVIEWS.update().values(headline=old))
    riot_server()
    client = web()
    for page in (client.get("/").text, roster.read_text("utf-8")):
        assert page.index(PLAYER) < page.index(f"Lost the last {len(lost)} games") < page.index("Aaron")
        assert all(f'id="{anchor}"' in page for anchor in re.findall(r'href="#([^"]+)"', page))
    assert 'role="alert"' not in client.get("/").text
    for code, advice in (
        ("riot-KeyRejected", 'href="/settings">Paste a key'),
        ("riot-Outage", "keeps trying"),
    ):
        record_stall(database, PollError(code, code))
        assert advice in client.get("/players/1/games").text


def won(game):
    return next(
        p["win"] for p in json.loads(game[0])["info"]["participants"] if p["puuid"] == puuid_of(PLAYER)
    )


def test_a_remake_and_a_game_with_no_timeline_have_pages(web, store):
    (remake, _), (bare, _) = history(2)
    remake = json.loads(remake)
    remake["info"]["gameDuration"] = 200
    store([(remake, None), (bare, None)])
    client = web()
    pages = [client.get(f"/players/Demo%20Player%23DEMO/games/{id}") for id in newest_first(history(2))]
    assert [(page.status_code, "is not counted" in page.text) for page in pages] == [
        (200, False),
        (200, True),
    ]
    assert all("(you)" in page.text for page in pages)
    assert "Not counted" in client.get("/players/1/games").text
