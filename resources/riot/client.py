"""The Riot endpoints that RiftCoach calls, with their replies checked. Threads can share a client."""

from collections.abc import Callable
from datetime import datetime
from typing import Self
from urllib.parse import quote

import msgspec

from resources.database import Database
from resources.messages import Message, say
from resources.riot.errors import (
    ForeignPuuid,
    NotFound,
    Outage,
    PlatformUnknown,
    RequestFailed,
    UnknownPlayer,
    Withheld,
)
from resources.riot.ids import MATCH_ID, UNENCRYPTED, RiotId, parse_match_id
from resources.riot.limiter import SpareOnly
from resources.riot.routing import account_route, known_platform, match_route, platform_of
from resources.riot.transport import ATTEMPTS, Transport
from resources.settings import Settings

PAGE = 100


class Account(msgspec.Struct, rename="camel"):
    puuid: str
    game_name: str | None = None
    tag_line: str | None = None

    @property
    def riot_id(self) -> str | None:
        return f"{self.game_name}#{self.tag_line}" if self.game_name and self.tag_line else None


class Region(msgspec.Struct):
    region: str


class LeagueEntry(msgspec.Struct, rename="camel"):
    queue_type: str
    tier: str | None = None
    rank: str | None = None
    league_points: int | None = None
    wins: int | None = None
    losses: int | None = None


class RiotClient:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        progress: Callable[[Message], None] = lambda _: None,
        only: SpareOnly | None = None,
    ) -> None:
        self._transport = Transport(settings, database, progress, only)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.http.close()

    def cancel(self) -> None:
        """Requests already sent will finish. Every other one raises `CancelledError`."""
        self._transport.limiter.cancel()

    def account(self, riot_id: RiotId, platform: str | None = None) -> Account:
        try:
            return self._account(platform, "by-riot-id", riot_id.name, riot_id.tag)
        except NotFound:
            raise UnknownPlayer(riot_id=riot_id) from None

    def account_of(self, puuid: str, platform: str | None = None) -> Account | None:
        """Gives None for a valid PUUID that has no account. The ladder lists some of those."""
        if UNENCRYPTED.fullmatch(puuid):
            raise ForeignPuuid
        try:
            return self._account(platform, "by-puuid", puuid)
        except NotFound:
            return None

    def is_foreign(self, puuid: str, platform: str) -> bool:
        """Whether the PUUID was encrypted for another project's key. Each project gets its own PUUIDs."""
        try:
            self.account_of(puuid, platform)
        except ForeignPuuid:
            return True
        return False

    def platform(self, puuid: str) -> str:
        path = f"/riot/account/v1/region/by-game/lol/by-puuid/{_path_segment(puuid)}"
        try:
            # For some accounts this fails every time, so one retry is enough.
            body = self._transport.get(account_route(None), "region", path, attempts=2)
        except RequestFailed, NotFound, Withheld:
            raise PlatformUnknown from None
        platform = known_platform(_decode(body, Region).region)
        if platform is None:
            raise PlatformUnknown
        return platform

    def match_ids(
        self,
        puuid: str,
        platform: str,
        count: int,
        *,
        queue_id: int | None = None,
        until: datetime | None = None,
        attempts: int = ATTEMPTS,
    ) -> list[str]:
        """Distinct ids, newest first. Whole pages are read, so there can be more than `count`."""
        path = f"/lol/match/v5/matches/by-puuid/{_path_segment(puuid)}/ids"
        query = {"count": PAGE}
        if queue_id is not None:
            query["queue"] = queue_id
        if until is not None:
            query["endTime"] = int(until.timestamp())
        found: dict[str, None] = {}
        start = 0
        while True:
            body = self._transport.get(
                match_route(platform), "list", path, {**query, "start": start}, attempts
            )
            page, before = _decode(body, list[str]), len(found)
            if not all(map(MATCH_ID.fullmatch, page)):
                raise Outage(cause=say("riot-unreadable"))
            found.update(dict.fromkeys(page))
            if len(found) >= count or len(page) < PAGE or len(found) == before:
                return list(found)
            start += PAGE

    def can_list_within(self, share: float, platform: str) -> bool:
        """Whether a request for match ids would go at once, and use at most `share` of every limit."""
        return self._transport.limiter.is_within(share, match_route(platform), "list")

    def match(self, match_id: str, platform: str) -> bytes:
        return self._game(match_id, platform, "match", "")

    def timeline(self, match_id: str, platform: str) -> bytes:
        return self._game(match_id, platform, "timeline", "/timeline")

    def league_entries(self, puuid: str, platform: str) -> list[LeagueEntry]:
        path = f"/lol/league/v4/entries/by-puuid/{_path_segment(puuid)}"
        # A rank is not worth making a review wait through retries.
        return _decode(self._transport.get(platform, "league", path, attempts=1), list[LeagueEntry])

    def _account(self, platform: str | None, method: str, *parts: str) -> Account:
        path = "/".join(["/riot/account/v1/accounts", method, *map(_path_segment, parts)])
        account = _decode(self._transport.get(account_route(platform), method, path), Account)
        # Now and then Riot sends its internal UUID in place of the encrypted PUUID.
        if not account.puuid or UNENCRYPTED.fullmatch(account.puuid):
            raise Outage(cause=say("riot-bad_puuid"))
        return account

    def _game(self, match_id: str, platform: str, method: str, suffix: str) -> bytes:
        # A game stays where it was played, though its player may have moved.
        route = match_route(platform_of(match_id) or platform)
        return self._transport.get(route, method, f"/lol/match/v5/matches/{parse_match_id(match_id)}{suffix}")


def _path_segment(text: str) -> str:
    # Left as it is, a name of ".." would climb the path.
    return quote(text, safe="") if text.strip(".") else "%2E" * len(text)


def _decode[T](body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.DecodeError, UnicodeDecodeError:
        raise Outage(cause=say("riot-unreadable")) from None
