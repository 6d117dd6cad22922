"""Objectives taken, traded and given up."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from resources.messages import say
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.deaths.table import ObjectiveKind
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.teams.course import BUILDINGS
from riftcoach_assets.teams.facts import Loss, Tally
from riftcoach_assets.teams.insights.subject import Record, TeamSubject, total

FIRSTS: tuple[ObjectiveKind, ...] = ("dragon", "tower", "baron")


def claims(subject: TeamSubject) -> Iterator[Answer]:
    courses = subject.facts.courses
    monsters = total(phase.monsters for _, course in courses for phase in course.phases.values())
    if any(monsters):
        losses = Counter(how for _, course in courses for _, how in course.lost_monsters)
        ways = {how: losses[how] for how in get_args(Loss)}
        sentence = say("team-monsters", ours=int(monsters.ours), count=int(monsters.theirs), **ways)
        yield Answer(sentence, [game.match_id for game, _ in courses], monsters.ours)
    for kind in () if subject.facts.single_game else FIRSTS:
        ours, theirs = (
            Record.of(g for g, course in courses if course.firsts.get(kind) is took) for took in (True, False)
        )
        if ours.games or theirs.games:
            sentence = say(
                "team-first"
                if ours.games and theirs.games
                else "team-first_ours"
                if ours.games
                else "team-first_theirs",
                what=say(f"team_first-{kind}"),
                ours=ours.games,
                record=ours.shown,
                theirs=theirs.games,
                other_record=theirs.shown,
            )
            yield Answer(sentence, [*ours.match_ids, *theirs.match_ids], ours.games)


def blocks(subject: TeamSubject) -> Iterator[Block]:
    courses = [course for _, course in subject.facts.courses]
    losses = Counter(lost for course in courses for lost in course.lost_monsters)
    tallies = {
        kind: total(c.objectives.get(kind, Tally()) for c in courses) for kind in get_args(ObjectiveKind)
    }
    rows: list[Row] = [
        [
            say(f"table-objective_{kind}"),
            *(f"{count:.0f}" for count in tally),
            *(None if kind in BUILDINGS else str(losses[kind, how]) for how in get_args(Loss)),
        ]
        for kind, tally in tallies.items()
        if any(tally)
    ]
    for table in table_of(
        headings("objectives", "our_team", "their_team", "fought", "traded_away", "given"), rows
    ):
        yield from (table, say("table-losses"))


OBJECTIVES = Insight[TeamSubject]("objectives", claims, blocks=blocks, is_a_list=True)
