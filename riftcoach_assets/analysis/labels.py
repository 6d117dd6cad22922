"""What games, roles and measures are called."""

from functools import cache

from resources.messages import Message, say
from riftcoach_assets.metrics.registry import METRICS


@cache
def game_name(number: int) -> Message:
    return say("label-game", number=number)


def label_of(metric: str) -> Message:
    return METRICS[metric].label if metric in METRICS else say(f"label-{metric}")


def role_name(role: str) -> Message:
    return say(f"label-role_{role}")


def record_name(wins: int, games: int) -> Message:
    return say("roster_page-record", wins=wins, losses=games - wins)
