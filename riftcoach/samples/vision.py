"""Wards: placing them, clearing them and the vision score that follows."""

from random import Random

from riftcoach.samples.state import MINUTE, Game, Player

SCORE_OF_WARD = {"YELLOW_TRINKET": 1.55, "SIGHT_WARD": 1.85, "CONTROL_WARD": 2.8}
SCORE_OF_CLEARING = 1.6
FIRST_WARD, QUEST_DONE = 1.6 * MINUTE, 8 * MINUTE
POSTPONED_SHARE = 0.85


def start_warding(game: Game, player: Player) -> None:
    if player.trinket_rate:
        game.after(MINUTE + game.rng.random() * 10 * MINUTE / player.trinket_rate, _use_trinket, player)
    _plan_sweep(game, player)


def place_ward(game: Game, player: Player, kind: str) -> None:
    game.record("WARD_PLACED", creatorId=player.id, wardType=kind)
    player.team.wards.append(kind)
    player.stats["wardsPlaced"] += 1
    player.stats["visionScore"] += int(SCORE_OF_WARD[kind] + game.rng.random())


def _use_trinket(game: Game, player: Player) -> None:
    if player.respawn_at > game.now:
        game.after(player.back_at - game.now, _use_trinket, player)
        return
    has_quest_wards = player.role.quest_gold and game.now > QUEST_DONE
    place_ward(game, player, "SIGHT_WARD" if has_quest_wards else "YELLOW_TRINKET")
    game.after(game.rng.uniform(0.4, 1.5) * 10 * MINUTE / player.trinket_rate, _use_trinket, player)


def postpone_quest_wards(game: Game, rng: Random) -> None:
    """A support has only a trinket until the quest is done, so most of their early wards move to later."""
    supports = {player.id: player for player in game.players if player.role.quest_gold}
    for event in game.events:
        if event["type"] != "WARD_PLACED" or event["wardType"] != "YELLOW_TRINKET":
            continue
        player = supports.get(event["creatorId"])
        if player and event["timestamp"] > FIRST_WARD and rng.random() < POSTPONED_SHARE:
            at = rng.randrange(QUEST_DONE, game.now)
            if player.is_on_the_map(at):
                event.update(timestamp=at, wardType="SIGHT_WARD")


def _plan_sweep(game: Game, player: Player) -> None:
    game.after(game.rng.expovariate(player.ward_kill_rate) * 8 * MINUTE, _sweep, player)


def _sweep(game: Game, player: Player) -> None:
    wards = game.enemy(player.team).wards
    if wards and player.back_at <= game.now:
        game.record("WARD_KILL", killerId=player.id, wardType=wards.pop())
        player.stats["wardsKilled"] += 1
        player.stats["visionScore"] += int(SCORE_OF_CLEARING + game.rng.random())
    _plan_sweep(game, player)
