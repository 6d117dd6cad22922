"""Tying each figure of a sentence to a fact: the right value, of the metric named, for the games named."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from riftcoach_assets.coaching.claims.claim import Claim
from riftcoach_assets.coaching.claims.ledger import Entry
from riftcoach_assets.coaching.claims.scopes import is_of_scope
from riftcoach_assets.coaching.claims.topics import has_value, is_of_metric, is_of_statistic, topics_of
from riftcoach_assets.gate.facts import Fact, Unit


@dataclass(frozen=True)
class FigureMatch:
    claim: Claim
    entries: list[Entry]
    """Those that bear the figure out."""
    fault: str | None


def match_figures(claims: Sequence[Claim]) -> list[FigureMatch]:
    fitting = [list(_of_its_metric(claim, partial(has_value, claim))) for claim in claims]
    alone = [
        [e for e in found if is_of_scope(c, e, paired=False)]
        for c, found in zip(claims, fitting, strict=True)
    ]
    sure = {
        entry.metric
        for entries in alone
        for entry in entries
        if entry.statistic == "value" and entry.metric != "games"
    }
    matches = []
    for claim, found, entries in zip(claims, fitting, alone, strict=True):
        rivals = (entry for entry in found if entry.metric in sure and "game" not in entry.within)
        entries = entries or [entry for entry in rivals if is_of_scope(claim, entry, paired=True)]
        matches.append(FigureMatch(claim, entries, None if entries else _fault(claim, found)))
    return matches


def _of_its_metric(claim: Claim, wanted: Callable[[Entry], bool]) -> Iterator[Entry]:
    ledger, topics = claim.ledger, topics_of(claim)
    entries = (entry for topic in topics for entry in ledger.by_topic.get(topic, ()))
    # With no topic named, a figure must be one that is unlikely to fit a fact by chance.
    if not topics and (claim.figure.size >= 100 * claim.figure.step or claim.figure.unit is Unit.SHARE):
        entries = (entry for entry in ledger.entries if entry.statistic in ("value", "before", "after"))
    yield from (e for e in entries if wanted(e) and is_of_metric(claim, e) and is_of_statistic(claim, e))
    if "games" in topics:
        # "Over 18 games" may be how many had the metric, or how many the cohort has.
        named = (entry for topic in claim.anywhere("topic") for entry in ledger.by_topic.get(topic, ()))
        pooled = (entry for entry in named if entry.statistic == "value" and "game" not in entry.within)
        yield from filter(
            wanted, (replace(e, metric="games", value=e.fact.sample_size, unit=Unit.NUMBER) for e in pooled)
        )


def _fault(claim: Claim, fitting: list[Entry]) -> str:
    if any("game" not in entry.within or claim.reading.of("game") for entry in fitting):
        return "scope"
    pooled = (entry for entry in claim.ledger.entries if not entry.within)
    return (
        "metric" if claim.figure.step < 1 and any(has_value(claim, entry) for entry in pooled) else "number"
    )


def meant_by(claim: Claim) -> Fact | None:
    """The fact that the words describe, whatever the figure, when they describe just one."""
    meant = [
        entry.fact
        for entry in _of_its_metric(claim, lambda entry: entry.statistic == "value")
        if (entry.statistic, entry.metric, entry.unit) == ("value", entry.fact.metric, claim.figure.unit)
        and is_of_scope(claim, entry, paired=False)
    ]
    return meant[0] if len({fact.metric for fact in meant}) == 1 and len(meant) <= 2 else None
