"""The player against their peers: every habit's standing, and those that stand out."""

from collections.abc import Iterator, Sequence

from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Finding, Standing
from riftcoach_assets.analysis.findings import FEWEST_GAMES, peers_name
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.blocks.kinds import Block, PercentileBar, PercentileBars
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.claims.comparisons import against_peers
from riftcoach_assets.gate.statements import Evidence, note_on
from riftcoach_assets.gate.units import Unit, show
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

FINDINGS_SHOWN = 3
# A smaller effect on the win rate would print as zero.
SMALLEST_EFFECT = 0.001


def wording_of(standing: Standing) -> dict[str, object]:
    metric = METRICS[standing.metric]
    return {
        "against": "opponent" if metric.is_lead else "peers",
        "label": metric.label,
        "role": role_name(standing.role),
        "value": metric.shown(standing.value),
        "baseline": metric.shown(standing.baseline),
        "peers": peers_name(standing.role),
    }


def resting_on(standing: Standing, sentence: Message, note: Evidence | None = None) -> Answer:
    figures = standing.value, standing.low, standing.high
    return Answer(sentence, standing.match_ids, *figures, note=note.id if note else None)


def _findings(subject: Subject, findings: Sequence[Finding]) -> Iterator[Answer]:
    champions = {split.champion_id: split.champion for split in subject.analysis.summary.champions}
    for finding in findings[:FINDINGS_SHOWN]:
        low, high = (METRICS[finding.metric].shown(bound or 0) for bound in (finding.low, finding.high))
        played = [champions[id] for id in finding.champion_ids if id in champions]
        has_effect = abs(finding.effect) >= SMALLEST_EFFECT and not finding.lead
        sentence = sentences(
            say("conclusions-finding", **wording_of(finding), low=low, high=high),
            say("conclusions-effect", effect=show(abs(finding.effect), Unit.POINTS, 1))
            if has_effect
            else None,
            say("conclusions-champion_pool", champions=Message.series(played)) if played else None,
        )
        yield resting_on(
            finding, sentence, note_on(finding.metric, subject.notes) if finding.kind == "weakness" else None
        )


def _lead(subject: Subject) -> Iterator[Answer]:
    lead = subject.analysis.assessment.lead
    return _findings(subject, [lead] if lead else [])


def _every_standing(subject: Subject) -> Iterator[Answer]:
    assessment = subject.analysis.assessment
    clear = {finding.metric for finding in assessment.findings}
    for standing in sorted(assessment.standings, key=lambda standing: standing.percentile):
        is_better = METRICS[standing.metric].sign * (standing.value - standing.baseline) > 0
        sureness = (
            "clear" if standing.metric in clear else "few" if standing.games < FEWEST_GAMES else "chance"
        )
        verdict = say("conclusions-better" if is_better else "conclusions-poorer", sureness=sureness)
        wording = wording_of(standing)
        yield against_peers(
            standing, say("claim-level") if wording["value"] == wording["baseline"] else verdict
        )


def _bars(subject: Subject) -> Iterator[Block]:
    assessment = subject.analysis.assessment
    if not assessment.standings:
        return
    cohort = assessment.cohorts[0]
    yield say("table-cohort", **dict(cohort) | {"role": role_name(cohort.role)})
    tones = {found.metric: "lead" if found.lead else found.kind for found in assessment.findings_and_lead}
    bars = []
    for standing in sorted(assessment.standings, key=lambda standing: standing.percentile):
        metric, tone = METRICS[standing.metric], tones.get(standing.metric, "")
        figures = metric.shown(standing.value), metric.shown(standing.baseline), round(standing.percentile)
        bars.append(PercentileBar(metric.label.capitalized, *figures, tone, tone and say(f"table-{tone}")))
    yield PercentileBars(headings("metric", "you", "others", "percentile"), bars)
    if (finding := assessment.to_work_on) and finding.other_roles:
        metric = METRICS[finding.metric]
        rows = [
            (
                role_name(standing.role),
                metric.label,
                metric.shown(standing.value),
                metric.shown(standing.baseline),
            )
            for standing in (finding, *finding.other_roles)
        ]
        yield from table_of(headings("role", "metric", "you", "others"), rows)


STANDINGS = Insight("standings", spare_claims=_every_standing, blocks=_bars)
WEAKNESSES = Insight("weaknesses", lambda subject: _findings(subject, subject.analysis.assessment.weaknesses))
LEAD = Insight("lead", _lead)
STRENGTHS = Insight("strengths", lambda subject: _findings(subject, subject.analysis.assessment.strengths))
