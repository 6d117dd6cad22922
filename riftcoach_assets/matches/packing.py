"""Packing a timeline into rows of integers straight after decoding, and reading those as columns.

A reply is some 1,500 small objects. Packing them while they are still in the processor's cache, and letting
them go, is much quicker than keeping them until a batch is built, and takes a fraction of the memory.
"""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from struct import Struct

import numpy as np
import polars as pl
import pyarrow as pa
from numpy.typing import NDArray

from riftcoach_assets.matches.replies import UNKNOWN, Event, Frame, Timeline, TimelineReply

Integers = NDArray[np.int32]


class IntegerRows:
    """Rows of 32-bit integers, packed to bytes one at a time and then read as columns all at once.

    This costs a fraction of handing Polars the same numbers as Python objects.
    """

    def __init__(self, *names: str) -> None:
        self.names = names
        row = Struct(f"={len(names)}i")
        self.pack, self.row_bytes = row.pack, row.size

    def unpack(self, packed: Sequence[bytes]) -> tuple[Integers, dict[str, Integers]]:
        """`packed` has each game's rows, joined. Gives the number of each row's game, and the columns."""
        table = np.frombuffer(b"".join(packed), np.int32).reshape(-1, len(self.names))
        heights = [len(rows) // self.row_bytes for rows in packed]
        game_of_row = np.arange(len(packed), dtype=np.int32).repeat(heights)
        return game_of_row, {name: table[:, index].copy() for index, name in enumerate(self.names)}


def mixed_rows(rows: Sequence[object], dtypes: pl.Schema) -> pl.DataFrame:
    """Makes a frame of dicts, or of tuples in the schema's order. Arrow does so faster than Polars."""
    row_type = pa.struct(dtypes.to_arrow(compat_level=pl.CompatLevel.oldest()))
    return pl.DataFrame(pa.RecordBatch.from_struct_array(pa.array(rows, row_type)))


STATES = IntegerRows(
    "timestamp_ms", "participant_id", "total_gold", "current_gold", "xp", "level", "cs", "x", "y", "damage"
)

EVENT_ROWS = IntegerRows("timestamp_ms", "detail", "participant_id", "item_id", "skill_slot", "level")
# Over half of Riot's ward events are of other types, which no scoreboard counts.
REAL_WARDS = ("YELLOW_TRINKET", "SIGHT_WARD", "CONTROL_WARD", "BLUE_TRINKET")
# Nine events in ten are of these types and kinds, and a row of integers says all about them.
ROUTINE = (
    *((name, None) for name in ("ITEM_PURCHASED", "ITEM_SOLD", "SKILL_LEVEL_UP", "LEVEL_UP")),
    *((name, ward) for name in ("WARD_PLACED", "WARD_KILL") for ward in REAL_WARDS),
)
ROUTINE_NUMBERS = {kind: number for number, kind in enumerate(ROUTINE)}
# These are kept whole, as only the match can say whom they credit. Their row holds their place in the order.
NOTABLE_TYPES = frozenset(
    (
        "CHAMPION_KILL",
        "BUILDING_KILL",
        "TURRET_PLATE_DESTROYED",
        "ELITE_MONSTER_KILL",
        "DRAGON_SOUL_GIVEN",
        "ITEM_UNDO",
    )
)
NOTABLE = -1


def condense(reply: TimelineReply, seats: set[int]) -> Timeline:
    frames = reply.info.frames or []
    by_time = {frame.timestamp: frame for frame in frames if frame.participant_frames}
    times = sorted(by_time)
    events = sorted(chain.from_iterable(frame.events for frame in frames), key=attrgetter("timestamp"))
    event_rows, notable = packed_events(events)
    return Timeline(
        match_id=reply.metadata.match_id,
        participants=reply.info.participants or [],
        seats=seats,
        frame_times=times,
        states=packed_states([by_time[time] for time in times]),
        has_events=bool(events),
        has_routine_events=len(event_rows) > len(notable) * EVENT_ROWS.row_bytes,
        event_rows=event_rows,
        notable=notable,
    )


def packed_states(frames: list[Frame]) -> bytes:
    pack = STATES.pack
    return b"".join(
        [
            pack(
                frame.timestamp,
                # The dictionary's keys have been seen to disagree with the ids inside.
                state.participant_id,
                state.total_gold,
                state.current_gold,
                state.xp,
                state.level,
                state.minions_killed + state.jungle_minions_killed,
                state.position.x if state.position else UNKNOWN,
                state.position.y if state.position else UNKNOWN,
                state.damage_stats.total_damage_done_to_champions if state.damage_stats else UNKNOWN,
            )
            for frame in frames
            for state in (frame.participant_frames or {}).values()
        ]
    )


def packed_events(events: list[Event]) -> tuple[bytes, list[Event]]:
    pack = EVENT_ROWS.pack
    rows, notable = [], []
    for event in events:
        number = ROUTINE_NUMBERS.get((event.type, event.ward_type))
        if number is not None:
            # An evolution is no skill point.
            if event.level_up_type == "NORMAL":
                player = event.participant_id or event.creator_id or event.killer_id
                rows.append(
                    pack(event.timestamp, number, player, event.item_id, event.skill_slot, event.level)
                )
        elif event.type in NOTABLE_TYPES:
            rows.append(pack(event.timestamp, NOTABLE, 0, event.before_id or event.after_id, 0, 0))
            notable.append(event)
    return b"".join(rows), notable
