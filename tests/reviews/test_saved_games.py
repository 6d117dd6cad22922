"""Reviewing, fetching and tracking, for games saved from the client and for custom games."""

from pathlib import Path

import pytest

from resources.riot import MainlandChina, parse_match_id, platform_of
from riftcoach_assets.lake.reading import read_games
from riftcoach_assets.players.polls import poll_errors
from riftcoach_assets.tracking.older_games import fetch_older_games
from riftcoach_assets.tracking.pending_reviews import pending_reviews
from riftcoach_assets.tracking.polling import poll
from tests.support.history_fixtures import PLAYER, analysis_of, history
from tests.support.lake_games import assert_holds_exactly
from tests.support.saved_games import encoded, id_of, lcu_files, riot_game, write_files

CUSTOM = {"queueId": 0, "gameType": "CUSTOM_GAME"}


@pytest.fixture
def save(cli, tmp_path):
    def import_from_the_client(game):
        cli("import", write_files(tmp_path / id_of(game), lcu_files(game)))
        return id_of(game)

    return import_from_the_client


@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        ("en", ("no item, ward or skill events", "control wards placed", "are inferred")),
        ("zh", ("来自客户端", "推断")),
    ],
)
def test_a_client_game_is_reviewed_and_says_what_it_lacks(save, review, lang, phrases):
    match_id = save(riot_game(platform="HN10"))
    for options in ((), ("--match", match_id.lower())):
        result = review("--lang", lang, *options)
        assert [phrase for phrase in phrases if phrase not in result["text"]] == []
        assert "Unspent gold is" not in result["text"]
        [game] = result["summary"]["listed"]
        assert game["metrics"]["objective_wards"] is game["build"]["skill_order"] is None
        assert game["metrics"]["gold_diff_at_15"] is not None


def test_stats_says_what_it_leaves_out(save, cli, store):
    save(riot_game())
    store([(riot_game(1)[0], None)])
    shown = cli("stats", PLAYER, "--by", "multikill", "--metric", "kda,objective_wards").out
    assert "None of these games records" in shown
    assert "One of the games is in no row" in shown
    assert "records" not in cli("stats", PLAYER, "--metric", "kda").out


def test_the_web_app_shows_a_client_game(save, web):
    match_id = save(riot_game(platform="HN10"))
    client = web()
    page = client.get(f"/players/{client.coach.players.get(PLAYER).id}/games/{match_id}")
    assert (page.status_code, "are inferred" in page.text) == (200, True)


@pytest.mark.parametrize("match_id", ["HN10_1", "TJ100_1", "BGP2_1", "WT1_NEW_1"])
def test_a_mainland_match_id_is_known(match_id):
    assert platform_of(parse_match_id(match_id.lower())) == match_id.partition("_")[0].lower()


def test_a_mainland_team_is_reviewed_and_scouted_from_its_files(save, cli, riot_server):
    server, game = riot_server([]), riot_game(platform="HN10")
    save(game)
    duo = [f"{p['riotIdGameName']}#{p['riotIdTagline']}" for p in game[0]["info"]["participants"][:2]]
    cli("team", "add", "Duo", *duo)
    result = cli("team", "review", "Duo", "--json").json
    assert "win probability is rougher" in Path(result["report_markdown"]).read_text("utf-8")
    assert [player["games"] for player in cli("scout", *duo, "--json").json["players"]] == [1, 1]
    assert server.requests == []


def test_riot_is_never_asked_about_the_mainland(save, select, riot_server):
    server = riot_server([encoded(*riot_game(1))])
    match_id = save(riot_game(platform="HN10"))
    assert select().match_ids == select(match=match_id).match_ids == [match_id]
    for asked in ({"platform": "hn10"}, {"match": "HN10_5"}):
        with pytest.raises(MainlandChina):
            select(**asked)
    assert server.requests == []
    # A namesake on one of Riot's servers is someone else.
    assert len(select(platform="na1").player.puuids) == 1
    with pytest.raises(MainlandChina):
        select(platform="na1", match="HN10_5")


def test_a_mainland_player_is_tracked_by_import_with_no_key(save, cli, home_now, monkeypatch):
    save(riot_game(platform="HN10"))
    cli("players", "add", PLAYER)
    new = save(riot_game(1, platform="HN10"))
    home = home_now()
    for _ in range(2):
        poll(home)
    assert fetch_older_games(home) == 0
    assert poll_errors(home.database) == {}
    assert [pending.match_id for pending in pending_reviews(home.database)] == [new]


@pytest.mark.parametrize("by_id", [False, True])
def test_a_fetched_reply_replaces_the_clients_and_the_player_stays_one(
    save, select, riot_server, lake, by_id
):
    game = riot_game()
    match_id = save(game)
    before = select(offline=True).player
    server = riot_server([encoded(*game)])
    for _ in range(2):
        selection = select(match=match_id if by_id else None)
        assert (selection.match_ids, selection.player.id) == ([match_id], before.id)
    assert (len(server.calls("match")), len(server.calls("timeline"))) == (1, 1)
    assert_holds_exactly(lake, [encoded(*game)])


def test_an_imported_reply_replaces_the_clients_and_the_player_is_found(save, review, store):
    game = riot_game()
    save(game)
    review()
    store([game])
    result = review()
    assert (result["headline"]["games"], "client" in result["text"]) == (1, False)


def test_a_scrim_that_riot_does_not_serve_is_reviewed_from_the_clients_file(save, select, riot_server, lake):
    match_id = save(riot_game(1, **CUSTOM))
    riot_server([encoded(*riot_game())])
    assert select(match=match_id).match_ids == [match_id]
    assert read_games(lake, "matches", [match_id], ["source", "custom"]).rows() == [("lcu", True)]
    assert select(queue="custom").match_ids == [match_id]


@pytest.mark.parametrize("queue_id", [0, 420])
def test_custom_games_are_no_part_of_a_ranked_baseline(tmp_path, queue_id):
    scrims = [encoded(*riot_game(index, **CUSTOM | {"queueId": queue_id})) for index in range(3)]
    ranked = history(6, first_index=10)
    alone, both = (
        analysis_of(games, tmp_path / name, count=6)
        for name, games in (("a", ranked), ("b", scrims + ranked))
    )
    assert (both.assessment, both.pool, both.builds) == (alone.assessment, alone.pool, alone.builds)


def test_a_review_of_custom_games_is_posted_only_when_asked(store, review, webhook, monkeypatch):
    scrim, _ = store([riot_game(0, **CUSTOM), riot_game(1)])
    review("--match", scrim)
    review("--queue", "custom")
    assert webhook.events == []
    review()
    monkeypatch.setenv("RIFTCOACH_POST_CUSTOM_GAMES", "1")
    review("--match", scrim)
    assert [event["event"] for event in webhook.events] == ["review_published"] * 2
