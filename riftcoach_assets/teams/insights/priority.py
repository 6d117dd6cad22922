"""The team's one priority, with its drill and the moments to watch together."""

from collections.abc import Iterator
from statistics import fmean
from typing import get_args

from resources.messages import say
from riftcoach_assets.analysis.patterns import mean_is_clear
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import Unit, show
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.teams.facts import Tally, TeamFacts, Theme
from riftcoach_assets.teams.insights.subject import TeamSubject, sureness, told, which_game

THEMES: tuple[Theme, ...] = get_args(Theme)
NOTES: dict[Theme, str] = {
    "early": "early-deaths",
    "picks": "picked-off",
    "fights": "team-fights",
    "monsters": "dragon-setup",
}


def _stakes(facts: TeamFacts, theme: Theme) -> dict[str, Tally]:
    return {game.match_id: course.stakes[theme] for game, course in facts.courses if course.stakes}


def _points(stakes: dict[str, Tally]) -> list[str]:
    mean = Tally(*map(fmean, zip(*stakes.values(), strict=True)))
    return [f"{100 * mean.net:+z.1f}", *(show(side, Unit.POINTS, 0) for side in mean)]


def stated(facts: TeamFacts) -> Iterator[Answer]:
    if theme := facts.priority:
        stakes = _stakes(facts, theme)
        nets = [stake.net for stake in stakes.values()]
        figures = {"theme": say(f"theme-{theme}"), "points": show(abs(fmean(nets)), Unit.POINTS, 1)}
        if fmean(nets) >= 0:
            sentence = sentences(say("team-least_gain", **figures))
        else:
            lost = say("team-most_lost", **figures, behind=sum(net < 0 for net in nets), count=len(nets))
            sentence = sentences(lost, sureness(is_clear=mean_is_clear(nets, len(THEMES))))
        yield Answer(sentence, list(stakes), fmean(nets))


def drill(subject: TeamSubject) -> Iterator[Answer]:
    if subject.facts.priority:
        text = say("ask-drill", drill=say(f"theme_drill-{subject.facts.priority}"))
        yield Answer(text, note=subject.note.id if subject.note else None)


def claims(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    if facts.priority is None:
        yield Answer(say("team-no_priority"))
    yield from stated(facts)
    yield from drill(subject)
    for moment in facts.moments:
        yield told(moment, say("team-watch", game=which_game(facts.game(moment.match_id))))


def of_one_game(subject: TeamSubject) -> Iterator[Answer]:
    in_order = sorted(subject.facts.moments, key=lambda moment: moment.passage.start_ms)
    yield from (told(moment, say("team-watch_here")) for moment in in_order)


def blocks(subject: TeamSubject) -> Iterator[Block]:
    if subject.facts.priority:
        rows: list[Row] = [
            (say(f"theme-{each}").capitalized, *_points(_stakes(subject.facts, each))) for each in THEMES
        ]
        yield from table_of(headings("theme", "points_net", "points_gained", "points_lost"), rows)
        yield say("table-stakes")


PRIORITY = Insight[TeamSubject]("next_step", claims, is_a_list=True)
GAME_MOMENTS = Insight[TeamSubject]("next_step", of_one_game, is_a_list=True)
STAKES = Insight[TeamSubject]("stakes", blocks=blocks)
