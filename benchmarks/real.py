"""Real matches for benchmarks: a folder that holds `matches/<id>.json` and `timelines/<id>.json`."""

from math import sqrt
from pathlib import Path

import polars as pl

from riftcoach_assets.lake.building import GAMES_PER_BUILD
from riftcoach_assets.lake.tables import build_tables
from riftcoach_assets.matches.decode import BadReply, decode_reply


def match_files(folder: Path) -> list[Path]:
    paths = sorted(Path(folder).glob("**/matches/*.json"))
    if not paths:
        raise SystemExit(f"No matches/*.json under {folder}.")
    return paths


def read(match: Path) -> tuple[bytes, bytes | None]:
    timeline = match.parents[1] / "timelines" / match.name
    return match.read_bytes(), timeline.read_bytes() if timeline.exists() else None


def tables_of(folder: Path) -> dict[str, pl.DataFrame]:
    paths, built = match_files(folder), []
    for start in range(0, len(paths), GAMES_PER_BUILD):
        games = []
        for match, timeline in map(read, paths[start : start + GAMES_PER_BUILD]):
            try:
                games.append((decode_reply(match), timeline and decode_reply(timeline)))
            except BadReply:
                continue
        built.append(build_tables(games))
    return {name: pl.concat(tables[name] for tables in built) for name in built[0]}


def rate(outcomes: list[bool]) -> str:
    """With Wilson's 95% interval."""
    hits, count, z = sum(outcomes), len(outcomes), 1.96
    if not count:
        return "none"
    middle = (hits + z * z / 2) / (count + z * z)
    margin = z * sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return f"{hits / count:.0%} ({hits}/{count}; {middle - margin:z.0%} to {middle + margin:.0%})"
