"""What a list of reviews shows without opening each."""

from typing import Self

from pydantic import BaseModel

from resources.messages import Lang
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.gate.statements import Prose, paragraph


class Headline(BaseModel):
    games: int
    wins: int
    role: str | None = None
    verdict: str
    to_work_on: str | None = None
    is_lead: bool = False
    is_narrowed: bool = False
    """It is of one champion, role or period, and so not of the player's form."""

    @classmethod
    def of(cls, analysis: Analysis, prose: Prose, lang: Lang) -> Self:
        summary, finding = analysis.summary, analysis.assessment.to_work_on
        return cls(
            games=summary.games,
            wins=summary.wins,
            role=analysis.assessment.role,
            verdict=paragraph(prose.sections["verdict"], lang),
            to_work_on=finding.metric if finding else None,
            is_lead=bool(finding and finding.lead),
            is_narrowed=bool(analysis.narrowed_to),
        )
