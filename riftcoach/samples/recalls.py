"""Short trips to base, added to a finished game. They buy components sooner, and change no final build."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from riftcoach.samples import rift
from riftcoach.samples.catalogue import ITEMS
from riftcoach.samples.shop import SLOTS
from riftcoach.samples.state import MINUTE, SECOND, Game, Json, Piece, Player, Visit

FIRST_RECALL, RECALL_GAP = 3 * MINUTE, 2.1 * MINUTE
# A player is at the shop no closer than this to anything that they do on the map.
TRAVEL = 20 * SECOND
TRIES = 4
ACTORS = ("creatorId", "killerId", "victimId")


def add_recalls(game: Game, rng: Random) -> None:
    times = [frame["timestamp"] for frame in game.frames]
    actions = _actions(game)
    for player in game.players:
        states = [frame["participantFrames"][str(player.id)] for frame in game.frames]
        for last, visit in pairwise(player.visits):
            recalls = _recall_times(rng, player, actions[player.id], last.at, visit.at)
            _shop_ahead(game, player, last, visit, recalls, times, states)


def _actions(game: Game) -> dict[int, list[int]]:
    """When each player did something on the map, in order."""
    actions: dict[int, list[int]] = {seat: [] for seat in range(len(game.players) + 1)}
    for event in game.events:
        if "participantId" not in event:
            for seat in (*filter(None, map(event.get, ACTORS)), *event.get("assistingParticipantIds", ())):
                actions[seat].append(event["timestamp"])
    return actions


def _recall_times(rng: Random, player: Player, actions: list[int], start: int, end: int) -> Iterator[int]:
    stretches = int((end - start) / RECALL_GAP + rng.random())
    for stretch in range(1, stretches):
        for _ in range(TRIES):
            at = int(start + (end - start) * (stretch + 0.5 * rng.random() - 0.25) / stretches)
            is_free = bisect_left(actions, at - TRAVEL) == bisect_left(actions, at + TRAVEL)
            if at >= FIRST_RECALL and is_free and player.is_on_the_map(at):
                yield at
                break


def _shop_ahead(
    game: Game,
    player: Player,
    last: Visit,
    visit: Visit,
    recalls: Iterator[int],
    times: list[int],
    states: list[Json],
) -> None:
    """Spend what was left at the last visit, and what each recall finds in the purse, towards this one."""
    wanted, room, spent = visit.pieces, SLOTS - last.slots_used, 0
    end = bisect_left(times, visit.at + 1)
    for at in (last.at, *recalls):
        first = bisect_left(times, at + 1)
        earned = (visit.gold_before - last.gold_after) * (at - last.at) // (visit.at - last.at)
        purse = last.gold_after + earned - spent
        if first < end:
            purse = min(purse, states[first]["currentGold"])
        basket, wanted = _choose(wanted, purse, room)
        if not basket:
            continue
        room -= len(basket)
        for piece, purchase in basket:
            if purchase:
                purchase["timestamp"] = at
            else:
                game.record("ITEM_PURCHASED", itemId=piece, participantId=player.id, timestamp=at)
                game.record("ITEM_DESTROYED", itemId=piece, participantId=player.id, timestamp=visit.at)
                player.stats["itemsPurchased"] += 1
        price = sum(ITEMS[piece].cost for piece, _ in basket)
        spent += price
        for state in states[first:end]:
            state["currentGold"] -= price
        if at > last.at and times[first] - at < TRAVEL:
            states[first]["position"] = rift.position(rift.FOUNTAINS[player.team.id])


def _choose(wanted: list[Piece], purse: int, room: int) -> tuple[list[Piece], list[Piece]]:
    """The pieces to buy now, and those left. A piece that costs too much is bought in parts."""
    basket: list[Piece] = []
    left: list[Piece] = []
    for piece in wanted:
        item = ITEMS[piece.item_id]
        in_parts = item.cost > purse and any(ITEMS[part].cost <= purse for part in item.parts)
        for one in map(Piece, item.parts) if in_parts else (piece,):
            if (cost := ITEMS[one.item_id].cost) <= purse and len(basket) < room:
                basket.append(one)
                purse -= cost
            else:
                left.append(one)
    return basket, left
