"""What a game's story is made of. Probabilities are of the player's team, from 0 to 1."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from resources.messages import Message
from riftcoach_assets.deaths.table import DeathKind, ObjectiveKind
from riftcoach_assets.gate.facts import Frozen

Territory = Literal["own", "neutral", "enemy"]


class CurvePoint(NamedTuple):
    timestamp_ms: int
    probability: float


class Objective(Frozen):
    timestamp_ms: int
    kind: ObjectiveKind
    name: Message
    ours: bool


class Involvement(Frozen):
    """What Riot credits the player with. Being near without a takedown leaves no trace."""

    kills: int
    assists: int
    died: bool
    took_objective: bool

    @property
    def involved(self) -> bool:
        return bool(self.kills or self.assists or self.died or self.took_objective)


class Fight(Frozen):
    """Kills close together in time and place. A lone kill is no fight."""

    start_ms: int
    end_ms: int
    zone_name: Message | None
    kills_for: int
    kills_against: int
    part: Involvement
    before: float | None
    after: float | None


class TurningPoint(Frozen):
    """A run of kills and the objectives that followed, or objectives alone."""

    start_ms: int
    end_ms: int
    before: float
    after: float
    kills_for: int
    kills_against: int
    part: Involvement
    description: Message
    """One line with no player's name and no digit, which ends with the player's part."""

    @property
    def swing(self) -> float:
        return self.after - self.before


class Death(Frozen):
    number: int
    """1 is the player's first death of the game."""
    timestamp_ms: int
    x: int | None
    y: int | None
    """Riot's coordinates: blue's base is at the low corner, whichever side the player was on."""
    zone: str | None
    zone_name: Message | None
    territory: Territory | None
    """The zone is as the player's side sees it, and null off Summoner's Rift."""
    killer_champion_id: int | None
    killer: Message | None
    """Null when a turret, minion or monster executed."""
    attackers: int
    kind: DeathKind
    traded: bool
    shutdown_gold: int | None
    estimated_unspent_gold: int | None
    objective_lost: Objective | None
    cost: float | None
    """The win probability that this one kill took away. Null where the game has no curve."""


class LaneMinute(NamedTuple):
    """The differences are against the lane opponent, and null without one."""

    minute: int
    cs: int
    gold_diff: int | None
    xp_diff: int | None
    cs_diff: int | None


class GameStory(Frozen):
    match_id: str
    side: Literal["blue", "red"]
    curve: list[CurvePoint]
    """At every frame, and just before and after each kill and objective. Empty off the standard Rift."""
    turning_points: list[TurningPoint]
    """The few largest swings, in time order."""
    fights: list[Fight]
    deaths: list[Death]
    missed_objectives: list[Objective]
    """Epic monsters that went to the enemy, or to the player's team without the player."""
    lane: list[LaneMinute]


class Moment(Frozen):
    """Something to watch again."""

    match_id: str
    timestamp_ms: int
    why: Message
    """No digits."""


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
    places: list[tuple[Message, int]]
    """The most frequent first."""


def review_deaths(stories: Iterable[GameStory]) -> DeathReview:
    deaths = [death for story in stories for death in story.deaths]
    counts: dict[str, int] = {kind: sum(death.kind == kind for death in deaths) for kind in KINDS}
    counts |= {outcome: sum(map(holds, deaths)) for outcome, holds in OUTCOMES.items()}
    places = Counter(death.zone_name for death in deaths if death.zone_name)
    return DeathReview(len(deaths), counts, places.most_common())
