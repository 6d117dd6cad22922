"""How far each goal of the player's plan has come."""

from collections.abc import Iterator

from resources.messages import say
from riftcoach_assets.blocks.charts import metric_svg
from riftcoach_assets.blocks.kinds import Chart, Charts
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS


def claims(subject: Subject) -> Iterator[Answer]:
    for progress in subject.analysis.progress:
        goal, metric = progress.goal, METRICS[progress.goal.metric]
        if progress.value is None:
            yield Answer(say("conclusions-plan_waiting", label=metric.label))
            continue
        figures = say(
            "conclusions-plan_figures",
            label=metric.label,
            value=metric.shown(progress.value),
            count=len(progress.values),
            baseline=metric.shown(goal.baseline),
            target=metric.shown(goal.target),
        )
        verdict = "new_season" if progress.new_season else progress.verdict
        sentence = sentences(figures, say(f"conclusions-plan_{verdict}", label=metric.label))
        yield Answer(sentence, progress.match_ids, progress.value, progress.low, progress.high)


def blocks(subject: Subject) -> list[Charts]:
    drawn = []
    for progress in (progress for progress in subject.analysis.progress if progress.values):
        goal, metric = progress.goal, METRICS[progress.goal.metric]
        values = {str(games): value for games, value in enumerate([goal.baseline, *progress.values])}
        svg = metric_svg(metric, values, [goal.baseline, goal.target])
        remarks = []
        if progress.low is not None and progress.high is not None:
            low, high, expected = map(metric.shown, (progress.low, progress.high, goal.expected))
            remarks.append(say("chart-interval", low=low, high=high, expected=expected))
        drawn.append(Chart(say("chart-progress", label=metric.label.capitalized), svg, remarks=remarks))
    return [Charts(drawn)] if drawn else []


PROGRESS = Insight("progress", claims, blocks=blocks)
