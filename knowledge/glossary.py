"""Players' terms and nicknames in both languages. The words themselves are in glossary.toml."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from resources.messages import Lang

# The parts of play that a review can be narrowed to.
Focus = Literal["laning", "survival", "economy", "vision", "objectives"]
HAN = re.compile("[\u3400-\u9fff]")
LATIN_WORD = re.compile("[A-Za-z]+")


@dataclass(frozen=True, slots=True)
class Concept:
    """One thing that players talk about, with its words in every language."""

    id: str
    words: tuple[str, ...]
    broader: tuple[str, ...]
    role: str | None


def fold(text: str) -> str:
    """Lower case, with full-width letters and apostrophes evened out."""
    return re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())


def language_of(text: str) -> Lang | None:
    """Chinese players mix in English words (gank, ADC), so a few characters are enough for Chinese."""
    characters, words = len(HAN.findall(text)), len(LATIN_WORD.findall(text))
    if not characters and not words:
        return None
    return "zh" if characters >= words else "en"


def split_words(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(",") if word.strip())


@cache
def concepts() -> dict[str, Concept]:
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        name: Concept(
            name,
            (*split_words(entry["en"]), *entry["zh"].split()),
            split_words(entry.get("broader", "")),
            entry.get("role"),
        )
        for name, entry in entries.items()
    }


@cache
def _by_word() -> dict[str, Concept]:
    return {fold(word): concept for concept in concepts().values() for word in concept.words}


def lookup(word: str) -> Concept | None:
    """The concept that a word or nickname stands for: 补刀 and `last hit` give the same one."""
    return _by_word().get(fold(word).strip())
