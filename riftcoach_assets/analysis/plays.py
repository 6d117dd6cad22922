"""One game's kills and objectives, each with its place on the map."""

from resources.frozen import Frozen
from riftcoach_assets.analysis.passages import is_credited
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.deaths.table import ObjectiveKind


class Play(Frozen):
    timestamp_ms: int
    x: int | None
    y: int | None
    objective: ObjectiveKind | None
    """It is null for a kill."""
    is_ours: bool
    """The player's team took the objective, or an enemy died."""
    killer_id: int | None
    victim_id: int | None
    """Both are participant ids. An execution has no killer."""
    is_credited: bool
    """The player has the kill or an assist."""


def plays_of(replay: Replay, allies: set[int]) -> list[Play]:
    game = replay.game
    return [
        Play(
            timestamp_ms=play["timestamp_ms"],
            x=play["x"],
            y=play["y"],
            objective=play["objective"],
            is_ours=play["team_id"] == game["team_id"]
            if play["objective"]
            else play["victim_id"] not in allies,
            killer_id=play["participant_id"] or None,
            victim_id=play["victim_id"],
            is_credited=is_credited(game["participant_id"], play),
        )
        for play in replay.plays
    ]
