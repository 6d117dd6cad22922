"""Words, clauses, and the patterns for how they stand to their neighbours."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.gate.units import Unit

FLAGS = re.IGNORECASE | re.ASCII
# How far back the words that lead in to a figure or a name can start.
LEAD_IN_REACH = 48

Names = Mapping[str, tuple[str, str]]
"""Each name's kind and key, by its lower-case spelling."""


@dataclass(frozen=True)
class Word:
    kind: str
    value: str
    start: int
    end: int
    figure: Figure | None = None

    @property
    def numbers(self) -> list[int]:
        """Those of a scoreline, a record, a fight's score, a game or a span of games."""
        return [int(part) for part in self.value.split()]


@dataclass(frozen=True)
class Clause:
    sentence: str
    start: int
    end: int
    words: list[Word]
    """Without the filler."""
    is_aside: bool = False
    """It asserts nothing that can be checked."""

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]

    def of(self, *kinds: str) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    def has(self, value: str) -> bool:
        return any(word.value == value for word in self.words)

    def precedes(self, pattern: str, position: int) -> bool:
        return bool(grammar(pattern).match(self.sentence, position))

    def says(self, pattern: str) -> bool:
        return bool(grammar(pattern).search(self.text))

    def follows(self, pattern: str, position: int) -> bool:
        return bool(grammar(pattern).search(self.sentence, max(position - LEAD_IN_REACH, 0), position))


def values(words: Iterable[Word]) -> set[str]:
    return {word.value for word in words}


def clocks_in(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.figure and word.figure.unit is Unit.CLOCK]


@cache
def word_list(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def grammar(name: str) -> re.Pattern[str]:
    return re.compile(word_list("grammar")[name], FLAGS)
