"""A loopback Riot API for the test, and for the commands that it runs."""

import json
from contextlib import ExitStack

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
def select(home_now, quick_retries):
    """`select(player, **options)` does what a review does first: it selects games and builds their rows."""
    from riftcoach_assets.fetching.games import select_games
    from riftcoach_assets.fetching.identity import resolve_player
    from riftcoach_assets.reviews.analysing import build_for_review

    def run(text="Demo Player#DEMO", *, platform=None, progress=lambda _: None, offline=False, **options):
        player = resolve_player(home_now(), text, platform=platform, offline=offline)
        selection = select_games(home_now(progress), player, offline=offline, **options)
        build_for_review(home_now(), selection.match_ids)
        return selection

    return run


def played(*queue_ids, first=0, **options):
    """One generated game in each of these queues, oldest first, as bytes."""
    from tests.support.history_fixtures import history

    return [
        history(1, seed=7, habit=None, queue_id=queue, first_index=index, **options)[0]
        for index, queue in enumerate(queue_ids, first)
    ]


def newest_first(games):
    return [json.loads(match)["metadata"]["matchId"] for match, _ in reversed(games)]
