"""Riot failing in part: one timeline, the key half-way, or a list that holds a stranger's games."""

import httpx
import pytest

from resources import riot
from riftcoach.samples import puuid_of
from riftcoach_assets.lake.archive import archived
from riftcoach_assets.lake.reading import read_games
from riftcoach_assets.players.store import link_puuids
from riftcoach_assets.reviews.analysing import rank_text, reviewed_games
from tests.support.history_fixtures import PLAYER
from tests.support.lake_games import cut_short, raw_reply
from tests.support.processes import eventually
from tests.support.riot_fixtures import newest_first, played

SOLO = 420


def statuses(lake, selection):
    rows = dict(read_games(lake, "matches", selection.match_ids, ["match_id", "timeline_status"]).rows())
    return [rows[match_id] for match_id in selection.match_ids]


def test_one_slow_timeline_is_left_for_the_next_review(riot_server, select, lake, monkeypatch):
    monkeypatch.setattr("resources.riot.transport.TIMEOUT", httpx.Timeout(2))
    games = played(*[SOLO] * 3)
    server, released = riot_server(games), []
    answer = server.answer

    def slowly(target, key):
        if target.endswith(f"{newest_first(games)[1]}/timeline"):
            eventually(lambda: released)
        return answer(target, key)

    server.answer = slowly
    assert statuses(lake, select()) == ["available", "missing", "available"]
    released.append(True)
    assert statuses(lake, select()) == ["available"] * 3


@pytest.mark.parametrize("method", ["timeline", None])
def test_403s_from_half_way_on_name_the_key_and_lose_nothing(riot_server, select, lake, method):
    server = riot_server(played(*[SOLO] * 8))
    server.fail(method, 403, after=4 if method else 12)
    with pytest.raises(riot.RiotError, match="RIOT_API_KEY"):
        select(queue="solo")
    assert archived(lake).height


def test_one_refused_timeline_is_said_to_be_the_key(riot_server, select, home):
    riot_server(played(*[SOLO] * 3)).fail("timeline", 403, times=1)
    shown = []
    selection = select(progress=shown.append)
    assert len(selection.match_ids) == 3
    for said in (shown, reviewed_games(home, selection).notices):
        assert any("API key" in text.of("en") for text in said)


def test_a_timeline_that_was_cut_short_is_fetched_again_until_it_is_whole(riot_server, select, lake):
    [(match, timeline)] = games = played(SOLO)
    server = riot_server([(match, cut_short(timeline, 5))])
    assert statuses(lake, select()) == ["incomplete"]
    server.add([(match, cut_short(timeline, 3))])
    assert statuses(lake, select()) == ["incomplete"]
    assert raw_reply(lake, newest_first(games)[0], "timeline") == cut_short(timeline, 5)
    server.add(games)
    assert statuses(lake, select()) == ["available"]
    select()
    assert len(server.calls("timeline")) == 3


@pytest.mark.parametrize("stranger", ["never seen", "stored before", "linked before"])
def test_a_strangers_games_in_the_list_are_left_out(riot_server, select, store, database, stranger):
    own, theirs = played(*[SOLO] * 3), played(SOLO, SOLO, first=3, player="Stranger#NA1")
    server = riot_server(own + theirs)
    if stranger != "never seen":
        store(theirs)
    if stranger == "linked before":
        link_puuids(database, select().player, [puuid_of("Stranger#NA1")])
    server.fail("list", 200, newest_first(own + theirs))
    for selection in (select(), select(), select(offline=True)):
        assert (selection.match_ids, selection.player.puuids) == (newest_first(own), [puuid_of(PLAYER)])


def test_a_strangers_games_do_not_choose_the_queue(riot_server, select):
    own, theirs = played(400, 400, 400), played(*[SOLO] * 5, first=3, player="Stranger#NA1")
    server = riot_server(own + theirs)
    server.fail("list", 200, newest_first(theirs), containing="queue=420")
    server.fail("list", 200, newest_first(own + theirs))
    selection = select()
    assert (selection.queue_id, selection.match_ids, len(selection.unavailable)) == (
        400,
        newest_first(own),
        5,
    )


def test_a_new_queue_is_preferred_as_a_rift_queue_and_a_custom_game_is_not(riot_server, select):
    riot_server(played(450, 450, 450, 0, 0, 9_999))
    assert select().queue_id == select(offline=True).queue_id == 9_999


@pytest.mark.parametrize(
    ("ladders", "shown"),
    [
        (["RANKED_SOLO_5x5", "RANKED_PREMADE_5x5"], "Gold II"),
        (["RANKED_SOLO_5x5"], "Iron II in Ranked Solo/Duo"),
    ],
)
def test_ranked_fives_has_its_own_rank_and_another_ladders_says_so(riot_server, select, ladders, shown):
    league = [
        {"queueType": ladder, "tier": tier, "rank": "II"}
        for ladder, tier in zip(ladders, ("IRON", "GOLD"), strict=False)
    ]
    riot_server(played(710), league=league)
    selection = select()
    assert rank_text(selection.rank, selection.queue_id).of("en") == shown
