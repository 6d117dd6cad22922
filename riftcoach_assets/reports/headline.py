"""What a list of reviews shows without opening each."""

from typing import Self

from pydantic import BaseModel

from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import record_name
from riftcoach_assets.gate.statements import Prose, paragraph
from riftcoach_assets.metrics.registry import METRICS

RESULTS_KEPT = 10


class Headline(BaseModel):
    games: int
    wins: int
    role: str | None = None
    verdict: str
    to_work_on: str | None = None
    is_lead: bool = False
    is_narrowed: bool = False
    """It is of one champion, role or period, and so not of the player's form."""
    queue_id: int | None = None
    """This is null in a headline that was stored without it and the fields below."""
    value: float | None = None
    baseline: float | None = None
    """The player's and their peers' figures in what there is to work on."""
    results: list[bool] = []
    """Whether each of the newest games was won, the newest first."""
    declining: str | None = None
    """A metric that is clearly worse than in the player's earlier games."""
    champion: Message | None = None
    champion_id: int | None = None
    """The most played."""

    @classmethod
    def of(cls, analysis: Analysis, prose: Prose, lang: Lang) -> Self:
        summary, assessment = analysis.summary, analysis.assessment
        finding = assessment.to_work_on
        return cls(
            games=summary.games,
            wins=summary.wins,
            role=assessment.role,
            verdict=paragraph(prose.sections["verdict"], lang),
            to_work_on=finding.metric if finding else None,
            is_lead=bool(finding and finding.lead),
            is_narrowed=bool(analysis.narrowed_to),
            queue_id=summary.queue_id,
            value=finding.value if finding else None,
            baseline=finding.baseline if finding else None,
            results=[game.win for game in summary.counted[:RESULTS_KEPT]],
            declining=next((trend.metric for trend in assessment.trends if trend.verdict == "worse"), None),
            champion=summary.champions[0].champion,
            champion_id=summary.champions[0].champion_id,
        )

    @property
    def record(self) -> Message:
        return record_name(self.wins, self.games)

    @property
    def priority(self) -> Message | None:
        if not (metric := METRICS.get(self.to_work_on or "")):
            return None
        if self.value is None or self.baseline is None:
            return metric.label.capitalized
        figures = {"label": metric.label.capitalized, "value": metric.signed(self.value)}
        if metric.is_lead:
            return say("roster_page-lead", **figures)
        return say("roster_page-priority", **figures, baseline=metric.shown(self.baseline))
