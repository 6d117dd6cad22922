"""A player's own page, with their plan, and the list of their reviews."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from knowledge.notes import Note
from resources.messages import Lang
from riftcoach.web.pages.games import listed_games
from riftcoach.web.visit import PlayerInPath, Text, ThisVisit
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.coaching.dossier import evidence_of
from riftcoach_assets.insights.plan import progress_chart, progress_told
from riftcoach_assets.memory.plans import MOST_GOALS

router = APIRouter(prefix="/players/{player}")
Field = Annotated[Text, Form()]
GAMES_SHOWN, REVIEWS_SHOWN = 5, 3
TILES, TILES_OFF_THE_RIFT = ("kda", "cs_per_min", "kill_participation"), ("kda", "damage_per_min")


def _drill_in(drill: str, notes: Sequence[Note], lang: Lang) -> str:
    """A drill that is a note's own is shown as that note has it in the visitor's language."""
    drills = {(note.id, note.lang): evidence_of(note).drill for note in notes}
    return next((drills.get((id, lang)) or drill for (id, _), text in drills.items() if text == drill), drill)


@router.get("")
def overview(visit: ThisVisit, player: PlayerInPath) -> Response:
    coach = visit.coach
    whose = coach.players.get(player)
    review = coach.reviews.newest_form(whose.id)
    page = coach.reviews.page(review, visit.review_lang) if review else None
    pool = Query(queue=str(page.analysis.summary.queue_id)) if page else ALL
    plans = coach.plans.of(whose.id) if whose.relation in ("self", "coached") else None
    progress = plans.active.progress if plans and plans.active else []
    return visit.page(
        "player.html",
        **listed_games(visit, whose, ALL, 0, GAMES_SHOWN),
        review=review,
        page=page,
        tiles=TILES if page and page.analysis.summary.on_the_rift else TILES_OFF_THE_RIFT,
        plans=plans,
        most_goals=MOST_GOALS,
        drill_of=lambda goal: _drill_in(goal.drill, coach.notes.notes, visit.review_lang),
        progress={
            p.goal.metric: (progress_told(p), progress_chart(p) if p.values else None) for p in progress
        },
        pools={
            by: coach.stats(whose.id, pool, by=by, metrics=["win_rate"]) for by in ("champion", "opponent")
        },
        filters=pool.given,
        choices=coach.filter_choices(whose.id),
        reviews=coach.reviews.published(whose.id)[:REVIEWS_SHOWN],
        under_way=[] if visit.base else coach.queue.under_way(whose.id),
    )


@router.post("")
def change_plan(
    visit: ThisVisit,
    player: PlayerInPath,
    action: Annotated[Literal["accept", "complete", "abandon", "edit", "remove", "coach"], Form()],
    metric: Field = "",
    target: Field = "",
    drill: Field = "",
) -> Response:
    def change() -> str:
        coach, id = visit.coach, visit.coach.players.get(player).id
        if action == "coach":
            coach.players.track(id, "coached")
        elif action in ("edit", "remove"):
            coach.plans.edit(id, metric, target, drill, remove=action == "remove")
        else:
            coach.plans.decide(id, action)
        return visit.to("players", id) + "#plan"

    return visit.attempt(change, lambda: overview(visit, player), metric=metric, target=target, drill=drill)


@router.get("/reviews")
def reviews(visit: ThisVisit, player: PlayerInPath) -> Response:
    whose = visit.coach.players.get(player)
    return visit.page(
        "reviews.html",
        player=whose,
        reviews=visit.coach.reviews.published(whose.id),
        choices=visit.coach.filter_choices(whose.id),
    )
