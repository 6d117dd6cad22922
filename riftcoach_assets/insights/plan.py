"""How far each goal of the player's plan has come."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.progress import GoalProgress
from riftcoach_assets.blocks.charts import metric_svg
from riftcoach_assets.blocks.kinds import Chart, Charts
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS


def progress_told(progress: GoalProgress) -> Answer:
    goal, metric = progress.goal, METRICS[progress.goal.metric]
    if progress.value is None:
        return Answer(say("conclusions-plan_waiting", label=metric.label))
    figures = say(
        "conclusions-plan_figures",
        label=metric.label,
        value=metric.signed(progress.value),
        count=len(progress.values),
        baseline=metric.signed(goal.baseline),
        target=metric.signed(goal.target),
    )
    sentence = sentences(figures, *_standing(progress, progress.value))
    return Answer(sentence, progress.match_ids, progress.value, progress.low, progress.high)


def _standing(progress: GoalProgress, value: float) -> Iterator[Message]:
    """How far the goal has come, and then how sure that is."""
    goal, metric = progress.goal, METRICS[progress.goal.metric]
    if progress.new_season:
        yield say("conclusions-plan_new_season")
        return
    if progress.luck is None:
        yield say("conclusions-plan_too_early", games=FEWEST_GAMES)
        return
    distance = goal.target - goal.baseline
    share = (value - goal.baseline) / distance if distance else 0
    if progress.reached:
        yield say("conclusions-plan_reached")
    elif share > 0:
        yield say("conclusions-plan_on_the_way", share=percent(min(share, 0.99)))
    if progress.verdict != "no_clear_change":
        yield say(f"conclusions-plan_{progress.verdict}", label=metric.label)
    elif progress.reached or share > 0:
        yield say(
            "conclusions-plan_luck", chance=percent(max(progress.luck, 0.01)), games=len(progress.values)
        )
    else:
        yield say("conclusions-plan_no_clear_change")


def progress_chart(progress: GoalProgress) -> Chart:
    goal, metric = progress.goal, METRICS[progress.goal.metric]
    values = [(str(games), value) for games, value in enumerate([goal.baseline, *progress.values])]
    remarks = []
    if progress.low is not None and progress.high is not None:
        low, high, expected = map(metric.shown, (progress.low, progress.high, goal.expected))
        remarks.append(say("chart-interval", low=low, high=high, expected=expected))
    svg = metric_svg(metric, values, [goal.baseline, goal.target])
    return Chart(metric.label.capitalized, svg, say("chart-progress"), remarks)


def blocks(subject: Subject) -> list[Charts]:
    drawn = [progress_chart(progress) for progress in subject.analysis.progress if progress.values]
    return [Charts(drawn)] if drawn else []


PROGRESS = Insight("progress", lambda subject: map(progress_told, subject.analysis.progress), blocks=blocks)
