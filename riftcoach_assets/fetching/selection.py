"""The games that were selected for a review, and those that could not be had."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from resources.messages import Message, say
from riftcoach_assets.players.store import Player

# The default queue is judged on this many games whatever the count, so that the count never changes it.
RECENT_GAMES = 20
# Riot's list goes back no further.
MOST_GAMES = 1000

QueueReason = Literal["asked", "solo", "most_played", "match"]
UnavailableReason = Literal["gone", "withheld", "failed", "unreadable", "never_started", "unmatched"]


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
    reason: UnavailableReason

    @property
    def why(self) -> Message:
        return say(f"unavailable-{self.reason}")


class Selection(BaseModel):
    player: Player
    match_ids: list[str]
    """The newest game comes first."""
    queue_id: int
    queue_reason: QueueReason
    unavailable: list[Unavailable] = []
    narrowed_to: Message | None = None
    """Which games were asked for, if not simply the newest."""
    rank: Rank | None = None
    timelines_refused: int = 0
    """Timelines that Riot answered with 403, though it sent their matches."""
    fetched: int = 0
    """Games whose match or timeline came from Riot this time."""
