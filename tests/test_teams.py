import json
import re
from pathlib import Path

import pytest

from benchmarks.sweep.teams import sides_in, team_faults, teams_in
from riftcoach.app import RiftCoach
from riftcoach.samples import puuid_of
from riftcoach_assets.analysis.patterns import count_is_clear, mean_is_clear, records_differ
from riftcoach_assets.tracking.roster_file import parse_roster
from tests.support.glm_server import blocks, uses
from tests.support.history_fixtures import PLAYER, history
from tests.support.riot_fixtures import newest_first, played

SUPPORT, MID, SUB = "<b>小明Sup*#T1", "Mid One#T1", "Sub#T1"
TRIO = history(9, queue_id=440, teammates=((SUPPORT, "UTILITY"), (MID, "MIDDLE")))
DUO = history(2, queue_id=440, first_index=9, teammates=((SUPPORT, "UTILITY"),))
WITH_THE_SUB = history(2, queue_id=440, first_index=11, teammates=((SUPPORT, "JUNGLE"), (SUB, "TOP")))
EVERYTHING = [*TRIO, *DUO, *WITH_THE_SUB]


def wins_in(games):
    players = (p for match, _ in games for p in json.loads(match)["info"]["participants"])
    return sum(p["win"] for p in players if p["puuid"] == puuid_of(PLAYER))


def test_a_team_is_reviewed_on_the_games_that_three_of_it_shared(store, cli, glm_server, webhook, settings):
    store(EVERYTHING)
    assert "different members" in cli("team", "add", "Blue", PLAYER, PLAYER.lower(), expect=1).err
    assert "name first" in cli("team", "add", PLAYER, MID, SUB, expect=1).err
    cli("team", "add", "Blue  Fox", PLAYER, SUPPORT)
    as_a_duo = cli("team", "review", "blue fox", "--offline", "--json", "--count", "3", "--lang", "zh").json
    assert [game["match_id"] for game in as_a_duo["listed"]] == newest_first(EVERYTHING)[:3]

    cli("team", "add", "Blue Fox", MID, "--sub", SUB)
    model = glm_server(
        lambda request: blocks("Good luck!", *uses(request, "^Together"), "Mid One is the problem.")
    )
    result = cli("team", "review", "Blue Fox", "--offline", "--json").json
    assert (result["games"], result["wins"]) == (11, wins_in([*TRIO, *WITH_THE_SUB]))
    assert (result["writer"], result["priority"]) == ("model", "early")
    assert {each["role"] for each in result["players"] if each["member"] == SUPPORT} == {"UTILITY", "JUNGLE"}
    html = Path(result["report_html"]).read_text("utf-8")
    assert "Good luck!" in html
    assert f"{SUB} (substitute)" in html
    assert not re.search("is the problem|<b>小明", html)
    assert not re.search("Demo Player|Mid One|小明|Blue Fox", json.dumps(model.requests, ensure_ascii=False))
    assert webhook.events == []
    assert cli("players", "list", "--json").json == []

    assert "3 members" in cli("team", "review", "Blue Fox", "--offline", "--queue", "solo", expect=1).err
    assert result["id"] in cli("export").json["review_files"]
    cli("forget", MID, "--yes")
    assert not Path(result["report_html"]).exists()
    assert Path(as_a_duo["report_html"]).exists()
    assert len(cli("team", "list", "--json").json[0]["members"]) == 3
    cli("team", "remove", "Blue Fox")
    assert not list((settings.home / "lake/briefings").rglob("*.*"))


def test_only_shared_games_are_fetched_and_the_retro_tells_the_teams_week(cli, riot_server):
    riot = riot_server([*TRIO[:3], *DUO])
    cli("team", "add", "Blue", PLAYER, SUPPORT, MID)
    result = cli("team", "review", "Blue", "--json").json
    fetched = [request.path.rpartition("/")[2] for request in riot.requests if request.method == "match"]
    assert (
        sorted(fetched)
        == sorted(game["match_id"] for game in result["listed"])
        == sorted(newest_first(TRIO[:3]))
    )
    retro = cli("retro", "--week", "2025-W41", "--json").json
    assert f"Together you won {wins_in(TRIO[:3])} of 3 games" in retro["body"]
    assert "Mid One" not in retro["body"]


def test_opponents_are_scouted_from_a_link_and_not_remembered(cli, riot_server, database, settings):
    riot = riot_server([*TRIO[:6], *played(450, first=20)])
    link = "https://op.gg/lol/multisearch/na?summoners=Demo+Player%23DEMO%2CMid+One%23T1%2CNobody%23NONE"
    done = cli("scout", link, "--count", "6", "--json")
    result, players = (
        done.json,
        [p for match, _ in TRIO[:6] for p in json.loads(match)["info"]["participants"]],
    )
    theirs = [p for p in players if p["puuid"] in map(puuid_of, (PLAYER, MID))]
    picks = [(p["puuid"], p["championId"]) for p in theirs]
    won = {pick for pick, p in zip(picks, theirs, strict=True) if p["win"]}
    assert set(result["bans"]) == {pick[1] for pick in won if picks.count(pick) > 1}
    assert [(each["games"], each["roles"]) for each in result["players"]] == [
        (6, {"BOTTOM": 6}),
        (6, {"MIDDLE": 6}),
        (0, {}),
    ]
    assert "Nobody#NONE is left out: Riot knows no such player" in Path(result["report_html"]).read_text(
        "utf-8"
    )
    assert "6 of 6" in done.err
    assert len([request for request in riot.requests if request.method == "match"]) == 6

    with database.engine.connect() as connection:
        tables = (
            connection.exec_driver_sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            .scalars()
            .all()
        )
        assert not [
            t for t in tables if "Mid One" in str(connection.exec_driver_sql(f"SELECT * FROM {t}").all())
        ]
    assert "Mid One" not in cli("export").out
    assert "to 10 opponents, not 11" in cli("scout", *(f"Player {n}#EUW" for n in range(11)), expect=1).err
    assert "None of these" in cli("scout", "Nobody#NONE", "--offline", expect=1).err
    assert len(list((settings.home / "lake/briefings/local/scouting").iterdir())) == 1


@pytest.mark.parametrize(
    "text",
    [
        "https://op.gg/lol/multisearch/euw?summoners=Blue+Fox%23EUW%2CMoss%23TOP",
        "our lobby: https://www.op.gg/multisearch/EUW?summoners=Blue%20Fox%23EUW,Moss%23TOP,",
        "op.gg/multisearch/euw?summoners=Blue Fox#EUW, Moss#TOP",
        "https://u.gg/multisearch?summoners=Blue%20Fox-EUW,Moss-TOP&region=euw1",
        "https://op.gg/lol/summoners/euw/Blue%20Fox-EUW/champions\nhttps://euw.op.gg/summoners/Moss-TOP",
    ],
)
def test_a_link_gives_its_players_and_their_platform(text):
    assert [(row.text, row.platform) for row in parse_roster(text)] == [
        ("Blue Fox#EUW", "euw1"),
        ("Moss#TOP", "euw1"),
    ]


def test_a_link_with_nobody_in_it_is_named_and_one_beside_a_player_is_ignored():
    assert "names no player" in str(parse_roster("https://op.gg/lol/champions")[0].fault)
    assert [
        row.text for row in parse_roster("Riot ID,Link\nMoss#TOP,https://op.gg/summoners/euw/Moss-TOP")
    ] == ["Moss#TOP"]


def test_a_pattern_needs_enough_games_and_allows_for_what_was_tried():
    assert [mean_is_clear([-3, -1] * pairs, 4) for pairs in (3, 4)] == [False, True]
    assert not mean_is_clear([-3, 2] * 10, 4)
    assert [count_is_clear(8, 20, 0.2, tried) for tried in (1, 5)] == [True, False]
    assert [records_differ(wins, 10, 1, 10, 1) for wins in (6, 7)] == [False, True]
    assert records_differ(1, 10, 7, 10, 1)


def test_the_pages_and_the_api_speak_to_the_team(store, web):
    store(EVERYTHING)
    client = web()
    refused = client.post("/teams", data={"name": "Blue", "players": f"{PLAYER}\nNobody#NONE"})
    assert 'role="alert"' in refused.text
    assert "Nobody#NONE</textarea>" in refused.text
    made = client.post("/teams", data={"name": "Blue", "players": f"{PLAYER}\n{MID}", "substitutes": SUB})
    assert "already have" in client.post("/teams", data={"name": "BLUE", "players": f"{SUB}\n{MID}"}).text
    assert "No shared game" in client.get(made.headers["location"]).text
    client.post("/api/teams", json={"name": "blue", "players": [SUPPORT]}).raise_for_status()
    address, anchor = re.search(
        r'href="(/teams/1/games/\w+)#(passage-\d+)"', client.get("/teams/1").text
    ).groups()
    game = client.get(address).text
    assert f'id="{anchor}"' in game
    assert f"({PLAYER})" in game
    assert not re.search(r"\(you\)|you died", game)
    own = re.search(r'href="(/players/\d+/games/\w+)"', game)[1]
    assert address in client.get(own).text
    assert client.get(f"/api{address}").json()["games"] == 1
    assert client.get(f"/api/teams/1/games/{newest_first(DUO)[0]}").status_code == 404

    for path, body in (("/api/teams/Blue/reviews", {}), ("/api/scouting", {"players": [MID]})):
        location = client.post(path, json=body).headers["location"]
        assert "Waiting for its turn" in client.get(location.removeprefix("/api")).text
        assert client.post(f"{location}/cancel").json()["status"] == "cancelled"


def faults_of_the_teams(folder, cli):
    cli("import", folder)
    sides = sides_in(folder)
    with RiftCoach() as coach:
        return {team: list(team_faults(coach, team, sides)) for team in teams_in(sides)[:2]}


def test_the_figures_equal_a_plain_count_which_can_fail(tmp_path, cli, monkeypatch):
    for kind, at in (("matches", 0), ("timelines", 1)):
        (folder := tmp_path / "games" / "set" / kind).mkdir(parents=True)
        for game in TRIO[:5]:
            (folder / f"{newest_first([game])[0]}.json").write_bytes(game[at])
    assert list(faults_of_the_teams(tmp_path / "games", cli).values()) == [[], []]
    monkeypatch.setattr("riftcoach_assets.teams.course.GameCourse._is_ours", lambda *_: True)
    assert all(faults_of_the_teams(tmp_path / "games", cli).values())
