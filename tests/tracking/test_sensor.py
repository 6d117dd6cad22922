import json

import dagster as dg
import pytest
import sqlalchemy as sa
import yaml
from dagster._core.definitions.partitions.context import partition_loading_context

from resources.instance import open_instance
from resources.settings import Settings
from riftcoach.definitions import build_definitions
from riftcoach.running import run_job
from riftcoach.samples import generate, puuid_of
from riftcoach_assets.notifications import webhook as outbox
from riftcoach_assets.players.polls import POLLS, PollError, poll_errors
from riftcoach_assets.players.store import save_player
from riftcoach_assets.tracking.pending_reviews import record_poll, start_tracking
from riftcoach_assets.tracking.polling import poll, polling_trouble
from sensors.new_games import RETRY_WAITS_SECONDS
from tests.support.history_fixtures import PLAYER, history
from tests.support.riot_fixtures import newest_first


@pytest.fixture
def tick(settings, database, home_now):
    """`tick()` makes every player due, and gives the runs that the sensor asks for."""
    definitions = build_definitions()
    with open_instance(settings, database) as instance:

        def run(due=True):
            with database.engine.begin() as connection:
                connection.execute(POLLS.update().values(polled_at="2000-01-01" if due else sa.func.now()))
            with (
                partition_loading_context(dynamic_partitions_store=instance),
                dg.build_sensor_context(
                    instance=instance,
                    definitions=definitions,
                    resources={"home": home_now()},
                ) as context,
            ):
                result = definitions.resolve_sensor_def("new_games").evaluate_tick(context)
            run.message, run.cursor = result.skip_message, result.cursor
            return result.run_requests

        def record(request, status):
            instance.add_run(dg.DagsterRun(request.job_name, tags=request.tags, status=status))

        run.record = record
        yield run


def matches(requests):
    return [request.run_config["resources"]["review"]["config"].get("match") for request in requests]


def test_a_burst_gets_a_review_a_game_and_one_refresh_and_the_past_gets_none(cli, riot_server, tick):
    games = history(6)
    riot = riot_server(games[:3])
    cli("players", "add", PLAYER)
    riot.add(games[3:])
    riot.requests.clear()
    first = tick()
    assert matches(first) == newest_first(games)[2::-1]
    assert [request.method for request in riot.requests] == ["list"]
    # Had the daemon died before launching them, the same run keys come again.
    again = tick()
    assert [request.run_key for request in again[:3]] == [request.run_key for request in first]
    assert matches(again[3:]) == [None]
    for request in again:
        tick.record(request, dg.DagsterRunStatus.STARTED)
    assert tick() == []


def test_retries_are_bounded_and_a_cancelled_run_stays_cancelled(cli, riot_server, tick, monkeypatch):
    monkeypatch.setattr("sensors.new_games.RETRY_WAITS_SECONDS", (0,) * len(RETRY_WAITS_SECONDS))
    games = history(6)
    riot = riot_server(games[:5])
    cli("players", "add", PLAYER)
    riot.add(games[5:])
    launched = []
    while requests := tick():
        launched += matches(requests)
        for request in requests:
            is_game = request.job_name == "game_review"
            tick.record(request, dg.DagsterRunStatus.FAILURE if is_game else dg.DagsterRunStatus.CANCELED)
    assert (launched.count(None), len(launched)) == (1, 2 + len(RETRY_WAITS_SECONDS))


def test_a_stalled_sensor_says_why_on_every_tick_and_in_doctor(cli, riot_server, quick_retries, tick):
    riot = riot_server(history(1))
    cli("players", "add", PLAYER)
    for request in tick():
        tick.record(request, dg.DagsterRunStatus.STARTED)
    tick()
    assert tick.message == "No tracked player has a new game."
    for status, cause in ((503, "outage"), (401, "expired")):
        riot.faults.clear()
        riot.fail(None, status)
        tick()
        assert cause in tick.message
        assert cause in tick.cursor
        assert cause in cli("players", "list").out
        assert cause in cli("doctor").out
        if status == 503:
            tick(due=False)
            assert cause in tick.message


def test_a_refused_key_does_not_hold_up_a_mainland_player(cli, riot_server, store, tick, database):
    riot, name = riot_server(history(1)), "国服#CN1"
    old, new = generate(2, 2, player=name, platform="HN10")
    store([old])
    cli("players", "add", PLAYER)
    cli("players", "add", name)
    riot.fail(None, 401)
    [match_id] = store([new])
    assert matches(tick()) == [match_id]
    assert "expired" in tick.cursor
    assert len(poll_errors(database)) == 1


def test_the_sensor_keeps_no_name_in_dagster(database):
    player = save_player(database, "local", name=PLAYER, platform="na1", puuids=["a-puuid"])
    start_tracking(database, player, "coached", [])
    record_poll(database, player, [], PollError(f"Riot knows no player called {PLAYER}."))
    assert polling_trouble(database).of("en").endswith("Riot knows no player called the player.")


def test_the_add_players_job_keeps_a_relation_and_reads_lines_that_yaml_joined(cli, store, home, monkeypatch):
    games = history(1)
    store(games)
    other = next(p for p in json.loads(games[0][0])["info"]["participants"] if p["riotIdTagline"] != "DEMO")
    other = f"{other['riotIdGameName']}#{other['riotIdTagline']}"
    cli("players", "add", PLAYER, "--relation", "self")
    typed = f"ops:\n  track_players:\n    config:\n      riot_ids: {PLAYER}\n        {other}\n"
    run_job(home, "add_players", yaml.safe_load(typed))
    listed = cli("players", "list", "--json").json
    assert {row["player"]: row["relation"] for row in listed} == {PLAYER: "self", other: "coached"}


def test_500_players_take_turns_within_the_share_and_a_bad_one_holds_up_nobody(
    riot_server, database, home_now
):
    riot = riot_server(history(1), app_limits="100:60")
    for number in range(500):
        puuid = puuid_of(f"P{number}#T")
        start_tracking(
            database,
            save_player(database, "local", name=f"P{number}#T", platform="na1", puuids=[puuid]),
            "coached",
            [],
        )
    riot.fail("list", 500, times=1)
    poll(home_now())
    poll(home_now())
    assert len({request.path for request in riot.requests}) == len(riot.requests) in (40, 41)
    with database.engine.connect() as connection:
        assert connection.scalar(sa.select(sa.func.count(POLLS.c.error))) >= 1


def test_the_webhook_gets_a_review_after_an_outage_and_no_puuid(
    store, review, webhook, database, monkeypatch
):
    store(history(6))
    webhook.status = 503
    monkeypatch.setattr(outbox, "FIRST_WAIT", outbox.FIRST_WAIT * 0)
    result = review()
    webhook.status = 200
    for _ in range(2):
        outbox.deliver(database, Settings.load())
    assert [event["review_id"] for event in webhook.events] == [result["review_id"]]
    assert puuid_of(PLAYER) not in json.dumps(webhook.events)


def test_tidying_keeps_every_match_review_and_review_log(store, cli, review, home, database):
    store(history(6))
    before = review()
    for job in ("refit_win_model", "refresh_data_dragon", "refresh_data_dragon"):
        run_job(home, job)
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE runs SET update_timestamp = '2000-01-01'")
    run_job(home, "tidy_up")
    assert [run.job_name for run in home.instance.get_runs()] == [
        "tidy_up",
        "refresh_data_dragon",
        "recent_review",
    ]
    assert review()["summary"] == before["summary"]
