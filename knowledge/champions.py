"""Every champion's names and nicknames, from `champions.txt`: one champion a line, `_` for a space."""

from functools import cache
from pathlib import Path


@cache
def nicknames() -> list[tuple[str, ...]]:
    """Each champion's names, with the English name first."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [tuple(word.replace("_", " ") for word in line.split()) for line in lines]


def letters_and_digits(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def official_name(name: str) -> str:
    """One spelling for all of a champion's names: `missfortune` for MF, 女枪 and Miss Fortune."""
    return _official_names().get(letters_and_digits(name), letters_and_digits(name))


def english_name(name: str) -> str:
    """Miss Fortune, for any of her names."""
    wanted = official_name(name)
    return next((names[0] for names in nicknames() if letters_and_digits(names[0]) == wanted), name)


def is_champion(name: str) -> bool:
    return letters_and_digits(name) in _official_names()


@cache
def _official_names() -> dict[str, str]:
    return {letters_and_digits(name): letters_and_digits(names[0]) for names in nicknames() for name in names}
