"""Which reviews the sweep makes. They are chosen from the JSON alone, by rules that favour nobody."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any, get_args

from benchmarks.real import match_files, read
from knowledge.glossary import Focus

Json = dict[str, Any]

FEWEST_GAMES = 10
WINDOW_SIZES = (5, 10, 20, 30, 50, 100)
NOT_PEOPLE = ("BOT", "")


@dataclass(frozen=True)
class Case:
    puuid: str
    queue_id: int
    files: tuple[Path, ...]
    """Of the matches, newest first."""
    single_game: bool = False
    focus: Focus | None = None

    def __str__(self) -> str:
        what = "game" if self.single_game else f"{len(self.files)} games up to"
        return f"{self.puuid[:12]}, {what} {self.files[0].stem}, focus {self.focus or 'none'}"


@lru_cache(128)
def raw_game(file: Path) -> tuple[Json, Json | None]:
    match, timeline = read(file)
    return json.loads(match), json.loads(timeline) if timeline else None


def cases_in(folder: Path, seed: int) -> list[Case]:
    """Every game once, from one player's side, and windows of everyone who has ten games."""
    rng, cases = Random(seed), []
    histories: dict[str, list[tuple[int, int, Path]]] = defaultdict(list)
    for file in {file.name: file for file in match_files(folder)}.values():
        info = json.loads(file.read_bytes())["info"]
        people = [player["puuid"] for player in info["participants"] if player["puuid"] not in NOT_PEOPLE]
        if people and info["gameDuration"]:
            cases.append(Case(rng.choice(people), info["queueId"], (file,), single_game=True))
            for puuid in people:
                histories[puuid].append(
                    (info.get("gameStartTimestamp") or info["gameCreation"], info["queueId"], file)
                )
    focuses = cycle(get_args(Focus))
    for puuid, history in sorted(histories.items()):
        if len(history) >= FEWEST_GAMES:
            for queue in sorted({queue for _, queue, _ in history}):
                files = tuple(file for _, played, file in sorted(history, reverse=True) if played == queue)
                cases += [Case(puuid, queue, window) for window in dict.fromkeys(_windows(files))]
                cases += [Case(puuid, queue, files[:20], focus=next(focuses)) for _ in range(2)]
                cases.append(Case(puuid, queue, (rng.choice(files),), single_game=True, focus=next(focuses)))
    return cases


def _windows(files: tuple[Path, ...]) -> Iterator[tuple[Path, ...]]:
    """Of each size: the newest games, the oldest, and for the usual sizes every stretch of ten between."""
    for size in WINDOW_SIZES:
        last = max(len(files) - size, 0)
        between = range(10, last, 10) if size in (20, 30) else ()
        yield from (files[start : start + size] for start in (0, *between, last))
