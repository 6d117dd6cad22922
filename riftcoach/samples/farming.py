"""What a player gathers between fights: minions, gold, experience, levels and poke damage."""

from riftcoach.samples.state import MINUTE, SECOND, Game, Player

FIRST_WAVE = 95 * SECOND
LANING_ENDS = 10 * MINUTE
PASSIVE_GOLD = 112
LATE_MINION_BONUS = 7
MAX_LEVEL = 18
XP_FOR_LEVEL = {level: (level - 1) * (180 + 50 * level) for level in range(1, MAX_LEVEL + 1)}
ULTIMATE, ULTIMATE_LEVELS = 4, (6, 11, 16)
# Which of a champion's three basic skills, by priority, gets the point at each other level.
BASIC_SKILL = dict(zip((1, 2, 3, 4, 5, 7, 8, 9, 10, 12, 13, 14, 15, 17, 18),
                       (0, 1, 2, 0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 2), strict=True))  # fmt: skip


def collect_income(game: Game, player: Player) -> None:
    """Give the player the gold, minions, damage and experience earned since the last call."""
    since = max(player.farmed_until, FIRST_WAVE)
    player.farmed_until = game.now
    if game.now <= since:
        return
    player.gold += PASSIVE_GOLD * (game.now - since) / MINUTE
    active_since = max(since, player.back_at)
    if game.now <= active_since:
        return
    minutes = (game.now - active_since) / MINUTE
    late = active_since >= LANING_ENDS
    role = player.role
    cs = player.cs_rates[late] * minutes * (0.65 + 0.7 * game.rng.random())
    player.cs += cs
    player.gold += cs * (role.gold_per_cs + LATE_MINION_BONUS * late) + role.quest_gold * minutes
    player.damage += role.damage * player.damage_form * minutes * (0.3 + player.level / 14)
    gain_xp(game, player, role.xp[late] * player.xp_form * minutes, active_since)


def gain_xp(game: Game, player: Player, xp: float, since: int) -> None:
    """The experience came in evenly between `since` and now, which dates each level gained."""
    before = player.xp
    player.xp += xp
    while player.level < MAX_LEVEL and player.xp >= XP_FOR_LEVEL[player.level + 1]:
        player.level += 1
        at = since + int((game.now - since) * (XP_FOR_LEVEL[player.level] - before) / xp)
        game.record("LEVEL_UP", level=player.level, participantId=player.id, timestamp=at)
        learn_skill(game, player, at)


def learn_skill(game: Game, player: Player, at: int) -> None:
    slot = ULTIMATE if player.level in ULTIMATE_LEVELS else player.skill_order[BASIC_SKILL[player.level]]
    game.record("SKILL_LEVEL_UP", levelUpType="NORMAL", participantId=player.id, skillSlot=slot, timestamp=at)
