"""Drawing a report's charts. The SVG has no script or style: the page's style sheet colours it."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import pygal

from riftcoach_assets.gate.units import Unit, show
from riftcoach_assets.metrics.metric import Metric

AXIS_LABELS = 6
PYGAL_OPTIONS: dict[str, Any] = {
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
# Only pygal's own script reads these elements, and the random id would make a review differ from its retry.
UNUSED_MARKUP = re.compile(
    r" reactive| tooltip-trigger| class=\"\"|"
    r"<defs>.*?</defs>|<desc.*?</desc>|<title>.*?</title>|<!--.*?-->| (?:id=\"chart-|style=\")[^\"]*\"",
    re.DOTALL,
)
# A tenth of a pixel is precise enough, and the other digits would be a third of the page.
NEEDLESS_DIGITS = re.compile(r"(\d\.\d)\d{2,}(?![^<>]*<)")


def metric_svg(metric: Metric, values: Sequence[tuple[str, float]], levels: Sequence[float]) -> str:
    """`values` has each game's label on the x axis, and its figure."""
    scale = 100 if metric.unit is Unit.SHARE else 1
    points = list(enumerate(scale * value for _, value in values))
    labels = list(enumerate(label for label, _ in values))[:: len(values) // AXIS_LABELS + 1]
    return line_svg(points, labels, [scale * level for level in levels], metric.unit)


def line_svg(
    points: Sequence[tuple[float, float]],
    labels: Sequence[tuple[float, str]],
    levels: Sequence[float],
    unit: Unit = Unit.NUMBER,
) -> str:
    """Each of `levels`, such as a baseline or a target, is drawn as a horizontal line."""
    return _drawn(tuple(points), tuple(labels), tuple(levels), unit)


@lru_cache(64)
def _drawn(
    points: tuple[tuple[float, float], ...],
    labels: tuple[tuple[float, str], ...],
    levels: tuple[float, ...],
    unit: Unit,
) -> str:
    shown = (
        partial(show, unit=unit, decimals=0)
        if unit is Unit.CLOCK
        else ("{:g}" + "%" * (unit is Unit.SHARE)).format
    )
    chart = pygal.XY(**PYGAL_OPTIONS, max_scale=5, min_scale=2, value_formatter=shown)
    chart.x_labels = [{"value": at, "label": label} for at, label in labels]
    chart.add("", list(points), show_dots=len(points) <= 40)
    ends = min(x for x, _ in points), max(x for x, _ in points)
    for level in levels:
        chart.add("", [(end, level) for end in ends])
    return svg_of(chart).replace('class="pygal-chart"', 'class="pygal-chart levels"')


def svg_of(chart: Any) -> str:
    return NEEDLESS_DIGITS.sub(r"\1", UNUSED_MARKUP.sub("", chart.render(is_unicode=True)))
