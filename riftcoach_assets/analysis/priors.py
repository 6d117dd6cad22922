"""What is known of habits before a player is seen. `benchmarks.fit` measures it on real games."""

from functools import cache
from pathlib import Path

import msgspec

from riftcoach_assets.metrics.metric import Currency

PRIORS_FILE = Path(__file__).with_name("priors.json")


class HabitPrior(msgspec.Struct, frozen=True):
    stability: float = 0
    """The share of the variance between games that belongs to the player, once champions are levelled."""
    champion_games: float = 25
    """After this many games, half of what they say of a champion is believed."""
    effect: float = 0
    """The difference in win rate that goes with one standard deviation."""


class Priors(msgspec.Struct, frozen=True):
    habits: dict[str, HabitPrior]
    prices: dict[Currency, float]
    """In win probability, from 0 to 1."""
    champions: dict[str, list[float | int | str]]
    """The columns of `champion_tallies`."""

    def of(self, metric: str) -> HabitPrior:
        """A habit that has not been fitted yet can be a finding, and never a priority."""
        return self.habits.get(metric, HabitPrior())


@cache
def priors() -> Priors:
    return msgspec.json.decode(PRIORS_FILE.read_bytes(), type=Priors)
