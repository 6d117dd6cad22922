"""The flow of one game, minute by minute, and the frames that record it."""

from riftcoach.samples import combat, rift, siege
from riftcoach.samples.damage import spread_damage
from riftcoach.samples.farming import collect_income
from riftcoach.samples.objectives import spawn_monsters
from riftcoach.samples.recalls import add_recalls
from riftcoach.samples.shop import leave_fountain
from riftcoach.samples.state import MINUTE, SECOND, Game, Json, Player
from riftcoach.samples.vision import postpone_quest_wards, start_warding

# Chances per minute.
LANE_FIGHTS = {"TOP_LANE": 0.36, "MID_LANE": 0.28, "BOT_LANE": 0.5}
JUNGLE_FIGHT, PICK, TEAM_FIGHT, SURRENDER = 0.13, 0.75, 0.5, 0.1
FIRST_FIGHTS, FIRST_PLATES, FIRST_SURRENDER = 2 * MINUTE, 5 * MINUTE, 15 * MINUTE
HOPELESS_GOLD_SHARE = 0.78
JUNGLER_CAMP_SHARE = 0.85
REACH_OF_A_WAVE = 1300


def play(game: Game) -> None:
    _take_frame(game)
    spawn_monsters(game)
    for player in game.players:
        game.after(game.rng.uniform(3, 20) * SECOND, leave_fountain, player)
        start_warding(game, player)
        for _ in range(int(player.careless_deaths + game.rng.random())):
            game.after(game.rng.uniform(3, 14) * MINUTE, combat.overextend, player)
    game.after(MINUTE + game.rng.randrange(30), _next_minute)
    game.run()
    _take_frame(game)
    for player in game.players:
        # A death timer that is still running stops with the game.
        player.stats["totalTimeSpentDead"] -= max(0, player.respawn_at - game.now) // SECOND


def add_detail(game: Game) -> None:
    """Fill in a finished game."""
    for add in (postpone_quest_wards, add_recalls, spread_damage):
        add(game, game.detail_rng)


def _next_minute(game: Game) -> None:
    _take_frame(game)
    # Riot's frames drift a little past the minute.
    game.after(MINUTE + game.rng.randrange(30), _next_minute)
    if game.now >= siege.PLATES_FALL:
        _plan_open_map(game)
    elif game.now >= FIRST_FIGHTS:
        _plan_laning(game)


def _within_a_minute(game: Game) -> float:
    return game.rng.uniform(1, 59) * SECOND


def _plan_laning(game: Game) -> None:
    for lane, chance in LANE_FIGHTS.items():
        if game.chance(chance):
            game.after(_within_a_minute(game), combat.lane_fight, lane)
        if game.now >= FIRST_PLATES:
            for team in game.teams:
                game.after(_within_a_minute(game), siege.press_lane, team, lane)
    if game.chance(JUNGLE_FIGHT):
        game.after(_within_a_minute(game), combat.jungle_fight)


def _plan_open_map(game: Game) -> None:
    for chance, size in ((PICK, 0.62), (TEAM_FIGHT, 1.25)):
        if game.chance(chance):
            game.after(_within_a_minute(game), combat.fight, _fight_place(game), size, siege.push)
    for team in game.teams:
        game.after(_within_a_minute(game), siege.push, team)
    if game.now >= FIRST_SURRENDER and game.chance(SURRENDER):
        game.after(_within_a_minute(game), _surrender_vote)


def _surrender_vote(game: Game) -> None:
    behind, ahead = sorted(game.teams, key=lambda team: team.gold)
    if behind.gold < HOPELESS_GOLD_SHARE * ahead.gold:
        game.winner, game.surrendered = ahead, True


def _fight_place(game: Game) -> rift.Point:
    """Teams meet in the river or a lane, or at a camp or structure of the side that is behind."""
    blue, red = game.teams
    defender = red if game.chance_by_log_odds(4 * game.advantage(blue)) else blue
    lane = game.rng.choice(rift.LANES)
    structure = rift.STRUCTURES[defender.id, lane][
        min(defender.structures_lost[lane], siege.LANE_STRUCTURES - 1)
    ]
    places = (
        structure,
        rift.LANE_MIDDLES[lane],
        game.rng.choice(rift.RIVER),
        game.rng.choice(rift.CAMPS[defender.id]),
    )
    return game.rng.choices(places, (4, 2, 1, 3))[0]


def _take_frame(game: Game) -> None:
    laning = game.now <= siege.PLATES_FALL
    fronts = {lane: rift.front(game.detail_rng, lane) for lane in rift.LANES} if laning else {}
    frames = {str(player.id): _participant_frame(game, player, fronts) for player in game.players}
    game.frames.append({"events": [], "participantFrames": frames, "timestamp": game.now})


def _participant_frame(game: Game, player: Player, fronts: dict[str, rift.Point]) -> Json:
    collect_income(game, player)
    minions = int(player.cs if player.role.lane else player.cs * (1 - JUNGLER_CAMP_SHARE))
    camps = 0 if player.role.lane else int(player.cs * JUNGLER_CAMP_SHARE)
    return {
        "currentGold": player.purse,
        "goldPerSecond": 0,
        "jungleMinionsKilled": camps,
        "level": player.level,
        "minionsKilled": minions,
        "participantId": player.id,
        "position": rift.position(_position(game, player, fronts)),
        "timeEnemySpentControlled": 0,
        "totalGold": int(player.gold),
        "xp": int(player.xp),
    }


def _position(game: Game, player: Player, fronts: dict[str, rift.Point]) -> rift.Point:
    rng, side = game.rng, player.team.id
    if player.last_seen and player.respawn_at > game.now:
        return player.last_seen[1]
    if game.now - player.shopped_at < 8 * SECOND:
        return rift.FOUNTAINS[side]
    if player.last_seen and game.now - player.last_seen[0] < 20 * SECOND:
        return rift.near(rng, player.last_seen[1], 900)
    if player.role.lane is None or (game.now > siege.PLATES_FALL and game.chance(0.35)):
        return rift.near(rng, rng.choice(rift.CAMPS[side] + rift.RIVER), 500)
    grouped = game.now > siege.PLATES_FALL and game.chance(player.role.fight_chance)
    # Drawn even when it is not used, since every seed's games depend on the number of draws.
    alone = rift.up_the_lane(rng, "MID_LANE" if grouped else player.role.lane, side)
    return rift.near(game.detail_rng, fronts[player.role.lane], REACH_OF_A_WAVE) if fronts else alone
