"""Epic monsters that the enemy took after winning a fight there."""

from collections.abc import Iterator
from math import dist

from resources.messages import Message, say
from riftcoach_assets.analysis.passages import Row, is_credited, objective_names, what_happened
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import SMALLEST_SWING, Moment, Passage
from riftcoach_assets.gate.units import clock
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.timeline import MINUTE_MS, SETUP_MS

# Whose it is to attend each monster.
ATTENDED_BY = {
    "dragon": ("JUNGLE", "BOTTOM", "UTILITY"),
    "herald": ("TOP", "JUNGLE"),
    **dict.fromkeys(("baron", "elder", "atakhan"), ROLES),
}
RESPAWN_AND_WALK_MS = 90_000
# Positions are known once a minute. Nobody covers this distance within that time of a frame without a spell.
FAR, NEAR_A_FRAME_MS = 7_000, 15_000


def _lost(replay: Replay) -> Iterator[tuple[Row, Passage]]:
    game = replay.game
    for play in replay.plays:
        if play["team_id"] != game["team_id"] and game["role"] in ATTENDED_BY.get(play["objective"], ()):
            passage = replay.story.passage_at(play["timestamp_ms"])
            is_lost = passage and passage.kills_against > passage.kills_for and not passage.taken
            if passage and is_lost and not passage.scattered and passage.swing <= -SMALLEST_SWING:
                yield play, passage


def _was_dead(replay: Replay, start_ms: int, end_ms: int) -> bool:
    return any(start_ms - RESPAWN_AND_WALK_MS <= death.timestamp_ms < end_ms for death in replay.story.deaths)


def _moment(replay: Replay, passage: Passage, start_ms: int, context: Message) -> Moment:
    what = say("moments-passage", time=clock(passage.start_ms), what=what_happened(passage))
    return Moment(
        match_id=replay.story.match_id,
        start_ms=max(start_ms, 0),
        end_ms=passage.end_ms,
        why=say("moments-in_context", context=context, what=what),
        cost=round(-passage.swing, 4),
    )


def _contest(replay: Replay, monster: Row, passage: Passage) -> Row | None:
    """The passage's first kill, if it was at an epic monster and before this one fell."""
    kills = (p for p in replay.plays if passage.start_ms <= p["timestamp_ms"] <= monster["timestamp_ms"])
    return next((kill for kill in kills if kill["contested"] and kill["x"] is not None), None)


def unprepared(replay: Replay) -> Iterator[Moment]:
    """The player fought for it, and placed no ward from well before the fight until the monster fell."""
    for monster, passage in _lost(replay) if replay.has_every_ward else ():
        start = passage.start_ms - SETUP_MS
        warded = any(start <= ward["timestamp_ms"] <= monster["timestamp_ms"] for ward in replay.wards)
        was_there = passage.part.involved and _contest(replay, monster, passage)
        if was_there and not warded and not _was_dead(replay, start, passage.start_ms):
            yield _moment(replay, passage, start, say("moments-no_setup"))


def unattended(replay: Replay) -> Iterator[Moment]:
    """The player was alive, far away, and taking nothing in exchange."""
    for monster, passage in _lost(replay):
        kill = _contest(replay, monster, passage)
        if not kill or passage.part.involved or _was_dead(replay, passage.start_ms, passage.end_ms):
            continue
        minute = round(kill["timestamp_ms"] / MINUTE_MS)
        frame = replay.minutes.get(minute)
        if (
            not frame
            or frame["x"] is None
            or abs(minute * MINUTE_MS - kill["timestamp_ms"]) > NEAR_A_FRAME_MS
        ):
            continue
        around = (p for p in replay.plays if abs(p["timestamp_ms"] - kill["timestamp_ms"]) <= MINUTE_MS)
        is_busy = any(is_credited(replay.game["participant_id"], play) for play in around)
        if dist((frame["x"], frame["y"]), (kill["x"], kill["y"])) >= FAR and not is_busy:
            name = objective_names([monster["objective"]])
            context = say("moments-far_away", time=clock(minute * MINUTE_MS), objective=name)
            yield _moment(replay, passage, passage.start_ms - MINUTE_MS, context)
