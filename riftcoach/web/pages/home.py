"""The home page, which is also the first run, and the settings."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from resources.riot.routing import MATCH_ROUTES
from riftcoach.web.pages.reviews import ask_for_review
from riftcoach.web.visit import Text, ThisVisit
from riftcoach_assets.reviews.request import ReviewRequest

router = APIRouter()
Field = Annotated[Text, Form()]


@router.get("/")
def home(visit: ThisVisit) -> Response:
    roster = visit.coach.players.roster()
    # A new user is asked for a key by the page itself.
    quiet = {} if roster else {"banner": None}
    return visit.page(
        "home.html", roster=roster, platforms=MATCH_ROUTES, addresses=visit.addresses(), **quiet
    )


@router.post("/")
def review_by_name(
    visit: ThisVisit, player: Field = "", platform: Field = "", relation: Field = ""
) -> Response:
    def ask() -> str:
        request = ReviewRequest(lang=visit.review_lang)
        return ask_for_review(visit, player, request, platform=platform or None, relation=relation or None)

    return visit.attempt(ask, lambda: home(visit), player=player, platform=platform, relation=relation)


@router.get("/settings")
def settings(visit: ThisVisit) -> Response:
    return visit.page("settings.html")


@router.post("/settings")
def save_key(visit: ThisVisit, key: Field = "") -> Response:
    def save() -> str:
        visit.coach.use_riot_key(key)
        return visit.to(saved="key")

    return visit.attempt(save, lambda: settings(visit))
