"""The `events` table: which of Riot's events are real, and whom each one credits.

Nine events in ten are routine (a purchase, a level, a ward) and are a few integers each. Every event is
packed as those integers and the number of a `Detail`, which routine events of one kind share.
"""

from collections.abc import Callable, Sequence

import polars as pl
from msgspec import Struct
from msgspec.structs import astuple

from riftcoach_assets.matches.game import ENEMY, Game
from riftcoach_assets.matches.replies import Event
from riftcoach_assets.matches.rows import IntegerRows, mixed_rows
from riftcoach_assets.matches.schema import EVENTS

# Over half of Riot's ward events are of other types, which no scoreboard counts.
REAL_WARDS = ("YELLOW_TRINKET", "SIGHT_WARD", "CONTROL_WARD", "BLUE_TRINKET")
# Zero stands for null in these.
OPTIONAL_INTEGERS = ("participant_id", "team_id", "item_id", "skill_slot", "level")
ROWS = IntegerRows("event_index", "timestamp_ms", "detail", *OPTIONAL_INTEGERS)


class Detail(Struct, gc=False):
    type: str
    kind: str | None = None
    subtype: str | None = None
    lane: str | None = None
    victim_id: int | None = None
    assist_ids: list[int] | None = None
    x: int | None = None
    y: int | None = None
    bounty: int | None = None
    shutdown_bounty: int | None = None
    before_id: int | None = None
    after_id: int | None = None
    gold_gain: int | None = None


DETAIL_DTYPES = pl.Schema({name: EVENTS.dtypes[name] for name in Detail.__struct_fields__})
ROUTINE_DETAILS = (
    *(Detail(name) for name in ("ITEM_PURCHASED", "ITEM_SOLD", "SKILL_LEVEL_UP", "LEVEL_UP")),
    *(Detail(name, ward) for name in ("WARD_PLACED", "WARD_KILL") for ward in REAL_WARDS),
)
ROUTINE = {(detail.type, detail.kind): number for number, detail in enumerate(ROUTINE_DETAILS)}

# The player and the team that are credited (0 for none), and the rest. None drops the event.
Reading = tuple[int, int, Detail] | None


def events_table(games: Sequence[Game]) -> pl.DataFrame:
    details = list(ROUTINE_DETAILS)
    events = ROWS.frame(games, [packed_events(game, details) for game in games])
    described = mixed_rows(list(map(astuple, details)), DETAIL_DTYPES)[events["detail"]]
    events = events.with_columns(pl.when(pl.col(name) != 0).then(name) for name in OPTIONAL_INTEGERS)
    return events.hstack(described)[EVENTS.dtypes.names()]


def packed_events(game: Game, details: list[Detail]) -> bytes:
    """The game's rows. The details that they need are added to `details`."""
    pack, team_of = ROWS.pack, game.team_of
    rows: list[bytes] = []
    for event in game.events:
        number = ROUTINE.get((event.type, event.ward_type))
        if number is not None:
            player = event.participant_id or event.creator_id or event.killer_id
            # Riot gives some purchases, wards and levels to participant 0. An evolution is no skill point.
            if player not in team_of or event.level_up_type != "NORMAL":
                continue
            team, item = team_of[player], event.item_id
        elif event.type in READERS and (reading := READERS[event.type](event, game)):
            player, team, detail = reading
            number, item = len(details), event.before_id or event.after_id
            details.append(detail)
        else:
            continue
        rows.append(
            pack(len(rows), event.timestamp, number, player, team, item, event.skill_slot, event.level)
        )
    return b"".join(rows)


def takedown(event: Event, game: Game, team: int, detail: Detail) -> Reading:
    """Credits only players of `team`: killer 0 is a minion or turret, and monster assists list enemies."""
    team_of = game.team_of
    killer = event.killer_id if team_of.get(event.killer_id) == team else 0
    detail.assist_ids = [
        player
        for player in dict.fromkeys(event.assisting_participant_ids)
        if player != killer and team_of.get(player) == team
    ]
    return killer, team, located(event, detail)


def located(event: Event, detail: Detail) -> Detail:
    if event.position:
        detail.x, detail.y = event.position.x, event.position.y
    detail.bounty = event.bounty
    return detail


def champion_kill(event: Event, game: Game) -> Reading:
    if event.victim_id not in game.team_of:
        return None
    detail = Detail(event.type, victim_id=event.victim_id, shutdown_bounty=event.shutdown_bounty)
    if game.mode != "arena":
        return takedown(event, game, ENEMY.get(game.team_of[event.victim_id], 0), detail)
    # In Arena, friends and enemies can share a `teamId` or not, so it rules nobody out.
    killer = event.killer_id if event.killer_id in game.team_of else 0
    detail.assist_ids = [player for player in event.assisting_participant_ids if player in game.team_of]
    return killer, game.team_of.get(killer, 0), located(event, detail)


def building_kill(event: Event, game: Game) -> Reading:
    # Riot's `teamId` is the team that lost the building.
    if event.team_id not in ENEMY:
        return None
    detail = Detail(event.type, event.building_type, event.tower_type, event.lane_type)
    return takedown(event, game, ENEMY[event.team_id], detail)


def plate(event: Event, game: Game) -> Reading:
    owner = game.plate_owner(event)
    if owner not in ENEMY or not game.plates_reliable:
        return None
    return takedown(event, game, ENEMY[owner], Detail(event.type, lane=event.lane_type))


def monster_kill(event: Event, game: Game) -> Reading:
    # Team 300 is a monster leaving the map untaken.
    team = event.killer_team_id or game.team_of.get(event.killer_id, 0)
    if team not in ENEMY:
        return None
    return takedown(event, game, team, Detail(event.type, event.monster_type, event.monster_sub_type))


def dragon_soul(event: Event, game: Game) -> Reading:
    # With team 0 it only announces the element, after the second dragon.
    return (0, event.team_id, Detail(event.type, subtype=event.name)) if event.team_id in ENEMY else None


def item_undo(event: Event, game: Game) -> Reading:
    if event.participant_id not in game.team_of:
        return None
    detail = Detail(
        event.type,
        before_id=event.before_id or None,
        after_id=event.after_id or None,
        gold_gain=event.gold_gain,
    )
    return event.participant_id, game.team_of[event.participant_id], detail


READERS: dict[str, Callable[[Event, Game], Reading]] = {
    "CHAMPION_KILL": champion_kill,
    "BUILDING_KILL": building_kill,
    "TURRET_PLATE_DESTROYED": plate,
    "ELITE_MONSTER_KILL": monster_kill,
    "DRAGON_SOUL_GIVEN": dragon_soul,
    "ITEM_UNDO": item_undo,
}
