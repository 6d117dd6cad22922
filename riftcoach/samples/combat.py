"""Champions killing champions: duels and ganks in lane, picks, and team fights."""

import math
from collections.abc import Callable

from riftcoach.samples import rift
from riftcoach.samples.farming import collect_income, gain_xp
from riftcoach.samples.rift import Point
from riftcoach.samples.shop import visit_shop
from riftcoach.samples.state import MINUTE, SECOND, Game, Player, Team, assisted_by

KILL_GOLD, FIRST_BLOOD_GOLD, ASSIST_GOLD = 300, 400, 150
SHUTDOWN_STEP, MAX_SHUTDOWN = 100, 700
# A champion's bounty is multiplied by this for each death since its last kill.
FEEDING_DISCOUNT = 0.88
RESPAWN_SECONDS = (10, 10, 12, 12, 14, 16, 20, 25, 28, 32.5, 35, 37.5, 40, 42.5, 45, 47.5, 50, 52.5)
# Rows are (first minute, last minute, share). Each half-minute begun adds the share to the death timer.
RESPAWN_GROWTH = ((15, 30, 0.00425), (30, 45, 0.003), (45, 55, 0.0145))
WALK_BACK = 18 * SECOND
MULTI_KILL_WINDOW = 10 * SECOND
MULTI_KILLS = {2: "doubleKills", 3: "tripleKills", 4: "quadraKills", 5: "pentaKills"}
GANK_CHANCE, ROAM_CHANCE = 0.42, 0.1
NUMBERS_ADVANTAGE, SKILL_ADVANTAGE = 0.3, 0.45

Aftermath = Callable[[Game, Team], None]


def respawn_delay(level: int, now: int) -> int:
    minute = now / MINUTE
    growth = sum(
        math.ceil(2 * (min(minute, end) - start)) * step
        for start, end, step in RESPAWN_GROWTH
        if minute > start
    )
    return int(RESPAWN_SECONDS[level - 1] * (1 + min(growth, 0.5)) * SECOND)


def lane_fight(game: Game, lane: str) -> None:
    def joins(player: Player) -> bool:
        if player.role.lane is None:
            return game.chance(GANK_CHANCE)
        return player.role.lane == lane or (player.role.lane != "TOP_LANE" and game.chance(ROAM_CHANCE / 2))

    fighters = [player for player in game.on_the_map(game.players) if joins(player)]
    place = rift.up_the_lane(game.rng, lane, game.rng.choice(game.teams).id)
    _fight_round(game, fighters, place, 0.33, None)


def jungle_fight(game: Game) -> None:
    """The junglers meet, and a laner or two may come."""
    fighters = [p for p in game.on_the_map(game.players) if p.role.lane is None or game.chance(0.17)]
    place = game.rng.choice(rift.RIVER + rift.CAMPS[game.rng.choice(game.teams).id])
    _fight_round(game, fighters, place, 0.33, None)


def fight(game: Game, place: Point, size: float, aftermath: Aftermath | None) -> None:
    """`size` runs from a pick (about 0.4) to a full team fight (above 1)."""
    fighters = [
        player for player in game.on_the_map(game.players) if game.chance(size * player.role.fight_chance)
    ]
    _fight_round(game, fighters, place, min(0.85, 0.115 * len(fighters)), aftermath)


def overextend(game: Game, victim: Player) -> None:
    """A careless early death, far from safety: alone against the lane, or to a gank."""
    enemies = game.on_the_map(game.enemy(victim.team).players)
    attackers = [
        enemy
        for enemy in enemies
        if enemy.role.lane == victim.role.lane or (not enemy.role.lane and game.chance(0.6))
    ]
    if victim.back_at > game.now or not attackers:
        game.after(20 * SECOND, overextend, victim)
        return
    side, lane = attackers[0].team.id, victim.role.lane
    place = rift.up_the_lane(game.rng, lane, side) if lane else game.rng.choice(rift.CAMPS[side])
    for player in (victim, *attackers):
        player.fought_before_frames.append(len(game.frames))
    _kill(game, victim, attackers, place)


def _fight_round(
    game: Game, fighters: list[Player], place: Point, continue_chance: float, aftermath: Aftermath | None
) -> None:
    """Make one kill. The survivors then fight on, or the fight ends and the winners get the `aftermath`."""
    fighters = game.on_the_map(fighters)
    blue, red = ([player for player in fighters if player.team is team] for team in game.teams)
    if not blue or not red:
        return
    blue_skill, red_skill = (sum(player.fight_skill for player in side) / len(side) for side in (blue, red))
    odds = game.advantage(game.teams[0]) + NUMBERS_ADVANTAGE * (len(blue) - len(red))
    odds += SKILL_ADVANTAGE * math.log(blue_skill / red_skill)
    winners, losers = (blue, red) if game.chance_by_log_odds(odds) else (red, blue)
    exposure = [1 / (player.fight_skill * player.role.fight_chance) ** 1.3 for player in losers]
    victim = game.rng.choices(losers, exposure)[0]
    for player in fighters:
        player.last_seen = (game.now, place)
        player.fought_before_frames.append(len(game.frames))
        player.damage += player.damage_form * (50 + 24 * player.level) * player.role.kill_weight**0.3
    _kill(game, victim, [player for player in winners if game.chance(0.95)] or winners, place)
    if len(losers) > 1 and game.chance(continue_chance):
        game.after(game.rng.uniform(1, 9) * SECOND, _fight_round, fighters, place, continue_chance, aftermath)
    elif aftermath:
        game.after(game.rng.uniform(10, 20) * SECOND, aftermath, winners[0].team)


def _kill(game: Game, victim: Player, attackers: list[Player], place: Point) -> None:
    weights = [player.role.kill_weight * player.fight_skill**2 for player in attackers]
    killer = game.rng.choices(attackers, weights)[0]
    place = rift.near(game.rng, place, 450)
    first_blood = game.count_objective(killer.team, "champion")
    bounty = (
        FIRST_BLOOD_GOLD if first_blood else int(KILL_GOLD * FEEDING_DISCOUNT ** min(victim.death_streak, 5))
    )
    shutdown = min(MAX_SHUTDOWN, SHUTDOWN_STEP * max(0, victim.kill_streak - 1))
    game.record(
        "CHAMPION_KILL",
        **assisted_by(attackers, killer),
        bounty=bounty,
        killStreakLength=killer.kill_streak,
        killerId=killer.id,
        position=rift.position(place),
        shutdownBounty=shutdown,
        victimId=victim.id,
    )
    for player in attackers:
        collect_income(game, player)
        gain_xp(game, player, (40 + 38 * victim.level) / len(attackers), game.now)
        if player is not killer:
            player.stats["assists"] += 1
            player.stats["firstBloodAssist"] += first_blood
            player.gold += ASSIST_GOLD / (len(attackers) - 1)
    killer.gold += bounty + shutdown
    _credit_kill(game, killer, place, first_blood)
    _die(game, victim, place)


def _credit_kill(game: Game, killer: Player, place: Point, first_blood: bool) -> None:
    stats = killer.stats
    killer.kill_streak += 1
    killer.death_streak = 0
    killer.multi_kill = killer.multi_kill + 1 if game.now - killer.last_kill_at <= MULTI_KILL_WINDOW else 1
    killer.last_kill_at = game.now
    stats["kills"] += 1
    stats["largestMultiKill"] = max(stats["largestMultiKill"], killer.multi_kill)
    if killer.kill_streak > 1:
        stats["killingSprees"] += killer.kill_streak == 2
        stats["largestKillingSpree"] = max(stats["largestKillingSpree"], killer.kill_streak)
    special = {"killerId": killer.id, "position": rift.position(place)}
    if first_blood:
        stats["firstBloodKill"] = 1
        game.record("CHAMPION_SPECIAL_KILL", killType="KILL_FIRST_BLOOD", **special)
    if killer.multi_kill in MULTI_KILLS:
        stats[MULTI_KILLS[killer.multi_kill]] += 1
        game.record(
            "CHAMPION_SPECIAL_KILL", killType="KILL_MULTI", multiKillLength=killer.multi_kill, **special
        )


def _die(game: Game, victim: Player, place: Point) -> None:
    collect_income(game, victim)
    delay = respawn_delay(victim.level, game.now)
    victim.stats["deaths"] += 1
    victim.stats["totalTimeSpentDead"] += delay // SECOND
    victim.kill_streak = 0
    victim.death_streak += 1
    victim.last_seen = (game.now, place)
    victim.respawn_at = game.now + delay
    victim.back_at = victim.respawn_at + WALK_BACK
    victim.absences.append(range(game.now, victim.back_at))
    game.after(delay, visit_shop, victim)
