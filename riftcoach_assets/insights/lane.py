"""The lane: its figures in one game, and its course over several."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from resources.messages import say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.findings import peers_name
from riftcoach_assets.blocks.charts import line_svg, metric_svg
from riftcoach_assets.blocks.kinds import Chart, Charts
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.claims.figures import Figure
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

LANE_METRICS = ("cs_at_10", "gold_diff_at_15", "cs_diff_at_15", "xp_diff_at_15")
LANE_MINUTES = 20


def _figures(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    [game] = analysis.summary.counted
    standings = {standing.metric: standing for standing in analysis.assessment.standings}
    for metric in (METRICS[name] for name in LANE_METRICS if analysis.summary.on_the_rift):
        if (value := game.metrics[metric.name]) is None or game.role not in metric.roles:
            continue
        own = {"label": metric.label, "value": metric.signed(value, one_game=True)}
        sentence = say("conclusions-lane_figure", **own)
        if (standing := standings.get(metric.name)) and not metric.is_lead:
            peers = {"baseline": metric.shown(standing.baseline), "peers": peers_name(standing.role)}
            sentence = say("conclusions-lane_against", **own, **peers)
        yield Answer(sentence, [game.match_id], value)


def _results_by_lead(subject: Subject) -> list[Answer]:
    return subject.answers(Figure(by="lane"))


def _charts(subject: Subject) -> list[Charts]:
    drawn = [*_metrics_by_game(subject.analysis), *_gold_lead_by_minute(subject.analysis)]
    return [Charts(drawn)] if drawn else []


def _metrics_by_game(analysis: Analysis) -> Iterator[Chart]:
    assessment = analysis.assessment
    standings = {standing.metric: standing for standing in assessment.standings}
    first = [assessment.to_work_on.metric] if assessment.to_work_on else []
    for name in dict.fromkeys([*first, "cs_at_10", "gold_diff_at_15"]):
        if (standing := standings.get(name)) and standing.games > 1:
            games = [analysis.game(match_id) for match_id in reversed(standing.match_ids)]
            values = [(f"{game.started_at.astimezone():%m-%d}", game.metrics[name] or 0) for game in games]
            svg = metric_svg(METRICS[name], values, [standing.baseline])
            axis = say("chart-days_level" if METRICS[name].is_lead else "chart-days")
            yield Chart(METRICS[name].label.capitalized, svg, axis)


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
        yield Chart(title, line_svg(points, labels, [0]), say("chart-minutes"))


LANE = Insight("lane", _figures, blocks=_charts, is_a_list=True)
OVER_TIME = Insight("over_time", spare_claims=_results_by_lead, blocks=_charts, html_only=True)
