"""Fetching tracked players' older games of the season: a game a turn, with spare quota."""

import time
from collections import Counter
from contextlib import ExitStack

from resources.home import Home
from resources.lake.upkeep import compact_table, unindexed_files
from resources.riot import KeyRejected, RiotClient, RiotError, is_mainland
from resources.riot.limiter import NoSpareQuota, SpareOnly
from resources.riot.quota import Spare
from resources.riot.routing import MATCH_ROUTES
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.history import StoredHistory, default_queue
from riftcoach_assets.lake.archive import REPLIES, stored_matches
from riftcoach_assets.lake.building import build_matches
from riftcoach_assets.lake.compaction import GRACE, MAX_UNINDEXED_FILES
from riftcoach_assets.players.store import PLAYERS, Player, players_of
from riftcoach_assets.tracking.backlog import Backlog, due_backlogs, save_backlog

# Dagster runs one sensor at a time, so the next poll waits for this.
TICK_SECONDS = 3
# After each failure in a row. One more gives up the game, or puts off the list for a day.
RETRY_WAITS_SECONDS = (60, 600, 3_600)
# For a refused key, an unknown platform, or no stored game to choose the queue by.
NOT_READY_SECONDS = 600
DAY_SECONDS = 86_400


def fetch_older_games(home: Home) -> int:
    """Returns how many games came from Riot."""
    waiting = due_backlogs(home.database)
    if not waiting:
        return 0
    with OlderGames(home) as older:
        while waiting and time.monotonic() < older.deadline:
            player, backlog = min(waiting, key=lambda pair: (not pair[0].is_coached, pair[1].done))
            try:
                older.take_turn(player, backlog)
            except NoSpareQuota:
                waiting = [pair for pair in waiting if _route(pair[0]) != _route(player)]
            except KeyRejected:
                backlog.rest(NOT_READY_SECONDS)
                break
            waiting = [pair for pair in waiting if not pair[1].is_resting]
        older.store()
    return len(older.fetched)


class OlderGames(ExitStack):
    """One tick's work. Progress is saved last, so after a kill the same games are found stored, and built."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home, self._lake, self._limit = home, home.lake, home.settings.older_games
        self._polled = Counter(map(_route, players_of(home.database, None, PLAYERS.c.relation.is_not(None))))
        self._clients: dict[str, RiotClient] = {}
        self._changed: dict[int, tuple[Player, Backlog]] = {}
        self._to_build: set[str] = set()
        self.fetched: set[str] = set()
        self.deadline = time.monotonic() + TICK_SECONDS

    def take_turn(self, player: Player, backlog: Backlog) -> None:
        self._changed[player.id] = player, backlog
        match_id = backlog.next_game(self._limit)
        try:
            if not player.platform or is_mainland(player.platform):
                backlog.rest(NOT_READY_SECONDS)
            elif match_id:
                self._fetch(player, player.platform, backlog, match_id)
            else:
                self._list(player, player.platform, backlog)
        except KeyRejected:
            raise
        except RiotError:
            # A download that fails cancels its client.
            self._clients.clear()
            _record_failure(backlog, is_game=match_id is not None)
        else:
            backlog.failures = 0

    def store(self) -> None:
        if self._to_build:
            build_matches(self._lake, self._to_build)
        for player, backlog in self._changed.values():
            save_backlog(self._home.database, player, backlog)
        # Each game is a file of its own, which every lookup has to scan.
        if self.fetched and unindexed_files(self._lake, REPLIES.name) >= MAX_UNINDEXED_FILES:
            compact_table(self._lake, REPLIES, GRACE)

    def _list(self, player: Player, platform: str, backlog: Backlog) -> None:
        """Riot is asked once, and again only for another queue, a higher limit or after an empty list."""
        reviewed = default_queue(StoredHistory(self._lake, player.puuids), self._lake)
        if reviewed is None:
            backlog.rest(NOT_READY_SECONDS)
            return
        queue_id, _ = reviewed
        if queue_id != backlog.queue_id or self._limit > backlog.limit or not backlog.listed:
            listed = self._riot(player).match_ids(
                player.puuids[0], platform, self._limit, queue_id=queue_id, attempts=1
            )
            backlog.queue_id, backlog.limit, backlog.listed = queue_id, self._limit, listed[: self._limit]
            backlog.done, backlog.season = 0, None
        if not backlog.next_game(self._limit):
            backlog.rest(DAY_SECONDS)

    def _fetch(self, player: Player, platform: str, backlog: Backlog, match_id: str) -> None:
        downloads = Downloads(self._riot(player), player.puuids[0], platform, self._home, quiet=True)
        downloads.fetch([match_id], timelines=True)
        self._to_build.add(match_id)
        self.fetched |= downloads.fetched
        if downloads.server_errors:
            raise downloads.server_errors[0]
        backlog.done += 1
        # Only a game's patch tells its season, so one game of the season before is fetched too.
        for match in stored_matches(self._lake, [match_id]):
            backlog.season = backlog.season or match.patch.season
            if match.patch.season < backlog.season:
                del backlog.listed[backlog.done :]

    def _riot(self, player: Player) -> RiotClient:
        route, settings = _route(player), self._home.settings
        if route not in self._clients:
            spare = Spare(settings.poll_share, self._polled[route] / settings.poll_seconds)
            client = RiotClient(settings, self._home.database, only=SpareOnly(spare, self.deadline))
            self._clients[route] = self.enter_context(client)
        return self._clients[route]


def _record_failure(backlog: Backlog, *, is_game: bool) -> None:
    if backlog.failures < len(RETRY_WAITS_SECONDS):
        backlog.rest(RETRY_WAITS_SECONDS[backlog.failures])
        backlog.failures += 1
    elif is_game:
        backlog.done, backlog.failures = backlog.done + 1, 0
    else:
        backlog.rest(DAY_SECONDS)


def _route(player: Player) -> str:
    return MATCH_ROUTES.get(player.platform or "", "")
