"""Charts as SVG with no script and no style of their own: the page's style sheet colours them."""

import re
from collections.abc import Sequence
from typing import Any

import pygal

from riftcoach_assets.insights.story_types import GameStory
from riftcoach_assets.metrics.timeline import MINUTE_MS

Points = Sequence[tuple[float, float]]

PLAIN: dict[str, Any] = {
    "width": 400,
    "height": 190,
    "margin": 8,
    "js": [],
    "css": [],
    "show_legend": False,
    "disable_xml_declaration": True,
    "print_values": False,
    "show_dots": False,
    "dots_size": 3.5,
    "style": pygal.style.Style(label_font_size=13, major_label_font_size=13),
}
# What only pygal's own script reads, and a random id that would make one review differ from its retry.
UNUSED = re.compile(
    r"<defs>.*?</defs>|<desc.*?</desc>|<title>.*?</title>|<!--.*?-->| id=\"chart-[^\"]*\"", re.DOTALL
)


def _svg(chart: Any) -> str:
    return UNUSED.sub("", chart.render(is_unicode=True))


def _ticks(last: float, step: int) -> list[int]:
    return list(range(0, int(last) + 1, step))


def win_curve(story: GameStory) -> str:
    """Turning points are numbered, and each of the player's deaths is a dot on the floor."""
    minutes = story.curve[-1].timestamp_ms / MINUTE_MS
    chart = pygal.XY(**PLAIN, range=(0, 100), xrange=(0, minutes), print_labels=True)
    chart.x_labels = _ticks(minutes, 5)
    chart.y_labels = [{"value": percent, "label": f"{percent}%"} for percent in (0, 50, 100)]
    # A quarter of a minute is about two pixels.
    points = {round(4 * at / MINUTE_MS) / 4: round(100 * chance) for at, chance in story.curve}
    chart.add("", [(min(minute, minutes), percent) for minute, percent in points.items()])
    turns = [
        {"value": (point.end_ms / MINUTE_MS, 100 * point.after), "label": str(number)}
        for number, point in enumerate(story.turning_points, start=1)
    ]
    chart.add("", turns, stroke=False, show_dots=True, dots_size=9)
    chart.add(
        "", [(death.timestamp_ms / MINUTE_MS, 0) for death in story.deaths], stroke=False, show_dots=True
    )
    return _svg(chart)


def line(points: Points, labels: Sequence[tuple[float, str]], levels: Sequence[float] = ()) -> str:
    """One series, with level lines for a baseline and a target."""
    chart = pygal.XY(**PLAIN, max_scale=5, min_scale=2, value_formatter=lambda value: f"{value:g}")
    chart.x_labels = [{"value": at, "label": label} for at, label in labels]
    chart.add("", list(points), show_dots=len(points) <= 40)
    ends = min(x for x, _ in points), max(x for x, _ in points)
    for level in levels:
        chart.add("", [(end, level) for end in ends])
    return _svg(chart).replace('class="pygal-chart"', 'class="pygal-chart levels"')


def columns(counts: Sequence[int], labels: Sequence[str]) -> str:
    chart = pygal.Bar(**PLAIN, max_scale=5, min_scale=2, order_min=0, truncate_label=-1)
    chart.x_labels = list(labels)
    chart.add("", list(counts))
    return _svg(chart)
