"""A team review's sections, and what its editor is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from knowledge.index import KnowledgeIndex
from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.story_types import GameStory
from riftcoach_assets.briefings.publishing import dossier_from
from riftcoach_assets.coaching.dossier import evidence_of
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.prompting import judge_prompt, writer_prompt
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.players.anonymising import anonymised_as_typed
from riftcoach_assets.reports.page import GameChip, Heading, Page, subtitle_of
from riftcoach_assets.teams.facts import TeamFacts
from riftcoach_assets.teams.insights import fights, games, line_ups, objectives, phases, priority, verdict
from riftcoach_assets.teams.insights.subject import TeamSubject
from riftcoach_assets.teams.store import Team

PROMPTS = Path(__file__).with_name("prompts")
EDITED_SECTIONS = ("verdict", "next_step")
SHARED_GAMES = (
    verdict.VERDICT,
    priority.PRIORITY,
    priority.STAKES,
    phases.PHASES,
    phases.LANES,
    objectives.OBJECTIVES,
    fights.FIGHTS,
    phases.THROWS,
    line_ups.PLAYERS,
    line_ups.LINE_UPS,
    games.GAMES,
)
ONE_GAME = (
    verdict.GAME_VERDICT,
    priority.GAME_MOMENTS,
    games.STORY,
    games.SCOREBOARD,
    line_ups.PLAYERS,
    phases.PHASES,
    objectives.OBJECTIVES,
    fights.FIGHTS,
    games.THIS_GAME,
)


def insights_of(facts: TeamFacts) -> Sequence[Insight[TeamSubject]]:
    return ONE_GAME if facts.single_game else SHARED_GAMES


def worded(facts: TeamFacts, index: KnowledgeIndex, lang: Lang) -> tuple[TeamSubject, Dossier]:
    wanted = priority.NOTES[facts.priority] if facts.priority and not facts.single_game else None
    notes = [evidence_of(note) for note in index.notes if (note.id, note.lang) == (wanted, lang)][:1]
    subject = TeamSubject(facts, next(iter(notes), None))
    return subject, dossier_from(insights_of(facts), subject, lang, notes)


def team_assignment(team: Team, dossier: Dossier) -> Assignment:
    """The model knows the members by number."""
    stand_ins = {member.name: f"Member {number}" for number, member in enumerate(team.members, start=1)}
    return Assignment(
        dossier=dossier,
        sections=EDITED_SECTIONS,
        writer_prompt=writer_prompt(PROMPTS / "editor.md", dossier.lang),
        judge_prompt=judge_prompt(PROMPTS / "judge.md"),
        hide=lambda data: anonymised_as_typed(data, team.members[0], stand_ins),
    )


@dataclass(frozen=True)
class TeamPage(Page[TeamSubject]):
    @cached_property
    def heading(self) -> Heading:
        facts = self.subject.facts
        title = say("page-game_title" if facts.single_game else "page-team_title")
        subtitle = subtitle_of(title, games=[(game.started_at, game.patch) for game in facts.games])
        return Heading(facts.team, subtitle, facts.generated, facts.single_game)

    @property
    def insights(self) -> Sequence[Insight[TeamSubject]]:
        return insights_of(self.subject.facts)

    @property
    def notices(self) -> Sequence[Message]:
        return self.subject.facts.notices

    @cached_property
    def games(self) -> Sequence[GameChip]:
        return [
            GameChip(g.number, g.match_id, f"({g.started_at.astimezone():%m-%d})", "good" if g.win else "bad")
            for g in self.subject.facts.games
        ]

    @property
    def stories(self) -> Mapping[str, GameStory]:
        return self.subject.facts.stories
