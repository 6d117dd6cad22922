"""The team's line-ups and pairs, and its players side by side."""

from collections.abc import Collection, Iterator
from itertools import combinations

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import record_name, role_name
from riftcoach_assets.analysis.patterns import records_differ
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import MISSING, Row, headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.teams.analysing import COMPARED
from riftcoach_assets.teams.facts import RoleFigures, TeamFacts
from riftcoach_assets.teams.insights.subject import Record, TeamSubject, names, sureness

ROWS_SHOWN = 8
Groups = list[tuple[list[str], Record, Record]]


def _with_the_rest(facts: TeamFacts, groups: dict[Collection[str], Record]) -> Groups:
    """Each group's record and that of the other games, the most played first. None is of every game."""
    ranked = sorted(groups.items(), key=lambda group: -group[1].games)
    return [
        (
            [m for m in facts.members if m in members],
            record,
            Record.of(g for g in facts.games if g.match_id not in record.match_ids),
        )
        for members, record in ranked
        if 0 < record.games < len(facts.games)
    ]


def _line_ups(facts: TeamFacts) -> Groups:
    return _with_the_rest(
        facts, {g.members: Record.of(o for o in facts.games if o.members == g.members) for g in facts.games}
    )


def _pairs(facts: TeamFacts) -> Groups:
    pairs = combinations(facts.members, 2)
    return _with_the_rest(
        facts, {pair: Record.of(g for g in facts.games if {*pair} <= g.members) for pair in pairs}
    )


KINDS = {"line_up": _line_ups, "pair": _pairs}


def claims(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    groups = [(kind, *group) for kind, find in KINDS.items() for group in find(facts)]
    clear = [
        (kind, members, record, rest)
        for kind, members, record, rest in groups
        if records_differ(record.wins, record.games, rest.wins, rest.games, len(groups))
    ]
    for kind, members, record, rest in clear[:1]:
        figures = say(f"team-as_{kind}", names=names(members), record=record.shown, other_record=rest.shown)
        yield Answer(sentences(figures, sureness(is_clear=True)), record.match_ids, record.wins)
    if groups and not clear:
        yield Answer(say("team-line_ups_are_chance"), [game.match_id for game in facts.games])


def blocks(subject: TeamSubject) -> Iterator[Block]:
    for kind, find in KINDS.items():
        groups = find(subject.facts)
        rows = [(names(members), record.shown, rest.shown) for members, record, rest in groups[:ROWS_SHOWN]]
        yield from table_of(headings(kind, "together", "other_games"), rows)


def _side_by_side(subject: TeamSubject) -> Iterator[Block]:
    facts = subject.facts

    def row(figures: RoleFigures) -> Row:
        name = (
            say("team-substitute", name=figures.member)
            if figures.member in facts.substitutes
            else Message.verbatim(figures.member)
        )
        who = (
            Message.listing([name, role_name(figures.role)], Message.verbatim(" · "))
            if figures.role
            else name
        )
        record = None if facts.single_game else record_name(figures.wins, len(figures.match_ids))
        return [who, record, *(_beside(metric, figures) for metric in COMPARED)]

    header = [*headings("member", "games"), *(METRICS[name].label for name in COMPARED)]
    yield from table_of(header, [row(figures) for figures in facts.players])
    yield say("table-beside_opponents")


def _beside(name: str, figures: RoleFigures) -> str | None:
    metric, own, theirs = METRICS[name], figures.own[name], figures.opponents.get(name)
    if own is None:
        return None
    one_game = len(figures.match_ids) == 1
    shown = metric.signed(own, one_game=one_game)
    return (
        shown
        if metric.is_lead
        else f"{shown} / {MISSING if theirs is None else metric.shown(theirs, one_game=one_game)}"
    )


LINE_UPS = Insight[TeamSubject]("line_ups", claims, blocks=blocks, is_a_list=True)
PLAYERS = Insight[TeamSubject]("players", blocks=_side_by_side)
