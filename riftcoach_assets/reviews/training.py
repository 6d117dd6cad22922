"""The training loop: what a published review leaves behind, and what the next one is told."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from knowledge.embedding import choose_embedder
from resources.database import Database
from resources.home import Home
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.progress import GoalProgress, Plan, goal_for, measure
from riftcoach_assets.gate.statements import Dossier, Prose, note_on, paragraph
from riftcoach_assets.lake.building import rebuild_outdated
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.memory import plans, records
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.memory.recall import remember
from riftcoach_assets.memory.router import Router
from riftcoach_assets.players.store import Player
from riftcoach_assets.reviews.analysing import stored_games_of

POOL_SIZE = 5


def topic_of(match_ids: Sequence[str]) -> str:
    """The same games reviewed again replace their memory."""
    return f"{records.REVIEW_PREFIX}{match_ids[0]}/{len(match_ids)}"


def plan_from(analysis: Analysis, dossier: Dossier) -> Plan | None:
    """It has one goal, so that there is one thing to think about in a game. The user can add more."""
    first, step = analysis.assessment.to_work_on, analysis.assessment.next_step
    if not (first and step):
        return None
    goal = goal_for(first, step.target, drill_for(first.metric, dossier))
    return Plan(queue_id=analysis.summary.queue_id, since=analysis.summary.listed[0].started_at, goals=[goal])


def drill_for(metric: str, dossier: Dossier) -> str:
    note = note_on(metric, dossier.evidence)
    return (note and note.drill) or ""


def leave_memories(
    database: Database, player: Player, review_id: str, analysis: Analysis, dossier: Dossier, prose: Prose
) -> None:
    """A review of chosen games, such as one champion's, is not the player's form, and leaves none."""
    if analysis.narrowed_to:
        return
    summary, finding = analysis.summary, analysis.assessment.to_work_on
    topic = topic_of([game.match_id for game in summary.listed])
    verdict = paragraph(prose.sections["verdict"], dossier.lang)
    note = {
        "review_id": review_id,
        "verdict": verdict,
        "to_work_on": finding.metric if finding else None,
        "newest_game": summary.listed[0].match_id,
        "single_game": analysis.single_game,
    }
    records.write(database, player, topic, note, "program")
    with database.engine.begin() as connection:
        remember(
            connection, player.id, kind="review", long_term=True, topic=topic, text=verdict, inferred=False
        )
    if player.is_coached and not analysis.single_game and analysis.assessment.role:
        pool = [split.champion.of("en") for split in summary.champions[:POOL_SIZE]]
        records.write(database, player, "role", analysis.assessment.role, "program")
        records.write(database, player, "champion_pool", pool, "program")
        if plan := plan_from(analysis, dossier):
            plans.propose(database, player, plan, review_id)


def update_progress(home: Home, player: Player) -> list[GoalProgress]:
    plan = plans.open_plans(home.database, player).get("active")
    if plan is None:
        return []
    rebuild_outdated(home)
    games = games_of(home.lake, player.puuids)
    if games.is_empty():
        # The lake has been lost, and what was last measured is all that there is.
        return plan.progress
    progress = measure(plan, games)
    if progress != plan.progress:
        plans.save_progress(home.database, plan, progress)
    return progress


def background_for(home: Home, player: Player, analysis: Analysis, dossier: Dossier) -> dict[str, Any]:
    """The player's tone and memories, for the model. No review stores them, so forgetting leaves no copy."""
    settings, database = home.settings, home.database
    if settings.zhipuai_api_key is None:
        return {}
    stand_ins = cache(lambda: stored_games_of(home, player).stand_ins)
    router = Router(database, player, load_coach(settings), choose_embedder(settings), stand_ins)
    about = " ".join(note.title for note in dossier.evidence)
    topic = topic_of([game.match_id for game in analysis.summary.listed])
    return {"tone": records.chosen_by(database, player).get("tone"), **router.for_review(about, topic)}
