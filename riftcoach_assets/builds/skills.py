"""The order in which one player ranked up their abilities."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

KEYS = {1: "Q", 2: "W", 3: "E", 4: "R"}
USUAL_RANKS = {"Q": 5, "W": 5, "E": 5, "R": 3}
UDYR, JAYCE, YUUMI, APHELIOS = 77, 126, 350, 523
UNUSUAL_RANKS = {
    UDYR: {"Q": 6, "W": 6, "E": 6, "R": 6},
    JAYCE: {"Q": 6, "W": 6, "E": 6},
    YUUMI: {"Q": 6},
}
# This rune's last elixir is one more skill point.
TRIPLE_TONIC, ELIXIR_OF_SKILL_LEVEL = 8313, 9
REPEAT_WINDOW_MS = 10_000

Row = Mapping[str, Any]


class SkillPoint(NamedTuple):
    timestamp_ms: int
    key: str


def skill_order(player_game: Row, events: Sequence[Row]) -> str | None:
    """An order such as "QWEQQR", or None when the player's events give no possible order.

    Riot repeats some events, exactly or a few seconds later. Two quick points in one ability can be
    real too, so the second is dropped only when the player could not have had both.
    """
    if player_game["champion_id"] == APHELIOS:
        # His points buy stats, not abilities.
        return None
    ranks = _top_ranks(player_game["champion_id"])
    levels = [(event["timestamp_ms"], event["level"]) for event in events if event["type"] == "LEVEL_UP"]
    recorded = dict.fromkeys(
        SkillPoint(event["timestamp_ms"], KEYS[event["skill_slot"]])
        for event in events
        if event["type"] == "SKILL_LEVEL_UP" and event["skill_slot"] in KEYS
    )
    points: list[SkillPoint] = []
    for point in recorded:
        points.append(point)
        too_high = sum(kept.key == point.key for kept in points) > ranks[point.key]
        if too_high or len(points) > _points_earned(player_game, levels, point.timestamp_ms):
            repeats = [repeat for repeat in _repeats(points) if repeat.key == point.key or not too_high]
            if not repeats:
                return None
            points.remove(repeats[-1])
    return "".join(point.key for point in points) or None


def max_order(order: str, champion_id: int) -> str:
    """The basic abilities that reached their top rank, first to last: "QE"."""
    ranks = _top_ranks(champion_id)
    spent = Counter(order)
    # Udyr's R is a basic ability like the others.
    maxed = [key for key in ranks if spent[key] == ranks[key] > USUAL_RANKS["R"]]
    return "".join(sorted(maxed, key=order.rindex))


def _top_ranks(champion_id: int) -> dict[str, int]:
    return USUAL_RANKS | UNUSUAL_RANKS.get(champion_id, {})


def _points_earned(player_game: Row, levels: Sequence[tuple[int, int]], timestamp_ms: int) -> int:
    level: int = player_game["level"] or sum(USUAL_RANKS.values())
    if levels:
        level = max((reached for at, reached in levels if reached and at <= timestamp_ms), default=1)
    return level + (TRIPLE_TONIC in player_game["runes"] and level >= ELIXIR_OF_SKILL_LEVEL)


def _repeats(points: Sequence[SkillPoint]) -> list[SkillPoint]:
    return [
        point
        for index, point in enumerate(points)
        if any(
            earlier.key == point.key and point.timestamp_ms - earlier.timestamp_ms <= REPEAT_WINDOW_MS
            for earlier in points[:index]
        )
    ]
