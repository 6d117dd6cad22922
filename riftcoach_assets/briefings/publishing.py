"""From a briefing's facts, through the gate, to its sealed files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import dagster as dg
from pydantic import Field

from resources.artifacts import Artifacts
from resources.messages import Lang
from resources.web_address import web_address
from riftcoach_assets.briefings.stored import LISTING, Kind, Listing, StoredBriefing, briefing_named
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.loop import Gate
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Dossier, Evidence
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.page import Page
from riftcoach_assets.reports.rendering import html_report, markdown_report
from riftcoach_assets.reviews.index import began_at
from riftcoach_assets.reviews.stored import HTML, MARKDOWN, seal
from riftcoach_assets.runs.outputs import RunFolder


class BriefingOptions(dg.Config):
    id: str | None = Field(default=None, description="The report's id. Default: a new one.")
    lang: str | None = Field(default=None, description="en or zh.")
    offline: bool = Field(default=False, description="Use stored games only.")


@dataclass
class Briefing[Asked: BriefingOptions](RunFolder):
    """The briefing that a run is making."""

    kind: Kind
    id: str
    asked: Asked

    @cached_property
    def stored(self) -> StoredBriefing:
        return briefing_named(self.home.artifacts, self.home.settings.owner, self.kind, self.id)

    @property
    def lang(self) -> Lang:
        return cast("Lang", self.asked.lang or self.home.settings.review_lang)

    @property
    def offline(self) -> bool:
        return self.asked.offline or self.home.settings.offline

    def files_for(self, asset: str) -> Artifacts:
        return self.stored.files

    def publish(
        self, assignment: Assignment, page_of: Callable[[Decision], Page[Any]], **listed: Any
    ) -> dg.MaterializeResult[None]:
        """The run's log gets no name, so `listed` and the text stay in the files."""
        gate, files = Gate(assignment, self.home.settings), self.stored.files
        evaluation = gate.evaluate(draft := gate.write())
        decision = gate.decide(evaluation)
        outputs = {"coach_draft": draft, "evaluation_scores": evaluation, "final_report": decision}
        for name, output in (outputs | {"evidence": assignment.dossier}).items():
            self.save(name, output)
        page, ending = page_of(decision), decision.model_dump(include={"status", "writer"})
        files.create(MARKDOWN, markdown_report(page).encode())
        files.create(HTML, html_report(page, Addresses(is_a_file=True)).encode())
        listing = Listing(
            id=self.id, kind=self.kind, created_at=began_at(self.id), lang=page.lang, **ending, **listed
        )
        files.create(LISTING, listing.model_dump_json().encode())
        seal(files, review_id=self.id, parent_id=None, **ending)
        url = dg.MetadataValue.url(web_address(self.home.settings, f"/reports/{self.kind}/{self.id}"))
        check = dg.AssetCheckResult(passed=evaluation.passed, severity=dg.AssetCheckSeverity.WARN)
        return dg.MaterializeResult(metadata=ending | {"report_url": url}, check_results=[check])


def draft_check(asset: str) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec("draft_passes", asset=asset, description="If not, the template takes over.")


def dossier_from[About](
    insights: Sequence[Insight[About]], subject: About, lang: Lang, notes: Sequence[Evidence] = ()
) -> Dossier:
    template = {
        each.name: tuple(answer.statement(lang) for answer in each.claims(subject)) for each in insights
    }
    return Dossier(lang=lang, template=template, evidence=tuple(notes))
