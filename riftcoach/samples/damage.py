"""When each player dealt their damage to champions: trades in lane, then mostly fights."""

from collections import Counter
from itertools import accumulate, pairwise
from random import Random

from riftcoach.samples.state import MINUTE, Game, Player

TRADING_ENDS = 14
# Shares of the role's rate of damage: in a minute with no kill, and for each kill that the player was at.
TRADING, TRADING_GROWTH = 0.4, 0.025
FIGHTING, FIGHTING_GROWTH = 0.38, 0.025
FIRST_MINUTE, SECOND_MINUTE = 0.15, 0.75
# Chances that a whole lane, or one player, deals nothing in a minute with no kill.
QUIET_LANE, QUIET_LANER, QUIET_JUNGLER = 0.2, 0.12, 0.7
# The power of a player's gold over their opponent's at ten minutes.
LEAD_POWER = 0.7
# How much of the whole game's form does not show in lane.
LATE_FORM = 0.6


def spread_damage(game: Game, rng: Random) -> None:
    """Write each player's running total into the frames."""
    times = [frame["timestamp"] for frame in game.frames]
    minutes = [(end - start) / MINUTE for start, end in pairwise(times)]
    lanes = dict.fromkeys(player.role.lane for player in game.players)
    tempos = {lane: [length * _burst(rng, QUIET_LANE) for length in minutes] for lane in lanes}
    at_ten = game.frames[10]["participantFrames"]
    for pair in zip(*(team.players for team in game.teams), strict=True):
        for player, opponent in (pair, pair[::-1]):
            lead = at_ten[str(player.id)]["totalGold"] / at_ten[str(opponent.id)]["totalGold"]
            amounts = _amounts(rng, player, tempos[player.role.lane], lead**LEAD_POWER)
            running = list(accumulate(amounts, initial=0.0))
            seat, total, whole = str(player.id), int(player.damage), running[-1]
            for frame, so_far in zip(game.frames, running, strict=True):
                stats = {"totalDamageDoneToChampions": int(total * (so_far / whole))}
                frame["participantFrames"][seat]["damageStats"] = stats


def _amounts(rng: Random, player: Player, tempo: list[float], edge: float) -> list[float]:
    """The damage of each minute, relative to the other minutes'."""
    role = player.role
    quiet = QUIET_LANER if role.lane else QUIET_JUNGLER
    amounts = [
        (TRADING + TRADING_GROWTH * minute) * pace * _burst(rng, quiet) for minute, pace in enumerate(tempo)
    ]
    amounts[:TRADING_ENDS] = [amount * role.trading for amount in amounts[:TRADING_ENDS]]
    amounts[0] *= FIRST_MINUTE
    amounts[1] *= SECOND_MINUTE
    for frame, kills in Counter(player.fought_before_frames).items():
        fighting = FIGHTING + FIGHTING_GROWTH * frame
        amounts[frame - 1] += fighting * kills**0.7 * (0.4 + 1.2 * rng.random())
    if not any(amounts):
        return [1] * len(amounts)
    in_lane = edge * rng.uniform(0.7, 1.4) / (player.damage / role.damage / sum(amounts)) ** LATE_FORM
    amounts[:TRADING_ENDS] = [amount * in_lane for amount in amounts[:TRADING_ENDS]]
    return amounts


def _burst(rng: Random, quiet: float) -> float:
    """A random factor whose mean is 1, and which is 0 with the chance `quiet`."""
    above = (rng.random() - quiet) / (1 - quiet)
    return (0.25 + 1.5 * above) / (1 - quiet) if above > 0 else 0
