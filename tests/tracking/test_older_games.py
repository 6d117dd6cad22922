from datetime import UTC, datetime
from types import SimpleNamespace

import dagster as dg
import pytest
import sqlalchemy as sa

from riftcoach.samples import puuid_of
from riftcoach_assets.lake.reading import MATCHES
from riftcoach_assets.players.polls import POLLS, PollError
from riftcoach_assets.players.store import save_player
from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_player
from riftcoach_assets.tracking import older_games as older
from riftcoach_assets.tracking.pending_reviews import pending_reviews, record_poll, start_tracking
from riftcoach_assets.tracking.polling import poll
from sensors.older_games import older_games
from tests.support.history_fixtures import PLAYER
from tests.support.riot_fixtures import newest_first, played


@pytest.fixture
def track(database, store):
    """`track(games)` tracks a player whose first review has stored their newest game."""

    def add(games, name=PLAYER, relation="coached"):
        store(games[-1:])
        player = save_player(database, "local", name=name, platform="na1", puuids=[puuid_of(name)])
        start_tracking(database, player, relation, [])
        with database.engine.begin() as connection:
            seen = newest_first(games)
            connection.execute(POLLS.update().where(POLLS.c.player_id == player.id).values(seen=seen))
        return player

    return add


@pytest.fixture
def tick(home, home_now, monkeypatch):
    """`tick()` gives the sensor's message. It runs until the work or the quota ends, `days` later."""
    monkeypatch.setattr(older, "TICK_SECONDS", 60)
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr("riftcoach_assets.tracking.backlog.time", SimpleNamespace(time=lambda: clock.now))

    def run(days=0):
        clock.now += days * older.DAY_SECONDS
        with dg.build_sensor_context(instance=home.instance, resources={"home": home_now()}) as context:
            result = older_games.evaluate_tick(context)
        assert not result.run_requests
        return result.skip_message

    return run


def asked(riot, method="match"):
    return [request.path.split("/")[5] for request in riot.calls(method)]


def built(lake):
    return dict(lake.read(MATCHES, columns=["match_id", "timeline_status"]).rows())


def test_the_seasons_games_arrive_newest_first_and_once(riot_server, track, tick, lake):
    last_season = played(420, 420, patch="14.23", start=datetime(2024, 12, 1, tzinfo=UTC))
    games = [*last_season, *played(420, 420, 420, 420)]
    ids = newest_first(games)
    riot = riot_server([*games, *played(440)])
    riot.fail("match", 404, containing=ids[2])
    track(games)
    assert tick() == "Older games fetched just now: 3."
    assert asked(riot) == ids[1:5]
    assert built(lake) == dict.fromkeys([*ids[:2], *ids[3:5]], "available")
    riot.requests.clear()
    tick(days=2)
    assert riot.requests == []


def test_it_stops_at_the_limit_and_follows_a_higher_one_and_a_new_queue(
    riot_server, track, tick, store, monkeypatch
):
    games, solo = played(440, 440, 440, 440), played(*[420] * 5, first=10)
    riot = riot_server([*games, *played(420), *solo])
    track(games)
    for limit in (2, 3):
        monkeypatch.setenv("RIFTCOACH_OLDER_GAMES", str(limit))
        tick(days=2)
        assert asked(riot) == newest_first(games)[1:limit]
    store(solo)
    tick(days=2)
    assert [request.query["queue"] for request in riot.calls("list")] == ["440", "440", "420"]


def test_coached_players_take_turns_first_and_a_poll_still_has_room(riot_server, track, tick, home_now):
    relations = {"A#ONE": "observed", "B#TWO": "self", "C#THREE": "coached"}
    games = {name: played(420, 420, 420, 420, player=name) for name in relations}
    riot = riot_server([game for theirs in games.values() for game in theirs], app_limits="50:120")
    for name, relation in relations.items():
        track(games[name], name, relation)
    tick()
    tick()
    _, second, third = map(newest_first, games.values())
    assert asked(riot) == [second[1], third[1], second[2], third[2]]
    assert len(riot.requests) == 10
    poll(home_now())
    assert len(riot.requests) == 13


def test_a_failing_game_is_tried_a_few_times_and_passed_over(riot_server, track, tick, lake):
    games = played(420, 420, 420)
    newest, failing, oldest = newest_first(games)
    riot = riot_server(games)
    riot.fail("timeline", 503, containing=failing)
    track(games)
    tick()
    tick()
    assert asked(riot, "timeline") == [failing]
    for _ in range(4):
        tick(days=2)
    assert asked(riot, "timeline") == [failing] * 4 + [oldest]
    assert built(lake).keys() == {newest, failing, oldest}


def test_games_stored_before_a_kill_are_built_and_not_fetched_again(
    riot_server, track, tick, lake, monkeypatch
):
    games = played(420, 420, 420)
    riot = riot_server(games)
    track(games)
    with monkeypatch.context() as killed:
        killed.setattr(older.OlderGames, "store", lambda _: None)
        tick()
    assert len(built(lake)) == 1
    tick()
    assert (len(built(lake)), asked(riot)) == (3, newest_first(games)[1:])


def test_it_is_quiet_with_no_key_offline_with_an_expired_key_and_during_a_review(
    riot_server, track, tick, home, monkeypatch
):
    games = played(420, 420)
    riot = riot_server(games)
    player = track(games)
    for name, value in {"RIOT_API_KEY": "", "RIFTCOACH_OFFLINE": "1", "RIFTCOACH_OLDER_GAMES": "0"}.items():
        with monkeypatch.context() as changed:
            changed.setenv(name, value)
            assert "not fetched" in tick()
    run = home.instance.add_run(dg.DagsterRun("game_review", status=dg.DagsterRunStatus.STARTED))
    assert "wait" in tick()
    home.instance.delete_run(run.run_id)
    assert riot.requests == []
    with monkeypatch.context() as expired:
        expired.setenv("RIOT_API_KEY", "RGAPI-expired")
        tick()
        tick()
        record_poll(home.database, player, [], PollError("The key has expired."))
        tick(days=2)
    assert [request.status for request in riot.requests] == [401]
    record_poll(home.database, player, newest_first(games))
    assert tick() == "Older games fetched just now: 1."


def test_an_older_game_is_never_new_and_forgetting_leaves_no_progress(
    riot_server, track, tick, home, home_now, monkeypatch
):
    games = played(420, 420, 420)
    riot_server(games)
    # Offline, a stored game that lies between two that were seen would pass for a new one.
    player = track(games[::2])
    assert tick() == "Older games fetched just now: 2."
    monkeypatch.setenv("RIFTCOACH_OFFLINE", "1")
    poll(home_now())
    assert pending_reviews(home.database) == []
    hide_player(home.database, player)
    finish_forgetting(home)
    with home.database.engine.connect() as connection:
        assert connection.execute(sa.select(POLLS)).all() == []
