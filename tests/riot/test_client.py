import logging
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from resources import riot
from resources.errors import RiftCoachError
from resources.riot import RiotClient, RiotId
from resources.riot.limiter import QUOTAS
from resources.riot.transport import ATTEMPTS, FAILING_SECONDS, OPEN_SECONDS, CircuitBreaker
from resources.settings import Settings
from tests.support.processes import free_port
from tests.support.socks import socks_proxy

pytestmark = pytest.mark.usefixtures("quick_retries")
ME = RiotId("Me", "TAG")
START_S = 1_750_000_000


def stub(number, name="Me", tag="TAG"):
    player = {"puuid": "me", "riotIdGameName": name, "riotIdTagline": tag}
    info = {"queueId": 420, "gameStartTimestamp": (START_S + number) * 1000, "participants": [player]}
    return {"metadata": {"matchId": f"NA1_{number}"}, "info": info}, None


@pytest.fixture
def connect(riot_server, database):
    def start(games=None, progress=lambda _: None, **options):
        server = riot_server(games or [stub(1)], **options)
        return server, RiotClient(Settings.load(), database, progress)

    return start


@pytest.mark.parametrize(
    ("name", "tag"),
    [("样本玩家", "测 试"), ("ÉłÐ", "EUW"), ("n" * 23, "t" * 8), ("50%/a?b", "1"), ("..", "..")],
    ids=["481-cjk", "93-accents", "398-long", "url-syntax", "dots"],
)
def test_a_name_is_encoded_exactly_once(connect, name, tag):
    _, client = connect([stub(1, name, tag)])
    assert client.account(RiotId.parse(f"{name}#{tag}")).riot_id == f"{name}#{tag}"


def test_an_unknown_player_is_named(connect):
    with pytest.raises(riot.UnknownPlayer, match="Nobody#00000000"):
        connect()[1].account(RiotId("Nobody", "00000000"))


@pytest.mark.parametrize(
    ("status", "message"), [(401, "Unknown apikey"), (400, "unknown apikey"), (403, "Forbidden")]
)
def test_a_refused_key_stops_at_once_and_is_shown_nowhere(connect, database, caplog, status, message):
    caplog.set_level(logging.DEBUG)
    server, client = connect()
    server.fail(None, status, f"{message} {server.key}")
    with pytest.raises(riot.KeyRejected, match="24 hours") as raised:
        client.account(ME)
    assert len(server.requests) == 1
    with database.engine.connect() as connection:
        state = connection.execute(QUOTAS.select()).one()
    assert server.key not in f"{raised.value!r} {caplog.text} {state}"


@pytest.mark.parametrize("status", [0, 302, 404, 429, 500, 200])
def test_no_failure_shows_the_key_even_when_riot_echoes_it(connect, caplog, status):
    caplog.set_level(logging.DEBUG)
    server, client = connect()
    server.fail(None, status, server.key)
    with pytest.raises(riot.RiotError) as raised:
        client.account(ME)
    shown = "".join(traceback.format_exception(raised.value)) + raised.value.message.of("zh")
    assert server.key not in shown + caplog.text


def test_a_page_from_cloudflare_is_not_blamed_on_the_key(connect):
    server, client = connect()
    server.fail(None, 403, b"<html>Attention required</html>")
    with pytest.raises(riot.Outage):
        client.account(ME)


def test_a_redirect_is_not_followed(connect, riot_server):
    server, client = connect()
    elsewhere = riot_server()
    server.fail(None, 302, headers={"Location": elsewhere.url.format(route="americas")})
    with pytest.raises(riot.Outage, match="302"):
        client.account(ME)
    assert elsewhere.requests == []


def test_paging_drops_repeats(connect):
    server, client = connect([stub(number) for number in range(230)])
    server.fail("list", 200, [f"NA1_{130 - n}" for n in range(100)], containing="start=100")
    assert client.match_ids("me", "na1", 500) == [f"NA1_{n}" for n in range(229, -1, -1) if n != 30]
    assert len(server.requests) == 3


def test_a_time_filter_is_sent_in_seconds(connect):
    _, client = connect([stub(number) for number in range(5)])
    until = datetime.fromtimestamp(START_S + 1, UTC)
    assert client.match_ids("me", "na1", 20, until=until) == ["NA1_1", "NA1_0"]


@pytest.mark.parametrize("body", [["NA1_1", "../../x"], b"<html>", {}])
def test_a_senseless_list_is_an_outage(connect, body):
    server, client = connect()
    server.fail("list", 200, body)
    with pytest.raises(riot.Outage):
        client.match_ids("me", "na1", 20)


@pytest.mark.parametrize("status", [500, 503, 0])
def test_retries_outlast_a_blip_but_are_bounded(connect, status):
    server, client = connect()
    server.fail(None, status, times=ATTEMPTS - 1)
    assert client.account(ME).puuid == "me"
    server.fail(None, status)
    with pytest.raises(riot.Outage):
        client.account(ME)
    assert len(server.requests) == 2 * ATTEMPTS


def test_a_429_that_names_no_time_is_waited_out_and_is_no_outage(connect, monkeypatch):
    monkeypatch.setattr("resources.riot.limiter.RETRY_AFTER_MARGIN_SECONDS", 0)
    monkeypatch.setattr("resources.riot.transport.FAILING_SECONDS", 0)
    server, client = connect()
    for ask in (lambda: client.account(ME), lambda: client.platform("me"), lambda: client.account_of("me")):
        server.fail(None, 429, times=ATTEMPTS + 2)
        assert ask()
    server.fail(None, 429)
    with pytest.raises(riot.RiotError, match="fewer requests"):
        client.account(ME)


def test_a_403_from_the_region_lookup_alone_asks_for_the_platform(connect):
    server, client = connect()
    server.fail("region", 403)
    with pytest.raises(riot.PlatformUnknown, match="--platform"):
        client.platform("me")


@pytest.mark.parametrize(
    "proxy", ["socks5://127.0.0.1:{}", "socks4://me:hunter2@127.0.0.1:{}", "http://:x:{}"]
)
def test_a_proxy_that_cannot_be_used_is_named(connect, monkeypatch, proxy):
    monkeypatch.setenv("ALL_PROXY", proxy.format(free_port()))
    with pytest.raises(RiftCoachError, match="ALL_PROXY") as raised:
        connect()[1].account(ME)
    assert "hunter2" not in str(raised.value)


def test_requests_go_through_a_socks_proxy(connect, monkeypatch):
    with socks_proxy() as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert connect()[1].account(ME).puuid == "me"
    assert proxy.connections == 1


def test_retry_after_is_obeyed_and_shown(connect):
    shown = []
    server, client = connect(progress=shown.append)
    server.fail(None, 429, headers={"Retry-After": "2", "X-Rate-Limit-Type": "application"}, times=1)
    assert client.account(ME).puuid == "me"
    assert [text.of("en").split()[0] for text in shown] == ["Waiting"]


def test_the_breaker_opens_on_a_lasting_failure_of_several_requests():
    now = 0
    breaker = CircuitBreaker(lambda: now)
    for request in "abc":
        breaker.failed(request, "HTTP 500")
    breaker.check()
    now = FAILING_SECONDS
    breaker.failed("a", "HTTP 500")
    with pytest.raises(riot.Outage, match="HTTP 500"):
        breaker.check()
    now += OPEN_SECONDS
    breaker.check()


def test_an_open_breaker_sends_nothing(connect, monkeypatch):
    monkeypatch.setattr("resources.riot.transport.FAILING_SECONDS", 0)
    server, client = connect()
    server.fail("match", 500)
    for number in range(20):
        with suppress(riot.Outage):
            client.match(f"NA1_{number}", "na1")
    assert len(server.requests) == 2 * ATTEMPTS + 1


def test_method_limits_are_learnt(connect):
    server, client = connect(method_limits="5:1", latency=0.02)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: client.match("NA1_1", "na1"), range(8)))
    assert (len(server.requests), server.throttled) == (8, [])


FETCH = """
from concurrent.futures import ThreadPoolExecutor
from resources.database import open_database
from resources.riot import RiotClient
from resources.settings import Settings
settings = Settings.load()
with open_database(settings) as db, RiotClient(settings, db) as riot, ThreadPoolExecutor(16) as pool:
    list(pool.map(lambda _: riot.match("NA1_1", "na1"), range(30)))
"""


def test_two_processes_share_one_quota(connect):
    server, _ = connect(app_limits="100:120", latency=0.05)
    server.spend("americas", 30)
    server.app_limits = "20:1,100:120"
    processes = [subprocess.Popen([sys.executable, "-c", FETCH]) for _ in range(2)]
    assert [process.wait(120) for process in processes] == [0, 0]
    assert (len(server.requests), server.throttled) == (60, [])
