"""What a game's story is made of. Probabilities are of the player's team, from 0 to 1."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.deaths.table import DeathKind, ObjectiveKind

DEATH_KINDS: tuple[DeathKind, ...] = get_args(DeathKind)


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
    """This one line holds no player's name and no digit, and ends with the player's involvement."""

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
    territory: Literal["own", "neutral", "enemy"] | None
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
    turning_points: list[TurningPoint]
    """The few largest swings, in time order."""
    fights: list[Fight]
    deaths: list[Death]
    missed_objectives: list[Objective]
    """Epic monsters that went to the enemy, or to the player's team without the player."""
    lane: list[LaneMinute]


class Moment(Frozen):
    """A moment of a game that the player should watch again."""

    match_id: str
    timestamp_ms: int
    why: Message
    """The reason holds no digits, which the verifier would take for a claimed figure."""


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
    """Each zone with its number of deaths, the most frequent first."""
    return Counter(death.zone_name for death in deaths if death.zone_name).most_common()
