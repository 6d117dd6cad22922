"""Trips to the shop: components, completed items, control wards, sales and the occasional undo."""

from riftcoach.samples.catalogue import CONTROL_WARD, ITEMS, POTION, WARDING_TOTEM, Item
from riftcoach.samples.farming import collect_income, learn_skill
from riftcoach.samples.state import MINUTE, SECOND, STARTING_GOLD, Game, Piece, Player, Visit
from riftcoach.samples.vision import place_ward

SLOTS = 6
UNDO_CHANCE = 0.04
RECALL_EVERY = (3 * MINUTE, 5 * MINUTE)
# Jungle companions and the support quest cannot be sold.
SALEABLE_STARTERS = (1054, 1055, 1056)


def leave_fountain(game: Game, player: Player) -> None:
    game.record("ITEM_PURCHASED", itemId=WARDING_TOTEM, participantId=player.id)
    player.stats["itemsPurchased"] += 1
    _buy(game, player, ITEMS[player.kit.starter])
    if _buy(game, player, ITEMS[POTION]):
        game.after(game.rng.uniform(2, 3) * MINUTE, _use_up, player, POTION)
    player.visits.append(Visit(game.now, STARTING_GOLD, player.purse, len(slots(player)), []))
    learn_skill(game, player, game.now)
    game.after(game.rng.uniform(*RECALL_EVERY), _recall, player)


def _recall(game: Game, player: Player) -> None:
    if player.back_at <= game.now and game.now - player.shopped_at > 2 * MINUTE:
        visit_shop(game, player)
    game.after(game.rng.uniform(*RECALL_EVERY), _recall, player)


def visit_shop(game: Game, player: Player) -> None:
    collect_income(game, player)
    wanted = player.control_ward_rate * (game.now - player.shopped_at) / (10 * MINUTE)
    player.shopped_at = game.now
    gold_before = player.purse
    for _ in range(int(wanted + game.rng.random())):
        if _buy(game, player, ITEMS[CONTROL_WARD]):
            player.stats["visionWardsBoughtInGame"] += 1
            game.after(game.rng.uniform(30, 70) * SECOND, _place_control_ward, player)
    pieces = _build(game, player)
    if player.purse != gold_before:
        player.visits.append(Visit(game.now, gold_before, player.purse, len(slots(player)), pieces))


def _build(game: Game, player: Player) -> list[Piece]:
    """Complete every item that the gold allows, then buy parts of the next."""
    pieces: list[Piece] = []
    while player.build:
        target = ITEMS[player.build[0]]
        missing = list(target.parts)
        for part in _held_parts(player, target):
            missing.remove(part)
        if not _buy(game, player, target):
            return pieces + _buy_parts(game, player, missing)
        pieces += map(Piece, missing)
        player.build.pop(0)
    return pieces


def _buy_parts(game: Game, player: Player, parts: list[int]) -> list[Piece]:
    bought = []
    for item in (ITEMS[part] for part in parts):
        if item.cost <= player.gold - player.spent and game.chance(UNDO_CHANCE):
            game.record("ITEM_PURCHASED", itemId=item.id, participantId=player.id)
            game.record("ITEM_UNDO", afterId=0, beforeId=item.id, goldGain=item.cost, participantId=player.id)
            player.stats["itemsPurchased"] += 1
        elif _buy(game, player, item, combine=False):
            bought.append(Piece(item.id, game.events[-1]))
    return bought


def _held_parts(player: Player, item: Item) -> list[int]:
    spare, held = player.inventory.copy(), []
    for part in item.parts:
        if part in spare:
            spare.remove(part)
            held.append(part)
    return held


def _buy(game: Game, player: Player, item: Item, *, combine: bool = True) -> bool:
    parts = _held_parts(player, item) if combine else []
    price = item.cost - sum(ITEMS[part].cost for part in parts)
    if price > player.gold - player.spent:
        return False
    stacks = item.id == CONTROL_WARD and item.id in player.inventory
    if len(slots(player)) - len(parts) >= SLOTS and not stacks and not _sell_starter(game, player):
        return False
    for part in parts:
        _use_up(game, player, part)
    player.inventory.append(item.id)
    player.spent += price
    player.stats["goldSpent"] += price
    player.stats["itemsPurchased"] += 1
    player.stats["consumablesPurchased"] += "Consumable" in item.tags
    game.record("ITEM_PURCHASED", itemId=item.id, participantId=player.id)
    return True


def slots(player: Player) -> list[int]:
    """The inventory as the game shows it: control wards share a slot."""
    items = [item for item in player.inventory if item != CONTROL_WARD]
    return [*items, CONTROL_WARD] if CONTROL_WARD in player.inventory else items


def _sell_starter(game: Game, player: Player) -> bool:
    starter = player.kit.starter
    if starter not in SALEABLE_STARTERS or starter not in player.inventory:
        return False
    player.inventory.remove(starter)
    player.spent -= ITEMS[starter].resale
    game.record("ITEM_SOLD", itemId=starter, participantId=player.id)
    return True


def _use_up(game: Game, player: Player, item_id: int) -> None:
    player.inventory.remove(item_id)
    game.record("ITEM_DESTROYED", itemId=item_id, participantId=player.id)


def _place_control_ward(game: Game, player: Player) -> None:
    if player.back_at > game.now:
        game.after(player.back_at - game.now, _place_control_ward, player)
        return
    _use_up(game, player, CONTROL_WARD)
    place_ward(game, player, "CONTROL_WARD")
    player.stats["detectorWardsPlaced"] += 1
