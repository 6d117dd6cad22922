"""Data Dragon's files: where each lives, and the few fields that are read from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec.json import decode

from resources.messages import LANGS, Lang

LOCALES: dict[Lang, str] = {"en": "en_US", "zh": "zh_CN"}


class ChampionOrSpell(msgspec.Struct):
    """A champion or a spell. `key` is the number that matches use; `id` is an internal name."""

    key: int
    id: str = ""
    name: str = ""
    title: str = ""


class Gold(msgspec.Struct, frozen=True):
    total: int = 0
    base: int | None = None
    """The cost of combining its components."""


class Item(msgspec.Struct, frozen=True):
    name: str = ""
    gold: Gold = Gold()
    components: tuple[int, ...] = msgspec.field(default=(), name="from")
    transformed_from: int | None = msgspec.field(default=None, name="specialRecipe")
    tags: tuple[str, ...] = ()


class Rune(msgspec.Struct):
    id: int
    name: str = ""


class RuneRow(msgspec.Struct):
    runes: list[Rune]


class RuneTree(Rune):
    slots: list[RuneRow] = msgspec.field(default_factory=list)


class ChampionOrSpellFile(msgspec.Struct):
    data: Annotated[dict[str, ChampionOrSpell], msgspec.Meta(min_length=1)]


class ItemFile(msgspec.Struct):
    data: Annotated[dict[int, Item], msgspec.Meta(min_length=1)]


@dataclass(frozen=True)
class DataFile[T]:
    name: str
    decode: Callable[[bytes], dict[int, T]]
    """Gives the rows by the id that matches use. It is not strict, because ids are written as strings."""

    def path(self, version: str, lang: Lang) -> str:
        return f"cdn/{version}/data/{LOCALES[lang]}/{self.name}"


def _champion_or_spell_rows(body: bytes) -> dict[int, ChampionOrSpell]:
    return {row.key: row for row in decode(body, type=ChampionOrSpellFile, strict=False).data.values()}


def _rune_rows(body: bytes) -> dict[int, Rune]:
    trees = decode(body, type=list[RuneTree], strict=False)
    runes = [rune for tree in trees for row in tree.slots for rune in row.runes]
    return {rune.id: rune for rune in [*trees, *runes]}


CHAMPIONS = DataFile("champion.json", _champion_or_spell_rows)
ITEMS = DataFile("item.json", lambda body: decode(body, type=ItemFile, strict=False).data)
RUNES = DataFile("runesReforged.json", _rune_rows)
SPELLS = DataFile("summoner.json", _champion_or_spell_rows)
VERSION_FILES = [(file, lang) for file in (CHAMPIONS, ITEMS, RUNES, SPELLS) for lang in LANGS]
