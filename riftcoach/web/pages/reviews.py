"""Waiting for a review, and reading it."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.web.problems import Problem
from riftcoach.web.visit import PlayerInPath, Text, ThisVisit, Visit, see_other
from riftcoach_assets.players.store import PlayerRef
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.page import Page
from riftcoach_assets.reports.rendering import html_report
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.reviews.stored import StoredReview

router = APIRouter()
# The stages that a player is shown, by the first asset of each.
STAGES = {"match_timelines": "fetching", "metric_tables": "computing", "evidence": "writing"}


def ask_for_review(visit: Visit, player: PlayerRef, request: ReviewRequest, **options: str | None) -> str:
    if visit.base:
        raise RiftCoachError(say("web-demo_has_no_queue"))
    return visit.to("queue", visit.coach.queue.add(player, request, **options).id)


@router.post("/players/{player}/reviews")
def review_again(
    visit: ThisVisit,
    player: PlayerInPath,
    match: Annotated[Text, Form()] = "",
    queue: Annotated[Text, Form()] = "",
    offline: Annotated[bool, Form()] = False,
) -> Response:
    request = ReviewRequest(match=match or None, queue=queue or None, offline=offline, lang=visit.review_lang)
    return see_other(ask_for_review(visit, player, request))


@router.get("/queue/{id}")
def waiting(visit: ThisVisit, id: str) -> Response:
    queued = visit.coach.queue.get(id)
    if queued.review_id:
        return see_other(visit.to("reviews", queued.review_id))
    visit.problem = Problem.told(queued.error) if queued.error and queued.status == "failed" else None
    stage = STAGES.get(
        queued.step or "match_timelines", "computing" if queued.step == "player_facts" else "writing"
    )
    return visit.page("waiting.html", queued=queued, stages=list(STAGES.values()), stage=stage, banner=None)


@router.post("/queue/{id}")
def cancel(visit: ThisVisit, id: str) -> Response:
    return visit.attempt(
        lambda: visit.to("queue", visit.coach.queue.cancel(id).id), lambda: waiting(visit, id)
    )


@router.get("/reviews/{id}")
def review(visit: ThisVisit, id: str) -> Response:
    page = _page(visit, stored := visit.coach.reviews.get(id))
    return visit.page(
        "review.html",
        page=page,
        entry=stored.entry,
        addresses=visit.addresses(stored.entry.player_id, page.analysis.summary.listed[0].patch),
        lang=visit.chosen_lang or page.lang,
    )


@router.get("/reviews/{id}/report.html")
def report_file(visit: ThisVisit, id: str) -> Response:
    """It links to no other file, since it will be sent by itself."""
    page = _page(visit, stored := visit.coach.reviews.get(id))
    attachment = {"Content-Disposition": f'attachment; filename="riftcoach-{stored.entry.id}.html"'}
    return HTMLResponse(html_report(page, Addresses(is_a_file=True)), headers=attachment)


def _page(visit: Visit, stored: StoredReview) -> Page:
    """It is in its own language, unless the visitor has chosen one."""
    return visit.coach.reviews.page(stored, visit.review_lang if visit.chosen_lang else None)
