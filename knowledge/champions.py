"""Every champion's names and nicknames, from `champions.txt`: one champion a line, `_` for a space."""

from functools import cache
from pathlib import Path


@cache
def nicknames() -> list[tuple[str, ...]]:
    """The English name comes first."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [tuple(word.replace("_", " ") for word in line.split()) for line in lines]
