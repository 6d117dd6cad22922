"""The reviewed games against the player's earlier ones."""

from collections.abc import Iterator

from resources.messages import say
from riftcoach_assets.analysis.assessment import Assessment, Trend
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

CHANGES_SHOWN = 3


def clear_changes(assessment: Assessment) -> list[Trend]:
    return [trend for trend in assessment.trends if trend.verdict != "no_clear_change"]


def claims(subject: Subject) -> Iterator[Answer]:
    """The verdict tells the first clear change."""
    assessment = subject.analysis.assessment
    trends, changed = assessment.trends, clear_changes(assessment)
    moved = [*changed[1:], *(trend for trend in trends if trend.with_champions)]
    yield from (change_of(trend, subject) for trend in moved[:CHANGES_SHOWN])
    if trends and not (changed or moved):
        earlier = max((trend.earlier_match_ids for trend in trends), key=len)
        yield Answer(say("conclusions-steady", games=len(earlier), role=role_name(trends[0].role)), earlier)


def spare_claims(subject: Subject) -> Iterator[Answer]:
    return (change_of(trend, subject) for trend in subject.analysis.assessment.trends)


def change_of(trend: Trend, subject: Subject) -> Answer:
    metric = METRICS[trend.metric]
    standings = subject.analysis.assessment.standings
    now = next((standing.match_ids for standing in standings if standing.metric == metric.name), [])
    sentence = say(
        "conclusions-with_champions" if trend.with_champions else f"conclusions-{trend.verdict}",
        role=role_name(trend.role),
        label=metric.label,
        earlier=metric.signed(trend.earlier),
        now=metric.signed(trend.now),
        games=trend.earlier_games,
    )
    return Answer(sentence, [*now, *trend.earlier_match_ids], trend.now)


TREND = Insight("trend", claims, spare_claims)
