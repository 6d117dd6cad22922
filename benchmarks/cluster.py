"""Two Celery workers with no folder in common review 50 players, and one is killed half-way.

`python -m benchmarks.cluster`, with `redis-server` and SeaweedFS's `weed` on the PATH.
"""

import os
import signal
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import dagster as dg

from resources.database import open_database
from resources.database.server import EmbeddedServer
from resources.instance import open_instance
from resources.lake import Lake
from resources.settings import Settings
from riftcoach.samples import Teammate, generate
from riftcoach_assets.lake.archive import REPLIES
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.reviews.index import list_reviews, review_of_run
from tests.support.processes import RIFTCOACH, eventually, free_port, running, up
from tests.support.riot_server import RiotServer
from tests.support.s3 import s3_lake

TEAMS, GAMES = 10, 6
LIMITS = "20:1,100:12"


def team(number):
    names = [f"Team{number} {role}#GEN" for role in ROLES]
    teammates = [Teammate(name, role) for name, role in zip(names[1:], ROLES[1:], strict=True)]
    return names, [
        game.encoded()
        for game in generate(number, GAMES, player=names[0], role=ROLES[0], teammates=teammates)
    ]


def main(scratch, stack):
    teams = [team(number) for number in range(TEAMS)]
    players = [name for names, _ in teams for name in names]
    riot = stack.enter_context(
        RiotServer([game for _, games in teams for game in games], LIMITS, latency=0.02)
    )
    postgres, port = stack.enter_context(EmbeddedServer(scratch / "postgres").lease()), free_port()
    stack.enter_context(
        running(
            "redis-server", "--port", port, "--bind", "127.0.0.1", "--save", "", stdout=subprocess.DEVNULL
        )
    )
    os.environ |= stack.enter_context(s3_lake("weed", scratch / "s3")) | {
        "RIFTCOACH_HOME": str(scratch / "dagster"),
        "RIFTCOACH_DATABASE_URL": postgres.render_as_string(hide_password=False),
        "RIFTCOACH_BROKER_URL": f"redis://127.0.0.1:{port}",
        "RIFTCOACH_RIOT_URL": riot.url,
        "RIOT_API_KEY": riot.key,
        "RIFTCOACH_ALLOW_GENERATED": "1",
        "RIFTCOACH_DDRAGON_URL": "",
        "RIFTCOACH_OPGG_URL": "",
    }
    settings = Settings.load()
    database = stack.enter_context(open_database(settings))
    instance = stack.enter_context(open_instance(settings, database))
    subprocess.run(
        [*RIFTCOACH, "players", "add", "-"],
        input="\n".join(players),
        text=True,
        check=True,
        stdout=subprocess.DEVNULL,
    )

    def worker(name):
        (scratch / name).mkdir()
        apart = {
            "env": os.environ | {"RIFTCOACH_HOME": str(scratch / name)},
            "cwd": scratch / name,
            "stderr": subprocess.DEVNULL,
        }
        return stack.enter_context(
            running(*RIFTCOACH, "worker", "--concurrency", 1, start_new_session=True, **apart)
        )

    def reviewed():
        return Counter(entry.player_name for entry in list_reviews(database, "local"))

    def both_are_mid_review():
        started = instance.get_run_ids(dg.RunsFilter(statuses=[dg.DagsterRunStatus.STARTED]))
        reviews = [review_of_run(database, "local", run_id) for run_id in started]
        return len(reviews) == 2 and all(review and not review.status for review in reviews)

    doomed, _ = worker("first"), worker("second")
    stack.enter_context(up())
    began = time.monotonic()
    eventually(lambda: len(reviewed()) >= len(players) / 2, 900)
    eventually(both_are_mid_review, pause=0.02)
    os.killpg(doomed.pid, signal.SIGKILL)
    eventually(lambda: len(reviewed()) == len(players), 900)
    seconds = time.monotonic() - began
    eventually(lambda: all(run.is_finished for run in instance.get_runs()))

    lake = Lake.open(settings)
    fetched = Counter(request.path for request in riot.requests if request.method in ("match", "timeline"))
    print(
        f"{len(players)} players in {seconds:.0f} s; most reviews of one player: {max(reviewed().values())}"
    )
    print(
        "Runs:",
        dict(Counter(run.status.value for run in instance.get_runs(dg.RunsFilter(job_name="recent_review")))),
    )
    print(
        f"Of {TEAMS * GAMES} games:",
        *(f"{lake.read(table).height} rows in {table};" for table in ("matches", REPLIES.name)),
    )
    print(
        f"{len(riot.requests)} requests, {len(riot.throttled)} throttled,",
        fetched.total() - len(fetched),
        "repeated",
    )
    print("doctor exits with", subprocess.run([*RIFTCOACH, "doctor"], stdout=subprocess.DEVNULL).returncode)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        main(Path(name), stack)
