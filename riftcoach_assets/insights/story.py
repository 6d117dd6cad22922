"""How games went: their win probability, turning points and fights."""

from collections.abc import Iterator
from itertools import chain

import pygal

from resources.messages import say
from riftcoach_assets.analysis.labels import game_name
from riftcoach_assets.analysis.story import involvement_name
from riftcoach_assets.analysis.story_types import GameStory, TurningPoint
from riftcoach_assets.blocks.charts import PYGAL_OPTIONS, svg_of
from riftcoach_assets.blocks.kinds import Block, Chart, Charts, Table
from riftcoach_assets.blocks.tables import headings, result_name, result_tone, scoreline, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.timeline import MINUTE_MS

CURVES_SHOWN = 6


def _turning_points(subject: Subject) -> Iterator[Answer]:
    for story in subject.analysis.stories.values():
        for point in story.turning_points:
            yield Answer(
                say("conclusions-turning_point", **_wording_of(point)), [story.match_id], point.swing
            )


def _wording_of(point: TurningPoint) -> dict[str, object]:
    chances = {"before": percent(point.before), "after": percent(point.after)}
    return {"time": clock(point.start_ms), "description": point.description, **chances}


def _curves(subject: Subject) -> list[Block]:
    """The games with a moment to watch again are chosen first, and then the newest games."""
    analysis = subject.analysis
    preferred = dict.fromkeys([*(moment.match_id for moment in analysis.moments), *analysis.stories])
    chosen = [match_id for match_id in preferred if analysis.stories[match_id].curve][:CURVES_SHOWN]
    drawn = []
    for game in (game for game in analysis.summary.listed if game.match_id in chosen):
        story, name = analysis.stories[game.match_id], game_name(game.number).capitalized
        title = say(
            "chart-curve",
            game=name,
            champion=game.champion,
            result=result_name(game),
            scoreline=scoreline(game),
        )
        # The review of one game already tells its turning points beside the chart.
        captions = (
            []
            if analysis.single_game
            else [say("chart-turn", **_wording_of(point)) for point in story.turning_points]
        )
        drawn.append(Chart(title, _win_curve_svg(story), captions, result_tone(game)))
    return [Charts(drawn), say("chart-curves")] if drawn else []


def _win_curve_svg(story: GameStory) -> str:
    """Turning points are numbered, and each of the player's deaths is a dot on the x axis."""
    minutes = story.curve[-1].timestamp_ms / MINUTE_MS
    chart = pygal.XY(**PYGAL_OPTIONS, range=(0, 100), xrange=(0, minutes), print_labels=True)
    chart.x_labels = list(range(0, int(minutes) + 1, 5))
    chart.y_labels = [{"value": chance, "label": f"{chance}%"} for chance in (0, 50, 100)]
    # A quarter of a minute is about two pixels.
    points = {round(4 * at / MINUTE_MS) / 4: round(100 * chance) for at, chance in story.curve}
    chart.add("", [(min(minute, minutes), chance) for minute, chance in points.items()])
    turns = [
        {"value": (point.end_ms / MINUTE_MS, 100 * point.after), "label": str(number)}
        for number, point in enumerate(story.turning_points, start=1)
    ]
    chart.add("", turns, stroke=False, show_dots=True, dots_size=9)
    deaths = [(death.timestamp_ms / MINUTE_MS, 0) for death in story.deaths]
    chart.add("", deaths, stroke=False, show_dots=True)
    return svg_of(chart)


def _fights(story: GameStory) -> Iterator[Table]:
    rows = [
        (
            clock(fight.start_ms),
            fight.zone_name,
            str(fight.kills_for),
            str(fight.kills_against),
            involvement_name(fight.part),
            None if fight.before is None else f"{percent(fight.before)} → {percent(fight.after or 0)}",
        )
        for fight in story.fights
    ]
    margins = (fight.kills_for - fight.kills_against for fight in story.fights)
    tones = ["good" if margin > 0 else "bad" if margin < 0 else "" for margin in margins]
    return table_of(
        headings("time", "place", "kills_for", "kills_against", "part", "cost"), rows, tones=tones
    )


STORY = Insight("story", _turning_points, blocks=_curves, is_a_list=True)
CURVES = Insight("curves", blocks=_curves, html_only=True)
FIGHTS = Insight("fights", blocks=lambda subject: chain(*map(_fights, subject.analysis.stories.values())))
