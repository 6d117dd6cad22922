"""Whether a few games show a pattern, or only what happened. `tried` is how many things were looked at."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import fmean, stdev

from riftcoach_assets.analysis.estimates import INTERVAL_RISK, critical_score

# With fewer, one game's spread says too little of the next.
FEWEST_FOR_A_PATTERN = 8


def mean_is_clear(differences: Sequence[float], tried: int) -> bool:
    """Each game gives one difference from the opponents in it."""
    games = len(differences)
    if games < FEWEST_FOR_A_PATTERN:
        return False
    return abs(fmean(differences)) > critical_score(INTERVAL_RISK / tried, games - 1) * stdev(
        differences
    ) / sqrt(games)


def count_is_clear(count: int, total: int, usual_share: float, tried: int) -> bool:
    """Whether this many or more would be rare by chance."""
    chances = (
        comb(total, k) * usual_share**k * (1 - usual_share) ** (total - k) for k in range(count, total + 1)
    )
    return total >= FEWEST_FOR_A_PATTERN and sum(chances) < INTERVAL_RISK / tried


def records_differ(wins: int, games: int, other_wins: int, other_games: int, tried: int) -> bool:
    """Fisher's exact test, on the side where the first record lies."""
    won, everything = wins + other_wins, games + other_games
    is_better = wins * other_games > other_wins * games
    as_far = range(wins, min(games, won) + 1) if is_better else range(wins + 1)
    ways = sum(comb(won, k) * comb(everything - won, games - k) for k in as_far)
    return 2 * ways / comb(everything, games) < INTERVAL_RISK / tried
