"""One game's teams, lanes and objectives."""

from collections.abc import Iterator
from typing import get_args

from resources.messages import say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.analysis.line_up import Seat
from riftcoach_assets.blocks.kinds import Block, Table
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.deaths.table import ObjectiveKind
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

LANE_LEADS = ("gold_diff_at_15", "cs_diff_at_15", "xp_diff_at_15")


def blocks(subject: Subject) -> Iterator[Block]:
    analysis = subject.analysis
    if analysis.summary.mode == "arena":
        yield from _team("champion", analysis.line_up, analysis)
        return
    for whose, is_ours in (("our_team", True), ("their_team", False)):
        yield from _team(whose, [seat for seat in analysis.line_up if seat.is_ally == is_ours], analysis)
    if analysis.summary.on_the_rift:
        yield from _lanes(analysis.line_up)
    yield from _objectives(analysis)


def _team(title: str, seats: list[Seat], analysis: Analysis) -> Iterator[Table]:
    summary = analysis.summary
    me = summary.counted[0].participant_id
    rows: list[Row] = [
        (
            say("table-me", champion=seat.champion) if seat.participant_id == me else seat.champion,
            str(seat.placement) if seat.placement else None,
            f"{seat.kills}/{seat.deaths}/{seat.assists}",
            None if summary.mode == "arena" else str(seat.cs),
            str(seat.gold),
            str(seat.damage),
            str(seat.vision_score) if summary.on_the_rift and seat.vision_score is not None else None,
        )
        for seat in seats
    ]
    header = [
        *headings(title, "placement", "scoreline"),
        label_of("cs"),
        *headings("gold", "damage", "vision"),
    ]
    return table_of(header, rows, tones=["me" if seat.participant_id == me else "" for seat in seats])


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
