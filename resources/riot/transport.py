"""One GET to Riot: within the quota, retried when that can help, and every refusal turned into its error."""

from collections.abc import Callable, Mapping

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential, wait_random

from resources.database import Database
from resources.errors import RiftCoachError
from resources.riot.breaker import CircuitBreaker
from resources.riot.errors import (
    ForeignPuuid,
    KeyMissing,
    KeyRejected,
    NotFound,
    Outage,
    RequestFailed,
    Withheld,
)
from resources.riot.limiter import RateLimiter, retry_after
from resources.settings import Settings
from resources.text import Phrasebook, Text

say = Phrasebook(__file__)

CONNECTIONS = 24
TIMEOUT = httpx.Timeout(5, connect=3)
ATTEMPTS = 4
# A timeout has already cost seconds.
ATTEMPTS_AFTER_TIMEOUT = 2
BACK_OFF = wait_exponential(multiplier=0.25) + wait_random(0, 0.1)
# Riot answers 403 for the games of some modes. Anywhere else it is about the key.
GAME_METHODS = {"match", "timeline"}


class Transient(Exception):
    """A failure that another attempt may not meet, and what to raise if none is left."""

    def __init__(self, error: Outage, *, timed_out: bool = False) -> None:
        self.error = error
        self.timed_out = timed_out


class Transport:
    def __init__(self, settings: Settings, database: Database, progress: Callable[[Text], None]) -> None:
        if settings.riot_api_key is None:
            raise KeyMissing
        self._url = settings.riot_url.rstrip("/")
        self.limiter = RateLimiter(database, settings.riot_api_key, progress)
        self._breaker = CircuitBreaker()
        self.http = httpx.Client(
            headers={"X-Riot-Token": settings.riot_api_key.get_secret_value()},
            timeout=TIMEOUT,
            limits=httpx.Limits(max_keepalive_connections=CONNECTIONS),
            # httpx would send our header on to wherever a redirect points.
            follow_redirects=False,
        )

    def get(
        self,
        route: str,
        method: str,
        path: str,
        query: Mapping[str, int] | None = None,
        attempts: int = ATTEMPTS,
    ) -> bytes:
        def spent(state: RetryCallState) -> bool:
            failure = state.outcome and state.outcome.exception()
            timed_out = isinstance(failure, Transient) and failure.timed_out
            return state.attempt_number >= min(attempts, ATTEMPTS_AFTER_TIMEOUT if timed_out else attempts)

        retrying = Retrying(
            retry=retry_if_exception_type(Transient),
            stop=spent,
            wait=BACK_OFF,
            sleep=self.limiter.sleep,
            reraise=True,
        )
        try:
            return retrying(self._attempt, route, method, self._url.replace("{route}", route) + path, query)
        except Transient as failure:
            raise failure.error from None

    def _attempt(self, route: str, method: str, url: str, query: Mapping[str, int] | None) -> bytes:
        self._breaker.check()
        try:
            reply = self.limiter.send(route, method, lambda: self.http.get(url, params=query))
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise RiftCoachError(say("bad_url")) from None
        except httpx.RequestError as error:
            cause = type(error).__name__
            self._breaker.failed(url, cause)
            raise Transient(
                Outage(cause=cause), timed_out=isinstance(error, httpx.TimeoutException)
            ) from None
        cause = f"HTTP {reply.status_code}"
        if retry_after(reply) is not None:
            # The limiter now holds every process back for that long.
            raise Transient(Outage(cause=cause))
        if reply.is_server_error or reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
            self._breaker.failed(url, cause)
            raise Transient(RequestFailed(cause=cause))
        self._breaker.succeeded()
        if not reply.is_success:
            raise _refusal(reply, method)
        return reply.content


def _refusal(reply: httpx.Response, method: str) -> RiftCoachError:
    status, body = reply.status_code, reply.content.lower()
    # Cloudflare answers 403 too, with a page where Riot sends JSON.
    forbidden_by_riot = status == httpx.codes.FORBIDDEN and body.lstrip().startswith(b"{")
    if status == httpx.codes.UNAUTHORIZED or (status == httpx.codes.BAD_REQUEST and b"apikey" in body):
        return KeyRejected()
    if forbidden_by_riot:
        return Withheld() if method in GAME_METHODS else KeyRejected()
    if status == httpx.codes.BAD_REQUEST and b"decrypting" in body:
        return ForeignPuuid()
    if status == httpx.codes.NOT_FOUND:
        return NotFound()
    return RequestFailed(cause=f"HTTP {status}")
