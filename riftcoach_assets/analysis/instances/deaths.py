"""Deaths that bought nothing, and the habits that they show."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.passages import Row, are_within, is_credited, objective_names
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import Death, Moment
from riftcoach_assets.deaths.zones import LANES
from riftcoach_assets.gate.units import clock
from riftcoach_assets.metrics.registry import AGAIN_MS
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS, MINUTE_MS, SHOPPING_MINUTES

# The mistake comes before the death.
RUN_UP_MS = 30_000
DIVERS = 3
# No champion walks this far in a second.
FASTEST_WALK = 600
LEAST_COST = 0.025
# A death this close to a gain of the team's may have paid for it.
PAID_BEFORE_MS, PAID_AFTER_MS, NEARBY = 30_000, 45_000, 5_000
LAST_PUSH_MS = 90_000
# A death had no part in an objective that fell at once, or after the player could be back.
LOST_ALREADY_MS, EARLY_AWAY_MS, LATE_AWAY_MS = 5_000, 35_000, 60_000
NEEDS_EVERYONE = ("baron", "elder", "atakhan")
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
        # Whoever falls second may have had no choice, unless the two took a lane fight together.
        is_first = kill["event_index"] == kill["fight_id"] or death.kind == "duo"
        is_paid = death.traded or any(_may_have_paid_for(gain, kill, death) for gain in gains)
        is_in_play = death.zone not in (None, "base") and at < 1000 * game["duration_s"] - LAST_PUSH_MS
        # A death at an epic monster may have been a try at a steal, and little can be done about a dive.
        is_a_dive = death.territory == "own" and death.zone in LANES and death.attackers >= DIVERS
        is_needless = is_first and not (
            is_paid or kill["contested"] or is_a_dive or _follows_a_fight(replay, kill)
        )
        if death.killer and is_needless and is_in_play and (death.cost or 0) >= LEAST_COST:
            yield death, kill


def _follows_a_fight(replay: Replay, kill: Row) -> bool:
    """Its winners run down whoever is left."""
    return any(
        not play["objective"]
        and play["fight_id"] != kill["fight_id"]
        and 0 <= kill["timestamp_ms"] - play["timestamp_ms"] <= PAID_AFTER_MS
        and are_within(NEARBY, play, kill)
        for play in replay.plays
    )


def _may_have_paid_for(gain: Row, kill: Row, death: Death) -> bool:
    """Drawing enemies to one side can win an objective on the other. A lost lane fight draws nobody."""
    if not -PAID_BEFORE_MS <= gain["timestamp_ms"] - kill["timestamp_ms"] <= PAID_AFTER_MS:
        return False
    is_a_lane_fight = death.timestamp_ms <= LANING_ENDS_MS and death.kind in ("solo", "duo")
    is_across_the_map = gain["objective"] and not is_a_lane_fight
    return bool(is_across_the_map or is_credited(kill["victim_id"], gain) or are_within(NEARBY, gain, kill))


def _lost_objectives(replay: Replay, kill: Row, after_ms: int, until_ms: int) -> Iterator[Row]:
    """What the enemy took within those times of the kill: near it, or so large that everyone is needed."""
    for play in replay.plays:
        is_theirs = play["objective"] and play["team_id"] == kill["team_id"]
        is_linked = play["objective"] in NEEDS_EVERYONE or are_within(NEARBY, play, kill)
        if is_theirs and is_linked and after_ms <= play["timestamp_ms"] - kill["timestamp_ms"] <= until_ms:
            yield play


def _moment(
    replay: Replay, death: Death, kill: Row, context: Message | None = None, start: int | None = None
) -> Moment:
    what = say(
        f"moments-{death.kind}",
        time=clock(death.timestamp_ms),
        zone=death.zone_name,
        killer=death.killer,
        attackers=death.attackers,
    )
    away_ms = EARLY_AWAY_MS if death.timestamp_ms <= LANING_ENDS_MS else LATE_AWAY_MS
    if lost := next(_lost_objectives(replay, kill, LOST_ALREADY_MS, away_ms), None):
        name = objective_names([lost["objective"]])
        what = say("moments-then_lost", what=what, objective=name, time=clock(lost["timestamp_ms"]))
    return Moment(
        match_id=replay.story.match_id,
        start_ms=max(death.timestamp_ms - RUN_UP_MS, 0) if start is None else start,
        end_ms=death.timestamp_ms,
        why=say("moments-in_context", context=context, what=what) if context else what,
        cost=death.cost,
    )


def avoidable(replay: Replay) -> Iterator[Moment]:
    return (_moment(replay, death, kill) for death, kill in _wasted(replay))


def early(replay: Replay) -> Iterator[Moment]:
    return (moment for moment in avoidable(replay) if moment.end_ms <= LANING_ENDS_MS)


def picked_off(replay: Replay) -> Iterator[Moment]:
    return (_moment(replay, death, kill) for death, kill in _wasted(replay) if kill["pick"])


def again(replay: Replay) -> Iterator[Moment]:
    for death, kill in _wasted(replay):
        last = replay.story.deaths[death.number - 2].timestamp_ms
        if death.number > 1 and death.timestamp_ms - last <= AGAIN_MS:
            yield _moment(replay, death, kill, say("moments-died_before", time=clock(last)))


def with_a_full_purse(replay: Replay) -> Iterator[Moment]:
    """There was enough to go back with a minute before the last frame, and no shopping since that frame."""
    for death, kill in _wasted(replay):
        minute = death.timestamp_ms // MINUTE_MS
        purses = [replay.minutes[at]["current_gold"] for at in (minute - 1, minute) if at in replay.minutes]
        is_unspent = death.estimated_unspent_gold is not None and minute <= SHOPPING_MINUTES[1]
        if is_unspent and len(purses) == 2 and WORTH_A_RECALL <= purses[0] <= purses[1] >= FULL_PURSE:
            context = say("moments-purse", gold=purses[1], time=clock(minute * MINUTE_MS))
            yield _moment(replay, death, kill, context, (minute - 1) * MINUTE_MS)


def _came_on_foot(replay: Replay, kill: Row) -> bool:
    minute, since_ms = divmod(kill["timestamp_ms"], MINUTE_MS)
    frame = replay.minutes.get(minute)
    return frame is not None and are_within(FASTEST_WALK * (since_ms // 1000 + 2), frame, kill)


def unwarded(replay: Replay, *, control: bool) -> Iterator[Moment]:
    """A ward might have shown a gank or an ambush, unless the enemy was in sight at an objective."""
    placed = [ward["timestamp_ms"] for ward in replay.wards if not control or ward["kind"] == "CONTROL_WARD"]
    for death, kill in _wasted(replay) if replay.has_every_ward else ():
        last = max((at for at in placed if at <= death.timestamp_ms), default=0)
        # A control ward stands until it is destroyed, and the timeline does not say whose one was.
        is_bare = (
            not last and death.timestamp_ms >= NO_CONTROL_WARD_MS
            if control
            else death.timestamp_ms - last >= NO_WARD_MS
        )
        were_seen = any(_lost_objectives(replay, kill, -PAID_AFTER_MS, LOST_ALREADY_MS))
        is_an_ambush = death.kind == "ganked" and death.territory != "own" and not were_seen
        if is_bare and is_an_ambush and _came_on_foot(replay, kill):
            key = "no_control_ward" if control else "no_ward_since" if last else "no_ward"
            yield _moment(replay, death, kill, say(f"moments-{key}", time=clock(last)))
