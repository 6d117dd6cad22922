"""The arithmetic of one route's quota. It reads no clock and no database.

Riot's windows open at moments that we cannot see, and a request reaches Riot at some moment between
being sent and being answered. So a request holds its place from when it is sent until a whole window
after its answer. Then no window can hold too many, wherever its edges fall and however latency varies.
"""

import math
import re
from collections.abc import Mapping

import msgspec

APPLICATION = "application"
# How soon to look again when the wait depends on a reply that is on its way.
POLL_SECONDS = 0.02
# A request unanswered for this long belonged to a process that died.
LEASE_SECONDS = 15.0
# After this long without a reply, another program may have used the key.
STALE_SECONDS = 5.0
# Places free up in this many steps a window, which keeps the state small under any limit.
STEPS = 200
PAIR = re.compile(r"([0-9]{1,9}):([1-9][0-9]{0,5})")


class Spare(msgspec.Struct, frozen=True):
    """The part of each limit that work which can wait may fill.

    Polls stop once `poll_share` is in use. So it is half of that, or less if the polls need more.
    """

    poll_share: float
    polls_a_second: float

    def places(self, limit: int, seconds: int) -> int:
        share = self.poll_share * limit
        return math.ceil(min(share / 2, share - self.polls_a_second * seconds))


class Window(msgspec.Struct):
    limit: int
    held: dict[float, int] = {}
    """How many places become free at each time."""

    def hold(self, places: int, now: float, seconds: int) -> None:
        step = seconds / STEPS
        until = math.ceil((now + seconds) / step) * step
        self.held[until] = self.held.get(until, 0) + places

    def held_after(self, moment: float) -> int:
        return sum(places for until, places in self.held.items() if until > moment)

    def wait(self, now: float, in_flight: int, places: int) -> float:
        if places < 1:
            return math.inf
        excess = self.held_after(now) + in_flight - places
        if excess < 0:
            return 0
        for until in sorted(until for until in self.held if until > now):
            excess -= self.held[until]
            if excess < 0:
                return until - now
        return POLL_SECONDS


class Bucket(msgspec.Struct):
    """The limits of the whole application, or of one method."""

    windows: dict[int, Window] = {}
    heard_at: float = 0
    paused_until: float = 0

    def wait(self, now: float, in_flight: int, spare: Spare | None) -> float:
        # While the limits or the counts are unknown, one request goes alone to find them out.
        scouting = in_flight and now - self.heard_at > STALE_SECONDS
        waits = [
            window.wait(now, in_flight, spare.places(window.limit, seconds) if spare else window.limit)
            for seconds, window in self.windows.items()
        ]
        return max(self.paused_until - now, POLL_SECONDS if scouting else 0, *waits)

    def learn(self, limits: str, now: float) -> None:
        self.heard_at = now
        self.windows = {
            seconds: Window(max(limit, 1), self.windows[seconds].held if seconds in self.windows else {})
            for seconds, limit in _by_seconds(limits).items()
        }

    def count(self, counts: str, sent_at: float, now: float, in_flight: int) -> None:
        used = _by_seconds(counts)
        for seconds, window in self.windows.items():
            # Whatever Riot counted beyond our own requests was another program's.
            window.hold(max(1, used.get(seconds, 0) - window.held_after(sent_at) - in_flight), now, seconds)
            window.held = {until: n for until, n in window.held.items() if until > now - LEASE_SECONDS}


class Flight(msgspec.Struct):
    method: str
    sent_at: float


class Quota(msgspec.Struct):
    buckets: dict[str, Bucket] = {}
    flights: dict[str, Flight] = {}

    def take(self, ticket: str, method: str, now: float, spare: Spare | None = None) -> float:
        """Take a place and return 0, or return the seconds to wait before asking again."""
        for lost in [key for key, flight in self.flights.items() if now - flight.sent_at > LEASE_SECONDS]:
            self.settle(lost, {}, now)
        wait = max(
            self._bucket(scope).wait(now, self._in_flight(scope), spare) for scope in (APPLICATION, method)
        )
        if not wait:
            self.flights[ticket] = Flight(method, now)
        return wait

    def settle(self, ticket: str, headers: Mapping[str, str], now: float, *, served: bool = False) -> None:
        """Record the end of a request. If it was `served` with no limit headers, there is no limit."""
        flight = self.flights.pop(ticket, None)
        if flight is None:
            return
        for scope, header in ((APPLICATION, "x-app-rate-limit"), (flight.method, "x-method-rate-limit")):
            bucket = self._bucket(scope)
            if header in headers or (served and not bucket.windows):
                bucket.learn(headers.get(header, ""), now)
            bucket.count(headers.get(f"{header}-count", ""), flight.sent_at, now, self._in_flight(scope))

    def is_within(self, share: float, method: str, now: float) -> bool:
        """Whether one more request would go at once, and leave the rest of every limit free."""
        return all(
            bucket.paused_until <= now
            and all(
                w.held_after(now) + self._in_flight(scope) < max(1, share * w.limit)
                for w in bucket.windows.values()
            )
            for scope in (APPLICATION, method)
            if (bucket := self.buckets.get(scope))
        )

    def pause(self, scope: str, until: float) -> None:
        bucket = self._bucket(scope)
        bucket.paused_until = max(bucket.paused_until, until)

    def _bucket(self, scope: str) -> Bucket:
        return self.buckets.setdefault(scope, Bucket())

    def _in_flight(self, scope: str) -> int:
        return sum(scope in (APPLICATION, flight.method) for flight in self.flights.values())


def _by_seconds(header: str) -> dict[int, int]:
    """`20:1,100:120` is {1: 20, 120: 100}."""
    return {int(seconds): int(number) for number, seconds in PAIR.findall(header)}
