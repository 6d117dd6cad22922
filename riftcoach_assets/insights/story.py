"""How games went: their win probability, turning points and passages."""

from collections.abc import Iterator
from itertools import chain

import pygal

from resources.messages import say
from riftcoach_assets.analysis.labels import game_name
from riftcoach_assets.analysis.passages import description_of, what_happened
from riftcoach_assets.analysis.story_types import SMALLEST_SWING, GameStory, Passage
from riftcoach_assets.blocks.charts import PYGAL_OPTIONS, svg_of
from riftcoach_assets.blocks.kinds import Block, Chart, Charts
from riftcoach_assets.blocks.tables import headings, result_name, result_tone, scoreline, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.timeline import MINUTE_MS

CURVES_SHOWN = 6


def _turning_points(subject: Subject) -> Iterator[Answer]:
    for story in subject.analysis.stories.values():
        for point in story.turning_points:
            yield Answer(say("conclusions-turning_point", **wording_of(point)), [story.match_id], point.swing)


def wording_of(passage: Passage) -> dict[str, object]:
    chances = {"before": percent(passage.before or 0), "after": percent(passage.after or 0)}
    return {"time": clock(passage.start_ms), "description": description_of(passage), **chances}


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
        captions = [say("chart-turn", **wording_of(point)) for point in story.turning_points]
        drawn.append(Chart(title, _win_curve_svg(story), captions, result_tone(game)))
    return [Charts(drawn), say("chart-curves")] if drawn else []


def _win_curve_svg(story: GameStory) -> str:
    """Turning points are numbered, and each of the player's deaths is a dot on the x axis."""
    minutes = story.curve[-1].timestamp_ms / MINUTE_MS
    chart = pygal.XY(**PYGAL_OPTIONS, range=(0, 100), xrange=(0, minutes), print_labels=True)
    chart.x_labels = [{"value": minute, "label": f"{minute}:00"} for minute in range(0, int(minutes) + 1, 10)]
    chart.y_labels = [{"value": chance, "label": f"{chance}%"} for chance in (0, 50, 100)]
    # A quarter of a minute is about two pixels.
    points = {round(4 * at / MINUTE_MS) / 4: round(100 * chance) for at, chance in story.curve}
    chart.add("", [(min(minute, minutes), chance) for minute, chance in points.items()])
    turns = [
        {"value": (point.end_ms / MINUTE_MS, 100 * (point.after or 0)), "label": str(number)}
        for number, point in enumerate(story.turning_points, start=1)
    ]
    chart.add("", turns, stroke=False, show_dots=True, dots_size=9)
    deaths = [(death.timestamp_ms / MINUTE_MS, 0) for death in story.deaths]
    chart.add("", deaths, stroke=False, show_dots=True)
    return svg_of(chart)


def _passages(story: GameStory) -> Iterator[Block]:
    rows = [
        (
            clock(passage.start_ms),
            (description_of(passage) if passage.part.involved else what_happened(passage)).capitalized,
            None if passage.before is None else f"{percent(passage.before)} → {percent(passage.after or 0)}",
        )
        for passage in story.passages
    ]
    margins = (p.swing if story.curve else p.kills_for - p.kills_against for p in story.passages)
    tones = ["" if abs(margin) < SMALLEST_SWING else "good" if margin > 0 else "bad" for margin in margins]
    yield from table_of(headings("time", "what", "chance"), rows, tones=tones, wraps=True)
    if story.curve and rows:
        yield say("table-between_rows")


STORY = Insight("story", spare_claims=_turning_points, blocks=_curves, html_only=True)
CURVES = Insight("curves", blocks=_curves, html_only=True)
PASSAGES = Insight(
    "passages", blocks=lambda subject: chain(*map(_passages, subject.analysis.stories.values()))
)
