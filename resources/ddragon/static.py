"""One version's names and recipes, by id. A file is decoded when something first asks for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from resources.ddragon.files import CHAMPIONS, ITEMS, RUNES, SPELLS, ChampionOrSpell, DataFile, Item, Rune
from resources.ddragon.mirror import Mirror
from resources.messages import Lang, Message, has_message, say

# How the version of the data compares with the patch that was asked for.
Fit = Literal["exact", "older", "newer", "unavailable"]
Row = ChampionOrSpell | Item | Rune

# After a line break comes a subtitle, such as the price of Gangplank's upgrades.
MARKUP = re.compile(r"<br\s*/?>.*|<[^>]*>", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Champion:
    id: int
    name: Message
    aliases: tuple[str, ...]
    """Riot's other names for it: the Chinese epithet (暴走萝莉) and the internal name (MonkeyKing)."""


class StaticData:
    """Every look-up has an answer: an id that the files lack gets a plain stand-in."""

    def __init__(self, mirror: Mirror, version: str | None, fit: Fit) -> None:
        self._mirror = mirror
        self.version = version
        self.fit = fit

    @property
    def notice(self) -> Message | None:
        """What a report must say when the data is not the patch's own."""
        return None if self.fit == "exact" else say(f"ddragon-{self.fit}", version=self.version)

    def champion(self, id: int, fallback: str | None = None) -> Message:
        """`fallback` is the match's `championName`, for a champion newer than the data."""
        if id in self._champions:
            return self._champions[id].name
        if has_message(f"ddragon-champion_{id}"):
            return say(f"ddragon-champion_{id}")
        return Message.verbatim(fallback) if fallback else say("ddragon-unknown_champion", id=id)

    def item(self, id: int) -> Message:
        return self.item_names.get(id) or say("ddragon-unknown_item", id=id)

    def rune(self, id: int) -> Message:
        """A rune, a rune tree or a stat shard: Riot sometimes puts a shard in a rune's slot."""
        if has_message(f"ddragon-shard_{id}"):
            return say(f"ddragon-shard_{id}")
        return self._rune_names.get(id) or say("ddragon-unknown_rune", id=id)

    def spell(self, id: int) -> Message:
        return self._spell_names.get(id) or say("ddragon-unknown_spell", id=id)

    @property
    def champions(self) -> list[Champion]:
        """Each champion once. Some modes have copies, which share a champion's name under a higher id."""
        by_name: dict[str, Champion] = {}
        for id in sorted(self._champions):
            by_name.setdefault(self._champions[id].name.of("en"), self._champions[id])
        return list(by_name.values())

    @property
    def recipes(self) -> Mapping[int, Item]:
        """Costs and build paths. There are none if the data is newer than the game, whose shop differed."""
        return {} if self.fit == "newer" else self._items

    @cached_property
    def item_names(self) -> Mapping[int, Message]:
        return _bilingual_names(self._items, self._rows(ITEMS, "zh"))

    @cached_property
    def _items(self) -> dict[int, Item]:
        return self._rows(ITEMS, "en")

    @cached_property
    def _champions(self) -> dict[int, Champion]:
        english, chinese = self._rows(CHAMPIONS, "en"), self._rows(CHAMPIONS, "zh")
        # In zh_CN `name` is the epithet, and the personal name is in `title`.
        personal = {id: replace(row, name=row.title or row.name) for id, row in chinese.items()}
        champions = {}
        for id, name in _bilingual_names(english, personal).items():
            others = {_without_markup(chinese[id].name), chinese[id].id} if id in chinese else set()
            champions[id] = Champion(id, name, tuple(sorted(others - {"", *name.translations().values()})))
        return champions

    @cached_property
    def _rune_names(self) -> dict[int, Message]:
        return _bilingual_names(self._rows(RUNES, "en"), self._rows(RUNES, "zh"))

    @cached_property
    def _spell_names(self) -> dict[int, Message]:
        return _bilingual_names(self._rows(SPELLS, "en"), self._rows(SPELLS, "zh"))

    def _rows[T](self, file: DataFile[T], lang: Lang) -> dict[int, T]:
        if self.version is None:
            return {}
        return self._mirror.read(file.path(self.version, lang), file.decode) or {}


def _without_markup(name: str) -> str:
    return MARKUP.sub("", name).strip()


def _bilingual_names(english: Mapping[int, Row], chinese: Mapping[int, Row]) -> dict[int, Message]:
    """Each row's name in both languages. A name that is empty in one is taken from the other."""
    names = {}
    for id in {**english, **chinese}:
        en, zh = (_without_markup(rows[id].name) if id in rows else "" for rows in (english, chinese))
        if en or zh:
            names[id] = Message.translated({"en": en or zh, "zh": zh or en})
    return names
