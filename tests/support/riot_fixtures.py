"""A loopback Riot API for the test, and for the commands that it runs."""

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
