"""How a player's deaths over several games divide: by kind, by what followed and by place."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import get_args

from resources.text import Text
from riftcoach_assets.insights.story_types import Death, DeathKind, GameStory

KINDS: tuple[DeathKind, ...] = get_args(DeathKind)
OUTCOMES: dict[str, Callable[[Death], bool]] = {
    "untraded": lambda death: not death.traded,
    "traded": lambda death: death.traded,
    "objective_lost": lambda death: death.objective_lost is not None,
    "shutdown": lambda death: bool(death.shutdown_gold),
}


@dataclass(frozen=True)
class DeathReview:
    total: int
    counts: dict[str, int]
    """By each of `KINDS` and `OUTCOMES`."""
    places: list[tuple[Text, int]]
    """The most frequent first."""


def review_deaths(stories: Iterable[GameStory]) -> DeathReview:
    deaths = [death for story in stories for death in story.deaths]
    counts: dict[str, int] = {kind: sum(death.kind == kind for death in deaths) for kind in KINDS}
    counts |= {outcome: sum(map(holds, deaths)) for outcome, holds in OUTCOMES.items()}
    places = Counter(death.zone_name for death in deaths if death.zone_name)
    return DeathReview(len(deaths), counts, places.most_common())
