"""Real JSON to the four base tables, as a multiple of the CPU that `json.loads` takes on the same bytes.

    python -m benchmarks.decoding FOLDER

FOLDER holds `matches/<id>.json` and `timelines/<id>.json`, at any depth.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import cast

from benchmarks.real import match_files, read
from riftcoach_assets.lake.building import GAMES_PER_BUILD
from riftcoach_assets.lake.tables import DecodedGame, build_base_tables
from riftcoach_assets.matches.decode import decode_reply

TARGET = 0.4
ROUNDS = 3

Replies = list[tuple[bytes, bytes | None]]


def parse(batch: Replies) -> None:
    # Keeping the results would charge the baseline for memory and garbage collection.
    for match, timeline in batch:
        json.loads(match)
        if timeline:
            json.loads(timeline)


def tabulate(batch: Replies) -> None:
    games = [(decode_reply(match), timeline and decode_reply(timeline)) for match, timeline in batch]
    build_base_tables(cast("list[DecodedGame]", games))


def cpu_seconds(work: Callable[[Replies], None], batch: Replies) -> float:
    """Of the whole process, so Polars' threads count."""
    start = time.process_time()
    work(batch)
    return time.process_time() - start


def measure(data_folder: Path) -> float:
    """Each side's median of three rounds for every batch, added up. The sides take turns."""
    paths = match_files(data_folder)
    ours = baseline = 0.0
    for start in range(0, len(paths), GAMES_PER_BUILD):
        batch = [read(path) for path in paths[start : start + GAMES_PER_BUILD]]
        rounds = [(cpu_seconds(tabulate, batch), cpu_seconds(parse, batch)) for _ in range(ROUNDS)]
        ours += median(seconds for seconds, _ in rounds)
        baseline += median(seconds for _, seconds in rounds)
    return ours / baseline


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    ratio = measure(Path(sys.argv[1]))
    print(f"{ratio:.2f} times the CPU of json.loads (target: at most {TARGET})")
    sys.exit(ratio > TARGET)
