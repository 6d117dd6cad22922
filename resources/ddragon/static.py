"""One version's names and recipes, by id. A file is decoded when something first asks for it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from resources.ddragon.files import CHAMPIONS, ITEMS, RUNES, SPELLS, DataFile, Item, Keyed, RuneTree
from resources.ddragon.mirror import Mirror
from resources.messages import Lang, Message, has_message, say

Fit = Literal["exact", "older", "newer", "unavailable"]
T = TypeVar("T")
V = TypeVar("V")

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
    def exact(self) -> bool:
        return self.fit == "exact"

    @property
    def notice(self) -> Message | None:
        """What a report must say when the data is not the patch's own."""
        return None if self.exact else say(f"ddragon-{self.fit}", version=self.version)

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
        """Without the copies that some modes have, which share a champion's name under a higher id."""
        by_name: dict[str, Champion] = {}
        for id in sorted(self._champions):
            by_name.setdefault(self._champions[id].name.of("en"), self._champions[id])
        return list(by_name.values())

    @property
    def recipes(self) -> Mapping[int, Item]:
        """Costs and build paths. Empty for a newer version, whose shop the game never had."""
        return {} if self.fit == "newer" else self._items

    @cached_property
    def item_names(self) -> Mapping[int, Message]:
        chinese = self._table(ITEMS, "zh", lambda file: file.data)
        return _paired(*({id: item.name for id, item in items.items()} for items in (self._items, chinese)))

    @cached_property
    def _items(self) -> dict[int, Item]:
        return self._table(ITEMS, "en", lambda file: file.data)

    @cached_property
    def _champions(self) -> dict[int, Champion]:
        def entries(lang: Lang) -> dict[int, Keyed]:
            return self._table(CHAMPIONS, lang, lambda file: {row.key: row for row in file.data.values()})

        english, chinese = entries("en"), entries("zh")
        # In zh_CN `name` is the epithet, and the personal name is in `title`.
        names = _paired(
            {id: row.name for id, row in english.items()},
            {id: row.title or row.name for id, row in chinese.items()},
        )
        champions = {}
        for id, name in names.items():
            others = {_plain(chinese[id].name), chinese[id].id} if id in chinese else set()
            champions[id] = Champion(id, name, tuple(sorted(others - {"", *name.translations().values()})))
        return champions

    @cached_property
    def _rune_names(self) -> dict[int, Message]:
        def names(trees: list[RuneTree]) -> dict[int, str]:
            runes = [rune for tree in trees for row in tree.slots for rune in row.runes]
            return {rune.id: rune.name for rune in [*trees, *runes]}

        return self._names(RUNES, names)

    @cached_property
    def _spell_names(self) -> dict[int, Message]:
        return self._names(SPELLS, lambda file: {row.key: row.name for row in file.data.values()})

    def _names(self, file: DataFile[T], pick: Callable[[T], dict[int, str]]) -> dict[int, Message]:
        return _paired(self._table(file, "en", pick), self._table(file, "zh", pick))

    def _table(self, file: DataFile[T], lang: Lang, pick: Callable[[T], dict[int, V]]) -> dict[int, V]:
        if self.version is None:
            return {}
        decoded = self._mirror.read(file.path(self.version, lang), file.decode)
        return {} if decoded is None else pick(decoded)


def _plain(name: str) -> str:
    return MARKUP.sub("", name).strip()


def _paired(english: dict[int, str], chinese: dict[int, str]) -> dict[int, Message]:
    """A name that is empty in one language is taken from the other."""
    pairs = {id: (_plain(english.get(id, "")), _plain(chinese.get(id, ""))) for id in english | chinese}
    return {
        id: Message.translated({"en": en or zh, "zh": zh or en}) for id, (en, zh) in pairs.items() if en or zh
    }
