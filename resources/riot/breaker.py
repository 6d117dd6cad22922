"""A circuit breaker: once Riot is plainly down, requests fail at once instead of using up their retries."""

import threading
import time
from collections.abc import Callable

from resources.riot.errors import Outage
from resources.text import Text

# One broken match is not an outage, and neither is a blip that a retry outlasts.
FAILING_REQUESTS = 3
FAILING_SECONDS = 1.5
OPEN_SECONDS = 30


class CircuitBreaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failing_since: dict[str, float] = {}
        self._open_until = 0.0
        self._cause = Text.same("")

    def check(self) -> None:
        if self._clock() < self._open_until:
            raise Outage(cause=self._cause)

    def succeeded(self) -> None:
        with self._lock:
            self._failing_since.clear()

    def failed(self, request: str, cause: Text) -> None:
        now = self._clock()
        with self._lock:
            self._failing_since.setdefault(request, now)
            lasted = now - min(self._failing_since.values())
            if len(self._failing_since) >= FAILING_REQUESTS and lasted >= FAILING_SECONDS:
                self._cause, self._open_until = cause, now + OPEN_SECONDS
