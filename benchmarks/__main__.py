"""The table of speed targets, as ratios from one run. `python -m benchmarks FOLDER [--quick]`.

FOLDER holds real matches, with `history-2025` among them. Larger inputs are those again under new ids.
It takes about 30 minutes and 20 GB of temporary space. `--quick` leaves out the 100,000 matches.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import zstandard

from benchmarks import decoding, fetching, web
from benchmarks.real import match_files, read
from resources.lake import Lake
from riftcoach_assets.lake.compaction import compact
from tests.support.processes import RIFTCOACH

REVIEW = [*RIFTCOACH, "review", "Sample ADC#ANON", "--offline"]
ROUNDS, GAMES_A_FILE = 5, 1_000
# On Linux a process inherits its parent's peak memory, so a small process starts the command in our place.
LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def copies(folder, count):
    """The first of each is the real one. The others have their own ids, PUUIDs and tags."""
    games = [(read(path), json.loads(path.read_bytes())["metadata"]) for path in match_files(folder)]
    for number, (replies, about) in enumerate(islice(cycle(games), count)):
        copy, match_id = number // len(games), about["matchId"]
        changes = {match_id: f"{match_id}{copy:03}", '"ANON"': f'"C{copy}"'}
        changes |= {puuid: f"{copy}{puuid}" for puuid in about["participants"] if puuid != "BOT"}
        for reply in filter(None, replies):
            for old, new in changes.items() if copy else ():
                reply = reply.replace(old.encode(), new.encode())
            yield reply


def run(command, home):
    """Seconds, and the peak of resident memory in bytes."""
    variables = {"RIFTCOACH_HOME": str(home), "RIFTCOACH_DDRAGON_URL": "", "RIFTCOACH_OPGG_URL": ""}
    launcher = [sys.executable, "-c", LAUNCHER, *command]
    seconds, peak = subprocess.check_output(launcher, env=os.environ | variables, cwd=home.parent).split()
    return float(seconds), int(peak) * 1024


def in_turns(*runs):
    """Each one's median seconds, after a first round that is not counted."""
    rounds = [[run(*each)[0] for each in runs] for _ in range(ROUNDS + 1)]
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def imported(folder, count, scratch, *, packed):
    source, home = scratch / f"source-{count}", scratch / f"home-{count}"
    source.mkdir()
    replies = copies(folder, count)
    for number, reply in enumerate(replies):
        if packed:
            with zstandard.open(source / f"{number}.jsonl.zst", "wb", zstandard.ZstdCompressor(1)) as file:
                for line in (reply, *islice(replies, 2 * GAMES_A_FILE - 1)):
                    file.write(line + b"\n")
        else:
            (source / f"{number}.json").write_bytes(reply)
    os.sync()
    seconds, peak = run([*RIFTCOACH, "import", str(source)], home)
    baseline = 0.0
    for path in source.iterdir():
        if not packed:
            body, began = path.read_bytes(), time.perf_counter()
            json.loads(body)
            baseline += time.perf_counter() - began
        path.unlink()
    return home, seconds, baseline, peak


def row(what, measured, target):
    print(f"| {what} | {measured} | {target} |", flush=True)


def main(folder, quick):
    for package in ("riftcoach", "riftcoach_assets", "knowledge", "resources", "sensors", "schedules"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    print("| What | Measured | Target |\n|---|---|---|")
    row(
        "Real JSON to the base tables, CPU against `json.loads`",
        f"{decoding.measure(folder):.2f}",
        "at most 0.4",
    )
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        small, *_ = imported(folder, 1_000, scratch, packed=True)
        home, seconds, baseline, peak = imported(folder, 10_000, scratch, packed=False)
        row(
            "`import` of 10,000 matches, wall time against `json.loads`",
            f"{seconds / baseline:.2f} ({seconds:.0f} s)",
            "at most 0.5",
        )
        row("Its peak memory", f"{peak / 1e9:.2f} GB", "under 1.2 GB")
        compact(Lake(str(home / "lake")), timedelta(0))
        size = sum(path.stat().st_size for path in (home / "lake").rglob("*") if path.is_file())
        row("Disk a match after compaction, raw replies included", f"{size / 1e7:.0f} KB", "at most 100 KB")
        imports, review, usage = in_turns(
            (web.IMPORTS, small), (REVIEW, small), ([*RIFTCOACH, "--help"], small)
        )
        row(
            "`review --offline` of 20 games against importing the libraries",
            f"{review / imports:.2f} ({review:.1f} s)",
            "at most 2",
        )
        row("`riftcoach --help` against that import", f"{usage / imports:.2f}", "at most 0.2")
        quota, speedup = fetching.quota_use(), fetching.speedup()
        row(
            "Quota used by two processes",
            f"{quota.share:.1%}, with {quota.throttled} replies of 429",
            "at least 95%, and none",
        )
        row(
            "200 matches at 100 ms latency against a sequential client",
            f"{speedup.times:.1f} times",
            "at least 8",
        )
        if not quick:
            large, _, _, peak = imported(folder, 100_000, scratch, packed=True)
            row("Peak memory of importing 100,000 matches", f"{peak / 1e9:.2f} GB", "under 1.2 GB")
            few, many = in_turns((REVIEW, small), (REVIEW, large))
            row("`review` with 100,000 matches stored against 1,000", f"{many / few:.2f}", "at most 1.3")
            for measured in web.rows(large):
                row(*measured)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), "--quick" in sys.argv)
