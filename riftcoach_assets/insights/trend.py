"""The reviewed games against the player's earlier ones."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Trend
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

CHANGES_SHOWN = 3


def claims(subject: Subject) -> Iterator[Answer]:
    trends = subject.analysis.assessment.trends
    changed = [trend for trend in trends if trend.verdict != "no_clear_change"]
    yield from (_change(trend, subject) for trend in changed[:CHANGES_SHOWN])
    if trends and not changed:
        earlier = max((trend.earlier_match_ids for trend in trends), key=len)
        yield Answer(say("conclusions-steady", games=len(earlier), role=_role(trends[0], subject)), earlier)


def spare_claims(subject: Subject) -> Iterator[Answer]:
    return (_change(trend, subject) for trend in subject.analysis.assessment.trends)


def _change(trend: Trend, subject: Subject) -> Answer:
    metric = METRICS[trend.metric]
    figures = {"label": metric.label, "earlier": metric.shown(trend.earlier), "now": metric.shown(trend.now)}
    standings = subject.analysis.assessment.standings
    now = next((standing.match_ids for standing in standings if standing.metric == metric.name), [])
    sentence = say(f"conclusions-{trend.verdict}", role=_role(trend, subject), **figures)
    return Answer(sentence, [*now, *trend.earlier_match_ids], trend.now)


def _role(trend: Trend, subject: Subject) -> Message:
    """A review of one champion is compared with earlier games on that champion alone."""
    role, [first, *others] = role_name(trend.role), subject.analysis.summary.champions
    if subject.analysis.narrowed_to and not others:
        return say("conclusions-role_on", role=role, champion=first.champion)
    return role


TREND = Insight("trend", claims, spare_claims)
