"""Finding a habit's instances in one game. A doubtful one is left out: none is better than a wrong one."""

from collections.abc import Callable, Iterable
from functools import partial

from riftcoach_assets.analysis.instances import deaths, objectives, stretches
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import Moment
from riftcoach_assets.metrics.metric import MomentKind

FINDERS: dict[MomentKind, Callable[[Replay], Iterable[Moment]]] = {
    "deaths": deaths.avoidable,
    "early_deaths": deaths.early,
    "picked_off": deaths.picked_off,
    "dying_again": deaths.again,
    "full_purse": deaths.with_a_full_purse,
    "no_ward": partial(deaths.unwarded, control=False),
    "no_control_ward": partial(deaths.unwarded, control=True),
    "early_farm": partial(stretches.lane_farm, until=10),
    "lane_farm": partial(stretches.lane_farm, until=15),
    "late_farm": stretches.late_farm,
    "lane_xp": stretches.lane_xp,
    "trading": stretches.trading,
    "no_setup": objectives.unprepared,
    "objectives": objectives.unattended,
}
