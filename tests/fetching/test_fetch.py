import json

import pytest

from resources import riot
from riftcoach_assets.fetching.games import NoGames, NotInMatch, NotRetrievable
from riftcoach_assets.lake.archive import archived
from tests.support.riot_fixtures import newest_first, played
from tests.support.riot_server import games_in

SOLO, FLEX, DRAFT, ARAM = 420, 440, 400, 450


@pytest.mark.parametrize(
    ("queues", "queue_id", "reason"),
    [
        ([SOLO] * 5 + [FLEX] * 6, SOLO, "solo"),
        ([SOLO] * 2 + [FLEX] * 3 + [ARAM] * 4, FLEX, "most_played"),
        ([SOLO] * 5 + [ARAM] * 20, ARAM, "most_played"),
        ([FLEX, DRAFT], DRAFT, "most_played"),
    ],
)
def test_the_default_queue_is_the_same_online_and_offline(
    riot_server, select, store, queues, queue_id, reason
):
    games = played(*queues)
    server = riot_server(games)
    in_queue = [game for game, queue in zip(games, queues, strict=True) if queue == queue_id]
    expected = (newest_first(in_queue)[:3], queue_id, reason)
    first = select(count=3)
    assert len(server.calls("timeline")) == len(expected[0])
    server.requests.clear()
    repeat = select(count=3)
    assert len(server.requests) <= 3
    # Offline, the rule sees only stored games.
    store(games)
    for selection in (first, repeat, select(count=3, offline=True)):
        assert (selection.match_ids, selection.queue_id, selection.queue_reason) == expected


def test_only_what_is_missing_is_fetched(riot_server, select):
    games = played(*[SOLO] * 8)
    server = riot_server(games[:7])
    shown = []
    assert select(count=3, progress=shown.append).fetched == len(server.calls("match")) == 3
    assert shown[-1].of("en").endswith("3 of 3")
    server.requests.clear()
    assert select(count=3).fetched == 0
    assert len(server.requests) <= 3
    server.add(games[7:])
    selection = select(count=3)
    assert (selection.match_ids, selection.fetched) == (newest_first(games)[:3], 1)


def test_a_repeat_for_a_player_with_no_solo_games_costs_three_requests(riot_server, select):
    server = riot_server(played(*[DRAFT] * 4, *[ARAM] * 2))
    first = select()
    for options in ({}, {"queue": "draft"}, {"count": 2}):
        server.requests.clear()
        assert select(**options).match_ids == first.match_ids[: options.get("count")]
        assert [request.method for request in server.requests] == ["account", "list", "league"]


def test_a_queue_can_be_named(riot_server, select):
    games = played(FLEX, SOLO)
    riot_server(games)
    selection = select(queue="flex")
    assert (selection.match_ids, selection.queue_reason) == (newest_first(games[:1]), "asked")
    with pytest.raises(NoGames, match="match the queue ARAM"):
        select(queue="450")


def test_a_disordered_list_is_sorted(riot_server, select):
    games = played(SOLO, SOLO, SOLO)
    a, b, c = newest_first(games)
    riot_server(games).fail("list", 200, [b, c, b, a])
    assert select().match_ids == [a, b, c]


def test_a_broken_queue_filter_does_not_shorten_the_history(riot_server, select):
    games = played(*[SOLO] * 7, *[ARAM] * 15)
    riot_server(games).fail("list", 200, [], containing="queue=")
    assert select().match_ids == newest_first(games[:7])


@pytest.mark.parametrize(
    ("status", "body", "reason"),
    [(404, None, "gone"), (403, None, "withheld"), (500, None, "failed"), (200, b"<html>", "unreadable")],
)
def test_what_failed_is_reported_and_tried_next_time(riot_server, select, lake, status, body, reason):
    games = played(SOLO, SOLO, SOLO)
    a, b, c = newest_first(games)
    server = riot_server(games)
    server.fail("match", status, body, containing=a)
    server.fail("timeline", status, body, containing=b)
    selection = select()
    assert (selection.match_ids, selection.unavailable) == ([b, c], [(a, reason)])
    server.faults.clear()
    server.requests.clear()
    assert select().match_ids == [a, b, c]
    assert (len(server.calls("match")), len(server.calls("timeline"))) == (1, 2)
    assert archived(lake, [a, b, c])["has_timeline"].sum() == 3


def test_a_game_that_never_started_is_skipped(riot_server, select):
    games = played(SOLO, SOLO)
    shell, real = newest_first(games)
    body = json.loads(games[1][0])
    body["info"] |= {"participants": [], "teams": [], "gameDuration": 0}
    riot_server(games).fail("match", 200, body, containing=shell)
    selection = select()
    assert (selection.match_ids, selection.unavailable) == ([real], [(shell, "never_started")])


@pytest.mark.parametrize("queue", [SOLO, FLEX])
def test_every_listed_game_is_gone(riot_server, select, queue):
    riot_server(played(*[queue] * 8)).fail("match", 404)
    with pytest.raises(NotRetrievable, match="No games can be retrieved of the 8"):
        select()


@pytest.mark.parametrize(("method", "games"), [("match", 8), ("match", 1), ("timeline", 8), ("list", 1)])
def test_an_outage_is_not_an_empty_history(riot_server, select, method, games):
    riot_server(played(*[SOLO] * games)).fail(method, 500)
    with pytest.raises(riot.Outage):
        select()


@pytest.mark.parametrize(("status", "error"), [(503, riot.Outage), (0, riot.Outage), (401, riot.KeyRejected)])
def test_what_came_before_a_failure_is_kept(riot_server, select, lake, status, error):
    games = played(*[SOLO] * 8)
    riot_server(games).fail("match", status, after=4)
    with pytest.raises(error):
        select()
    assert archived(lake, newest_first(games))["has_match"].sum() == 4


def test_ctrl_c_while_waiting_for_quota_keeps_what_came(riot_server, select, lake):
    games = played(*[SOLO] * 8)
    server = riot_server(games, method_limits="4:600")

    def interrupt(text):
        if text.of("en").startswith("Fetching") and ": 0 of" not in text.of("en"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        select(progress=interrupt)
    assert 0 < archived(lake, newest_first(games))["has_match"].sum() == len(server.calls("match")) <= 4


def test_one_match(riot_server, select):
    mine, theirs = played(SOLO, FLEX), played(SOLO, player="Other#ONE")
    server = riot_server(mine + theirs)
    (newer, older), (other,) = newest_first(mine), newest_first(theirs)
    for offline in (False, True):
        selection = select(match=newer.lower(), offline=offline)
        assert (selection.match_ids, selection.queue_id, selection.queue_reason) == ([newer], FLEX, "match")
        with pytest.raises(NotInMatch):
            select(match=other, offline=offline)
    with pytest.raises(NoGames, match="not stored"):
        select(match=older, offline=True)
    server.fail("match", 403)
    with pytest.raises(NotRetrievable, match="withholds some modes"):
        select(match=older)


@pytest.mark.parametrize("platform", ["OC1", "TW2"])
def test_sea_serves_matches_and_asia_accounts(riot_server, select, platform):
    server = riot_server(played(SOLO, platform=platform))
    with pytest.raises(NoGames, match="--platform"):
        select(platform="na1")
    assert len(select().match_ids) == len(select(platform=platform).match_ids) == 1
    assert (server.calls("account")[-1].route, server.calls("match")[-1].route) == ("asia", "sea")


def test_the_rank_is_picked_by_queue_and_never_fails_a_review(riot_server, select):
    solo = {"queueType": "RANKED_SOLO_5x5", "tier": "GOLD", "rank": "II", "leaguePoints": 40}
    server = riot_server(played(SOLO), league=[{"queueType": "CHERRY"}, solo])
    rank = select().rank
    assert (rank.tier, rank.division, rank.lp, rank.wins) == ("GOLD", "II", 40, None)
    for status in (500, 403, 200):
        server.fail("league", status, times=1)
        assert select().rank is None


@pytest.mark.parametrize(
    ("folder", "player", "queue_id", "games"),
    [
        ("history-2025", "Sample ADC#ANON", SOLO, 20),
        ("mixed-queues-2025", "样本玩家#ANON", FLEX, 13),
        ("season-2026", "Sample Newcomer#ANON", DRAFT, 10),
    ],
)
def test_real_players(riot_server, select, real_data, folder, player, queue_id, games):
    server = riot_server(games_in(real_data(folder)))
    first = select(player)
    assert (first.queue_id, len(first.match_ids), server.throttled) == (queue_id, games, [])
    server.requests.clear()
    assert select(player).match_ids == select(player, offline=True).match_ids == first.match_ids
    assert len(server.requests) <= 3
