"""The champions, items, runes and spells that generated games use, read from catalogue.toml."""

from pathlib import Path

import msgspec

PATCH = "15.20"
POTION, CONTROL_WARD, WARDING_TOTEM, FLASH = 2003, 2055, 3340, 4


class Named(msgspec.Struct, frozen=True):
    id: int
    key: str
    name: tuple[str, str]


class Champion(Named, frozen=True):
    epithet: tuple[str, str]
    role: str
    kit: str


class Rune(Named, frozen=True):
    tree: int
    row: int


class Item(msgspec.Struct, frozen=True):
    id: int
    name: tuple[str, str]
    cost: int
    parts: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()

    @property
    def resale(self) -> int:
        return round(self.cost * (0.7 if self.parts or not self.tags else 0.4))


class Kit(msgspec.Struct, frozen=True):
    starter: int
    build: tuple[int, ...]
    runes: tuple[int, ...]
    damage: str


class Catalogue(msgspec.Struct, frozen=True):
    champions: list[Champion]
    items: list[Item]
    runes: list[Rune]
    trees: list[Named]
    spells: list[Named]
    kits: dict[str, Kit]


CATALOGUE = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Catalogue)
ITEMS = {item.id: item for item in CATALOGUE.items}
RUNES = {rune.id: rune for rune in CATALOGUE.runes}
