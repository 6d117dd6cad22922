"""What a game's story is made of. Probabilities are of the player's team, from 0 to 1."""

from typing import Literal, NamedTuple

from resources.text import Text
from riftcoach_assets.gate.facts import Frozen

DeathKind = Literal["solo", "duo", "ganked", "fight", "executed"]
Territory = Literal["own", "neutral", "enemy"]
ObjectiveKind = Literal["dragon", "elder", "baron", "herald", "grubs", "atakhan", "tower", "inhibitor"]


class CurvePoint(NamedTuple):
    timestamp_ms: int
    probability: float


class Objective(Frozen):
    timestamp_ms: int
    kind: ObjectiveKind
    name: Text
    ours: bool


class Part(Frozen):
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
    zone_name: Text | None
    kills_for: int
    kills_against: int
    part: Part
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
    part: Part
    description: Text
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
    zone_name: Text | None
    territory: Territory | None
    """The zone is as the player's side sees it, and null off Summoner's Rift."""
    killer_champion_id: int | None
    killer: Text | None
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
    why: Text
    """No digits."""
