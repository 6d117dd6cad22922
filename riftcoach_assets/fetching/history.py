"""A player's match history, either stored or as Riot lists it, and the choice of a queue from it.

Both histories give match ids newest first from `newest`, and the queue of each readable game from `queues`.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from resources.lake import Lake
from resources.riot.client import PAGE
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.selection import MOST_GAMES, RECENT_GAMES, QueueReason
from riftcoach_assets.lake.archive import archived, stored_matches
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.matches.queues import SOLO_QUEUE, mode_of

ENOUGH_SOLO_GAMES = 5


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
    """`listings` caches Riot's lists by queue. The `saved` ones stay valid until Riot lists a new game."""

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
        first = _listing_key(None, PAGE)
        self.has_changed = saved.get(first) != self.first_page
        self.listings = {first: self.first_page} if self.has_changed else dict(saved)

    def newest(self, count: int, queue_id: int | None = None) -> list[str]:
        listed = self._listed(count, queue_id)
        if not listed and queue_id in stored_games(self._lake, self.first_page).values():
            # Riot's queue filter has been known to return nothing for hours.
            return self._filter_by_queue(count, queue_id)
        return listed[:count]

    def queues(self, match_ids: Sequence[str]) -> dict[str, int]:
        self._downloads.fetch(match_ids, timelines=False)
        return stored_games(self._lake, match_ids)

    def _listed(self, count: int, queue_id: int | None) -> list[str]:
        depth = math.ceil(count / PAGE) * PAGE
        name = _listing_key(queue_id, depth)
        if name not in self.listings:
            self.listings[name] = self._list_games(depth, queue_id)
        listed = [match_id for match_id in self.listings[name] if match_id not in self.strangers_games]
        # Riot's order is not always by time. Stored games, whose times are known, swap into the right one.
        stored = stored_games(self._lake, listed)
        in_order = iter(stored)
        return [next(in_order) if match_id in stored else match_id for match_id in listed]

    def _filter_by_queue(self, count: int, queue_id: int | None) -> list[str]:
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


def _listing_key(queue_id: int | None, depth: int) -> str:
    return f"{'all' if queue_id is None else queue_id}/{depth}"


def default_queue(history: StoredHistory | ListedHistory, lake: Lake) -> tuple[int, QueueReason] | None:
    """The queue to review when none is asked for, or None when there is no game to judge by."""
    recent = history.newest(RECENT_GAMES)
    # Listing solo games costs one request, where reading each game's queue costs twenty.
    if len(set(recent) & set(history.newest(RECENT_GAMES, SOLO_QUEUE))) >= ENOUGH_SOLO_GAMES:
        return SOLO_QUEUE, "solo"
    queues = history.queues(recent)
    played = Counter(queues.values())
    if played[SOLO_QUEUE] >= ENOUGH_SOLO_GAMES:
        return SOLO_QUEUE, "solo"
    if not played:
        return None
    newest = {queue: match_id for match_id, queue in reversed(queues.items())}
    # Of two queues played equally often, max keeps the first: the one played last.
    queue_id = max(played, key=lambda queue: (_is_matchmade_rift(lake, newest[queue]), played[queue]))
    return queue_id, "most_played"


def _is_matchmade_rift(lake: Lake, match_id: str) -> bool:
    return any(mode_of(match) == "rift" and not match.custom for match in stored_matches(lake, [match_id]))
