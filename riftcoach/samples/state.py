"""A game in progress: its players, its teams and the clock that runs what is scheduled."""

import heapq
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any, NamedTuple

from riftcoach.samples.catalogue import Champion, Kit
from riftcoach.samples.rift import Point
from riftcoach.samples.roles import Role

Json = dict[str, Any]
SECOND, MINUTE = 1000, 60_000
STARTING_GOLD = 500
BLUE, RED = 100, 200
# Log-odds of winning an exchange, for a gold lead of 100% and for holding Baron.
GOLD_ADVANTAGE, BARON_ADVANTAGE = 1.0, 0.2


class Piece(NamedTuple):
    """A component that a visit paid for. It has a `purchase` unless it went straight into a larger item."""

    item_id: int
    purchase: Json | None = None


class Visit(NamedTuple):
    """A visit to the shop at which something was bought."""

    at: int
    gold_before: int
    gold_after: int
    slots_used: int
    pieces: list[Piece]


@dataclass(slots=True, eq=False, kw_only=True)
class Player:
    id: int
    team: Team
    riot_id: str
    role: Role
    champion: Champion
    kit: Kit
    spell: int
    skill_order: list[int]
    build: list[int]
    # This game's form, with any habits applied.
    cs_rates: tuple[float, float]
    xp_form: float
    damage_form: float
    trinket_rate: float
    control_ward_rate: float
    ward_kill_rate: float
    objective_chance: float
    fight_skill: float
    careless_deaths: float
    # What has happened so far. `stats` is keyed by the match's own field names.
    gold: float = STARTING_GOLD
    spent: int = 0
    cs: float = 0
    xp: float = 0
    level: int = 1
    damage: float = 0
    inventory: list[int] = field(default_factory=list)
    stats: Counter[str] = field(default_factory=Counter)
    kill_streak: int = 0
    death_streak: int = 0
    multi_kill: int = 0
    last_kill_at: int = 0
    farmed_until: int = 0
    shopped_at: int = 0
    respawn_at: int = 0
    # When the player has respawned and walked back from the fountain.
    back_at: int = 0
    # When and where the player last fought or took an objective.
    last_seen: tuple[int, Point] | None = None
    visits: list[Visit] = field(default_factory=list)
    # From each death until the player is back.
    absences: list[range] = field(default_factory=list)
    # For each kill that the player was at, the index of the next frame.
    fought_before_frames: list[int] = field(default_factory=list)

    @property
    def purse(self) -> int:
        return int(self.gold) - self.spent

    def is_on_the_map(self, at: int) -> bool:
        return not any(at in absence for absence in self.absences)


@dataclass(slots=True, eq=False)
class Team:
    id: int
    skill: float
    players: list[Player] = field(default_factory=list)
    objectives: Counter[str] = field(default_factory=Counter)
    # How many of this team's own structures and plates have fallen, by lane.
    structures_lost: Counter[str] = field(default_factory=Counter)
    plates_lost: Counter[str] = field(default_factory=Counter)
    nexus_turrets_lost: int = 0
    baron_until: int = 0
    wards: list[str] = field(default_factory=list)

    @property
    def gold(self) -> float:
        return sum(player.gold for player in self.players)


class Game:
    def __init__(self, rng: Random, detail_rng: Random, blue: Team, red: Team, season: int) -> None:
        self.rng = rng
        # For what has no bearing on the course of the game, so that changing it changes no seed's result.
        self.detail_rng = detail_rng
        self.season = season
        self.teams = (blue, red)
        self.players = blue.players + red.players
        self.now = 0
        self.events: list[Json] = []
        self.frames: list[Json] = []
        self.firsts: dict[str, Team] = {}
        self.winner: Team | None = None
        self.surrendered = False
        self._scheduled: list[tuple[int, int, Callable[..., None], tuple[object, ...]]] = []
        self._order = count()

    def after(self, delay: float, action: Callable[..., None], *arguments: object) -> None:
        """Call `action(game, *arguments)` that many milliseconds from now, if the game lasts."""
        heapq.heappush(self._scheduled, (self.now + int(delay), next(self._order), action, arguments))

    def run(self) -> None:
        while self.winner is None:
            self.now, _, action, arguments = heapq.heappop(self._scheduled)
            action(self, *arguments)

    def record(self, kind: str, **fields: object) -> None:
        self.events.append({"timestamp": self.now, "type": kind, **fields})

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def chance_by_log_odds(self, log_odds: float) -> bool:
        return self.chance(1 / (1 + math.exp(-log_odds)))

    def enemy(self, team: Team) -> Team:
        return self.teams[team.id == BLUE]

    def on_the_map(self, players: list[Player]) -> list[Player]:
        """The players who are neither dead nor still walking back from the fountain."""
        return [player for player in players if player.back_at <= self.now]

    def advantage(self, team: Team) -> float:
        """The log-odds that this team wins an even fight. Gold raises them, so a lead snowballs."""
        enemy = self.enemy(team)
        baron = (team.baron_until > self.now) - (enemy.baron_until > self.now)
        lead = math.log(team.gold / enemy.gold)
        return team.skill - enemy.skill + GOLD_ADVANTAGE * lead + BARON_ADVANTAGE * baron

    def count_objective(self, team: Team, objective: str) -> bool:
        """Count an objective for the team, and say whether it was the game's first of its kind."""
        team.objectives[objective] += 1
        first = objective not in self.firsts
        self.firsts.setdefault(objective, team)
        return first


def assisted_by(players: list[Player], killer: Player) -> Json:
    """An event's list of assists, which Riot leaves out when it is empty."""
    ids = sorted(player.id for player in players if player is not killer)
    return {"assistingParticipantIds": ids} if ids else {}
