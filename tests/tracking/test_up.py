"""The real daemon and the real UI."""

import os
from pathlib import Path

import dagster as dg
import httpx
import psutil

from resources.instance import open_instance
from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import eventually, up
from tests.support.riot_fixtures import newest_first

LAUNCH = """mutation {
  launchRun(executionParams: {
    selector: {repositoryLocationName: "riftcoach", repositoryName: "__repository__", jobName: "add_players"}
    runConfigData: {ops: {track_players: {config: {riot_ids: "Demo Player＃DEMO"}}}}
  }) { __typename }
}"""


def test_each_new_game_is_reviewed_once_through_a_new_key_and_a_killed_run(
    cli, riot_server, webhook, settings, database, monkeypatch
):
    games = history(8)
    riot = riot_server(games[:6])
    cli("players", "add", PLAYER)
    monkeypatch.delenv("RIOT_API_KEY")
    monkeypatch.setenv("RIFTCOACH_POLL_SECONDS", "1")
    Path(".env").write_text("RIOT_API_KEY=RGAPI-expired\n")

    def reviewed():
        return [review["match_id"] for review in reversed(cli("reviews", "--json").json)]

    def worker_of_a_game_review():
        for run in instance.get_runs(
            dg.RunsFilter(job_name="game_review", statuses=[dg.DagsterRunStatus.STARTED])
        ):
            started = instance.all_logs(run.run_id, of_type=dg.DagsterEventType.ENGINE_EVENT)
            pids = [event.dagster_event.pid for event in started if event.dagster_event.pid]
            if pids and instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_START):
                return pids[-1]
        return None

    with up() as process, open_instance(settings, database) as instance:
        [refused] = eventually(lambda: webhook.events)
        assert "key" in refused["reason"]
        Path(".env").write_text(f"RIOT_API_KEY={riot.key}\n")
        riot.add(games[6:7])
        eventually(lambda: reviewed()[-2:] == [newest_first(games)[1], None])

        riot.latency = 1
        riot.add(games[7:])
        os.kill(eventually(worker_of_a_game_review, pause=0.05), 9)
        riot.latency = 0
        eventually(lambda: newest_first(games)[0] in reviewed())
        eventually(lambda: all(run.is_finished for run in instance.get_runs()))
        assert [match for match in reviewed() if match] == newest_first(games)[1::-1]
        events = [event["event"] for event in webhook.events]
        assert (events.count("review_published"), events.count("failure")) == (len(reviewed()), 2)

        assert (
            "LaunchRunSuccess"
            in httpx.post(f"{process.url}/graphql", json={"query": LAUNCH}, timeout=60).text
        )
        eventually(lambda: instance.get_runs(dg.RunsFilter(job_name="add_players"))[0].is_success)
        family = psutil.Process(process.pid).children(recursive=True)
    assert process.returncode == 0
    assert not [child for child in family if child.is_running() and child.status() != psutil.STATUS_ZOMBIE]
