"""The web app in a thread of the test, with no Dagster behind it."""

from contextlib import ExitStack

import httpx
import pytest


@pytest.fixture
def web(settings):
    """`web()` serves the settings of that moment, and gives a client. Its `coach` is the served one."""
    from resources.settings import Settings
    from riftcoach.app import RiftCoach
    from riftcoach.web.server import listening_socket, serving_web

    with ExitStack() as running:

        def serve():
            coach = running.enter_context(RiftCoach(Settings.load()))
            listener = running.enter_context(listening_socket(coach.settings, "127.0.0.1", 0))
            running.enter_context(serving_web(coach, listener, "127.0.0.1"))
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            client = running.enter_context(httpx.Client(base_url=url, timeout=120))
            client.coach = coach
            return client

        yield serve
