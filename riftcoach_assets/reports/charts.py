"""A report's charts and its death map. The SVG has no script or style: the page's style sheet colours it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import pygal

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import game_name
from riftcoach_assets.analysis.story import death_kind_name
from riftcoach_assets.analysis.story_types import DEATH_KINDS, GameStory, TurningPoint
from riftcoach_assets.gate.units import Unit, clock, percent
from riftcoach_assets.matches.game import RIVER_DIAGONAL
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.metrics.timeline import MINUTE_MS
from riftcoach_assets.reports.blocks import Block, Chart, Charts, DeathDot, DeathMap
from riftcoach_assets.reports.tables import result_name, result_tone, scoreline

CURVES_SHOWN = 6
LANE_MINUTES = 20
MOST_DOTS = 400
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
    r"<defs>.*?</defs>|<desc.*?</desc>|<title>.*?</title>|<!--.*?-->| id=\"chart-[^\"]*\"", re.DOTALL
)


def win_curves(analysis: Analysis) -> list[Block]:
    """The games with a moment to watch again are chosen first, and then the newest games."""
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
        captions = [] if analysis.single_game else [_caption(point) for point in story.turning_points]
        drawn.append(Chart(title, _win_curve_svg(story), captions, result_tone(game)))
    return [Charts(drawn), say("chart-curves")] if drawn else []


def _caption(point: TurningPoint) -> Message:
    time, before, after = clock(point.start_ms), percent(point.before), percent(point.after)
    return say("chart-turn", time=time, before=before, after=after, description=point.description)


def death_map(analysis: Analysis) -> Iterator[DeathMap]:
    dots = []
    for story in analysis.stories.values():
        game = game_name(analysis.game(story.match_id).number)
        for death in story.deaths:
            if death.zone_name and death.x is not None and death.y is not None:
                x, y = 100 * death.x / RIVER_DIAGONAL, 100 * death.y / RIVER_DIAGONAL
                # Red side is mirrored in the river, which swaps the bases and leaves each lane where it is.
                x, y = (x, y) if story.side == "blue" else (100 - y, 100 - x)
                title = Message.listing([game, Message.verbatim(clock(death.timestamp_ms)), death.zone_name])
                dots.append(DeathDot(round(x, 1), round(100 - y, 1), death.kind, title))
    if shown := dots[:MOST_DOTS]:
        kinds = {dot.kind for dot in shown}
        yield DeathMap(shown, {kind: death_kind_name(kind) for kind in DEATH_KINDS if kind in kinds})


def death_times(analysis: Analysis) -> Iterator[Charts]:
    if any(buckets := analysis.summary.death_buckets or []):
        chart = pygal.Bar(**PYGAL_OPTIONS, max_scale=5, min_scale=2, order_min=0, truncate_label=-1)
        chart.x_labels = [f"{5 * (at + 1)}" for at in range(len(buckets))]
        chart.add("", buckets)
        yield Charts([Chart(say("chart-buckets"), _svg(chart))])


def laning(analysis: Analysis) -> list[Charts]:
    drawn = [*_metrics_by_game(analysis), *_gold_lead_by_minute(analysis)]
    return [Charts(drawn)] if drawn else []


def _metrics_by_game(analysis: Analysis) -> Iterator[Chart]:
    assessment = analysis.assessment
    standings = {standing.metric: standing for standing in assessment.standings}
    first = [assessment.to_work_on.metric] if assessment.to_work_on else []
    for name in dict.fromkeys([*first, "cs_at_10", "gold_diff_at_15"]):
        if (standing := standings.get(name)) and standing.games > 1:
            games = [analysis.game(match_id) for match_id in reversed(standing.match_ids)]
            values = {f"#{game.number}": game.metrics[name] or 0 for game in games}
            svg = _metric_svg(METRICS[name], values, [standing.baseline])
            yield Chart(say("chart-by_game", label=METRICS[name].label.capitalized), svg)


def _gold_lead_by_minute(analysis: Analysis) -> Iterator[Chart]:
    leads = defaultdict(list)
    for story in analysis.stories.values():
        if analysis.game(story.match_id).role == analysis.assessment.role:
            for minute in story.lane:
                if minute.gold_diff is not None and (minute.minute <= LANE_MINUTES or analysis.single_game):
                    leads[minute.minute].append(minute.gold_diff)
    if len(leads) > 1:
        points = [(minute, round(fmean(gold))) for minute, gold in sorted(leads.items())]
        labels = [(minute, str(minute)) for minute, _ in points if minute % 5 == 0]
        title = say("chart-lane_lead" if analysis.single_game else "chart-mean_lane_lead")
        yield Chart(title, _line_svg(points, labels, [0]))


def goal_progress(analysis: Analysis) -> list[Charts]:
    drawn = []
    for progress in (progress for progress in analysis.progress if progress.values):
        goal, metric = progress.goal, METRICS[progress.goal.metric]
        values = {str(games): value for games, value in enumerate([goal.baseline, *progress.values])}
        svg = _metric_svg(metric, values, [goal.baseline, goal.target])
        remarks = []
        if progress.low is not None and progress.high is not None:
            low, high, expected = map(metric.shown, (progress.low, progress.high, goal.expected))
            remarks.append(say("chart-interval", low=low, high=high, expected=expected))
        drawn.append(Chart(say("chart-progress", label=metric.label.capitalized), svg, remarks=remarks))
    return [Charts(drawn)] if drawn else []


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
    return _svg(chart)


def _metric_svg(metric: Metric, values: dict[str, float], levels: Sequence[float]) -> str:
    """`values` has one figure for each game, under its label on the x axis."""
    scale = 100 if metric.unit is Unit.SHARE else 1
    points = list(enumerate(scale * value for value in values.values()))
    labels = list(enumerate(values))[:: len(values) // AXIS_LABELS + 1]
    return _line_svg(points, labels, [scale * level for level in levels])


def _line_svg(
    points: Sequence[tuple[float, float]], labels: Sequence[tuple[float, str]], levels: Sequence[float]
) -> str:
    """Each of `levels`, such as a baseline or a target, is drawn as a horizontal line."""
    chart = pygal.XY(**PYGAL_OPTIONS, max_scale=5, min_scale=2, value_formatter=lambda value: f"{value:g}")
    chart.x_labels = [{"value": at, "label": label} for at, label in labels]
    chart.add("", list(points), show_dots=len(points) <= 40)
    ends = min(x for x, _ in points), max(x for x, _ in points)
    for level in levels:
        chart.add("", [(end, level) for end in ends])
    return _svg(chart).replace('class="pygal-chart"', 'class="pygal-chart levels"')


def _svg(chart: Any) -> str:
    return UNUSED_MARKUP.sub("", chart.render(is_unicode=True))
