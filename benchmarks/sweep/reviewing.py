"""One case through the functions that the assets call, without the seconds that Dagster adds to a run."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import uuid4

import polars as pl

from benchmarks.sweep.cases import Case, raw_game
from knowledge.index import KnowledgeIndex
from resources.artifacts import Artifacts
from resources.database import Database
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from resources.text import LANGS, Lang
from riftcoach_assets.coaching.evidence import dossier_of
from riftcoach_assets.coaching.review_text import decide, evaluate, write_draft
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.ingest.identity import resolve_player
from riftcoach_assets.ingest.reviewed import reviewed_games
from riftcoach_assets.ingest.selection import Selection
from riftcoach_assets.insights.analysis import Analysis, Known, analyse
from riftcoach_assets.insights.findings import next_step_for
from riftcoach_assets.insights.progress import Plan, goal_for, measure
from riftcoach_assets.matches.stored import games_of
from riftcoach_assets.memory.players import Player
from riftcoach_assets.memory.reviews import ID_TIME, ReviewEntry, reply_cache, review_by_id, start_review
from riftcoach_assets.reports.publishing import publish
from riftcoach_assets.reports.stored import HTML
from riftcoach_assets.runs.review import Review, ReviewRequest


@dataclass(frozen=True)
class Outcome:
    """What an invariant is given."""

    case: Case
    analysis: Analysis
    dossier: Dossier
    decision: Decision
    listed: ReviewEntry | None = None
    markdown: str = ""
    html: str = ""


def _as_if_coached(analysis: Analysis, games: pl.DataFrame) -> Analysis:
    """With a plan that began half-way through the games, and with a profile and a previous review."""
    assessment, listed = analysis.assessment, analysis.summary.listed
    goals = [goal_for(standing, next_step_for(standing).target, "") for standing in assessment.standings[:3]]
    plan = Plan(queue_id=analysis.summary.queue_id, since=listed[len(listed) // 2].started_at, goals=goals)
    previous = assessment.to_work_on.metric if assessment.to_work_on else None
    known = Known(plan=plan, champion_pool=["ahri"], last_worked_on=previous)
    return analysis.model_copy(update={"known": known, "progress": measure(plan, games)})


@dataclass(frozen=True)
class Reviewer:
    settings: Settings
    database: Database
    index: KnowledgeIndex
    ddragon: DataDragon

    def review(self, case: Case) -> Iterator[Outcome]:
        """In each language."""
        # An owner for each player keeps the roster, which every review rewrites, as short as a user's.
        settings = self.settings.model_copy(update={"owner": "".join(filter(str.isalnum, case.puuid))[:40]})
        lake = Lake.open(settings)
        player = resolve_player(
            case.puuid, platform=None, offline=True, settings=settings, database=self.database, lake=lake
        )
        selection = Selection(
            player=player,
            match_ids=[raw_game(file)[0]["metadata"]["matchId"] for file in case.files],
            queue_id=case.queue_id,
            queue_reason="match" if case.single_game else "asked",
        )
        computed = analyse(reviewed_games(selection, self.database), lake, self.ddragon, case.focus)
        if case.focus and not case.single_game:
            computed = _as_if_coached(computed, games_of(lake, player.puuids))
        # As a later step, or a later command, reads it back.
        analysis = Analysis.model_validate_json(computed.model_dump_json())
        return (self._published(case, player, analysis, lang) for lang in LANGS)

    def _published(self, case: Case, player: Player, analysis: Analysis, lang: Lang) -> Outcome:
        settings, database, artifacts = self.settings, self.database, Artifacts.open(self.settings)
        dossier, cache = dossier_of(analysis, self.index, lang), reply_cache(artifacts, player.id)
        draft = write_draft(dossier, settings, cache)
        decision = decide(evaluate(draft, dossier, settings, cache), dossier, fallback=True)
        if decision.prose is None:
            return Outcome(case, analysis, dossier, decision)
        now, run_id = datetime.now(UTC), uuid4().hex
        entry = ReviewEntry(
            id=f"{now:{ID_TIME}}-{run_id[:8]}",
            owner=player.owner,
            player_id=player.id,
            player_name=player.name,
            run_id=run_id,
            created_at=now,
        )
        start_review(database, entry)
        files = entry.files(artifacts)
        review = Review(entry.id, player.owner, player.key, ReviewRequest(), lang, files, None, cache)
        markdown = publish(review, decision, analysis, dossier, database, artifacts)
        html = (files.read(HTML) or b"").decode()
        files.delete_all()
        listed = review_by_id(database, player.owner, entry.id)
        return Outcome(case, analysis, dossier, decision, listed, markdown, html)
