"""Waiting for a review, and reading it."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.app.runs import RunProgress
from riftcoach.web.problems import Problem
from riftcoach.web.visit import PlayerInPath, Text, ThisVisit, Visit, see_other
from riftcoach_assets.players.store import PlayerRef
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.page import Page
from riftcoach_assets.reports.rendering import html_report
from riftcoach_assets.reviews.request import ReviewRequest

router = APIRouter()
# The stages that a visitor is shown. Every other asset is part of the last.
STAGES = {
    "fetching": (None, "match_timelines", "team_facts", "scouting_facts"),
    "computing": ("metric_tables", "player_facts"),
    "writing": (),
}


def needs_the_queue(visit: Visit) -> None:
    if visit.base:
        raise RiftCoachError(say("web-demo_has_no_queue"))


def waiting_page(visit: Visit, queued: RunProgress, kind: str | None = None) -> Response:
    """`kind` is that of a report which is of no one player."""
    visit.problem = (
        Problem.told(queued.error) if queued.error and queued.status == "failed" else visit.problem
    )
    stage = next((name for name, assets in STAGES.items() if queued.step in assets), "writing")
    return visit.page("waiting.html", queued=queued, kind=kind, stages=list(STAGES), stage=stage, banner=None)


def as_download(page: Page[Any]) -> Response:
    """It links to no other file, since it will be sent by itself."""
    attachment = {"Content-Disposition": f'attachment; filename="riftcoach-{page.review_id}.html"'}
    return HTMLResponse(html_report(page, Addresses(is_a_file=True)), headers=attachment)


def ask_for_review(visit: Visit, player: PlayerRef, request: ReviewRequest, **options: str | None) -> str:
    needs_the_queue(visit)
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
    return (
        see_other(visit.to("reviews", queued.review_id)) if queued.review_id else waiting_page(visit, queued)
    )


@router.post("/queue/{id}")
def cancel(visit: ThisVisit, id: str) -> Response:
    return visit.attempt(
        lambda: visit.to("queue", visit.coach.queue.cancel(id).id), lambda: waiting(visit, id)
    )


@router.get("/reviews/{id}")
def review(visit: ThisVisit, id: str) -> Response:
    page = visit.coach.reviews.page(stored := visit.coach.reviews.get(id), visit.chosen_review_lang)
    return visit.page(
        "review.html",
        page=page,
        entry=stored.entry,
        addresses=visit.addresses(stored.entry.player_id, page.analysis.summary.listed[0].patch),
        lang=visit.chosen_lang or page.lang,
    )


@router.get("/reviews/{id}/report.html")
def report_file(visit: ThisVisit, id: str) -> Response:
    return as_download(visit.coach.reviews.page(visit.coach.reviews.get(id), visit.chosen_review_lang))
