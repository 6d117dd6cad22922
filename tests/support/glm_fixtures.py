"""A scripted model server, and a cache to run the gate with."""

import pytest

from tests.support.glm_server import KEY, GlmServer


@pytest.fixture
def glm_server(monkeypatch):
    """`glm_server("lies")` or `glm_server(judge="harsh")` starts one and points the settings at it."""
    servers = []

    def start(writer="well_behaved", *, timeout=None, **scripts):
        servers.append(GlmServer(writer, **scripts))
        monkeypatch.setenv("ZHIPUAI_API_KEY", KEY)
        monkeypatch.setenv("ZHIPUAI_BASE_URL", servers[-1].url)
        if timeout:
            monkeypatch.setenv("RIFTCOACH_MODEL_TIMEOUT_SECONDS", str(timeout))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


class MemoryCache(dict):
    read = dict.get
    write = dict.__setitem__


@pytest.fixture
def reply_cache():
    return MemoryCache()
