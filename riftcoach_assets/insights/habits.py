"""The player against their peers: every habit's standing, and those that stand out."""

from collections.abc import Iterator, Sequence

from resources.messages import Message, has_message, say
from riftcoach_assets.analysis.assessment import Finding, Standing
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.findings import peers_name
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.blocks.kinds import Block, PercentileBar, PercentileBars
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.claims.comparisons import against_peers
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

FINDINGS_SHOWN = 3
# In standard deviations between games. A smaller shift for the player's champions is not worth a figure.
SMALLEST_SHIFT = 0.1


def wording_of(standing: Standing) -> dict[str, object]:
    metric = METRICS[standing.metric]
    value = abs(standing.value) if metric.is_lead else standing.value
    return {
        "against": "peers" if not metric.is_lead else "behind" if standing.value < 0 else "ahead",
        "label": metric.label,
        "role": role_name(standing.role),
        "value": metric.shown(value, one_game=standing.games == 1),
        "baseline": metric.shown(standing.baseline),
        "peers": peers_name(standing.role),
    }


def resting_on(standing: Standing, sentence: Message, note: Evidence | None = None) -> Answer:
    figures = standing.value, standing.low, standing.high
    return Answer(sentence, standing.match_ids, *figures, note=note.id if note else None)


def advice_for(metric: str | None) -> Message | None:
    """What to do about a habit, in a few words."""
    return say(f"advice-{metric}") if has_message(f"advice-{metric}") else None


def gap_of(standing: Standing) -> Message:
    metric, shift = METRICS[standing.metric], standing.champion_shift
    par = metric.signed(metric.bounded(standing.baseline + shift))
    is_told = abs(shift) >= SMALLEST_SHIFT * standing.cohort_sd and par != metric.signed(standing.baseline)
    return sentences(
        say("conclusions-finding", **wording_of(standing)),
        say(f"meaning-{metric.name}") if has_message(f"meaning-{metric.name}") else None,
        say("conclusions-on_champions", par=par) if is_told else None,
    )


def _findings(findings: Sequence[Finding]) -> Iterator[Answer]:
    return (resting_on(finding, gap_of(finding)) for finding in findings[:FINDINGS_SHOWN])


def _other_weaknesses(subject: Subject) -> Iterator[Answer]:
    assessment = subject.analysis.assessment
    return _findings(assessment.to_improve[max(len(assessment.priorities), 1) :])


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


def _percentile_shown(standing: Standing) -> int | None:
    """A few extreme games can put a mean on the other side of par from most of the games."""
    metric, percentile = METRICS[standing.metric], round(standing.percentile)
    gap = metric.sign * (metric.rounded(standing.value) - metric.rounded(standing.baseline))
    return None if gap * (percentile - 50) < 0 else percentile


def _bars(subject: Subject) -> Iterator[Block]:
    assessment = subject.analysis.assessment
    if not assessment.standings:
        return
    cohort = assessment.cohorts[0]
    yield say("table-cohort", **dict(cohort) | {"role": role_name(cohort.role)})
    tones: dict[str, str] = {finding.metric: finding.kind for finding in assessment.findings}
    tones |= {priority.metric: "priority" for priority in assessment.priorities}
    bars = []
    for standing in sorted(assessment.standings, key=lambda standing: standing.percentile):
        metric, tone = METRICS[standing.metric], tones.get(standing.metric, "")
        figures = (
            metric.signed(standing.value, one_game=standing.games == 1),
            metric.shown(standing.baseline),
            _percentile_shown(standing),
        )
        bars.append(PercentileBar(metric.label.capitalized, *figures, tone, tone and say(f"table-{tone}")))
    yield PercentileBars(headings("metric", "you", "others", "percentile"), bars)
    if any(bar.percentile is None for bar in bars):
        yield say("table-mixed_meaning")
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
WEAKNESSES = Insight("weaknesses", _other_weaknesses, is_a_list=True)
STRENGTHS = Insight(
    "strengths", lambda subject: _findings(subject.analysis.assessment.strengths), is_a_list=True
)
