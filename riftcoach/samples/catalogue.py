"""The champions, items, runes and spells that generated games use, and the same as Data Dragon files."""

from pathlib import Path
from typing import Any

import msgspec

PATCH = "15.20"
POTION, CONTROL_WARD, WARDING_TOTEM, FLASH = 2003, 2055, 3340, 4
LOCALES = ("en_US", "zh_CN")
RUNE_ROWS = 4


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


def static_files() -> dict[str, bytes]:
    """A small Data Dragon in both languages: each file's body by its CDN path, with no leading slash."""
    version = f"{PATCH}.1"
    files: dict[str, object] = {"api/versions.json": [version]}
    for language, locale in enumerate(LOCALES):
        folder = f"cdn/{version}/data/{locale}"
        tables = {
            "champion": {champion.key: _champion(champion, language) for champion in CATALOGUE.champions},
            "item": {str(item.id): _item(item, language) for item in CATALOGUE.items},
            "summoner": {
                spell.key: {"id": spell.key, "key": str(spell.id), "name": spell.name[language]}
                for spell in CATALOGUE.spells
            },
        }
        for kind, data in tables.items():
            files[f"{folder}/{kind}.json"] = {"type": kind, "version": version, "data": data}
        files[f"{folder}/runesReforged.json"] = [_tree(tree, language) for tree in CATALOGUE.trees]
    return {path: msgspec.json.encode(body) for path, body in files.items()}


def _champion(champion: Champion, language: int) -> dict[str, Any]:
    name, title = champion.name[language], champion.epithet[language]
    if LOCALES[language] == "zh_CN":
        # The Chinese files put the epithet in `name` and the personal name in `title`.
        name, title = title, name
    return {"id": champion.key, "key": str(champion.id), "name": name, "title": title}


def _item(item: Item, language: int) -> dict[str, Any]:
    recipe = item.cost - sum(ITEMS[part].cost for part in item.parts)
    optional = {
        "from": [str(part) for part in item.parts],
        "into": [str(other.id) for other in CATALOGUE.items if item.id in other.parts],
        "depth": _depth(item) if item.parts else None,
        "consumed": "Consumable" in item.tags,
    }
    return {
        "name": item.name[language],
        "gold": {"base": recipe, "purchasable": True, "total": item.cost, "sell": item.resale},
        "tags": item.tags,
        "maps": {"11": True},
        **{field: value for field, value in optional.items() if value},
    }


def _depth(item: Item) -> int:
    return 1 + max((_depth(ITEMS[part]) for part in item.parts), default=0)


def _tree(tree: Named, language: int) -> dict[str, Any]:
    def entry(named: Named) -> dict[str, Any]:
        return {"id": named.id, "key": named.key, "name": named.name[language]}

    runes = [rune for rune in CATALOGUE.runes if rune.tree == tree.id]
    slots = [{"runes": [entry(rune) for rune in runes if rune.row == row]} for row in range(RUNE_ROWS)]
    return {**entry(tree), "slots": slots}
