"""One rate limiter for every process: each route's `Quota` is a locked row, timed by the database's clock."""

import hashlib
import math
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import NamedTuple

import httpx
import msgspec
import sqlalchemy as sa
from pydantic import SecretStr
from sqlalchemy.dialects.postgresql import insert

from resources.database import Database, metadata
from resources.messages import Message, say
from resources.riot.quota import APPLICATION, Quota, Spare

QUOTAS = sa.Table(
    "riot_quota",
    metadata,
    sa.Column("key_hash", sa.Text, primary_key=True),
    sa.Column("route", sa.Text, primary_key=True),
    sa.Column("state", sa.LargeBinary, nullable=False),
    prefixes=["UNLOGGED"],
)
# The upsert creates the row or locks it, and the clock is read only once the lock is held.
LOCK = (
    insert(QUOTAS)
    .values(state=msgspec.msgpack.encode(Quota()))
    .on_conflict_do_update(index_elements=["key_hash", "route"], set_={"state": QUOTAS.c.state})
    .returning(QUOTAS.c.state, sa.extract("epoch", sa.func.clock_timestamp()))
)
SAVE = QUOTAS.update().where(QUOTAS.c.key_hash == sa.bindparam("hash"), QUOTAS.c.route == sa.bindparam("at"))

ANNOUNCE_WAIT_SECONDS = 2
RETRY_AFTER_MARGIN_SECONDS = 0.5
# This is Riot's longest window. A longer Retry-After must not stall every process for good.
LONGEST_PAUSE_SECONDS = 600


class SpareOnly(NamedTuple):
    """Requests go only within spare quota, and only until the deadline, which is by `time.monotonic`."""

    spare: Spare
    deadline: float


class NoSpareQuota(Exception):
    """A request that may use only spare quota could not go before its deadline."""


def key_hash(key: SecretStr) -> str:
    return hashlib.sha256(key.get_secret_value().encode()).hexdigest()[:16]


class RateLimiter:
    def __init__(
        self,
        database: Database,
        key: SecretStr,
        progress: Callable[[Message], None],
        only: SpareOnly | None = None,
    ) -> None:
        self._spare = only.spare if only else None
        self._deadline = only.deadline if only else math.inf
        self._engine = database.engine
        self._key_hash = key_hash(key)
        self._progress = progress
        self._cancelled = threading.Event()
        # Threads queue here, so that a process holds one connection and has one thread polling a method.
        self._row_lock = threading.Lock()
        self._method_locks: defaultdict[tuple[str, str], threading.Lock] = defaultdict(threading.Lock)
        self._announced_until = 0.0

    def send(self, route: str, method: str, request: Callable[[], httpx.Response]) -> httpx.Response:
        """Wait for quota, make the request, and learn from its reply."""
        ticket = uuid.uuid4().hex
        self._acquire(route, method, ticket)
        try:
            reply = request()
        except BaseException:
            with self._quota(route) as (quota, now):
                quota.settle(ticket, {}, now)
            raise
        with self._quota(route) as (quota, now):
            quota.settle(ticket, reply.headers, now, served=reply.is_success)
            if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
                # A 429 from a service behind Riot's gateway names no time, and gets only the margin.
                retry_after = reply.headers.get("retry-after", "")
                seconds = min(int(retry_after), LONGEST_PAUSE_SECONDS) if retry_after.isdecimal() else 0
                scope = APPLICATION if reply.headers.get("x-rate-limit-type") == APPLICATION else method
                quota.pause(scope, now + seconds + RETRY_AFTER_MARGIN_SECONDS)
        return reply

    def is_within(self, share: float, route: str, method: str) -> bool:
        with self._quota(route) as (quota, now):
            return quota.is_within(share, method, now)

    def sleep(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError

    def cancel(self) -> None:
        """Make every thread that waits, now or later, raise `CancelledError`."""
        self._cancelled.set()

    def _acquire(self, route: str, method: str, ticket: str) -> None:
        wait = 0.0
        with self._method_locks[route, method]:
            while time.monotonic() + wait < self._deadline:
                self.sleep(wait)
                with self._quota(route) as (quota, now):
                    wait = quota.take(ticket, method, now, self._spare)
                if not wait:
                    return
                if (
                    not self._spare
                    and wait >= ANNOUNCE_WAIT_SECONDS
                    and time.monotonic() >= self._announced_until
                ):
                    self._announced_until = time.monotonic() + wait
                    self._progress(say("riot-waiting", seconds=math.ceil(wait)))
        raise NoSpareQuota

    @contextmanager
    def _quota(self, route: str) -> Iterator[tuple[Quota, float]]:
        with self._row_lock, self._engine.begin() as connection:
            state, now = connection.execute(LOCK, {"key_hash": self._key_hash, "route": route}).one()
            quota = msgspec.msgpack.decode(state, type=Quota)
            yield quota, float(now)
            connection.execute(
                SAVE, {"hash": self._key_hash, "at": route, "state": msgspec.msgpack.encode(quota)}
            )
