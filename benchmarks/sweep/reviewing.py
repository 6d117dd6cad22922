"""One case through the functions that the assets call, without the seconds that Dagster adds to a run."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import uuid4

import polars as pl

from benchmarks.sweep.cases import Case, raw_game
from knowledge.index import KnowledgeIndex
from resources.ddragon import DataDragon
from resources.frozen import as_files, from_files
from resources.home import Home
from resources.messages import LANGS, Lang
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis, RememberedPlayer, analyse
from riftcoach_assets.analysis.progress import Plan, goal_for, measure, next_step_for
from riftcoach_assets.coaching.assignment import review_assignment
from riftcoach_assets.coaching.dossier import dossier_of
from riftcoach_assets.fetching.identity import resolve_player
from riftcoach_assets.fetching.selection import Selection
from riftcoach_assets.gate.loop import Gate
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.players.store import Player
from riftcoach_assets.reviews.analysing import reviewed_games
from riftcoach_assets.reviews.index import ReviewEntry, review_by_id, start_review
from riftcoach_assets.reviews.publishing import publish
from riftcoach_assets.reviews.stored import HTML


@dataclass(frozen=True)
class Outcome:
    """What an invariant is given."""

    case: Case
    subject: Subject
    dossier: Dossier
    decision: Decision
    settings: Settings
    listed: ReviewEntry | None
    markdown: str
    html: str

    @property
    def analysis(self) -> Analysis:
        return self.subject.analysis


def _as_if_coached(analysis: Analysis, games: pl.DataFrame) -> Analysis:
    """With a plan that began half-way through the games, and with a profile and a previous review."""
    assessment, listed = analysis.assessment, analysis.summary.listed
    goals = [goal_for(standing, next_step_for(standing).target, "") for standing in assessment.standings[:3]]
    plan = Plan(queue_id=analysis.summary.queue_id, since=listed[len(listed) // 2].started_at, goals=goals)
    previous = assessment.to_work_on.metric if assessment.to_work_on else None
    known = RememberedPlayer(plan=plan, champion_pool=["ahri"], last_worked_on=previous)
    return analysis.model_copy(update={"known": known, "progress": measure(plan, games)})


@dataclass(frozen=True)
class Reviewer:
    home: Home
    index: KnowledgeIndex
    ddragon: DataDragon

    def review(self, case: Case) -> Iterator[Outcome]:
        """In each language."""
        # An owner for each player keeps the roster, which every review rewrites, as short as a user's.
        owner = "".join(filter(str.isalnum, case.puuid))[:40]
        self.home.settings = self.home.settings.model_copy(update={"owner": owner})
        lake, player = self.home.lake, resolve_player(self.home, case.puuid)
        selection = Selection(
            player=player,
            match_ids=[raw_game(file)[0]["metadata"]["matchId"] for file in case.files],
            queue_id=case.queue_id,
            queue_reason="match" if case.single_game else "asked",
        )
        computed = analyse(reviewed_games(self.home, selection), lake, self.ddragon, case.focus)
        if case.focus and not case.single_game:
            computed = _as_if_coached(computed, games_of(lake, player.puuids))
        # As a later step, or a later command, reads it back.
        analysis = from_files("player_facts", Analysis, as_files("player_facts", computed).get)
        subject = Subject(analysis, lake, self.ddragon)
        return (self._published(case, player, subject, lang) for lang in LANGS)

    def _published(self, case: Case, player: Player, subject: Subject, lang: Lang) -> Outcome:
        home, dossier = self.home, dossier_of(subject, self.index, lang)
        gate = Gate(review_assignment(subject, dossier, self.index), home.settings)
        decision = gate.decide(gate.evaluate(gate.write()))
        entry = ReviewEntry.new(player, uuid4().hex)
        start_review(home.database, entry)
        stored = publish(home, player, entry, decision, subject, dossier)
        markdown, html = stored.markdown, stored.files.read(HTML).decode()
        stored.files.delete_all()
        listed = review_by_id(home.database, player.owner, entry.id)
        return Outcome(case, subject, dossier, decision, home.settings, listed, markdown, html)
