"""Fetching from a loopback Riot API that enforces Riot's limits. Run `python -m benchmarks.fetching`.

The server runs in this process and each client in its own, so that they share no interpreter lock.
"""

import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from pydantic import SecretStr

from resources.database import open_database
from resources.home import Home
from resources.riot import RiotClient
from resources.riot.transport import CONNECTIONS
from resources.settings import Settings
from riftcoach.samples import generate
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.lake.archive import archived
from tests.support.riot_server import PRODUCTION, RiotServer

SEED = 8
LATENCY_SECONDS = 0.1
PLATFORM, ROUTE = "na1", "americas"
# A development key's 20:1,100:120, with the long window a tenth as long. That only makes latency cost more.
SCALED_DEVELOPMENT = "20:1,100:12"


@dataclass(frozen=True)
class QuotaUse:
    share: float
    requests: int
    throttled: int
    """Replies with status 429."""


@dataclass(frozen=True)
class Speedup:
    times: float
    seconds: float
    sequential_seconds: float
    throttled: int


def quota_use(limits: str = PRODUCTION, windows: int = 3, processes: int = 2) -> QuotaUse:
    """Processes with one key ask for `windows` times the tightest limit, as fast as they are allowed.

    At the full quota, a request and the one a whole limit after it arrive exactly a window apart. The share
    is the window over the mean of that gap, so the opening burst, which is free, does not count.
    """
    pairs = [tuple(map(int, pair.split(":"))) for pair in limits.split(",")]
    # Of two limits with the same rate, as a production key has, the shorter window binds first.
    limit, seconds = min(pairs, key=lambda pair: (pair[0] / pair[1], pair[1]))
    game = next(generate(SEED, 1))
    match_ids = [game.match["metadata"]["matchId"]] * (limit * windows // processes)
    with _clients([game.encoded()], limits, processes) as (server, settings, pool):
        list(pool.map(_request_all, [settings] * processes, [match_ids] * processes))
    arrivals = [request.at for request in server.requests if request.status == httpx.codes.OK]
    gaps = [later - earlier for earlier, later in zip(arrivals, arrivals[limit:], strict=False)]
    return QuotaUse(seconds / statistics.fmean(gaps), len(arrivals), len(server.throttled))


def speedup(matches: int = 200, timed_sequentially: int = 40) -> Speedup:
    """Matches and timelines of real size, fetched, checked and archived under a production key's limits.

    The sequential client keeps its connection and throws each reply away. It does little but wait, so it
    is timed on `timed_sequentially` matches and scaled up.
    """
    games = [
        (game.match["metadata"]["matchId"], game.encoded()) for game in generate(SEED, matches, padded=True)
    ]
    match_ids = [match_id for match_id, _ in games]
    with _clients([replies for _, replies in games], PRODUCTION, 1) as (server, settings, pool):
        seconds = pool.submit(_time_downloads, settings, match_ids).result()
        sample = match_ids[:timed_sequentially]
        sequential = pool.submit(_time_sequential, server.url, server.key, sample).result()
    sequential *= matches / len(sample)
    return Speedup(sequential / seconds, seconds, sequential, len(server.throttled))


@contextmanager
def _clients(
    games: Sequence[tuple[bytes, bytes]], limits: str, processes: int
) -> Iterator[tuple[RiotServer, Settings, ProcessPoolExecutor]]:
    with tempfile.TemporaryDirectory() as home, RiotServer(games, limits, latency=LATENCY_SECONDS) as server:
        settings = Settings.model_construct(
            home=Path(home), riot_api_key=SecretStr(server.key), riot_url=server.url
        )
        spawn = multiprocessing.get_context("spawn")
        with open_database(settings), ProcessPoolExecutor(processes, spawn) as pool:
            yield server, settings, pool


def _request_all(settings: Settings, match_ids: Sequence[str]) -> None:
    with (
        open_database(settings) as database,
        RiotClient(settings, database) as riot,
        ThreadPoolExecutor(CONNECTIONS) as threads,
    ):
        list(threads.map(lambda match_id: len(riot.match(match_id, PLATFORM)), match_ids))


def _time_downloads(settings: Settings, match_ids: Sequence[str]) -> float:
    with Home(settings.model_copy(update={"allow_generated": True})) as home:
        lake, database = home.lake, home.database
        began = time.perf_counter()
        with RiotClient(settings, database) as riot:
            Downloads(riot, "nobody", PLATFORM, home).fetch(match_ids, timelines=True)
        seconds = time.perf_counter() - began
    if archived(lake).filter("has_match", "has_timeline").height != len(match_ids):
        raise RuntimeError("Some games were not stored, so the time means nothing.")
    return seconds


def _time_sequential(url: str, key: str, match_ids: Sequence[str]) -> float:
    with httpx.Client(base_url=url.format(route=ROUTE), headers={"X-Riot-Token": key}) as client:
        began = time.perf_counter()
        for match_id in match_ids:
            for suffix in ("", "/timeline"):
                client.get(f"/lol/match/v5/matches/{match_id}{suffix}").raise_for_status()
        return time.perf_counter() - began


if __name__ == "__main__":
    print("Production key:", quota_use(), flush=True)
    print("Development key, scaled:", quota_use(SCALED_DEVELOPMENT), flush=True)
    print("200 matches:", speedup())
