"""Asking for reviews, following them, and reading them."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, Field, create_model

from resources.errors import Conflict
from resources.messages import say
from riftcoach.app.queue import QueuedReview
from riftcoach.app.runs import RunProgress
from riftcoach.web.api.players import NewPlayer
from riftcoach.web.problems import Error, Problem
from riftcoach.web.visit import Text, ThisVisit, Visit
from riftcoach_assets.gate.statements import Prose
from riftcoach_assets.reviews.index import WENT_OUT
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.reviews.stored import ReviewListing, ReviewResult

router = APIRouter(prefix="/reviews", tags=["reviews"])
# The options are those of the CLI and of Dagster's launchpad.
OPTIONS: dict[str, Any] = {
    name: (Text | None if option.default is None else option.annotation, option)
    for name, option in ReviewRequest.model_fields.items()
}
ReviewOptions: Any = create_model("ReviewOptions", **OPTIONS)


class ReviewAsked(NewPlayer, ReviewOptions):
    """With a `relation`, the player is also tracked from now on."""


class RunReply(BaseModel):
    error: Error | None = None
    report_url: str | None = Field(description="Its page, once it is published.")


class ReviewStatus(RunReply, QueuedReview):
    """A player's review."""


class ListedReview(ReviewListing):
    report_url: str | None


class ReviewRead(ReviewResult):
    report_url: str | None
    text: Prose | None


def _url(visit: Visit, status: str | None, *page: object) -> str | None:
    base = visit.site.coach.settings.web_url or str(visit.request.base_url)
    return base.rstrip("/") + visit.to(*page) if status in WENT_OUT else None


def reply_fields(visit: Visit, progress: RunProgress, *page: object) -> dict[str, Any]:
    error = Problem.told(progress.error).error(visit.lang) if progress.error else None
    return dict(progress) | {"error": error, "report_url": _url(visit, progress.status, *page)}


def _status(visit: Visit, queued: QueuedReview) -> ReviewStatus:
    return ReviewStatus(**reply_fields(visit, queued, "reviews", queued.review_id))


@router.post("", status_code=202)
def ask_for_review(
    visit: ThisVisit,
    asked: ReviewAsked,
    response: Response,
    idempotency_key: Annotated[str | None, Header(max_length=255)] = None,
) -> ReviewStatus:
    """Queues it, and gives its `Location`. The same `Idempotency-Key` gives the same one again."""
    request = ReviewRequest(**asked.model_dump(include=set(OPTIONS)))
    queued = visit.coach.queue.add(
        asked.player,
        request,
        platform=asked.platform,
        relation=asked.relation,
        idempotency_key=idempotency_key,
    )
    response.headers["Location"] = f"/api/reviews/{queued.id}"
    return _status(visit, queued)


@router.get("")
def list_reviews(visit: ThisVisit, player: Text | None = None) -> list[ListedReview]:
    """Those that have ended, the newest first. `player` is a Riot ID."""
    return [
        ListedReview(**dict(review), report_url=_url(visit, review.status, "reviews", review.review_id))
        for review in visit.coach.reviews.listed(player)
    ]


@router.get("/{id}")
def get_review(visit: ThisVisit, id: str) -> ReviewStatus:
    """`id` is the one in a `Location`, or a `review_id`."""
    return _status(visit, visit.coach.queue.get(id))


@router.post("/{id}/cancel", status_code=202)
def cancel_review(visit: ThisVisit, id: str) -> ReviewStatus:
    """A running review stops within a few seconds."""
    return _status(visit, visit.coach.queue.cancel(id))


@router.get("/{id}/result")
def read_review(visit: ThisVisit, id: str) -> ReviewRead:
    """What `riftcoach review --json` gives, and the published text."""
    if (review_id := visit.coach.queue.get(id).review_id) is None:
        raise Conflict(say("queue-no_result"))
    review = visit.coach.reviews.get(review_id)
    url = _url(visit, review.entry.status, "reviews", review_id)
    return ReviewRead(**dict(review.result), report_url=url, text=review.decision.prose)
