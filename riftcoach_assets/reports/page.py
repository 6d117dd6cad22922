"""A report's sections: its insights', and those about the report itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.blocks.kinds import Block, CoachingNote, CoachText, Links, Section
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Basis, Dossier, Prose, Statement
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.order import insights_of
from riftcoach_assets.matches.patches import shown_patch
from riftcoach_assets.matches.queues import queue_name

# A moment begins a little before what happened in it.
LEAD_IN_MS = 30_000


@dataclass(frozen=True)
class Page:
    review_id: str
    decision: Decision
    subject: Subject
    dossier: Dossier
    team_links: Sequence[tuple[str, str]] = ()

    @property
    def analysis(self) -> Analysis:
        return self.subject.analysis

    @property
    def prose(self) -> Prose:
        assert self.decision.prose
        return self.decision.prose

    @property
    def is_edited(self) -> bool:
        return self.decision.writer == "model"

    @property
    def sentence_separator(self) -> str:
        return say("list-sentence_separator").of(self.dossier.lang)

    @property
    def subtitle(self) -> Message:
        analysis, games = self.analysis, self.analysis.summary.listed
        days = dict.fromkeys(f"{game.started_at.astimezone():%Y-%m-%d}" for game in (games[-1], games[0]))
        patches = dict.fromkeys(shown_patch(game.patch) for game in (games[-1], games[0]))
        parts = [
            say("page-game_title" if analysis.single_game else "page-recent_title"),
            queue_name(analysis.summary.queue_id),
            analysis.narrowed_to,
            analysis.rank,
            Message.verbatim(" – ".join(days)),
            say("page-patch", patch=" – ".join(patches)),
        ]
        return Message.listing([part for part in parts if part], Message.verbatim(" · "))

    @property
    def lang(self) -> Lang:
        return self.dossier.lang

    def scene_of(self, basis: Basis) -> str:
        """The anchor, on a game's page, of the passage that a claim points to, or else of the whole story."""
        story = self.analysis.stories.get(basis.sources[0])
        if basis.at_ms is None or not (story and story.passages):
            return ""
        later = ((at, p) for at, p in enumerate(story.passages, start=1) if p.end_ms >= basis.at_ms)
        near = (f"#passage-{at}" for at, passage in later if passage.start_ms - basis.at_ms <= LEAD_IN_MS)
        return next(near, "#story")

    def claims_in(self, *sections: str) -> dict[Statement, int]:
        shown = {said for name in sections for said in self.prose.sections.get(name, ())}
        return {claim: number for claim, number in self.claim_numbers.items() if claim in shown}

    def sections_named(self, *names: str) -> list[Section]:
        chosen = (insight for insight in insights_of(self.analysis) if insight.name in names)
        return [section for section in map(self._section, chosen) if section.blocks]

    @cached_property
    def claim_numbers(self) -> dict[Statement, int]:
        """The claims that rest on games, numbered in reading order."""
        claims = dict.fromkeys(said for said in self.prose.sentences if said.basis)
        return {claim: number for number, claim in enumerate(claims, start=1)}

    @cached_property
    def sections(self) -> list[Section]:
        sections = [
            *map(self._section, insights_of(self.analysis)),
            Section(
                "team", say("page-team"), [Links(self.team_links)] if self.team_links else [], html_only=True
            ),
            Section("notes", say("page-notes"), list(self._notes())),
            Section("about", say("page-about"), self._about()),
        ]
        return [section for section in sections if section.blocks]

    @cached_property
    def note_titles(self) -> dict[str, str]:
        return {note.id: note.title for note in (*self.dossier.evidence, *self.prose.notes)}

    def _section(self, insight: Insight) -> Section:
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
        remarks = (*self.analysis.notices, writer, say("page-library"))
        told = "".join(self.prose.text.split())
        return [remark for remark in remarks if "".join(remark.of(self.dossier.lang).split()) not in told]
