"""Patch numbers: as Riot's data has them, and as players know them."""

import re
from typing import NamedTuple

VERSION = re.compile(r"([0-9]{1,3})\.([0-9]{1,3})(?:\.|\Z)")
# Since 2025 the public name follows the year (25.x), while the data goes on counting seasons (15.x).
FIRST_SEASON_NAMED_BY_YEAR = 15
YEAR_OFFSET = 10


class Patch(NamedTuple):
    season: int
    minor: int

    def __str__(self) -> str:
        return f"{self.season}.{self.minor}"

    @property
    def shown(self) -> str:
        offset = YEAR_OFFSET if self.season >= FIRST_SEASON_NAMED_BY_YEAR else 0
        return f"{self.season + offset}.{self.minor}"


def parse_patch(version: str) -> Patch | None:
    """(16, 7) for "16.7.1.1" or "16.7"."""
    found = VERSION.match(version)
    return Patch(int(found[1]), int(found[2])) if found else None


def shown_patch(version: str) -> str:
    """The name that players know: "26.7" for "16.7.1.1" or "16.7"."""
    patch = parse_patch(version)
    return patch.shown if patch else version
