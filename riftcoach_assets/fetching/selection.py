"""Which games a review covers. The same rules apply to Riot's list and to the stored games."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel

from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.lake.archive import stored_matches
from riftcoach_assets.matches.queues import SOLO_QUEUE, mode_of
from riftcoach_assets.players.store import Player

# The default queue is judged on this many games whatever the count, so that the count never changes it.
RECENT_GAMES = 20
ENOUGH_SOLO_GAMES = 5
# Riot's list goes back no further.
MOST_GAMES = 1000

QueueReason = Literal["asked", "solo", "most_played", "match"]
# Each is put into words by `Unavailable.why`.
Reason = Literal["gone", "withheld", "failed", "unreadable", "never_started", "unmatched"]


class Rank(BaseModel):
    queue: str
    """Riot's `queueType`, such as `RANKED_SOLO_5x5`."""
    tier: str
    division: str | None
    lp: int | None
    wins: int | None
    losses: int | None


class Unavailable(NamedTuple):
    match_id: str
    reason: Reason

    @property
    def why(self) -> Message:
        return say(f"unavailable-{self.reason}")


class Selection(BaseModel):
    player: Player
    match_ids: list[str]
    """Newest first."""
    queue_id: int
    queue_reason: QueueReason
    unavailable: list[Unavailable] = []
    rank: Rank | None = None
    timelines_refused: int = 0
    """Timelines that Riot answered with 403, though it sent their matches."""
    fetched: int = 0
    """Games whose match or timeline came from Riot this time."""


class History(Protocol):
    def newest(self, count: int, queue_id: int | None = None) -> list[str]:
        """Match ids, newest first, each once."""

    def queues(self, match_ids: Sequence[str]) -> dict[str, int]:
        """The queue of each of these games that can be had, in the order given."""


def default_queue(history: History, lake: Lake) -> tuple[int, QueueReason] | None:
    """None when there is no game to judge by."""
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
    return max(
        played, key=lambda queue: (_is_matchmade_rift(lake, newest[queue]), played[queue])
    ), "most_played"


def _is_matchmade_rift(lake: Lake, match_id: str) -> bool:
    return any(mode_of(match) == "rift" and not match.custom for match in stored_matches(lake, [match_id]))
