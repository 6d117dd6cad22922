"""Fights won and lost, and who falls first."""

from collections.abc import Iterator
from typing import NamedTuple

from resources.messages import Message, say
from riftcoach_assets.analysis.patterns import count_is_clear
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.teams.analysing import SIDE_SIZE
from riftcoach_assets.teams.course import FIGHT_KILLS
from riftcoach_assets.teams.facts import TeamFacts
from riftcoach_assets.teams.insights.subject import TeamSubject, sureness

# Half as much again as an even share.
WORTH_NAMING = 1.5 / SIDE_SIZE


class FirstFalls(NamedTuple):
    member: str
    match_ids: list[str]
    own: int
    teams: int
    """In that member's games, the fights in which anyone on the team died first."""


def fight_record(facts: TeamFacts) -> Iterator[Answer]:
    margins = [fight.kills.net for _, course in facts.courses for fight in course.fights]
    if margins:
        won, lost = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
        sentence = say(
            "team-fights", count=len(margins), kills=FIGHT_KILLS, won=won, lost=lost, even=margins.count(0)
        )
        yield Answer(sentence, [game.match_id for game, course in facts.courses if course.fights], won)


def _first_falls(facts: TeamFacts) -> list[FirstFalls]:
    found = []
    for member in facts.members:
        played = [(game, course) for game, course in facts.courses if member in game.members]
        if firsts := [
            fight.first_member for _, course in played for fight in course.fights if fight.fell_first
        ]:
            found.append(
                FirstFalls(member, [game.match_id for game, _ in played], firsts.count(member), len(firsts))
            )
    return sorted(found, key=lambda falls: -falls.own / falls.teams)


def claims(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    for side, fell_first in (("we", True), ("they", False)):
        fights = [
            (g.match_id, f)
            for g, course in facts.courses
            for f in course.fights
            if f.fell_first == fell_first
        ]
        if fights:
            won = sum(fight.kills.net > 0 for _, fight in fights)
            sentence = say(f"team-{side}_fell_first", count=len(fights), won=won)
            yield Answer(sentence, list(dict.fromkeys(match_id for match_id, _ in fights)), won)
    everyone = _first_falls(facts)
    # The count above an even share, so that one fight of a substitute's does not top the list.
    most = max(everyone, key=lambda falls: falls.own - falls.teams / SIDE_SIZE, default=None)
    if most and most.own > max(WORTH_NAMING * most.teams, 1):
        is_clear = count_is_clear(most.own, most.teams, 1 / SIDE_SIZE, len(everyone))
        figures = say("team-falls_first", name=most.member, own=most.own, count=most.teams)
        yield Answer(
            sentences(figures, None if facts.single_game else sureness(is_clear=is_clear)),
            most.match_ids,
            most.own,
        )


def blocks(subject: TeamSubject) -> Iterator[Block]:
    rows = [
        (Message.verbatim(falls.member), f"{falls.own}/{falls.teams} ({percent(falls.own / falls.teams)})")
        for falls in _first_falls(subject.facts)
    ]
    for table in table_of(headings("member", "fell_first"), rows):
        yield from (table, say("table-first_falls"))


FIGHTS = Insight[TeamSubject]("fights", claims, blocks=blocks, is_a_list=True)
