"""A loopback Riot API for the test, and for the commands that it runs."""

import json
from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.riot_server import RiotServer


@pytest.fixture
def riot_server(isolated, monkeypatch):
    """`riot_server(games, **options)` starts one. Load `Settings` after it, since it sets two of them."""
    with ExitStack() as running:

        def start(games=(), **options):
            server = running.enter_context(RiotServer(games, **options))
            monkeypatch.setenv("RIOT_API_KEY", server.key)
            monkeypatch.setenv("RIFTCOACH_RIOT_URL", server.url)
            return server

        yield start


@pytest.fixture
def quick_retries(monkeypatch):
    """Retries in this process do not sleep."""
    monkeypatch.setattr("resources.riot.transport.BACK_OFF", lambda _: 0)


@pytest.fixture
def select(database, lake, quick_retries):
    """`select(player, **wanted)` does what a review does first: it resolves the player and selects games."""
    from resources.settings import Settings
    from riftcoach_assets.ingest.fetch import select_games
    from riftcoach_assets.ingest.identity import resolve_player
    from riftcoach_assets.ingest.selection import Wanted

    def run(text="Demo Player#DEMO", *, platform=None, progress=lambda _: None, **options):
        wanted = Wanted(**options)
        place = {"settings": Settings.load(), "database": database, "lake": lake}
        player = resolve_player(text, platform=platform, offline=wanted.offline, **place)
        return select_games(player, wanted, progress=progress, **place)

    return run


@cache
def _played(queue_id, index, options):
    from riftcoach.samples import generate

    return next(generate(7, 1, queue_id=queue_id, first_index=index, **dict(options))).encoded()


def played(*queue_ids, first=0, **options):
    """One generated game in each of these queues, oldest first, as bytes."""
    return [_played(queue, index, tuple(options.items())) for index, queue in enumerate(queue_ids, first)]


def newest_first(games):
    return [json.loads(match)["metadata"]["matchId"] for match, _ in reversed(games)]
