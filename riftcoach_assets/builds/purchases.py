"""One player's shopping, replayed from the timeline until only what really happened is left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

SHOP_EVENTS = ("ITEM_PURCHASED", "ITEM_SOLD", "ITEM_UNDO")

Event = Mapping[str, Any]


@dataclass(slots=True)
class Purchase:
    item_id: int
    bought_s: int
    sold_s: int | None = None


def purchases_of(events: Iterable[Event]) -> list[Purchase]:
    """The purchases that were not undone, in order, from one player's rows of `events`.

    No inventory is kept. Riot sends nothing for components that an undo gives back, and says that
    Viego's items are destroyed at every possession, so one could not be kept right.
    """
    purchases: list[Purchase] = []
    for event in _not_undone(events):
        second = event["timestamp_ms"] // 1000
        if event["type"] == "ITEM_PURCHASED":
            purchases.append(Purchase(event["item_id"], second))
        elif held := [p for p in purchases if p.item_id == event["item_id"] and p.sold_s is None]:
            held[-1].sold_s = second
    return purchases


def _not_undone(events: Iterable[Event]) -> list[Event]:
    kept: list[Event] = []
    for event in events:
        if event["type"] == "ITEM_UNDO":
            _undo(kept, event)
        elif event["type"] in SHOP_EVENTS and event["item_id"]:
            kept.append(event)
    return kept


def _undo(kept: list[Event], undo: Event) -> None:
    """An undo is matched by item, because it can share its millisecond with an unrelated purchase."""
    if undo["before_id"]:
        _drop_last(kept, "ITEM_PURCHASED", undo["before_id"])
    elif undo["gold_gain"]:
        _drop_last(kept, "ITEM_SOLD", undo["after_id"])
    elif kept and kept[-1]["item_id"] == undo["after_id"]:
        # Undoing something free, such as a trinket, is recorded as if it had been a sale.
        kept.pop()


def _drop_last(kept: list[Event], kind: str, item_id: int) -> None:
    for index in reversed(range(len(kept))):
        if (kept[index]["type"], kept[index]["item_id"]) == (kind, item_id):
            del kept[index]
            return
