"""Structures: plates, then turrets and inhibitors in order, then the Nexus."""

import math

from riftcoach.samples import rift
from riftcoach.samples.state import MINUTE, SECOND, Game, Player, Team, assisted_by

PLATES, PLATE_GOLD, PLATE_HEALTH = 5, 125, 500
PLATES_FALL = 14 * MINUTE
TURRETS = ("OUTER_TURRET", "INNER_TURRET", "BASE_TURRET")
LANE_STRUCTURES = len(TURRETS) + 1
LOCAL_GOLD, GLOBAL_GOLD, TURRET_HEALTH = 350, 50, 1500
MINION_PLATE_CHANCE = 0.25


def press_lane(game: Game, team: Team, lane: str) -> None:
    """Laners who are ahead, or alone in the lane, chip off a plate."""
    enemy = game.enemy(team)
    ours, theirs = ([player for player in side.players if player.role.lane == lane] for side in (team, enemy))
    pushers = game.on_the_map(ours)
    lead = math.log(sum(player.gold for player in ours) / sum(player.gold for player in theirs))
    odds = -1.6 + 2 * lead + 1.5 * (not game.on_the_map(theirs))
    if not pushers or enemy.structures_lost[lane] or not game.chance_by_log_odds(odds):
        return
    enemy.plates_lost[lane] += 1
    for player in pushers:
        player.stats["turretPlatesTaken"] += 1
        player.gold += PLATE_GOLD / len(pushers)
    _share_damage(pushers, PLATE_HEALTH)
    game.record(
        "TURRET_PLATE_DESTROYED",
        killerId=0 if game.chance(MINION_PLATE_CHANCE) else pushers[0].id,
        laneType=lane,
        position=rift.position(rift.STRUCTURES[enemy.id, lane][0]),
        teamId=enemy.id,
    )
    if enemy.plates_lost[lane] == PLATES:
        _destroy(game, pushers, lane)


def push(game: Game, team: Team, lane: str | None = None) -> None:
    """Try for the next structure, and keep going while the defenders are dead."""
    enemy = game.enemy(team)
    attackers = game.on_the_map(team.players)
    if not attackers or game.now < PLATES_FALL:
        return
    weights = [(5, 2, 1.5, 3, 1.5)[enemy.structures_lost[one]] for one in rift.LANES]
    lane = lane or game.rng.choices(rift.LANES, weights)[0]
    depth = enemy.structures_lost[lane]
    numbers = len(attackers) - sum(player.respawn_at <= game.now for player in enemy.players)
    minute = game.now / MINUTE
    odds = (
        3 * game.advantage(team)
        + 0.5 * numbers
        + 0.075 * (minute - 20)
        + (-0.5, -2.1, -3.3, -0.1, -2.7)[depth]
    )
    if not game.chance_by_log_odds(odds):
        return
    party = [p for p in attackers if game.chance(0.75 if p.role.lane == lane or depth > 1 else 0.2)]
    party = party or attackers[:1]
    if depth == LANE_STRUCTURES and enemy.nexus_turrets_lost == len(rift.NEXUS_TURRETS[enemy.id]):
        game.rng.choice(party).stats["nexusKills"] = 1
        game.winner = team
        return
    _destroy(game, party, lane)
    if depth > 1 or numbers > 0:
        game.after(game.rng.uniform(6, 12 if depth > 1 else 30) * SECOND, push, team, lane)


def _destroy(game: Game, party: list[Player], lane: str) -> None:
    team = party[0].team
    enemy = game.enemy(team)
    depth = enemy.structures_lost[lane]
    if depth == LANE_STRUCTURES:
        place = rift.NEXUS_TURRETS[enemy.id][enemy.nexus_turrets_lost]
        enemy.nexus_turrets_lost += 1
        lane, tower = "MID_LANE", "NEXUS_TURRET"
    else:
        place = rift.STRUCTURES[enemy.id, lane][depth]
        enemy.structures_lost[lane] += 1
        tower = TURRETS[depth] if depth < len(TURRETS) else ""
    killer = game.rng.choices(party, [player.role.turret_damage for player in party])[0]
    first = game.count_objective(team, "tower" if tower else "inhibitor")
    stat = "turret" if tower else "inhibitor"
    killer.stats[f"{stat}Kills"] += 1
    for player in party:
        player.last_seen = (game.now, place)
        player.stats[f"{stat}Takedowns"] += 1
    if tower:
        _share_damage(party, TURRET_HEALTH)
        for player in party:
            player.gold += LOCAL_GOLD / len(party)
            player.stats["firstTowerKill" if player is killer else "firstTowerAssist"] += first
        for player in team.players:
            player.gold += GLOBAL_GOLD
    game.record(
        "BUILDING_KILL",
        **assisted_by(party, killer),
        **({"towerType": tower} if tower else {}),
        bounty=0,
        buildingType="TOWER_BUILDING" if tower else "INHIBITOR_BUILDING",
        killerId=killer.id,
        laneType=lane,
        position=rift.position(place),
        teamId=enemy.id,
    )


def _share_damage(party: list[Player], damage: int) -> None:
    total = sum(player.role.turret_damage for player in party)
    for player in party:
        player.stats["damageDealtToTurrets"] += int(1.5 * damage * player.role.turret_damage / total)
