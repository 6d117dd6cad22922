"""Who plays in a game: names, champions, each player's form on the day and the habits they are given."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.samples.catalogue import CATALOGUE, Champion
from riftcoach.samples.roles import ROLES, Role
from riftcoach.samples.state import BLUE, RED, Player, Team

PUUID_LENGTH = 78
POOL_WEIGHTS = (6, 3, 1)
TEAM_SKILL_SPREAD = 0.09
# Log-odds that a team loses in every exchange for each standard deviation of a player's habit.
COST_OF_A_HABIT = 0.015
CHAMPIONS = {role: [champion for champion in CATALOGUE.champions if champion.role == role] for role in ROLES}

HABITS = {
    "dying_early": "deaths_before_15",
    "weak_last_hitting": "cs_at_10",
    "no_control_wards": "control_wards_per_10",
    "not_warding": "wards_placed_per_10",
    "missing_objectives": "objective_participation",
}
# Each good habit is the opposite of a bad one.
GOOD_HABITS = {"warding_well": "not_warding"}
MAX_STRENGTH = 4

# One standard deviation of each habit's metric, in the order of ROLES. For dying early it is a
# number of extra deaths, and for the others it is a share of the ordinary rate.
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
        return HABITS[self.as_bad_habit().name]

    def as_bad_habit(self) -> Habit:
        """A good habit is its opposite at a negative strength."""
        return Habit(GOOD_HABITS[self.name], -self.strength) if self.name in GOOD_HABITS else self


class Teammate(NamedTuple):
    name: str
    role: str
    habits: Sequence[Habit | str] = ()


@lru_cache(maxsize=64)
def puuid_of(riot_id: str) -> str:
    digest = hashlib.sha512(riot_id.casefold().encode()).digest()
    return base64.urlsafe_b64encode(digest).decode()[:PUUID_LENGTH]


def checked_habits(given: Iterable[Habit | str]) -> tuple[Habit, ...]:
    habits = tuple(Habit(habit) if isinstance(habit, str) else habit for habit in given)
    known = [*HABITS, *GOOD_HABITS]
    for habit in habits:
        if habit.name not in known:
            raise RiftCoachError(say("habits-unknown", name=habit.name, known=", ".join(known)))
        if not 0 <= habit.strength <= MAX_STRENGTH:
            raise RiftCoachError(say("habits-strength", strength=habit.strength, most=MAX_STRENGTH))
    return habits


def check_party(party: Sequence[Teammate]) -> None:
    for member in party:
        if member.role not in ROLES:
            raise RiftCoachError(say("lineup-unknown_role", role=member.role, known=", ".join(ROLES)))
        if not all(member.name.rpartition("#")):
            raise RiftCoachError(say("lineup-riot_id", name=member.name))
        checked_habits(member.habits)
    if not len(party) == len({one.role for one in party}) == len({one.name.casefold() for one in party}):
        raise RiftCoachError(say("lineup-clash"))


def draft(rng: Random, party: Sequence[Teammate], side: int) -> tuple[Team, Team]:
    """The party plays on team `side`; everybody else is a stranger who is never seen again."""
    blue, red = (Team(team_id, rng.gauss(0, TEAM_SKILL_SPREAD)) for team_id in (BLUE, RED))
    ours, theirs = (blue, red) if side == BLUE else (red, blue)
    named = {member.role: member for member in party}
    for role in ROLES.values():
        if member := named.get(role.name):
            pool = Random(puuid_of(member.name)).sample(CHAMPIONS[role.name], len(POOL_WEIGHTS))
            champion = rng.choices(pool, POOL_WEIGHTS)[0]
            _add_player(rng, ours, member.name, role, champion, checked_habits(member.habits))
        else:
            champion = rng.choice(CHAMPIONS[role.name])
            _add_player(rng, ours, _stranger_name(rng), role, champion, ())
        rival = rng.choice([other for other in CHAMPIONS[role.name] if other is not champion])
        _add_player(rng, theirs, _stranger_name(rng), role, rival, ())
    return blue, red


def _stranger_name(rng: Random) -> str:
    return f"Player {rng.getrandbits(36):09x}#{rng.getrandbits(16):04X}"


def _add_player(
    rng: Random, team: Team, name: str, role: Role, champion: Champion, habits: Sequence[Habit]
) -> None:
    role_index = list(ROLES).index(role.name)
    habits = [habit.as_bad_habit() for habit in habits]
    effects = {habit.name: habit.strength * ONE_DEVIATION[habit.name][role_index] for habit in habits}
    team.skill -= COST_OF_A_HABIT * sum(habit.strength for habit in habits)

    def habit_factor(habit: str, share: float = 1) -> float:
        return max(0, 1 - share * effects.get(habit, 0))

    def form(spread: float) -> float:
        """A random factor whose mean is 1 and whose standard deviation is `spread`."""
        return rng.gammavariate(spread**-2, spread**2)

    kit = CATALOGUE.kits[champion.kit]
    farming = form(role.cs_spread)
    build = list(kit.build)
    build[2:4] = rng.sample(build[2:4], 2)
    # A few players buy most of the control wards, and the more so in roles that seldom do.
    control_ward_form = form(0.6 / role.control_wards**0.4)
    attention = 1 if role.lane is None else form(0.35)
    player = Player(
        id=len(team.players) + (1 if team.id == BLUE else 6),
        team=team,
        riot_id=name,
        role=role,
        champion=champion,
        kit=kit,
        spell=rng.choice(role.spells),
        skill_order=[1, 2, 3] if champion.id % 2 else [1, 3, 2],
        build=build,
        cs_rates=(
            role.cs[0] * farming * habit_factor("weak_last_hitting"),
            # Last-hitting matters less once champions clear waves with spells.
            role.cs[1] * farming**0.7 * form(role.cs_spread * 0.8) * habit_factor("weak_last_hitting", 0.25),
        ),
        xp_form=form(0.06),
        damage_form=form(0.28),
        trinket_rate=role.trinkets * form(role.trinket_spread) * habit_factor("not_warding"),
        control_ward_rate=role.control_wards * control_ward_form * habit_factor("no_control_wards"),
        ward_kill_rate=role.ward_kills * form(0.5),
        objective_chance=min(1, role.objective_chance * attention) * habit_factor("missing_objectives"),
        fight_skill=form(0.25),
        careless_deaths=effects.get("dying_early", 0),
    )
    team.players.append(player)
