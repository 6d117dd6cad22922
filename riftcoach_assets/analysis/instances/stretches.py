"""Quiet minutes in which the player fell behind their lane opponent."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from resources.messages import say
from riftcoach_assets.analysis.passages import Row, are_within, is_credited
from riftcoach_assets.analysis.priors import priors
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import Moment
from riftcoach_assets.gate.units import clock
from riftcoach_assets.metrics.registry import GOLD_PER_CS
from riftcoach_assets.metrics.timeline import MINUTE_MS, TRADING_MINUTE

# Minions meet in the second minute, and one slow minute may be only a trip to the shop.
FIRST_MINUTE, LANE_STRETCH, LATE_STRETCH = 3, 2, 3
# A death keeps a player off the map for about this long, and a takedown for the other.
DEATH_MS, LATE_DEATH_MS, TAKEDOWN_MS = 60_000, 90_000, 20_000
LAST_MINUTES = 2
CS_GAP, LATE_CS_GAP, XP_GAP, DAMAGE_GAP = 9, 13, 400, 400
# The player's share of the opponent's figure is at most this.
MOST_SHARE = 0.6
SAME_LANE = WITHIN_CALL = 3_000
# With a lower chance than this, or a higher, farm is no longer what the game is about.
DECIDED = 0.15


class Stretch(NamedTuple):
    first: int
    last: int
    mine: int
    theirs: int


def _behind(replay: Replay, figure: str, minutes: range, length: int, gap: int) -> Iterator[Stretch]:
    """Stretches that start in `minutes`, in which the player was alive, and neither in nor near any play."""
    me, names = replay.game["participant_id"], (figure, f"{figure}_opponent")
    for first in minutes:
        now, then = replay.minutes.get(first), replay.minutes.get(first + length)
        if not (now and then) or any(row[name] is None for row in (now, then) for name in names):
            continue
        stretch = Stretch(first, first + length, *(then[name] - now[name] for name in names))
        if stretch.mine > min(stretch.theirs - gap, MOST_SHARE * stretch.theirs):
            continue
        dead_ms = DEATH_MS if length == LANE_STRETCH else LATE_DEATH_MS
        died = any(play["victim_id"] == me for play in _plays(replay, stretch, dead_ms))
        frames = [replay.minutes.get(minute) for minute in range(first, first + length + 1)]
        were_needed = (
            is_credited(me, play) or any(frame and are_within(WITHIN_CALL, frame, play) for frame in frames)
            for play in _plays(replay, stretch)
        )
        if not died and not any(were_needed):
            yield stretch


def _plays(replay: Replay, stretch: Stretch, before_ms: int = TAKEDOWN_MS) -> list[Row]:
    start, end = stretch.first * MINUTE_MS - before_ms, stretch.last * MINUTE_MS + TAKEDOWN_MS
    return [play for play in replay.plays if start <= play["timestamp_ms"] <= end]


def _moment(replay: Replay, stretch: Stretch, kind: str, price: float) -> Moment:
    start, end = stretch.first * MINUTE_MS, stretch.last * MINUTE_MS
    why = say(f"moments-{kind}", start=clock(start), end=clock(end), mine=stretch.mine, theirs=stretch.theirs)
    cost = round((stretch.theirs - stretch.mine) * price, 4)
    return Moment(match_id=replay.story.match_id, start_ms=start, end_ms=end, why=why, cost=cost)


def _in_lane(replay: Replay, figure: str, until: int, gap: int) -> Iterator[Stretch]:
    """The loss was not made up by `until`, and the team took no objective, which may have called for help."""
    final = replay.minutes.get(until)
    if not final or (final[figure] or 0) > (final[f"{figure}_opponent"] or 0) - gap / 2:
        return
    for stretch in _behind(replay, figure, range(FIRST_MINUTE, until - LANE_STRETCH + 1), LANE_STRETCH, gap):
        if not any(
            p["objective"] and p["team_id"] == replay.game["team_id"] for p in _plays(replay, stretch)
        ):
            yield stretch


def lane_farm(replay: Replay, until: int) -> Iterator[Moment]:
    price = GOLD_PER_CS * priors().prices["lane_gold"]
    return (_moment(replay, stretch, "farm", price) for stretch in _in_lane(replay, "cs", until, CS_GAP))


def lane_xp(replay: Replay) -> Iterator[Moment]:
    price = priors().prices["lane_xp"]
    return (_moment(replay, s, "xp", price) for s in _in_lane(replay, "xp", TRADING_MINUTE, XP_GAP))


def late_farm(replay: Replay) -> Iterator[Moment]:
    """No objective fell and no fight was fought, so there was nothing better to do."""
    starts = range(15, replay.game["duration_s"] // 60 - LAST_MINUTES - LATE_STRETCH + 1)
    for stretch in _behind(replay, "cs", starts, LATE_STRETCH, LATE_CS_GAP):
        plays, chance = _plays(replay, stretch), replay.story.chance_at(stretch.first * MINUTE_MS) or 0
        is_busy = any(not play["pick"] and play["objective"] != "tower" for play in plays)
        is_pushing = any(play["objective"] and play["team_id"] == replay.game["team_id"] for play in plays)
        if not (is_busy or is_pushing) and DECIDED < chance < 1 - DECIDED:
            yield _moment(replay, stretch, "farm", GOLD_PER_CS * priors().prices["late_gold"])


def trading(replay: Replay) -> Iterator[Moment]:
    """The two stood together in most frames, and the opponent's damage came from no kill elsewhere."""
    opponent = replay.game["opponent_id"]
    for stretch in _in_lane(replay, "damage", TRADING_MINUTE, DAMAGE_GAP):
        frames = [replay.minutes.get(minute) for minute in range(stretch.first, stretch.last + 1)]
        places = [[row[name] for name in ("x", "y", "x_opponent", "y_opponent")] for row in frames if row]
        together = sum(None not in place and dist(place[:2], place[2:]) <= SAME_LANE for place in places)
        fought = any(is_credited(opponent, p) or p["victim_id"] == opponent for p in _plays(replay, stretch))
        if together > 1 and not fought:
            yield _moment(replay, stretch, "trading", priors().prices["lane_damage"])
