import json
import uuid

import pytest

from resources import riot
from riftcoach_assets.fetching.games import select_games
from riftcoach_assets.fetching.identity import AmbiguousPlayer, NotStored
from riftcoach_assets.players.store import player_by_key
from tests.support.riot_fixtures import newest_first, played

NAME = "Demo Player#DEMO"
SOLO = 420


def edited(games, **changes):
    """The same games, with these fields of the player changed."""
    result = []
    for match, timeline in games:
        body = json.loads(match)
        me = next(one for one in body["info"]["participants"] if one["riotIdGameName"] == "Demo Player")
        old = me["puuid"].encode()
        me |= changes
        new = me["puuid"].encode()
        result.append((json.dumps(body).encode().replace(old, new), timeline.replace(old, new)))
    return result


def test_a_rename_keeps_the_key_and_the_history(riot_server, select, database):
    server = riot_server(played(SOLO, SOLO))
    before = select("demo player＃demo")
    assert (before.player.key, before.player.name, before.player.platform) == (f"local/{NAME}", NAME, "na1")
    server.names[server.puuid(NAME)] = "New#ONE"
    for after in (select("New#ONE"), select("new#one", offline=True), select(NAME, offline=True)):
        assert (after.player.key, after.match_ids, after.fetched) == (before.player.key, before.match_ids, 0)
    assert player_by_key(database, before.player.key).name == "New#ONE"


def test_owners_have_their_own_players(riot_server, select, monkeypatch):
    riot_server(played(SOLO))
    mine = select().player
    monkeypatch.setenv("RIFTCOACH_OWNER", "coach")
    theirs = select().player
    assert (theirs.key, theirs.id == mine.id) == (f"coach/{NAME}", False)


@pytest.mark.parametrize("rekeyed", [False, True])
@pytest.mark.parametrize("reviewed", [False, True])
def test_a_riot_id_that_passes_on_inherits_nothing(riot_server, select, store, reviewed, rekeyed):
    old, new = played(SOLO, SOLO, first=1), edited(played(SOLO) + played(SOLO, first=9), puuid="heir")
    server = riot_server(old)
    first = select().player if reviewed else None
    store(old)
    server.names[server.puuid(NAME)] = "Moved#ON"
    server.add(new)
    if rekeyed:
        server.rekey()
    for heir in (select(), select(offline=True)):
        assert (heir.match_ids, heir.player.puuids) == (newest_first(new), [server.encrypted("heir")])
    moved = select("Moved#ON")
    assert moved.match_ids == newest_first(old)
    assert moved.player.key == f"local/{NAME}" != heir.player.key
    assert first is None or first.id == moved.player.id


@pytest.mark.parametrize("name", [NAME, "Renamed#TOO"])
@pytest.mark.parametrize("reviewed", [False, True])
def test_a_new_api_key_keeps_the_history(riot_server, select, store, reviewed, name):
    games = played(SOLO, SOLO, SOLO)
    server = riot_server(games[:2])
    before = select().player if reviewed else None
    store(games[:2])
    server.add(games[2:])
    server.names[server.puuid(NAME)] = name
    server.rekey()
    after = select(name)
    assert (after.match_ids, after.fetched, len(after.player.puuids)) == (newest_first(games), 1, 2)
    assert before is None or before.key == after.player.key
    assert select(name, offline=True).match_ids == after.match_ids


def test_a_stored_puuid_that_stops_working_is_resolved_again_once(riot_server, select, home_now):
    server = riot_server(played(SOLO, SOLO))
    before = select()
    server.rekey()
    server.requests.clear()
    after = select_games(home_now(), before.player)
    assert (after.player.id, after.match_ids) == (before.player.id, before.match_ids)
    assert len(server.calls("account")) == 1
    server.fail("list", 400, "Exception decrypting")
    with pytest.raises(riot.ForeignPuuid):
        select_games(home_now(), after.player)


def test_games_imported_later_under_another_key_are_attached(riot_server, select, store):
    games = played(SOLO, SOLO)
    riot_server(games).rekey()
    select(count=1, queue="solo")
    store(games[:1])
    selection = select()
    assert (selection.match_ids, selection.fetched) == (newest_first(games), 0)


def test_offline_two_keys_are_one_history(select, store):
    games = edited(played(SOLO), puuid="old-key") + played(SOLO, first=1)
    store(games)
    assert select(offline=True).match_ids == newest_first(games)


def test_offline_a_former_holder_of_the_name_is_someone_else(select, store):
    mine = played(SOLO, first=2)
    store(edited(played(SOLO), puuid="former") + mine)
    store(edited(played(SOLO, first=1), puuid="former", riotIdGameName="Moved"))
    assert select(offline=True).match_ids == newest_first(mine)


def test_old_summoner_names_and_puuids(select, store):
    old = {"summonerName": "Old Name", "riotIdGameName": "", "riotIdTagline": ""}
    first = store(edited(played(SOLO), puuid="first", **old))
    selection = select("old name", offline=True)
    assert (selection.player.name, set(selection.match_ids)) == ("Old Name", set(first))
    store(edited(played(SOLO, first=1), puuid="second", **old))
    with pytest.raises(AmbiguousPlayer, match="second, first"):
        select("Old Name", offline=True)
    assert select("first", offline=True).player == selection.player
    with pytest.raises(NotStored, match="Name#TAG"):
        select("Nobody", offline=True)


def test_a_puuid_with_no_account_keeps_its_stored_name(riot_server, select, store):
    games = played(SOLO, SOLO)
    store(games[:1])
    server = riot_server(games)
    server.fail("account_by_puuid", 404)
    selection = select(server.puuid(NAME))
    assert (selection.player.name, selection.match_ids) == (NAME, newest_first(games))


def test_an_unencrypted_id_overwrites_nothing(riot_server, select, database):
    server = riot_server(played(SOLO))
    player = select().player
    server.fail(
        "account", 200, {"puuid": str(uuid.uuid4()), "gameName": "Demo Player", "tagLine": "DEMO"}, times=1
    )
    with pytest.raises(riot.Outage, match="try again later"):
        select()
    assert player_by_key(database, player.key) == player == select().player


def test_a_failing_region_lookup_asks_for_the_platform(riot_server, select):
    server = riot_server(played(SOLO))
    server.fail("region", 500)
    with pytest.raises(riot.PlatformUnknown, match="--platform"):
        select()
    assert select(platform="NA").match_ids == select().match_ids
    assert len(server.calls("region")) == 2


def test_mainland_china_makes_no_request(riot_server, select):
    server = riot_server()
    with pytest.raises(riot.MainlandChina):
        select(platform="cn")
    assert server.requests == []


def test_no_key_names_both_ways_on(select):
    with pytest.raises(riot.KeyMissing, match=r"RIOT_API_KEY.*--offline"):
        select()
