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


def _points(stakes: dict[str, Tally]) -> list[str]:
    mean = Tally(*map(fmean, zip(*stakes.values(), strict=True)))
    return [f"{100 * mean.net:+z.1f}", *(show(side, Unit.POINTS, 0) for side in mean)]


def _nets(facts: TeamFacts, theme: Theme) -> list[float]:
    return [stake.net for stake in facts.stakes(theme).values()]


def is_a_pattern(facts: TeamFacts, theme: Theme) -> bool:
    return mean_is_clear(_nets(facts, theme), len(THEMES))


def stated(facts: TeamFacts) -> Iterator[Answer]:
    theme, match_ids = facts.priority, list(facts.stakes(THEMES[0]))
    if theme is None:
        yield Answer(say("team-behind_nowhere" if match_ids else "team-no_priority"), match_ids)
        return
    nets = _nets(facts, theme)
    lost = say(
        "team-most_lost",
        theme=say(f"theme-{theme}"),
        points=show(abs(fmean(nets)), Unit.POINTS, 1),
        behind=sum(net < 0 for net in nets),
        count=len(nets),
    )
    yield Answer(sentences(lost, sureness(is_clear=is_a_pattern(facts, theme))), match_ids, fmean(nets))


def drill(subject: TeamSubject) -> Iterator[Answer]:
    if subject.facts.priority:
        text = say("ask-drill", drill=say(f"theme_drill-{subject.facts.priority}"))
        yield Answer(text, note=subject.note.id if subject.note else None)


def claims(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    yield from stated(facts)
    yield from drill(subject)
    for moment in facts.moments:
        yield told(moment, say("team-watch", game=which_game(facts.game(moment.match_id))))


def of_one_game(subject: TeamSubject) -> Iterator[Answer]:
    in_order = sorted(subject.facts.moments, key=lambda moment: moment.passage.start_ms)
    yield from (told(moment, say("team-watch_here")) for moment in in_order)


def blocks(subject: TeamSubject) -> Iterator[Block]:
    if subject.facts.stakes(THEMES[0]):
        rows: list[Row] = [
            (say(f"theme-{each}").capitalized, *_points(subject.facts.stakes(each))) for each in THEMES
        ]
        yield from table_of(headings("theme", "points_net", "points_gained", "points_lost"), rows)
        yield say("table-stakes")


PRIORITY = Insight[TeamSubject]("next_step", claims, is_a_list=True)
GAME_MOMENTS = Insight[TeamSubject]("next_step", of_one_game, is_a_list=True)
STAKES = Insight[TeamSubject]("stakes", blocks=blocks)
