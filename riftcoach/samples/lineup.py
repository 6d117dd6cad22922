"""Who plays in a game: names, champions and each player's form on the day."""

import base64
import hashlib
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.samples.catalogue import CATALOGUE, Champion
from riftcoach.samples.habits import Habit, checked_habits
from riftcoach.samples.roles import ROLES, Role
from riftcoach.samples.state import BLUE, RED, Player, Team

PUUID_LENGTH = 78
POOL_WEIGHTS = (6, 3, 1)
TEAM_SKILL_SPREAD = 0.09
# Log-odds that a team loses in every exchange for each standard deviation of a player's habit.
COST_OF_A_HABIT = 0.015
CHAMPIONS = {role: [champion for champion in CATALOGUE.champions if champion.role == role] for role in ROLES}


class Teammate(NamedTuple):
    name: str
    role: str
    habits: Sequence[Habit | str] = ()


@lru_cache(maxsize=64)
def puuid_of(riot_id: str) -> str:
    digest = hashlib.sha512(riot_id.casefold().encode()).digest()
    return base64.urlsafe_b64encode(digest).decode()[:PUUID_LENGTH]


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
            _seat(rng, ours, member.name, role, champion, checked_habits(member.habits))
        else:
            champion = rng.choice(CHAMPIONS[role.name])
            _seat(rng, ours, _stranger(rng), role, champion, ())
        rival = rng.choice([other for other in CHAMPIONS[role.name] if other is not champion])
        _seat(rng, theirs, _stranger(rng), role, rival, ())
    return blue, red


def _stranger(rng: Random) -> str:
    return f"Player {rng.getrandbits(36):09x}#{rng.getrandbits(16):04X}"


def _seat(
    rng: Random, team: Team, name: str, role: Role, champion: Champion, habits: Sequence[Habit]
) -> None:
    dials = {habit.name: habit.dial(role.name) for habit in habits}
    team.skill -= COST_OF_A_HABIT * sum(habit.strength for habit in habits)

    def kept(habit: str, share: float = 1) -> float:
        return max(0, 1 - share * dials.get(habit, 0))

    def form(spread: float) -> float:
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
            role.cs[0] * farming * kept("weak_last_hitting"),
            # Last-hitting matters less once champions clear waves with spells.
            role.cs[1] * farming**0.7 * form(role.cs_spread * 0.8) * kept("weak_last_hitting", 0.25),
        ),
        xp_form=form(0.06),
        damage_form=form(0.28),
        trinket_rate=role.trinkets * form(role.trinket_spread) * kept("not_warding"),
        control_ward_rate=role.control_wards * control_ward_form * kept("no_control_wards"),
        ward_kill_rate=role.ward_kills * form(0.5),
        objective_chance=min(1, role.objectives * attention) * kept("missing_objectives"),
        prowess=form(0.25),
        careless_deaths=dials.get("dying_early", 0),
    )
    team.players.append(player)
