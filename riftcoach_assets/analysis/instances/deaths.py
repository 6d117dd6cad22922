"""Deaths that bought nothing, and the habits that they show."""

from collections.abc import Iterator
from math import dist

from resources.messages import Message, say
from riftcoach_assets.analysis.passages import Row, is_credited
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import Death, Moment
from riftcoach_assets.gate.units import clock
from riftcoach_assets.metrics.registry import AGAIN_MS
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS, MINUTE_MS, SHOPPING_MINUTES

# The mistake comes before the death.
RUN_UP_MS = 30_000
LEAST_COST = 0.025
# A death this close to a gain of the team's may have paid for it.
PAID_BEFORE_MS, PAID_AFTER_MS, NEARBY = 30_000, 45_000, 5_000
LAST_PUSH_MS = 90_000
FULL_PURSE, WORTH_A_RECALL = 1_400, 900
# A trinket has a charge again within this time, and a shop has been visited within the other.
NO_WARD_MS, NO_CONTROL_WARD_MS = 240_000, 480_000


def _wasted(replay: Replay) -> Iterator[tuple[Death, Row]]:
    """Each death, with its kill, that began the trouble, bought the team nothing and still mattered."""
    game = replay.game
    kills = [play for play in replay.plays if play["victim_id"] == game["participant_id"]]
    gains = [play for play in replay.plays if play["team_id"] == game["team_id"]]
    for death, kill in zip(replay.story.deaths, kills, strict=True):
        at = death.timestamp_ms
        is_first = kill["event_index"] == kill["fight_id"]
        is_paid = death.traded or any(_may_have_paid_for(gain, kill) for gain in gains)
        is_in_play = death.zone not in (None, "base") and at < 1000 * game["duration_s"] - LAST_PUSH_MS
        if death.killer and is_first and is_in_play and not is_paid and (death.cost or 0) >= LEAST_COST:
            yield death, kill


def _may_have_paid_for(gain: Row, kill: Row) -> bool:
    """Drawing enemies to one side can win an objective on the other. A kill elsewhere is another story."""
    if not -PAID_BEFORE_MS <= gain["timestamp_ms"] - kill["timestamp_ms"] <= PAID_AFTER_MS:
        return False
    if gain["objective"] or is_credited(kill["victim_id"], gain) or None in (gain["x"], kill["x"]):
        return True
    return dist((gain["x"], gain["y"]), (kill["x"], kill["y"])) <= NEARBY


def _moment(replay: Replay, death: Death, context: Message | None = None, start: int | None = None) -> Moment:
    what = say(
        f"moments-{death.kind}",
        time=clock(death.timestamp_ms),
        zone=death.zone_name,
        killer=death.killer,
        others=death.attackers - 1,
    )
    if lost := death.objective_lost:
        what = say("moments-then_lost", what=what, objective=lost.name, time=clock(lost.timestamp_ms))
    return Moment(
        match_id=replay.story.match_id,
        start_ms=max(death.timestamp_ms - RUN_UP_MS, 0) if start is None else start,
        end_ms=death.timestamp_ms,
        why=say("moments-in_context", context=context, what=what) if context else what,
        cost=death.cost,
    )


def avoidable(replay: Replay) -> Iterator[Moment]:
    return (_moment(replay, death) for death, _ in _wasted(replay))


def early(replay: Replay) -> Iterator[Moment]:
    return (moment for moment in avoidable(replay) if moment.end_ms <= LANING_ENDS_MS)


def picked_off(replay: Replay) -> Iterator[Moment]:
    return (_moment(replay, death) for death, kill in _wasted(replay) if kill["pick"])


def again(replay: Replay) -> Iterator[Moment]:
    for death, _ in _wasted(replay):
        last = replay.story.deaths[death.number - 2].timestamp_ms
        if death.number > 1 and death.timestamp_ms - last <= AGAIN_MS:
            yield _moment(replay, death, say("moments-died_before", time=clock(last)))


def with_a_full_purse(replay: Replay) -> Iterator[Moment]:
    """There was enough to go back with a minute before the last frame, and no shopping since that frame."""
    for death, _ in _wasted(replay):
        minute = death.timestamp_ms // MINUTE_MS
        purses = [replay.minutes[at]["current_gold"] for at in (minute - 1, minute) if at in replay.minutes]
        is_unspent = death.estimated_unspent_gold is not None and minute <= SHOPPING_MINUTES[1]
        if is_unspent and len(purses) == 2 and WORTH_A_RECALL <= purses[0] <= purses[1] >= FULL_PURSE:
            context = say("moments-purse", gold=purses[1], time=clock(minute * MINUTE_MS))
            yield _moment(replay, death, context, (minute - 1) * MINUTE_MS)


def unwarded(replay: Replay, *, control: bool) -> Iterator[Moment]:
    """Only a gank or an ambush is something that a ward might have shown."""
    placed = [ward["timestamp_ms"] for ward in replay.wards if not control or ward["kind"] == "CONTROL_WARD"]
    for death, _ in _wasted(replay) if replay.has_every_ward else ():
        last = max((at for at in placed if at <= death.timestamp_ms), default=0)
        # A control ward stands until it is destroyed, and the timeline does not say whose one was.
        is_bare = (
            not last and death.timestamp_ms >= NO_CONTROL_WARD_MS
            if control
            else death.timestamp_ms - last >= NO_WARD_MS
        )
        if death.kind == "ganked" and is_bare:
            key = "no_control_ward" if control else "no_ward_since" if last else "no_ward"
            yield _moment(replay, death, say(f"moments-{key}", time=clock(last)))
