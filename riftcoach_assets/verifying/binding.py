"""Matches each figure of a sentence to a fact with that value, for the metric and the games named."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.claim import Claim
from riftcoach_assets.verifying.fact_types import Fact
from riftcoach_assets.verifying.ledger import Entry
from riftcoach_assets.verifying.scopes import is_of_scope
from riftcoach_assets.verifying.topics import has_value, is_of_metric, is_of_statistic, topics_of


class FigureMatch(NamedTuple):
    claim: Claim
    entries: list[Entry]
    """These ledger entries confirm the figure. When there are none, `fault` says what is wrong."""
    fault: str | None


def match_figures(claims: Sequence[Claim]) -> list[FigureMatch]:
    candidates = [list(_entries_of_metric(claim, partial(has_value, claim))) for claim in claims]
    in_scope = [
        [e for e in found if is_of_scope(c, e, paired=False)]
        for c, found in zip(claims, candidates, strict=True)
    ]
    matched_metrics = {
        entry.metric
        for entries in in_scope
        for entry in entries
        if entry.statistic == "value" and entry.metric != "games"
    }
    # The second figure of "1.75 against 1.43" may borrow the metric that the first one matched.
    matches = []
    for claim, found, entries in zip(claims, candidates, in_scope, strict=True):
        rivals = (entry for entry in found if entry.metric in matched_metrics and "game" not in entry.within)
        entries = entries or [entry for entry in rivals if is_of_scope(claim, entry, paired=True)]
        matches.append(FigureMatch(claim, entries, None if entries else _fault_kind(claim, found)))
    return matches


def _entries_of_metric(claim: Claim, wanted: Callable[[Entry], bool]) -> Iterator[Entry]:
    ledger, topics = claim.ledger, topics_of(claim)
    entries = (entry for topic in topics for entry in ledger.by_topic.get(topic, ()))
    # With no topic named, a figure must be one that is unlikely to fit a fact by chance.
    if not topics and (claim.figure.size >= 100 * claim.figure.step or claim.figure.unit is Unit.SHARE):
        entries = (entry for entry in ledger.entries if entry.statistic in ("value", "before", "after"))
    yield from (e for e in entries if wanted(e) and is_of_metric(claim, e) and is_of_statistic(claim, e))
    if "games" in topics:
        # "Over 18 games" may count the games that had the metric, or the cohort's games.
        named = (entry for topic in claim.anywhere("topic") for entry in ledger.by_topic.get(topic, ()))
        pooled = (entry for entry in named if entry.statistic == "value" and "game" not in entry.within)
        yield from filter(
            wanted, (replace(e, metric="games", value=e.fact.sample_size, unit=Unit.NUMBER) for e in pooled)
        )


def _fault_kind(claim: Claim, candidates: list[Entry]) -> str:
    if any("game" not in entry.within or claim.sentence.of("game") for entry in candidates):
        return "scope"
    pooled = (entry for entry in claim.ledger.entries if not entry.within)
    return (
        "metric" if claim.figure.step < 1 and any(has_value(claim, entry) for entry in pooled) else "number"
    )


def described_fact(claim: Claim) -> Fact | None:
    """The fact that the words describe, whatever the figure, when they describe just one."""
    described = [
        entry.fact
        for entry in _entries_of_metric(claim, lambda entry: entry.statistic == "value")
        if (entry.statistic, entry.metric, entry.unit) == ("value", entry.fact.metric, claim.figure.unit)
        and is_of_scope(claim, entry, paired=False)
    ]
    return described[0] if len({fact.metric for fact in described}) == 1 and len(described) <= 2 else None
