"""Data Dragon's files: where each lives, and the few fields that are read from it."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

import msgspec

from resources.messages import LANGS, Lang

LOCALES: dict[Lang, str] = {"en": "en_US", "zh": "zh_CN"}
VERSIONS_PATH = "api/versions.json"

T = TypeVar("T")


class Keyed(msgspec.Struct):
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


class KeyedFile(msgspec.Struct):
    data: Annotated[dict[str, Keyed], msgspec.Meta(min_length=1)]


class ItemFile(msgspec.Struct):
    data: Annotated[dict[int, Item], msgspec.Meta(min_length=1)]


@dataclass(frozen=True)
class DataFile(Generic[T]):
    name: str
    shape: type[T]

    def path(self, version: str, lang: Lang) -> str:
        return f"cdn/{version}/data/{LOCALES[lang]}/{self.name}"

    def decode(self, body: bytes) -> T:
        # Not strict, because Data Dragon writes ids as strings.
        return msgspec.json.decode(body, type=self.shape, strict=False)


CHAMPIONS = DataFile("champion.json", KeyedFile)
ITEMS = DataFile("item.json", ItemFile)
RUNES = DataFile("runesReforged.json", list[RuneTree])
SPELLS = DataFile("summoner.json", KeyedFile)
VERSION_FILES = [(file, lang) for file in (CHAMPIONS, ITEMS, RUNES, SPELLS) for lang in LANGS]

# What a reply or a cached file raises when it is not the file that it should be.
BAD_FILE = (msgspec.DecodeError, ValueError)
