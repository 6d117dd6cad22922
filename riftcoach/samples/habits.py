"""The habits that a generated player can be given, and how far each one moves its metric."""

from collections.abc import Iterable
from typing import NamedTuple

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.samples.roles import ROLES

HABITS = {
    "dying_early": "deaths_before_15",
    "weak_last_hitting": "cs_at_10",
    "no_control_wards": "control_wards_per_10",
    "not_warding": "wards_placed_per_10",
    "missing_objectives": "objective_participation",
}
MAX_STRENGTH = 4

# One standard deviation of each habit's metric, by role, in the unit of the dial that the habit turns:
# extra deaths for dying early, and otherwise a share of the ordinary rate.
ONE_DEVIATION = {
    "dying_early": (1.4, 1.55, 1.3, 1.4, 1.35),
    "weak_last_hitting": (0.19, 0.17, 0.16, 0.17, 0.34),
    "no_control_wards": (1.8, 1.2, 1.5, 1.8, 0.74),
    "not_warding": (0.255, 0.62, 0.29, 0.265, 0.255),
    "missing_objectives": (0.95, 0.19, 0.9, 0.78, 0.78),
}


class Habit(NamedTuple):
    """`strength` is in per-game standard deviations of the habit's metric among players of the role."""

    name: str
    strength: float = 1.3

    @property
    def metric(self) -> str:
        return HABITS[self.name]

    def dial(self, role: str) -> float:
        return self.strength * ONE_DEVIATION[self.name][list(ROLES).index(role)]


def checked_habits(given: Iterable[Habit | str]) -> tuple[Habit, ...]:
    habits = tuple(Habit(habit) if isinstance(habit, str) else habit for habit in given)
    for habit in habits:
        if habit.name not in HABITS:
            raise RiftCoachError(say("habits-unknown", name=habit.name, known=", ".join(HABITS)))
        if not 0 <= habit.strength <= MAX_STRENGTH:
            raise RiftCoachError(say("habits-strength", strength=habit.strength, most=MAX_STRENGTH))
    return habits
