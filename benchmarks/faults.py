"""`kill -9` at random moments of an import, a review, compaction and a migration.

    python -m benchmarks.faults [KILLS]

Each command is a fork of a process that has already imported everything, so that kills land in the work.
"""

import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from resources.artifacts import Artifacts
from resources.home import Home
from resources.lake import Lake
from resources.settings import Settings
from riftcoach.app import doctor
from riftcoach.samples import generate
from riftcoach_assets.lake.building import builds
from riftcoach_assets.reviews.index import list_reviews

GAMES = 6
PLAYER = "Demo Player#DEMO"
OPERATIONS = ("import", "review", "compaction", "migration")
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["riftcoach.cli", "riftcoach.app.reviews", "riftcoach.running"])


def _command(home, arguments):
    from riftcoach.cli import main

    off = dict.fromkeys(("RIFTCOACH_DDRAGON_URL", "RIFTCOACH_OPGG_URL", "RIFTCOACH_DATABASE_URL"), "")
    os.environ |= off | {"RIFTCOACH_HOME": str(home), "RIFTCOACH_ALLOW_GENERATED": "1"}
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.argv = ["riftcoach", *map(str, arguments)]
    main()


def start(home, *arguments):
    process = FORKS.Process(target=_command, args=(home, arguments))
    process.start()
    return process


def finish(home, *arguments):
    """Seconds taken."""
    began, process = time.monotonic(), start(home, *arguments)
    process.join()
    assert process.exitcode == 0, arguments
    return time.monotonic() - began


def postgres_of(home):
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.name().startswith("postgres") and Path(process.cwd()).is_relative_to(home):
                yield process


def state(home):
    """Every stored match and published review, once `doctor` has found them whole."""
    settings = Settings.model_construct(home=home)
    with Home(settings) as opened:
        for check in (doctor.lake, doctor.reviews):
            status, detail = check(opened)
            assert status != "failed", detail
        reviews = list_reviews(opened.database, settings.owner)
    assert all(entry.files(Artifacts.open(settings)).read("report.html") for entry in reviews)
    return set(builds(Lake.open(settings))["match_id"]), {entry.id for entry in reviews}


def batch(scratch, number):
    path = scratch / f"{number}.jsonl"
    path.write_bytes(
        b"\n".join(
            reply for game in generate(1, GAMES, first_index=number * GAMES) for reply in game.encoded()
        )
    )
    return path


def survive(scratch, kills, seed):
    """Returns how many commands were killed while running. Every third kill takes Postgres too."""
    rng, home, batches, killed = Random(seed), scratch / "home", 1, 0
    commands = {
        "import": lambda: ("import", batch(scratch, batches - 1)),
        "review": lambda: ("review", PLAYER, "--offline", "--count", GAMES),
        "compaction": lambda: ("import", "--compact"),
        "migration": lambda: ("reviews",),
    }
    seconds = {
        name: finish(home, *commands[name]()) for name in ("migration", "import", "compaction", "review")
    }
    matches, reviews = state(home)
    while killed < kills:
        operation = OPERATIONS[killed % len(OPERATIONS)]
        where = scratch / "new" if operation == "migration" else home
        batches += operation == "import"
        arguments = commands[operation]()
        process = start(where, *arguments)
        process.join(rng.uniform(0, seconds[operation]))
        if process.is_alive():
            killed += 1
            for victim in (process, *(postgres_of(where) if killed % 3 == 0 else ())):
                with suppress(psutil.Error):
                    victim.kill()
        process.join()
        if where == home:
            left_matches, left_reviews = state(home)
            assert left_matches >= matches
            assert left_reviews >= reviews
        seconds[operation] = finish(where, *arguments)
        matches, reviews = state(home)
        assert len(matches) == batches * GAMES
        if where != home:
            shutil.rmtree(where)
    return killed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(
            survive(Path(name), int(next(iter(sys.argv[1:]), 100)), seed=8),
            "kills: nothing lost, doubled or half-written",
        )
