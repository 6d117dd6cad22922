"""The `frames` and `events` tables: which of Riot's events are real, and whom each one credits.

Every event is a row of integers with the number of a `Detail`, which routine events of one kind share.
"""

from collections.abc import Callable, Sequence

import numpy as np
import polars as pl
from msgspec import Struct
from msgspec.structs import astuple

from riftcoach_assets.matches.game import ENEMY, NOBODY, Game, match_ids, teams
from riftcoach_assets.matches.packing import EVENT_ROWS, NOTABLE, ROUTINE, STATES, mixed_rows
from riftcoach_assets.matches.replies import UNKNOWN, Event
from riftcoach_assets.matches.schema import Events, Frames

# Zero stands for null in these.
OPTIONAL_INTEGERS = ("participant_id", "team_id", "item_id", "skill_slot", "level")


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


DETAIL_DTYPES = pl.Schema({name: Events.columns()[name].dtype for name in Detail.__struct_fields__})

# The player and the team that are credited (0 for none), and the rest. None drops the event.
Credit = tuple[int, int, Detail] | None
DROPPED = (0, NOBODY, Detail(""))


def events_table(games: Sequence[Game]) -> pl.DataFrame:
    game_of_row, columns = EVENT_ROWS.unpack([game.event_rows for game in games])
    columns["team_id"] = teams(games, game_of_row, columns["participant_id"])

    credits = [READERS[event.type](event, game) or DROPPED for game in games for event in game.notable]
    notable = np.flatnonzero(columns["detail"] == NOTABLE)
    columns["participant_id"][notable] = [credit[0] for credit in credits]
    columns["team_id"][notable] = [credit[1] for credit in credits]
    columns["detail"][notable] = np.arange(len(credits)) + len(ROUTINE)
    details = [*(Detail(*kind) for kind in ROUTINE), *(credit[2] for credit in credits)]

    # Riot gives some purchases, wards and levels to participant 0.
    real = columns["team_id"] != NOBODY
    game_of_row = game_of_row[real]
    events = pl.DataFrame({name: column[real] for name, column in columns.items()})
    first_rows = np.searchsorted(game_of_row, np.arange(len(games), dtype=np.int32)).astype(np.int32)
    events = events.with_columns(
        match_ids(games, game_of_row),
        *(pl.when(pl.col(name) != 0).then(name) for name in OPTIONAL_INTEGERS),
        event_index=np.arange(events.height, dtype=np.int32) - first_rows.take(game_of_row),
    )
    described = mixed_rows(list(map(astuple, details)), DETAIL_DTYPES)[events["detail"]]
    return events.hstack(described)[Events.column_names()]


def takedown(event: Event, game: Game, team: int, detail: Detail) -> Credit:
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


def champion_kill(event: Event, game: Game) -> Credit:
    if event.victim_id not in game.team_of:
        return None
    detail = Detail(event.type, victim_id=event.victim_id, shutdown_bounty=event.shutdown_bounty)
    if game.mode != "arena":
        return takedown(event, game, ENEMY.get(game.team_of[event.victim_id], 0), detail)
    # In Arena, friends and enemies can share a `teamId` or not, so it rules nobody out.
    killer = event.killer_id if event.killer_id in game.team_of else 0
    detail.assist_ids = [player for player in event.assisting_participant_ids if player in game.team_of]
    return killer, game.team_of.get(killer, 0), located(event, detail)


def building_kill(event: Event, game: Game) -> Credit:
    # Riot's `teamId` is the team that lost the building.
    if event.team_id not in ENEMY:
        return None
    detail = Detail(event.type, event.building_type, event.tower_type, event.lane_type)
    return takedown(event, game, ENEMY[event.team_id], detail)


def plate(event: Event, game: Game) -> Credit:
    owner = game.plate_owner(event)
    if owner not in ENEMY or not game.plates_reliable:
        return None
    return takedown(event, game, ENEMY[owner], Detail(event.type, lane=event.lane_type))


def monster_kill(event: Event, game: Game) -> Credit:
    # Team 300 is a monster leaving the map untaken.
    team = event.killer_team_id or game.team_of.get(event.killer_id, 0)
    if team not in ENEMY:
        return None
    return takedown(event, game, team, Detail(event.type, event.monster_type, event.monster_sub_type))


def dragon_soul(event: Event, game: Game) -> Credit:
    # With team 0 it only announces the element, after the second dragon.
    return (0, event.team_id, Detail(event.type, subtype=event.name)) if event.team_id in ENEMY else None


def item_undo(event: Event, game: Game) -> Credit:
    if event.participant_id not in game.team_of:
        return None
    detail = Detail(
        event.type,
        before_id=event.before_id or None,
        after_id=event.after_id or None,
        gold_gain=event.gold_gain,
    )
    return event.participant_id, game.team_of[event.participant_id], detail


READERS: dict[str, Callable[[Event, Game], Credit]] = {
    "CHAMPION_KILL": champion_kill,
    "BUILDING_KILL": building_kill,
    "TURRET_PLATE_DESTROYED": plate,
    "ELITE_MONSTER_KILL": monster_kill,
    "DRAGON_SOUL_GIVEN": dragon_soul,
    "ITEM_UNDO": item_undo,
}


def frames_table(games: Sequence[Game]) -> pl.DataFrame:
    game_of_row, columns = STATES.unpack([game.states for game in games])
    columns["team_id"] = teams(games, game_of_row, columns["participant_id"])
    frames = pl.DataFrame(columns).with_columns(
        match_ids(games, game_of_row),
        *(pl.when(pl.col(name) != UNKNOWN).then(name) for name in ("x", "y", "damage")),
    )
    return frames[Frames.column_names()]
