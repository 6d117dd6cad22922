"""One GET to Riot: within the quota, retried when that can help, and every refusal turned into its error."""

import threading
import time
from collections.abc import Callable, Mapping

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential, wait_random

from resources.database import Database
from resources.errors import RiftCoachError
from resources.messages import Message, say
from resources.network import NO_REPLY, cause_of, checking_proxy
from resources.riot.errors import (
    ForeignPuuid,
    KeyMissing,
    KeyRejected,
    NotFound,
    Outage,
    RequestFailed,
    Throttled,
    Withheld,
)
from resources.riot.limiter import RateLimiter, SpareOnly
from resources.settings import Settings

# One broken match is not an outage, and neither is a blip that a retry outlasts.
FAILING_REQUESTS = 3
FAILING_SECONDS = 1.5
OPEN_SECONDS = 30


class CircuitBreaker:
    """Stops all requests for a while once several different ones have kept failing."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failing_since: dict[str, float] = {}
        self._open_until = 0.0
        self._cause = Message.verbatim("")

    def check(self) -> None:
        if self._clock() < self._open_until:
            raise Outage(cause=self._cause)

    def succeeded(self) -> None:
        with self._lock:
            self._failing_since.clear()

    def failed(self, request: str, cause: Message) -> None:
        now = self._clock()
        with self._lock:
            self._failing_since.setdefault(request, now)
            lasted = now - min(self._failing_since.values())
            if len(self._failing_since) >= FAILING_REQUESTS and lasted >= FAILING_SECONDS:
                self._cause, self._open_until = cause, now + OPEN_SECONDS


CONNECTIONS = 24
TIMEOUT = httpx.Timeout(5, connect=3)
ATTEMPTS = 4
# A timeout has already cost seconds, so it gets fewer attempts.
ATTEMPTS_AFTER_TIMEOUT = 2
# A 429 is no failure, and often names no time to wait. These attempts take half a minute in all.
ATTEMPTS_WHEN_THROTTLED = 8
BACK_OFF = wait_exponential(multiplier=0.25) + wait_random(0, 0.1)
# Riot answers 403 for the games of some modes and the regions of some accounts. Elsewhere it is the key.
WITHHOLDING_METHODS = {"match", "timeline", "region"}


class RetryableFailure(Exception):
    """A failure that is worth retrying. `error` is raised once `max_attempts` have been made."""

    def __init__(self, error: Outage, max_attempts: int) -> None:
        self.error = error
        self.max_attempts = max_attempts


class Transport:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        progress: Callable[[Message], None],
        only: SpareOnly | None = None,
    ) -> None:
        if settings.riot_api_key is None:
            raise KeyMissing
        self._url = settings.riot_url.rstrip("/")
        self.limiter = RateLimiter(database, settings.riot_api_key, progress, only)
        self._breaker = CircuitBreaker()
        # Work that can wait tries again later, rather than run into its deadline with retries.
        self._may_retry = only is None
        with checking_proxy():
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
        """The reply's body. With `attempts=1` nothing is retried, not even a 429."""
        url = self._url.replace("{route}", route) + path
        retrying = Retrying(
            retry=retry_if_exception_type(RetryableFailure),
            stop=_out_of_attempts,
            wait=BACK_OFF,
            sleep=self.limiter.sleep,
            reraise=True,
        )
        try:
            return retrying(self._attempt, route, method, url, query, attempts if self._may_retry else 1)
        except RetryableFailure as failure:
            raise failure.error from None

    def _attempt(
        self, route: str, method: str, url: str, query: Mapping[str, int] | None, attempts: int
    ) -> bytes:
        self._breaker.check()
        try:
            reply = self.limiter.send(route, method, lambda: self.http.get(url, params=query))
        except httpx.InvalidURL, httpx.UnsupportedProtocol:
            raise RiftCoachError(say("riot-bad_url")) from None
        except NO_REPLY as error:
            cause = cause_of(error)
            self._breaker.failed(url, cause)
            if isinstance(error, httpx.TimeoutException):
                attempts = min(attempts, ATTEMPTS_AFTER_TIMEOUT)
            raise RetryableFailure(RequestFailed(cause=cause), attempts) from None
        if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
            # The limiter now holds every process back.
            raise RetryableFailure(Throttled(), ATTEMPTS_WHEN_THROTTLED if attempts > 1 else 1)
        if reply.is_server_error:
            cause = Message.verbatim(f"HTTP {reply.status_code}")
            self._breaker.failed(url, cause)
            raise RetryableFailure(RequestFailed(cause=cause), attempts)
        self._breaker.succeeded()
        if not reply.is_success:
            raise _refusal(reply, method)
        return reply.content


def _out_of_attempts(state: RetryCallState) -> bool:
    failure = state.outcome and state.outcome.exception()
    return isinstance(failure, RetryableFailure) and state.attempt_number >= failure.max_attempts


def _refusal(reply: httpx.Response, method: str) -> RiftCoachError:
    status, body = reply.status_code, reply.content.lower()
    # Cloudflare answers 403 too, with a page where Riot sends JSON.
    forbidden_by_riot = status == httpx.codes.FORBIDDEN and body.lstrip().startswith(b"{")
    if status == httpx.codes.UNAUTHORIZED or (status == httpx.codes.BAD_REQUEST and b"apikey" in body):
        return KeyRejected()
    if forbidden_by_riot:
        return Withheld() if method in WITHHOLDING_METHODS else KeyRejected()
    if status == httpx.codes.BAD_REQUEST and b"decrypting" in body:
        return ForeignPuuid()
    if status == httpx.codes.NOT_FOUND:
        return NotFound()
    return RequestFailed(cause=f"HTTP {status}")
