"""Reading back what a review left in the lake."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import BaseModel

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.text import Lang, Phrasebook
from riftcoach_assets.coaching.verifier import anti_patterns, verify
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision, Evaluation
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.memory.reviews import WENT_OUT, ReviewEntry
from riftcoach_assets.reports.manifest import MANIFEST, broken_files, manifest_of

say = Phrasebook(__file__)

MARKDOWN = "report.md"
HTML = "report.html"
Output = TypeVar("Output", bound=BaseModel)


@dataclass(frozen=True)
class StoredReview:
    entry: ReviewEntry
    artifacts: Artifacts

    @cached_property
    def analysis(self) -> Analysis:
        return self._output("player_facts", Analysis)

    @cached_property
    def dossier(self) -> Dossier:
        return self._output("evidence", Dossier)

    @cached_property
    def evaluation(self) -> Evaluation:
        return self._output("evaluation_scores", Evaluation)

    @cached_property
    def decision(self) -> Decision:
        return self._output("final_report", Decision)

    @property
    def went_out(self) -> bool:
        return self.entry.status in WENT_OUT

    @property
    def damaged_file(self) -> str | None:
        """Where the first file is that is missing, unreadable or changed."""
        files = self.entry.files(self.artifacts)
        name = next(broken_files(files), None)
        return name and files.location(name)

    @property
    def markdown(self) -> str | None:
        return self._read(MARKDOWN).decode() if self.went_out else None

    @property
    def listing(self) -> dict[str, Any]:
        """Its line in a list of reviews, with no file opened."""
        entry, files = self.entry, self.entry.files(self.artifacts)
        return {
            "review_id": entry.id,
            "player": entry.player_name,
            **entry.model_dump(
                mode="json", include={"created_at", "match_id", "parent_id", "lang", "headline"}
            ),
            "status": entry.status,
            "writer": entry.writer,
            "report_markdown": files.location(MARKDOWN) if self.went_out else None,
            "report_html": files.location(HTML) if self.went_out else None,
            "manifest": files.location(MANIFEST),
        }

    @property
    def result(self) -> dict[str, Any]:
        """What `review --json` prints. It holds no PUUID."""
        assessment = self.analysis.assessment.model_dump(
            mode="json", include={"findings", "lead", "next_step"}
        )
        reason = self.decision.reason
        return {
            **self.listing,
            "reason": reason.of(self.dossier.lang) if reason else None,
            "summary": self.analysis.summary.model_dump(mode="json"),
            **assessment,
        }

    def verified(self, text: str, lang: Lang) -> dict[str, Any]:
        """What `verify --json` prints."""
        problems = [
            dict(problem) | {"reason": problem.reason.of(lang)}
            for problem in (*verify(text, self.dossier), *anti_patterns(text, self.dossier))
        ]
        return {"passed": not problems, "problems": problems}

    def _output(self, asset: str, model: type[Output]) -> Output:
        return model.model_validate_json(self._read(f"{asset}.json"))

    def _read(self, name: str) -> bytes:
        files = self.entry.files(self.artifacts)
        data, manifest = files.read(name), manifest_of(files)
        if data is None or manifest is None or manifest.files.get(name) != sha256(data).hexdigest():
            raise RiftCoachError(say("missing", review_id=self.entry.id, path=files.location(name)))
        return data
