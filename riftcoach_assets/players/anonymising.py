"""Keeping a player's name and PUUIDs from a model, however the player types them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from knowledge.champions import is_champion, whole_words
from knowledge.glossary import lookup
from riftcoach_assets.players.store import Player

STAND_IN = "the player"
# A gap is spaces, the client's invisible marks, or what a link or a file's name has in place of a space.
GAP = r"(?:[\s_+.\-\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|%20){0,4}"
HASH = "(?:[#＃-]|%23)"
NOTHING = "(?!)"
FULL_WIDTH = 0xFEE0
# This number tells apart the keys of two players who have the same name.
KEY_NUMBER = re.compile(r" \(\d+\)$")


def without_puuids(text: str, known: Sequence[str] = ()) -> str:
    """Riot's own are known by their length. Those of imported games can be anything."""
    listed = [rf"(?<![\w-]){re.escape(puuid)}(?![\w-])" for puuid in known]
    # In JSON, a backslash and the letter after it are one character.
    return re.sub("|".join([r"(?<!\\)[\w-]{70,}", *listed]), "…", text, flags=re.ASCII)


def anonymised(value: Any, player: Player, others: Mapping[str, str] | None = None) -> Any:
    """Replaces the player's name and PUUIDs in a text, or in each text inside lists and dictionaries.

    `others` gives the stand-ins for other people's names, which are replaced as they are spelled there.
    """
    original_name = KEY_NUMBER.sub("", player.key.partition("/")[2])
    pattern = _name_pattern((player.name, original_name), tuple(player.puuids))

    def hide(text: str) -> str:
        if others:
            text = whole_words(tuple(others)).sub(lambda found: others[found[0]], text)
        return pattern.sub(STAND_IN, unicodedata.normalize("NFC", text))

    return _in_each_text(value, hide)


def anonymised_as_typed(value: Any, player: Player, stand_ins: Mapping[str, str]) -> Any:
    """Other people's names go too, in any case and with no tag. That is too loose for the program's text."""
    patterns = {stand_in: _name_pattern((name,), ()) for name, stand_in in stand_ins.items()}

    def hide(text: str) -> str:
        for stand_in, pattern in patterns.items():
            text = pattern.sub(stand_in, text)
        return text

    return _in_each_text(anonymised(value, player, stand_ins), hide)


def _in_each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _in_each_text(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [_in_each_text(part, change) for part in value]
    return change(value) if isinstance(value, str) else value


@lru_cache(maxsize=4096)
def _name_pattern(riot_ids: tuple[str, ...], puuids: tuple[str, ...]) -> re.Pattern[str]:
    whole, bare = [], []
    for name, _, tag in (riot_id.partition("#") for riot_id in riot_ids):
        if tag:
            letters = map(_letter_pattern, "".join(name.split()))
            whole.append(GAP.join([*letters, HASH, *map(_letter_pattern, tag.replace(" ", ""))]))
        # Alone, a name such as Draven or Jungle says nothing of who this is, and the question needs it.
        if name.strip() and not (is_champion(name) or lookup(name)):
            bare.append(GAP.join("".join(map(_letter_pattern, word)) for word in name.split()))
    edge = r"(?:(?<![a-z\d])|(?![a-z\d]))"
    forms = "|".join([*whole, *map(re.escape, puuids), *bare]) or NOTHING
    return re.compile(f"{edge}(?:{forms}){edge}", re.IGNORECASE)


def _letter_pattern(letter: str) -> str:
    """Matches the letter as it is, without its accent, or in the full width that a Chinese keyboard types."""
    plain = unicodedata.normalize("NFKD", letter)[0]
    forms = {letter, plain, chr(ord(plain) + FULL_WIDTH)} if "!" <= plain <= "~" else {letter}
    return f"[{''.join(map(re.escape, sorted(forms)))}]"
