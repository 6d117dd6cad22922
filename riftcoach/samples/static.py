"""The catalogue, laid out as a small Data Dragon."""

from typing import Any

import msgspec

from riftcoach.samples.catalogue import CATALOGUE, ITEMS, PATCH, Champion, Item, Named

LOCALES = ("en_US", "zh_CN")
RUNE_ROWS = 4


def static_files(patch: str = PATCH) -> dict[str, bytes]:
    """CDN path (no leading slash) to body, in both languages."""
    version = f"{patch}.1"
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
