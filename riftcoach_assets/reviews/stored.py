"""A review's files in the lake. Its manifest holds the SHA-256 of each, is written last, and seals it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any

from pydantic import BaseModel, ValidationError

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.frozen import from_files
from resources.home import Home
from resources.messages import Lang, say
from resources.settings import Settings
from resources.web_address import web_address
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Finding, NextStep, Priority
from riftcoach_assets.analysis.story_types import Moment, Passage
from riftcoach_assets.analysis.summary import PlayerSummary
from riftcoach_assets.gate.outcome import Decision, Evaluation, Status
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.players.store import Player
from riftcoach_assets.reports.headline import Headline
from riftcoach_assets.reviews.index import WENT_OUT, ReviewEntry, list_reviews

MANIFEST = "manifest.json"
FORMAT_VERSION = 2


class _Versioned(BaseModel):
    format_version: int = FORMAT_VERSION


class Manifest(_Versioned):
    review_id: str
    parent_id: str | None
    status: Status | None
    writer: str | None
    files: dict[str, str]
    """A file's name to its SHA-256."""


def seal(files: Artifacts, **about: Any) -> None:
    manifest = Manifest(
        **about, files={name: _digest(files.read(name)) for name in files.names() if name != MANIFEST}
    )
    files.create(MANIFEST, manifest.model_dump_json(indent=2).encode())


def manifest_of(files: Artifacts) -> Manifest | None:
    """Returns None if the manifest is missing or unreadable. A newer format is refused."""
    try:
        stored = files.read_if_possible(MANIFEST) or b""
        if (found := _Versioned.model_validate_json(stored).format_version) > FORMAT_VERSION:
            raise RiftCoachError(
                say("reviews-newer", path=files.location(MANIFEST), found=found, known=FORMAT_VERSION)
            )
        return Manifest.model_validate_json(stored)
    except ValidationError:
        return None


def broken_files(files: Artifacts) -> Iterator[str]:
    manifest = manifest_of(files)
    if manifest is None:
        yield MANIFEST
    else:
        yield from (
            name for name, digest in manifest.files.items() if _digest(files.read_if_possible(name)) != digest
        )


def read_sealed(files: Artifacts, review_id: str, name: str) -> bytes | None:
    """A file that the review never had is None. One that is lost or changed is refused."""
    data, manifest = files.read(name), manifest_of(files)
    if manifest is None or manifest.files.get(name) != (None if data is None else _digest(data)):
        raise _missing(files, review_id, name)
    return data


def _missing(files: Artifacts, review_id: str, name: str) -> RiftCoachError:
    return RiftCoachError(say("reviews-missing", review_id=review_id, path=files.location(name)))


def _digest(read: bytes | None) -> str:
    return sha256(read or b"").hexdigest()


MARKDOWN = "report.md"
HTML = "report.html"


class ReviewListing(BaseModel):
    """A review's line in a list, for which no file is opened."""

    review_id: str
    player: str
    created_at: datetime
    match_id: str | None
    parent_id: str | None
    lang: Lang | None
    headline: Headline | None
    status: Status | None
    writer: str | None
    report_markdown: str | None
    report_html: str | None
    manifest: str


class ReviewResult(ReviewListing):
    """A review's listing and what it found. It holds no PUUID."""

    reason: str | None
    summary: PlayerSummary
    findings: list[Finding]
    lead: Finding | None
    next_step: NextStep | None
    priorities: list[Priority]
    moments: list[Moment]
    passages: list[Passage] | None
    deciding: int | None
    """The index of the passage that moved the game furthest towards its winner. Both are of one game."""


@dataclass(frozen=True)
class StoredReview:
    entry: ReviewEntry
    artifacts: Artifacts

    @property
    def files(self) -> Artifacts:
        return self.entry.files(self.artifacts)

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

    def url(self, settings: Settings) -> str:
        return web_address(settings, f"/reviews/{self.entry.id}")

    @property
    def went_out(self) -> bool:
        return self.entry.status in WENT_OUT

    @property
    def damaged_file(self) -> str | None:
        """Where the first file is that is missing, unreadable or changed."""
        name = next(broken_files(self.files), None)
        return name and self.files.location(name)

    @property
    def markdown(self) -> str | None:
        return data.decode() if self.went_out and (data := self._read(MARKDOWN)) else None

    @property
    def headline(self) -> Headline | None:
        """From its files, where `entry` has it from the index."""
        prose = self.decision.prose
        return Headline.of(self.analysis, prose, self.dossier.lang) if self.went_out and prose else None

    @property
    def listing(self) -> ReviewListing:
        return ReviewListing(
            **{name: value for name, value in self.entry if name in ReviewListing.model_fields},
            review_id=self.entry.id,
            player=self.entry.player_name,
            report_markdown=self.files.location(MARKDOWN) if self.went_out else None,
            report_html=self.files.location(HTML) if self.went_out else None,
            manifest=self.files.location(MANIFEST),
        )

    @property
    def result(self) -> ReviewResult:
        analysis, reason = self.analysis, self.decision.reason
        assessment = analysis.assessment
        story = next(iter(analysis.stories.values()), None) if analysis.single_game else None
        return ReviewResult(
            **dict(self.listing),
            reason=reason.of(self.dossier.lang) if reason else None,
            summary=self.analysis.summary,
            findings=assessment.findings,
            lead=assessment.lead,
            next_step=assessment.next_step,
            priorities=assessment.priorities,
            moments=analysis.moments,
            passages=story.passages if story else [] if analysis.single_game else None,
            deciding=story.deciding(won=analysis.game(story.match_id).win) if story else None,
        )

    def _output[Output: BaseModel](self, asset: str, model: type[Output]) -> Output:
        output = from_files(asset, model, self._read)
        if output is None:
            raise _missing(self.files, self.entry.id, f"{asset}.json")
        return output

    def _read(self, name: str) -> bytes | None:
        return read_sealed(self.files, self.entry.id, name)


def newest_published(home: Home, player: Player, match_id: str | None) -> StoredReview | None:
    """The newest undamaged review of this game or, with no game, of recent form."""
    theirs = (StoredReview(e, home.artifacts) for e in list_reviews(home.database, player.owner, player.id))
    whole = (r for r in theirs if r.went_out and r.entry.match_id == match_id and not r.damaged_file)
    return next((review for review in whole if not review.analysis.narrowed_to), None)
