"""What a report says, in its language and in reading order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.messages import Lang, Message, say
from riftcoach_assets.gate.facts import Dossier, Fact
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.prose import Prose
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.matches.patches import shown_patch
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.reports import pictures
from riftcoach_assets.reports.blocks import Block, Headline, Links, NoteText, Remark, Section, Words
from riftcoach_assets.reports.tables import ReportTables, cited_facts

AS_LISTS = ("next_step", "story", "lane")


@dataclass(frozen=True)
class Source:
    """A figure in the coach's text, and the numbers of the games behind it."""

    fact: Fact
    games: list[int]


@dataclass(frozen=True)
class Page:
    review_id: str
    decision: Decision
    analysis: Analysis
    dossier: Dossier
    team_links: Sequence[tuple[str, str]] = ()

    @property
    def lang(self) -> Lang:
        return self.dossier.lang

    @property
    def prose(self) -> Prose:
        assert self.decision.prose
        return self.decision.prose

    @property
    def gap(self) -> str:
        """What stands between two sentences."""
        return say("list-sentence_separator").of(self.lang)

    @property
    def headline(self) -> Headline:
        summary, assessment = self.analysis.summary, self.analysis.assessment
        finding = assessment.to_work_on
        return Headline(
            games=summary.games,
            wins=summary.wins,
            role=assessment.role,
            verdict=self.gap.join(sentence.text for sentence in self.prose.sections["verdict"]),
            to_work_on=finding.metric if finding else None,
            is_lead=bool(finding and finding.lead),
        )

    def phrase(self, key: str) -> str:
        return say(f"page-{key}").of(self.lang)

    @property
    def subtitle(self) -> str:
        analysis, games = self.analysis, self.analysis.summary.listed
        days = dict.fromkeys(f"{game.started_at:%Y-%m-%d}" for game in (games[-1], games[0]))
        parts = [
            say("page-game_title" if analysis.single_game else "page-recent_title"),
            queue_name(analysis.summary.queue_id),
            analysis.rank,
            Message.verbatim(" – ".join(days)),
            say("page-patch", patch=shown_patch(games[0].patch)),
        ]
        return " · ".join(part.of(self.lang) for part in parts if part)

    @property
    def sources(self) -> list[Source]:
        numbers = {game.match_id: game.number for game in self.analysis.summary.listed}
        return [
            Source(fact, sorted(numbers[match] for match in fact.sources if match in numbers))
            for fact in cited_facts(self.prose, self.dossier)
        ]

    @cached_property
    def sections(self) -> list[Section]:
        tables = ReportTables(self.analysis, self.lang)
        body = self._one_game(tables) if self.analysis.single_game else self._recent_form(tables)
        opening = [
            self._section("progress", pictures.progress(self.analysis, self.lang)),
            *map(self._section, ("verdict", "next_step")),
        ]
        closing = [self._section("notes", self._notes()), self._section("about", self._about())]
        return [section for section in (*opening, *body, *closing) if section.blocks]

    def _section(self, name: str, *more: Iterable[Block], html_only: bool = False) -> Section:
        said = self.prose.sections.get(name)
        words: list[Block] = [Words(said, name in AS_LISTS)] if said else []
        return Section(name, self.phrase(name), words + [block for part in more for block in part], html_only)

    def _recent_form(self, tables: ReportTables) -> Iterator[Section]:
        analysis, lang = self.analysis, self.lang
        yield self._section("standings", tables.standings())
        yield from map(self._section, ("weaknesses", "lead", "strengths", "trend"))
        yield self._section("curves", pictures.curves(analysis, lang), html_only=True)
        yield self._section("deaths", pictures.death_pictures(analysis, lang))
        yield self._section("over_time", pictures.lane_pictures(analysis, lang), html_only=True)
        yield self._section("splits", tables.splits())
        yield self._section(
            "meta", [Remark(line.of(lang)) for line in analysis.meta.lines] if analysis.meta else []
        )
        yield self._section("games", tables.games())

    def _one_game(self, tables: ReportTables) -> Iterator[Section]:
        analysis, lang = self.analysis, self.lang
        [game] = analysis.summary.counted
        story = analysis.stories.get(game.match_id)
        yield self._section("story", pictures.curves(analysis, lang))
        yield self._section("lane", pictures.lane_pictures(analysis, lang))
        if story:
            yield self._section("fights", tables.fights(story))
            yield self._section("deaths", tables.deaths(story), pictures.death_pictures(analysis, lang))
        yield self._section("build", tables.build(game))
        yield self._section("standings", tables.standings())
        yield self._section("games", tables.games())
        yield self._section("team", [Links(self.team_links)] if self.team_links else [], html_only=True)

    def _notes(self) -> Iterator[Block]:
        for note in self.dossier.evidence:
            yield NoteText(note.id, note.title, [part for part in note.text.split("\n\n") if part.strip()])

    def _about(self) -> Iterator[Block]:
        decision = self.decision
        writer = (
            say("page-degraded", reason=decision.reason)
            if decision.reason
            else say(f"page-{decision.writer}")
        )
        for text in (*self.analysis.notices, writer, say("page-library")):
            if text.of(self.lang) not in self.prose.text:
                yield Remark(text.of(self.lang))
