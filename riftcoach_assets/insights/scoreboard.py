"""One game's teams, lanes and objectives."""

from collections.abc import Iterator, Mapping
from typing import get_args

from resources.ddragon import StaticData
from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.analysis.line_up import Seat
from riftcoach_assets.analysis.summary import MODES_OFF_THE_RIFT
from riftcoach_assets.blocks.kinds import Block, Named, Table
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.deaths.table import ObjectiveKind
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

LANE_LEADS = ("gold_diff_at_15", "cs_diff_at_15", "xp_diff_at_15")


def blocks(subject: Subject) -> Iterator[Block]:
    analysis = subject.analysis
    [game] = analysis.summary.counted
    static = subject.ddragon.for_patch(game.patch)
    yield from teams(
        analysis.line_up, as_you(analysis.line_up, game.participant_id), analysis.summary.mode, static
    )
    if analysis.summary.on_the_rift:
        yield from _lanes(analysis.line_up)
    yield from _objectives(analysis)


def as_you(seats: list[Seat], me: int) -> dict[int, Message]:
    return {s.participant_id: say("table-me", champion=s.champion) for s in seats if s.participant_id == me}


def teams(
    seats: list[Seat], own: Mapping[int, Message], mode: str, static: StaticData | None = None
) -> Iterator[Table]:
    """`own` has what to call those whom the page is for. With no names for items, none is shown."""
    if mode == "arena":
        yield from _team("champion", seats, own, mode, static)
        return
    for whose, is_ours in (("our_team", True), ("their_team", False)):
        yield from _team(whose, [seat for seat in seats if seat.is_ally == is_ours], own, mode, static)


def _team(
    title: str, seats: list[Seat], own: Mapping[int, Message], mode: str, static: StaticData | None
) -> Iterator[Table]:
    rows: list[Row] = [
        (
            Named(
                own.get(seat.participant_id, seat.champion),
                champion_id=seat.champion_id,
                items=[(id, static.item(id)) for id in seat.items] if static else [],
            ),
            str(seat.placement) if seat.placement else None,
            f"{seat.kills}/{seat.deaths}/{seat.assists}",
            None if mode == "arena" else str(seat.cs),
            str(seat.gold),
            str(seat.damage),
            str(seat.vision_score)
            if mode not in MODES_OFF_THE_RIFT and seat.vision_score is not None
            else None,
        )
        for seat in seats
    ]
    header = [
        *headings(title, "placement", "scoreline"),
        label_of("cs"),
        *headings("gold", "damage", "vision"),
    ]
    return table_of(header, rows, tones=["me" if seat.participant_id in own else "" for seat in seats])


def _lanes(seats: list[Seat]) -> Iterator[Table]:
    enemies = {seat.role: seat.champion for seat in seats if not seat.is_ally}
    rows: list[Row] = [
        (
            role_name(seat.role).capitalized,
            say("claim-matchup", champion=seat.champion, opponent=enemies[seat.role]),
            *(METRICS[name].signed(getattr(seat, name), one_game=True) for name in LANE_LEADS),
        )
        for seat in seats
        if seat.is_ally and seat.role and seat.gold_diff_at_15 is not None
    ]
    return table_of([*headings("role", "matchup"), *map(label_of, LANE_LEADS)], rows, wraps=True)


def _objectives(analysis: Analysis) -> Iterator[Table]:
    passages = [passage for story in analysis.stories.values() for passage in story.passages]
    ours, theirs = [kind for p in passages for kind in p.taken], [kind for p in passages for kind in p.given]
    rows = [
        (say(f"table-objective_{kind}"), str(ours.count(kind)), str(theirs.count(kind)))
        for kind in get_args(ObjectiveKind)
        if kind in ours or kind in theirs
    ]
    return table_of(headings("objectives", "our_team", "their_team"), rows)


SCOREBOARD = Insight("scoreboard", blocks=blocks)
