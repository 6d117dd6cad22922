"""What a game's story is made of. Probabilities are of the player's team, from 0 to 1."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, get_args

from pydantic import model_validator

from resources.frozen import Frozen
from resources.messages import Message, say
from riftcoach_assets.deaths.table import DeathKind, ObjectiveKind
from riftcoach_assets.deaths.zones import LANES

DEATH_KINDS: tuple[DeathKind, ...] = get_args(DeathKind)
TURNING_POINTS, SMALLEST_SWING = 3, 0.05
# A team with this chance has a real lead.
CLEAR_LEAD = 0.75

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


class Passage(Frozen):
    """A run of kills and the objectives that followed, or objectives alone. Every kill is in one."""

    start_ms: int
    end_ms: int
    before: float | None
    after: float | None
    """Both are null where the game has no curve."""
    kills_for: int
    kills_against: int
    """As on the scoreboard, an execution is nobody's kill."""
    part: Involvement
    zone: str | None = None
    territory: Territory | None = None
    kills_there: int = 0
    """The place is that of more than half of the kills. It is null with no such place, and off the Rift."""
    scattered: bool = False
    """The kills were of more than one fight."""
    taken: list[ObjectiveKind] = []
    given: list[ObjectiveKind] = []
    """The objectives that went to the player's team, and to the enemy."""
    told: Message | None = None
    """Format 1 kept a description or a place's name, and not what they were made from."""

    @property
    def swing(self) -> float:
        return (self.after or 0) - (self.before or 0)

    @property
    def is_a_fight(self) -> bool:
        return self.kills_for + self.kills_against > 1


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
    """The killer is null when a turret, minion or monster executed the player."""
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
    """It has a point at each frame and around each kill and objective, and none off the standard Rift."""
    passages: list[Passage]
    """They are in time order, and do not overlap. Arena has none."""
    deaths: list[Death]
    lane: list[LaneMinute]

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It kept the largest swings and the fights apart."""
        if not isinstance(stored, dict) or "turning_points" not in stored:
            return stored
        turns = [point | {"told": point["description"]} for point in stored["turning_points"]]
        others = [
            fight | {"told": fight["zone_name"]}
            for fight in stored["fights"]
            if not any(fight["start_ms"] <= t["end_ms"] and t["start_ms"] <= fight["end_ms"] for t in turns)
        ]
        return stored | {"passages": sorted([*turns, *others], key=lambda passage: passage["start_ms"])}

    @property
    def fights(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.is_a_fight]

    @property
    def turning_points(self) -> list[Passage]:
        """The few largest swings, in time order."""
        largest = sorted(self.passages, key=lambda passage: -abs(passage.swing))[:TURNING_POINTS]
        return sorted((p for p in largest if abs(p.swing) >= SMALLEST_SWING), key=lambda p: p.start_ms)

    def deciding(self, *, won: bool) -> int | None:
        """The index of the passage that moved the game furthest towards its winner."""
        swings = [passage.swing if won else -passage.swing for passage in self.passages]
        return swings.index(max(swings)) if swings and self.curve else None

    def passage_at(self, timestamp_ms: int) -> Passage | None:
        return next((p for p in self.passages if p.start_ms <= timestamp_ms <= p.end_ms), None)

    def chance_at(self, timestamp_ms: int) -> float | None:
        """None if the game was over by then."""
        if not self.curve or self.curve[-1].timestamp_ms < timestamp_ms:
            return None
        return next((p.probability for p in reversed(self.curve) if p.timestamp_ms <= timestamp_ms), None)


class Moment(Frozen):
    """A stretch of a game that the player should watch again."""

    match_id: str
    start_ms: int
    end_ms: int
    metric: str | None = None
    """The habit that it is an instance of."""
    why: Message
    cost: float | None = None
    """In win probability. For lost farm or experience it is an estimate."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It kept one instant."""
        if isinstance(stored, dict) and "timestamp_ms" in stored:
            return stored | dict.fromkeys(("start_ms", "end_ms"), stored["timestamp_ms"])
        return stored


def death_counts(deaths: Sequence[Death]) -> dict[str, int]:
    """How many deaths there were of each kind, and how many had each outcome."""
    return {
        **{kind: sum(death.kind == kind for death in deaths) for kind in DEATH_KINDS},
        "untraded": sum(not death.traded for death in deaths),
        "traded": sum(death.traded for death in deaths),
        "objective_lost": sum(death.objective_lost is not None for death in deaths),
        "shutdown": sum(bool(death.shutdown_gold) for death in deaths),
    }


def death_places(deaths: Sequence[Death]) -> list[tuple[Message, int]]:
    """Each place with its number of deaths, the most frequent first. A lane is one place, end to end."""
    places = (say(f"zone-{death.zone}") if death.zone in LANES else death.zone_name for death in deaths)
    return Counter(filter(None, places)).most_common()
