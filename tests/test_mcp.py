import json
import os

import anyio
import pytest
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import RIFTCOACH
from tests.support.riot_server import games_in


@pytest.mark.parametrize("real", [False, True], ids=["generated", "real"])
def test_the_official_client_calls_every_tool(store, review, cli, real_data, monkeypatch, real):
    player = "Sample Newcomer#ANON" if real else PLAYER
    games = list(games_in(real_data("season-2026"))) if real else history(6)
    store(games)
    published = review(player=player)
    with monkeypatch.context() as patched:
        patched.setenv("RIFTCOACH_OWNER", "second")
        others = review(player=player)["review_id"]
    ally = json.loads(games[0][0])["info"]["participants"]
    own = next(p for p in ally if f"{p['riotIdGameName']}#{p['riotIdTagline']}" == player)
    cli(
        "team",
        "add",
        "Duo",
        player,
        next(p["puuid"] for p in ally if p["teamId"] == own["teamId"] and p is not own),
    )
    review_id, game = published["review_id"], published["summary"]["listed"][0]
    calls = {
        "list_players": {},
        "list_reviews": {"player": player},
        "recent_summary": {"player": player},
        "match_review": {"player": player, "match_id": game["match_id"]},
        "search_knowledge": {"question": "怎么练补刀"},
        "stats": {"player": player, "by": "champion", "queue": str(published["summary"]["queue_id"])},
        "list_teams": {},
        "team_summary": {"team": "duo"},
        "scout_players": {"players": player},
        "review_evaluation": {"review_id": review_id},
        "verify_text": {"review_id": review_id, "text": "Your KDA was 98.7."},
    }

    async def session():
        server = StdioServerParameters(
            command=RIFTCOACH[0], args=[*RIFTCOACH[1:], "mcp"], env=dict(os.environ)
        )
        with open(os.devnull, "w") as quiet:  # noqa: PTH123
            async with stdio_client(server, quiet) as streams, ClientSession(*streams) as client:
                await client.initialize()
                assert {tool.name for tool in (await client.list_tools()).tools} == calls.keys()
                assert (await client.call_tool("review_evaluation", {"review_id": others})).isError
                assert (await client.call_tool("stats", {"player": player, "champ": "Jinx"})).isError
                return {
                    name: (await client.call_tool(name, args)).structuredContent
                    for name, args in calls.items()
                }

    results = anyio.run(session)
    members = [member["player"] for member in results["list_teams"]["teams"][0]["members"]]
    assert [row["name"] for row in results["list_players"]["players"]] == members
    assert {each["member"] for each in results["team_summary"]["players"]} == {*members}
    assert results["scout_players"]["bans"][0] in [
        c["champion_id"] for c in published["summary"]["champions"]
    ]
    assert [row["review_id"] for row in results["list_reviews"]["reviews"]] == [review_id]
    assert results["recent_summary"]["summary"]["wins"] == published["summary"]["wins"]
    assert len(results["match_review"]["story"]["deaths"]) == game["metrics"]["deaths"]
    assert results["search_knowledge"]["hits"][0]["id"] == "cs-in-lane"
    assert sum(row["wins"] for row in results["stats"]["rows"]) == published["summary"]["wins"]
    assert results["review_evaluation"]["score"] == 100
    assert results["verify_text"]["sentences"][0]["verdict"] == "false"
    puuids = [puuid for match, _ in games for puuid in json.loads(match)["metadata"]["participants"]]
    assert not any(puuid in json.dumps(results) for puuid in puuids)
    assert len(cli("reviews", "--json").json) == 1
