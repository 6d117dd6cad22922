"""Which games a review covers. The same rules apply to Riot's list and to the stored games."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, Field

from resources.lake import Lake
from resources.text import Phrasebook, Text
from riftcoach_assets.ingest.archive import raw_reply
from riftcoach_assets.matches.decode import Match, decode_reply
from riftcoach_assets.matches.queues import SOLO_QUEUE, mode_of
from riftcoach_assets.memory.players import Player

say = Phrasebook(__file__)

# The default queue is judged on this many games whatever the count, so that the count never changes it.
RECENT_GAMES = 20
ENOUGH_SOLO_GAMES = 5
# Riot's list goes back no further.
MOST_GAMES = 1000

QueueReason = Literal["asked", "solo", "most_played", "match"]
# Each is put into words by `Unavailable.why`.
Reason = Literal["gone", "withheld", "failed", "unreadable", "never_started", "unmatched"]


class Wanted(BaseModel):
    model_config = ConfigDict(frozen=True)

    count: int = Field(default=20, ge=1, le=MOST_GAMES)
    queue: str | None = None
    match: str | None = None
    offline: bool = False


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
    def why(self) -> Text:
        return say(self.reason)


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
    """From the reply, since a game that was only just fetched has no rows yet."""
    body = raw_reply(lake, match_id, "match")
    match = body and decode_reply(body)
    return isinstance(match, Match) and mode_of(match) == "rift" and not match.custom
