"""Epic monsters: when they spawn, who contests them and who takes them."""

from collections.abc import Sequence
from typing import NamedTuple

from riftcoach.samples import rift
from riftcoach.samples.combat import fight
from riftcoach.samples.state import MINUTE, SECOND, Game, Player, Team, assisted_by

ELEMENTS = {
    "AIR_DRAGON": "Cloud",
    "CHEMTECH_DRAGON": "Chemtech",
    "EARTH_DRAGON": "Mountain",
    "FIRE_DRAGON": "Infernal",
    "HEXTECH_DRAGON": "Hextech",
    "WATER_DRAGON": "Ocean",
}
DRAGONS_FOR_SOUL, GRUBS, ATAKHAN_SEASON = 4, 3, 15
# Stands in for the scuttle crabs and the sweeping that go with taking a monster.
VISION_OF_A_MONSTER = 1
SOUL_ADVANTAGE = 0.2
BARON_GOLD, BARON_BUFF = 300, 3 * MINUTE


class Monster(NamedTuple):
    kind: str
    objective: str
    pit: rift.Point
    health: int
    # The least and most minutes between its spawning and a team attacking it.
    idle_minutes: tuple[float, float]


DRAGON = Monster("DRAGON", "dragon", rift.DRAGON_PIT, 8000, (0.6, 2.8))
HORDE = Monster("HORDE", "horde", rift.BARON_PIT, 2500, (0.6, 3.5))
HERALD = Monster("RIFTHERALD", "riftHerald", rift.BARON_PIT, 12_000, (0.6, 4))
ATAKHAN = Monster("ATAKHAN", "atakhan", rift.ATAKHAN_PIT, 15_000, (0.6, 6))
BARON = Monster("BARON_NASHOR", "baron", rift.BARON_PIT, 18_000, (0.6, 4))


def spawn_monsters(game: Game) -> None:
    elements = game.rng.sample(list(ELEMENTS), 3)
    _spawn(game, DRAGON, 6.5, elements)
    _spawn(game, HORDE, 8)
    _spawn(game, HERALD, 15)
    if game.season == ATAKHAN_SEASON:
        _spawn(game, ATAKHAN, 20)
    _spawn(game, BARON, 25 if game.season == ATAKHAN_SEASON else 22)


def _spawn(game: Game, monster: Monster, minutes: float, elements: Sequence[str] = ()) -> None:
    delay = (minutes + game.rng.uniform(*monster.idle_minutes)) * MINUTE
    early = game.now + delay < 15 * MINUTE
    if game.chance(0.3 if early else 0.55):
        game.after(delay - 35 * SECOND, fight, monster.pit, 0.65 if early else 1.1, None)
    game.after(delay, _contest, monster, elements)


def _contest(game: Game, monster: Monster, elements: Sequence[str]) -> None:
    blue, red = game.teams
    # A team without its jungler seldom starts a monster.
    numbers = [sum(1 if p.role.lane else 3.5 for p in game.on_the_map(team.players)) for team in game.teams]
    team = (
        blue if game.chance_by_log_odds(2 * game.advantage(blue) + 0.8 * (numbers[0] - numbers[1])) else red
    )
    party = [player for player in game.on_the_map(team.players) if game.chance(player.objective_chance)]
    if not party:
        game.after(20 * SECOND, _contest, monster, elements)
    elif monster is DRAGON:
        _slay_dragon(game, team, party, elements)
    else:
        for _ in range(GRUBS if monster is HORDE else 1):
            _slay(game, monster, party)
        if monster is BARON:
            team.baron_until = game.now + BARON_BUFF
            for player in team.players:
                player.gold += BARON_GOLD
            _spawn(game, BARON, 6)


def _slay_dragon(game: Game, team: Team, party: list[Player], elements: Sequence[str]) -> None:
    """The third element repeats until a team has its soul; only Elders come after that."""
    slain = [side.objectives["dragon"] for side in game.teams]
    if not elements:
        _slay(game, DRAGON, party, monsterSubType="ELDER_DRAGON")
        team.baron_until = game.now + BARON_BUFF
        _spawn(game, DRAGON, 6)
        return
    _slay(game, DRAGON, party, monsterSubType=elements[min(sum(slain), 2)])
    if sum(slain) == 1:
        # Team 0 only announces which soul this game offers.
        game.record("DRAGON_SOUL_GIVEN", name=ELEMENTS[elements[-1]], teamId=0)
    if team.objectives["dragon"] == DRAGONS_FOR_SOUL:
        game.record("DRAGON_SOUL_GIVEN", name=ELEMENTS[elements[-1]], teamId=team.id)
        team.skill += SOUL_ADVANTAGE
        _spawn(game, DRAGON, 6)
    else:
        _spawn(game, DRAGON, 5, elements)


def _slay(game: Game, monster: Monster, party: list[Player], **details: str) -> None:
    killer = next((player for player in party if player.role.lane is None), party[0])
    game.count_objective(killer.team, monster.objective)
    killer.gold += monster.health / 120
    killer.stats["visionScore"] += VISION_OF_A_MONSTER
    if monster in (DRAGON, BARON):
        killer.stats[f"{monster.objective}Kills"] += 1
    shares = [
        player.role.kill_weight * player.damage_form * (1 if player.role.lane else 2.5) for player in party
    ]
    for player, share in zip(party, shares, strict=True):
        player.last_seen = (game.now, monster.pit)
        player.stats["damageDealtToObjectives"] += int(monster.health * share / sum(shares))
    game.record(
        "ELITE_MONSTER_KILL",
        **assisted_by(party, killer),
        bounty=0,
        killerId=killer.id,
        killerTeamId=killer.team.id,
        monsterType=monster.kind,
        position=rift.position(rift.near(game.rng, monster.pit, 200)),
        **details,
    )
