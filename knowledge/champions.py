"""Every champion's names and nicknames, from `champions.txt`: one champion a line, `_` for a space."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from resources.messages import Message

# These hold the one-character names of Master Yi, Shen and Zed.
ORDINARY_WORDS = re.compile("[容交轻简贸]易|易[于被受]|谨慎|不慎|慎[重用]|[打抢]劫")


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


def spelled_out(name: str) -> Message:
    """A champion's usual names, for one that is in none of the games."""
    names = next(names for names in nicknames() if letters_and_digits(names[0]) == official_name(name))
    return Message.translated(
        {"en": names[0].title(), "zh": next((n for n in names if not n.isascii()), names[0])}
    )


def is_champion(name: str) -> bool:
    return letters_and_digits(name) in _official_names()


def champions_in(text: str) -> Iterator[re.Match[str]]:
    """Each champion's name in a lower-case text."""
    names = whole_words(tuple(name.lower() for names in nicknames() for name in names))
    return names.finditer(ORDINARY_WORDS.sub(lambda found: " " * len(found[0]), text))


@cache
def whole_words(words: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the longest that fits. Chinese has no spaces, so only a Latin letter makes a word longer."""
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return re.compile(f"{edge}(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))}){edge}")


@cache
def _official_names() -> dict[str, str]:
    return {letters_and_digits(name): letters_and_digits(names[0]) for names in nicknames() for name in names}
