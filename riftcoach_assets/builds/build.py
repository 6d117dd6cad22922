"""One player's build in one game: items and when they came, runes, spells and skill order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import polars as pl

from resources.ddragon import Item, StaticData
from resources.frozen import Frozen
from resources.messages import Message, say
from riftcoach_assets.builds.purchases import SHOP_EVENTS, Purchase, purchases_of
from riftcoach_assets.builds.skills import max_order, skill_order
from riftcoach_assets.metrics.timeline import PLAYER

VIEGO = 234
# Components cost up to 1,600 and support items from 2,100. "Builds into nothing" would miss
# the items that transform or that Ornn upgrades, and would count starting items.
COMPLETED_ITEM_GOLD = 2000
# Nobody can afford one sooner, so an unidentified purchase before this is something small.
EARLIEST_COMPLETED_ITEM_S = 240
BUILD_EVENTS = (*SHOP_EVENTS, "SKILL_LEVEL_UP", "LEVEL_UP")
BUILD_COLUMNS = (
    *(*PLAYER, "event_index", "timestamp_ms", "type"),
    *("item_id", "before_id", "after_id", "gold_gain", "skill_slot", "level"),
)

Recipes = Mapping[int, Item]


class Choice(Frozen):
    """A rune, a summoner spell or an item, with Riot's id for it."""

    id: int
    name: Message


class TimedItem(Choice):
    bought_s: int | None
    """This is null when the timeline does not show the purchase."""
    sold_s: int | None = None


class Build(Frozen):
    """Whatever is null is unknown or never happened; `caveats` says what could not be known."""

    final_items: list[TimedItem]
    """They are in slot order, without the trinket. Viego has none when they may be another champion's."""
    completed_items: list[TimedItem] | None
    """They are in the order bought. Items that were sold later are included, and boots are not."""
    first_item_s: int | None
    second_item_s: int | None
    boots: TimedItem | None
    """The first upgraded pair."""
    keystone: Choice | None
    runes: list[Choice]
    rune_trees: list[Choice]
    shards: list[Choice]
    spells: list[Choice]
    skill_order: str | None
    max_order: str | None
    caveats: list[Message]


def builds_of(
    games: pl.DataFrame, events: pl.DataFrame, static_for: Callable[[str], StaticData]
) -> list[Build]:
    """One for each row of `player_games`. `events` may hold other players and matches too."""
    own = events.select(BUILD_COLUMNS).filter(pl.col("type").is_in(BUILD_EVENTS)).join(games, PLAYER, "semi")
    by_player = own.sort("timestamp_ms", "event_index").rows_by_key(PLAYER, named=True)
    return [
        _build(game, by_player[game["match_id"], game["participant_id"]], static_for(game["patch"]))
        for game in games.iter_rows(named=True)
    ]


def _build(player_game: Mapping[str, Any], own: list[dict[str, Any]], static: StaticData) -> Build:
    purchases = purchases_of(own)
    recipes = static.recipes
    caveats = []

    final = [_final_item(id, purchases, static) for id in player_game["items"]]
    if player_game["champion_id"] == VIEGO and _may_be_borrowed(final, recipes):
        final = []
        caveats.append(say("build-possession"))

    bought = [
        TimedItem(id=p.item_id, name=static.item(p.item_id), bought_s=p.bought_s, sold_s=p.sold_s)
        for p in purchases
    ]
    owned = [*bought, *final]
    completed, times = None, []
    if not purchases:
        caveats.append(say("build-no_purchases"))
    elif not recipes:
        caveats.append(say("build-no_recipes"))
    else:
        completed = _completed_items(owned, recipes)
        times = _certain_times(completed, purchases, recipes)
        if len(times) < len(completed[:2]):
            caveats.append(say("build-uncertain_order"))

    order = skill_order(player_game, own)
    runes = _choices(player_game["runes"], static.rune)
    return Build(
        final_items=final,
        completed_items=completed,
        first_item_s=times[0] if times else None,
        second_item_s=times[1] if len(times) > 1 else None,
        boots=next((item for item in owned if _is_boots(item.id, recipes)), None),
        keystone=runes[0] if runes else None,
        runes=runes,
        rune_trees=_choices(player_game["rune_styles"], static.rune),
        shards=_choices(player_game["shards"], static.rune),
        spells=_choices(player_game["spells"], static.spell),
        skill_order=order,
        max_order=max_order(order, player_game["champion_id"]) if order else None,
        caveats=caveats,
    )


def _choices(ids: Iterable[int], name_of: Callable[[int], Message]) -> list[Choice]:
    return [Choice(id=id, name=name_of(id)) for id in ids if id]


def _final_item(id: int, purchases: Sequence[Purchase], static: StaticData) -> TimedItem:
    held = {purchase.item_id: purchase.bought_s for purchase in purchases if purchase.sold_s is None}
    times = (held[form] for form in _forms(id, static.recipes) if form in held)
    return TimedItem(id=id, name=static.item(id), bought_s=next(times, None))


def _forms(id: int, recipes: Recipes) -> list[int]:
    """The item, then what it grew from with no purchase: Muramana from Manamune, or an Ornn upgrade."""
    forms = [id]
    while item := recipes.get(forms[-1]):
        free_upgrade = len(item.components) == 1 and item.gold.base == 0
        earlier = item.components[0] if free_upgrade else item.transformed_from
        if not earlier or earlier in forms:
            break
        forms.append(earlier)
    return forms


def _is_completed(id: int, recipes: Recipes) -> bool:
    return id in recipes and recipes[id].gold.total >= COMPLETED_ITEM_GOLD and not _is_boots(id, recipes)


def _is_boots(id: int, recipes: Recipes) -> bool:
    """Upgraded boots are recognised by being built from boots, since some lack the tag themselves."""
    parts = recipes[id].components if id in recipes else ()
    return any("Boots" in recipes[part].tags for part in parts if part in recipes)


def _may_be_borrowed(final: Sequence[TimedItem], recipes: Recipes) -> bool:
    """A game that ends during a possession leaves Viego with the other champion's items."""
    unbought = [recipes.get(item.id) for item in final if item.bought_s is None]
    # Runes and quests hand out small items, but none that is built from others.
    return any(item is None or item.components for item in unbought)


def _completed_items(items: Sequence[TimedItem], recipes: Recipes) -> list[TimedItem]:
    """An item that was bought twice, or that later transformed, is listed once."""
    by_first_form: dict[int, TimedItem] = {}
    for item in items:
        if _is_completed(item.id, recipes):
            by_first_form.setdefault(_forms(item.id, recipes)[-1], item)
    return list(by_first_form.values())


def _certain_times(
    completed: Sequence[TimedItem], purchases: Sequence[Purchase], recipes: Recipes
) -> list[int]:
    """The completed items' times, up to the first purchase that might be an unknown completed item."""
    times = [item.bought_s for item in completed if item.bought_s is not None]
    if len(times) < len(completed):
        return []
    unidentified = [
        purchase.bought_s
        for purchase in purchases
        if purchase.item_id not in recipes and purchase.bought_s >= EARLIEST_COMPLETED_ITEM_S
    ]
    return [time for time in times if not unidentified or time <= unidentified[0]]
