"""What a report says, in its language and in reading order. Markdown and HTML only lay it out."""

from dataclasses import dataclass

from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.insights.analysis import Analysis


@dataclass(frozen=True)
class Page:
    review_id: str
    decision: Decision
    analysis: Analysis
    dossier: Dossier

    @property
    def verdict(self) -> str:
        assert self.decision.prose
        gap = "" if self.dossier.lang == "zh" else " "
        return gap.join(sentence.text for sentence in self.decision.prose.sections["verdict"])


def page_of(review_id: str, decision: Decision, analysis: Analysis, dossier: Dossier) -> Page:
    return Page(review_id, decision, analysis, dossier)
