"""Where a page's links lead. The file and the web app lay out the same blocks, each with its own."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Addresses:
    game: Callable[[str], str] | None = None
    """The address of a game's own page, from its match id. A file that is sent by itself has none."""
    picture: Callable[[str, int], str | None] = lambda _kind, _id: None
    """The address of a `champion`'s or an `item`'s picture, if there is one."""
    is_a_file: bool = False
    """A file is kept for good, so its many small links are short ones to its own list of games."""
