"""How long a user waits at each front door of a running `riftcoach up`. `python -m benchmarks.web HOME`.

HOME holds the real matches, and any number of others. It gains reviews and a few generated games.
"""

import asyncio
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from urllib.parse import quote

import httpx
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

from tests.support.glm_server import KEY, GlmServer
from tests.support.history_fixtures import PLAYER, history
from tests.support.processes import RIFTCOACH, eventually, up
from tests.support.riot_fixtures import newest_first
from tests.support.riot_server import RiotServer

IMPORTS = [sys.executable, "-c", "import dagster, dagster_postgres, lancedb, polars"]
PLAYERS = ("Sample Mid#ANON", "Sample Jungler#ANON", "Sample ADC#ANON")
QUESTIONS = (
    "Which is my best champion?",
    "Am I worse after a loss?",
    "How did my last game go?",
    "How am I doing?",
)
REQUESTS, ROUNDS = 60, 5


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def command(*words):
    subprocess.run(words, check=True, capture_output=True)


def reviewed(client, player, **options):
    """Until its page has been read."""
    asked = client.post(
        "/api/reviews", json={"player": player, "offline": True, **options}
    ).raise_for_status()
    url = eventually(lambda: client.get(asked.headers["location"]).json()["report_url"], pause=0.1)
    client.get(url).raise_for_status()


@contextmanager
def a_review_running(client):
    is_over = threading.Event()

    def keep_reviewing():
        while not is_over.is_set():
            reviewed(client, "Player 4588d44#ANON")

    thread = threading.Thread(target=keep_reviewing)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def page_times(client):
    """No game's page is opened twice."""
    pages = [f"/players/{quote(player)}" for player in PLAYERS]
    games = [
        f"{page}/games/{game['match_id']}"
        for page in pages
        for game in client.get(f"/api{page}/games?limit=200").json()["games"]
    ]
    splits = [f"{page}/stats?by={by}" for by in ("champion", "opponent", "month", "side") for page in pages]
    kinds = {
        "A player's page": list(islice(cycle(pages), REQUESTS)),
        "A game's page": Random(1).sample(games, REQUESTS),
        "`stats`, as a page and through the API": list(
            islice(cycle([*splits, *(f"/api{s}" for s in splits)]), REQUESTS)
        ),
    }
    with a_review_running(client):
        return {
            kind: [seconds(lambda path: client.get(path).raise_for_status(), path) for path in paths]
            for kind, paths in kinds.items()
        }


def sensor_times(client, riot):
    """From Riot's first listing a game to its review."""
    games = history(6 + ROUNDS)
    riot.add(games[:6])
    client.post("/api/players", json={"player": PLAYER}).raise_for_status()

    def newest_reviews():
        return [review["match_id"] for review in client.get("/api/reviews", params={"player": PLAYER}).json()]

    for game in games[6:]:
        eventually(lambda: newest_reviews()[:1] == [None])
        riot.add([game])
        yield seconds(eventually, lambda game=game: newest_first([game])[0] in newest_reviews())
    client.delete(f"/api/players/{quote(PLAYER)}/tracking")


def chat_times(client):
    for player in PLAYERS:
        address = f"/api/players/{quote(player)}/conversations"
        messages = f"{address}/{client.post(address).json()['id']}/messages"
        for text in QUESTIONS:
            yield seconds(
                lambda to, text: client.post(to, json={"text": text}).raise_for_status(), messages, text
            )


async def mcp_times():
    server = StdioServerParameters(command=RIFTCOACH[0], args=[*RIFTCOACH[1:], "mcp"], env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        times = []
        for tool, player in ((tool, player) for player in PLAYERS for tool in ("recent_summary", "stats")):
            began = time.perf_counter()
            assert not (await session.call_tool(tool, {"player": player})).isError
            times.append(time.perf_counter() - began)
        return times


def rows(home):
    """Each is what was timed, the figure and its target."""
    os.environ.update(RIFTCOACH_HOME=str(home), RIFTCOACH_DDRAGON_URL="", RIFTCOACH_OPGG_URL="")
    imports = median(seconds(command, *IMPORTS) for _ in range(ROUNDS))

    def ratio(taken):
        return f"{taken / imports:.2f} ({taken:.2f} s)"

    with RiotServer() as riot:
        os.environ.update(RIOT_API_KEY=riot.key, RIFTCOACH_RIOT_URL=riot.url, RIFTCOACH_ALLOW_GENERATED="1")
        os.environ.update(RIFTCOACH_POLL_SECONDS="1", RIFTCOACH_OLDER_GAMES="0")
        with up() as process, httpx.Client(base_url=process.web_url, timeout=300) as client:
            for player in PLAYERS:
                reviewed(client, player)
            for kind, times in page_times(client).items():
                yield f"{kind}, at p95, against that import", ratio(quantiles(times, n=20)[-1]), "at most 0.1"
            turns = [
                (
                    seconds(reviewed, client, player),
                    seconds(command, *RIFTCOACH, "review", player, "--offline"),
                )
                for player in islice(cycle(PLAYERS), ROUNDS)
            ]
            here, there = map(median, zip(*turns, strict=True))
            yield (
                "A review from the web app against the CLI's",
                f"{here / there:.2f} ({here:.1f} s)",
                "at most 1",
            )
            yield (
                "A new game to its review, polled each second",
                ratio(median(sensor_times(client, riot))),
                "none",
            )
        yield "An MCP call", ratio(median(asyncio.run(mcp_times()))), "none"
        model = GlmServer("well_behaved")
        os.environ.update(ZHIPUAI_API_KEY=KEY, ZHIPUAI_BASE_URL=model.url)
        with up() as process, httpx.Client(base_url=process.web_url, timeout=300) as client:
            yield "A chat turn, with a model that answers at once", ratio(median(chat_times(client))), "none"
        model.stop()


if __name__ == "__main__":
    for row in rows(sys.argv[1]):
        print("| {} | {} | {} |".format(*row), flush=True)
