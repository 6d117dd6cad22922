"""A report's sections: its insights', and those about the report itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.story_types import GameStory
from riftcoach_assets.blocks.kinds import Block, CoachingNote, CoachText, Section, Text
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Basis, Dossier, Prose, Statement
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.matches.patches import shown_patch

# A moment begins a little before what happened in it.
LEAD_IN_MS = 30_000


class GameChip(NamedTuple):
    """One of a report's games, as a list of them shows it."""

    number: int
    match_id: str
    label: Text
    tone: str


class Heading(NamedTuple):
    title: Text
    subtitle: Message
    is_generated: bool
    is_one_game: bool = False


def subtitle_of(*parts: Message | None, games: Sequence[tuple[datetime, str]] = ()) -> Message:
    """`games` has each one's start and patch, the newest first."""
    ends = [*games[-1:], *games[:1]]
    days = " – ".join(dict.fromkeys(f"{started.astimezone():%Y-%m-%d}" for started, _ in ends))
    patches = " – ".join(dict.fromkeys(shown_patch(patch) for _, patch in ends))
    when = (Message.verbatim(days), say("page-patch", patch=patches)) if games else ()
    return Message.listing([part for part in (*parts, *when) if part], Message.verbatim(" · "))


@dataclass(frozen=True)
class Page[About](ABC):
    review_id: str
    decision: Decision
    subject: About
    dossier: Dossier

    @property
    @abstractmethod
    def heading(self) -> Heading: ...

    @property
    @abstractmethod
    def insights(self) -> Sequence[Insight[About]]: ...

    @property
    @abstractmethod
    def notices(self) -> Sequence[Message]: ...

    @property
    def games(self) -> Sequence[GameChip]:
        return ()

    @property
    def stories(self) -> Mapping[str, GameStory]:
        return {}

    @property
    def last_sections(self) -> Sequence[Section]:
        return ()

    @property
    def prose(self) -> Prose:
        assert self.decision.prose
        return self.decision.prose

    @property
    def lang(self) -> Lang:
        return self.dossier.lang

    @property
    def is_edited(self) -> bool:
        return self.decision.writer == "model"

    @property
    def sentence_separator(self) -> str:
        return say("list-sentence_separator").of(self.lang)

    @cached_property
    def sections(self) -> list[Section]:
        sections = [
            *map(self._section, self.insights),
            *self.last_sections,
            Section("notes", say("page-notes"), list(self._notes())),
            Section("about", say("page-about"), self._about()),
        ]
        return [section for section in sections if section.blocks]

    def sections_named(self, *names: str) -> list[Section]:
        chosen = (insight for insight in self.insights if insight.name in names)
        return [section for section in map(self._section, chosen) if section.blocks]

    @cached_property
    def claim_numbers(self) -> dict[Statement, int]:
        """The claims that rest on games, numbered in reading order."""
        claims = dict.fromkeys(said for said in self.prose.sentences if said.basis)
        return {claim: number for number, claim in enumerate(claims, start=1)}

    def claims_in(self, *sections: str) -> dict[Statement, int]:
        shown = {said for name in sections for said in self.prose.sections.get(name, ())}
        return {claim: number for claim, number in self.claim_numbers.items() if claim in shown}

    def scene_of(self, basis: Basis) -> str:
        """The anchor, on a game's page, of the passage that a claim points to, or else of the whole story."""
        story = self.stories.get(basis.sources[0])
        if basis.at_ms is None or not (story and story.passages):
            return ""
        later = ((at, p) for at, p in enumerate(story.passages, start=1) if p.end_ms >= basis.at_ms)
        near = (f"#passage-{at}" for at, passage in later if passage.start_ms - basis.at_ms <= LEAD_IN_MS)
        return next(near, "#story")

    @cached_property
    def note_titles(self) -> dict[str, str]:
        return {note.id: note.title for note in (*self.dossier.evidence, *self.prose.notes)}

    def _section(self, insight: Insight[About]) -> Section:
        sentences = self.prose.sections.get(insight.name)
        opening = [CoachText(sentences, insight.is_a_list)] if sentences else []
        blocks = [*opening, *insight.blocks(self.subject)]
        return Section(insight.name, say(f"page-{insight.name}"), blocks, insight.html_only)

    def _notes(self) -> Iterator[Block]:
        for note in (*self.dossier.evidence, *self.prose.notes):
            yield CoachingNote(note.id, note.title, note.paragraphs)

    def _about(self) -> list[Message]:
        reason = self.decision.reason
        writer = say("page-degraded", reason=reason) if reason else say(f"page-{self.decision.writer}")
        remarks = (*self.notices, writer, *([say("page-library")] if self.note_titles else []))
        told = "".join(self.prose.text.split())
        return [remark for remark in remarks if "".join(remark.of(self.lang).split()) not in told]
