"""A player's games as the selection rules see them: those stored, or those that Riot lists."""

import math
from collections.abc import Callable, Sequence

from resources.lake import Lake
from resources.riot.client import PAGE
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.selection import MOST_GAMES
from riftcoach_assets.lake.archive import archived
from riftcoach_assets.lake.reading import games_of


def stored_games(lake: Lake, match_ids: Sequence[str]) -> dict[str, int]:
    """The queue of each of these matches that is archived, newest first."""
    games = archived(lake, match_ids).filter("has_match").sort("started_at", "match_id", descending=True)
    return dict(zip(games["match_id"], games["queue_id"], strict=True))


class StoredHistory:
    def __init__(self, lake: Lake, puuids: Sequence[str]) -> None:
        games = games_of(lake, puuids)
        self._queues: dict[str, int] = (
            dict(games.select("match_id", "queue_id").rows()) if games.height else {}
        )

    def newest(self, count: int, queue_id: int | None = None) -> list[str]:
        return [match_id for match_id, queue in self._queues.items() if queue_id in (None, queue)][:count]

    def queues(self, match_ids: Sequence[str]) -> dict[str, int]:
        return {match_id: self._queues[match_id] for match_id in match_ids}


class ListedHistory:
    """`listings` holds Riot's lists by queue. Those `saved` last time hold until a new game is listed."""

    def __init__(
        self,
        list_games: Callable[[int, int | None], list[str]],
        downloads: Downloads,
        lake: Lake,
        saved: dict[str, list[str]],
    ) -> None:
        self._list_games, self._downloads, self._lake = list_games, downloads, lake
        self.first_page = list_games(PAGE, None)
        # Listed games that have turned out not to be the player's.
        self.strangers_games: list[str] = []
        first = _listing(None, PAGE)
        self.has_changed = saved.get(first) != self.first_page
        self.listings = {first: self.first_page} if self.has_changed else dict(saved)

    def newest(self, count: int, queue_id: int | None = None) -> list[str]:
        listed = self._listed(count, queue_id)
        if not listed and queue_id in stored_games(self._lake, self.first_page).values():
            # Riot's queue filter has been known to return nothing for hours.
            return self._filtered_here(count, queue_id)
        return listed[:count]

    def queues(self, match_ids: Sequence[str]) -> dict[str, int]:
        self._downloads.fetch(match_ids, timelines=False)
        return stored_games(self._lake, match_ids)

    def _listed(self, count: int, queue_id: int | None) -> list[str]:
        depth = math.ceil(count / PAGE) * PAGE
        name = _listing(queue_id, depth)
        if name not in self.listings:
            self.listings[name] = self._list_games(depth, queue_id)
        listed = [match_id for match_id in self.listings[name] if match_id not in self.strangers_games]
        # Riot's order is not always by time. Stored games, whose times are known, swap into the right one.
        stored = stored_games(self._lake, listed)
        in_order = iter(stored)
        return [next(in_order) if match_id in stored else match_id for match_id in listed]

    def _filtered_here(self, count: int, queue_id: int | None) -> list[str]:
        found: list[str] = []
        read = 0
        while len(found) < count and read < MOST_GAMES:
            end = read + count - len(found)
            batch = self._listed(end, None)[read:end]
            if not batch:
                break
            queues = self.queues(batch)
            found += [match_id for match_id, queue in queues.items() if queue == queue_id]
            read = end
        return found


def _listing(queue_id: int | None, depth: int) -> str:
    return f"{'all' if queue_id is None else queue_id}/{depth}"
