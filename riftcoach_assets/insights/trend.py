"""The reviewed games against the player's earlier ones."""

from collections.abc import Iterator

from resources.messages import say
from riftcoach_assets.analysis.assessment import Assessment, Trend
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

CHANGES_SHOWN = 3
# A trend's margin allows for the many habits tried. This share of it is about the margin for a single one.
NOTABLE = 0.7


def changes(assessment: Assessment) -> list[Trend]:
    """The clear changes or, with none, the largest move if it would be clear by itself."""
    trends = assessment.trends
    clear = [trend for trend in trends if trend.verdict != "no_clear_change"]
    moved = [t for t in trends[:1] if abs(t.now - t.earlier) >= NOTABLE * (t.high - t.low) / 2]
    return [*clear, *(trend for trend in trends if trend.with_champions)] or moved


def headline_change(assessment: Assessment) -> list[Trend]:
    """The verdict tells the first change, unless it is only a possible improvement."""
    return [
        t
        for t in changes(assessment)[:1]
        if t.verdict == "improved" or METRICS[t.metric].sign * (t.now - t.earlier) < 0
    ]


def claims(subject: Subject) -> Iterator[Answer]:
    assessment = subject.analysis.assessment
    trends, changed = assessment.trends, changes(assessment)
    untold = changed[len(headline_change(assessment)) :]
    yield from (change_of(trend, subject) for trend in untold[:CHANGES_SHOWN])
    if trends and not changed:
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
