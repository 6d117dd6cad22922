"""The blocks that draw a game: its curve, and its passages on the map. Places run from 0 to 100."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from resources.messages import Message
from riftcoach_assets.matches.game import RIVER_DIAGONAL


class Point(NamedTuple):
    """From the top left."""

    x: float
    y: float


def on_the_map(x: int, y: int, side: str) -> Point:
    """Red side is mirrored in the river, which swaps the bases and leaves each lane where it is."""
    right, up = 100 * x / RIVER_DIAGONAL, 100 * y / RIVER_DIAGONAL
    right, up = (right, up) if side == "blue" else (100 - up, 100 - right)
    return Point(round(right, 1), round(100 - up, 1))


@dataclass(frozen=True)
class Curve:
    line: Sequence[Point]
    minutes: Sequence[tuple[float, str]]
    turns: Sequence[Point]
    """They are numbered from 1."""
    deaths: Sequence[float]


@dataclass(frozen=True)
class GameCurve:
    match_id: str
    title: Message
    tone: str
    curve: Curve
    captions: Sequence[Message]


@dataclass(frozen=True)
class Curves:
    games: Sequence[GameCurve]


@dataclass(frozen=True)
class Mark:
    """A kill or an objective."""

    time: str
    text: Message
    is_ours: bool
    is_objective: bool
    is_own_death: bool
    place: Point | None


@dataclass(frozen=True)
class Scene:
    time: str
    text: Message
    chances: str | None
    tone: str
    turn: int | None
    """Its number on the curve."""
    start: float
    end: float
    reach: tuple[float, float]
    """The part of the curve that is nearer to it than to any other."""
    marks: Sequence[Mark]


@dataclass(frozen=True)
class Replay:
    curve: Curve | None
    scenes: Sequence[Scene]

    @property
    def has_map(self) -> bool:
        return any(mark.place for scene in self.scenes for mark in scene.marks)
