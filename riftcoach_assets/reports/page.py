"""The sections of a report, in reading order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.prose import Prose
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.matches.patches import shown_patch
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.reports import charts, tables
from riftcoach_assets.reports.blocks import Block, CoachingNote, CoachText, Headline, Links, Section
from riftcoach_assets.verifying.fact_types import Fact

BULLETED_SECTIONS = ("next_step", "story", "lane")


@dataclass(frozen=True)
class Page:
    review_id: str
    decision: Decision
    analysis: Analysis
    dossier: Dossier
    team_links: Sequence[tuple[str, str]] = ()

    @property
    def prose(self) -> Prose:
        assert self.decision.prose
        return self.decision.prose

    @property
    def sentence_separator(self) -> str:
        return say("list-sentence_separator").of(self.dossier.lang)

    @property
    def headline(self) -> Headline:
        summary, assessment = self.analysis.summary, self.analysis.assessment
        finding = assessment.to_work_on
        return Headline(
            games=summary.games,
            wins=summary.wins,
            role=assessment.role,
            verdict=self.sentence_separator.join(said.text for said in self.prose.sections["verdict"]),
            to_work_on=finding.metric if finding else None,
            is_lead=bool(finding and finding.lead),
        )

    @property
    def subtitle(self) -> Message:
        analysis, games = self.analysis, self.analysis.summary.listed
        days = dict.fromkeys(f"{game.started_at:%Y-%m-%d}" for game in (games[-1], games[0]))
        parts = [
            say("page-game_title" if analysis.single_game else "page-recent_title"),
            queue_name(analysis.summary.queue_id),
            analysis.rank,
            Message.verbatim(" – ".join(days)),
            say("page-patch", patch=shown_patch(games[0].patch)),
        ]
        return Message.listing([part for part in parts if part], Message.verbatim(" · "))

    @property
    def cited_facts(self) -> list[Fact]:
        spans = (span for sentence in self.prose.sentences for span in sentence.spans)
        ids = dict.fromkeys(span.id for span in spans if span.kind == "fact")
        return [fact for id in ids if isinstance(fact := self.dossier.by_id[id or ""], Fact)]

    @cached_property
    def sections(self) -> list[Section]:
        sections = [
            self._section("progress", charts.goal_progress(self.analysis)),
            self._section("verdict"),
            self._section("next_step"),
            *(self._one_game() if self.analysis.single_game else self._recent_form()),
            self._section("notes", self._notes()),
            self._section("about", self._about()),
        ]
        return [section for section in sections if section.blocks]

    def _section(self, name: str, blocks: Iterable[Block] = (), *, html_only: bool = False) -> Section:
        """A section opens with what the coach wrote under that name, if anything."""
        sentences = self.prose.sections.get(name)
        opening = [CoachText(sentences, name in BULLETED_SECTIONS)] if sentences else []
        return Section(name, say(f"page-{name}"), [*opening, *blocks], html_only)

    def _recent_form(self) -> Iterator[Section]:
        analysis = self.analysis
        yield self._section("standings", tables.standings(analysis.assessment))
        yield from map(self._section, ("weaknesses", "lead", "strengths", "trend"))
        yield self._section("curves", charts.win_curves(analysis), html_only=True)
        yield self._section("deaths", [*charts.death_map(analysis), *charts.death_times(analysis)])
        yield self._section("over_time", charts.laning(analysis), html_only=True)
        yield self._section("splits", tables.splits(analysis.summary))
        yield self._section("meta", analysis.meta.lines if analysis.meta else [])
        yield self._section("games", tables.games(analysis.summary))

    def _one_game(self) -> Iterator[Section]:
        analysis = self.analysis
        [game] = analysis.summary.counted
        yield self._section("story", charts.win_curves(analysis))
        yield self._section("lane", charts.laning(analysis))
        if story := analysis.stories.get(game.match_id):
            yield self._section("fights", tables.fights(story))
            yield self._section("deaths", [*tables.deaths(story), *charts.death_map(analysis)])
        yield self._section("build", tables.build(game.build))
        yield self._section("standings", tables.standings(analysis.assessment))
        yield self._section("games", tables.games(analysis.summary))
        yield self._section("team", [Links(self.team_links)] if self.team_links else [], html_only=True)

    def _notes(self) -> Iterator[Block]:
        for note in self.dossier.evidence:
            paragraphs = [part for part in note.text.split("\n\n") if part.strip()]
            yield CoachingNote(note.id, note.title, paragraphs)

    def _about(self) -> list[Message]:
        reason = self.decision.reason
        writer = say("page-degraded", reason=reason) if reason else say(f"page-{self.decision.writer}")
        remarks = (*self.analysis.notices, writer, say("page-library"))
        return [remark for remark in remarks if remark.of(self.dossier.lang) not in self.prose.text]
