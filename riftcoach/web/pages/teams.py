"""Teams, their shared games, and scouting."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from resources.riot.routing import MATCH_ROUTES
from riftcoach.web.pages.reviews import as_download, needs_the_queue, waiting_page
from riftcoach.web.visit import LARGEST_ID, TeamInPath, Text, ThisVisit, Visit
from riftcoach_assets.briefings.stored import Kind
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reviews.index import WENT_OUT
from riftcoach_assets.scouting.assets import ScoutingRequest
from riftcoach_assets.teams.analysing import NoSharedGames
from riftcoach_assets.teams.assets import TeamRequest
from riftcoach_assets.teams.page import TeamPage
from riftcoach_assets.tracking.roster_file import rows_in_text

router = APIRouter()
Field = Annotated[Text, Form()]
REPORTS_SHOWN = 20


def _addresses(visit: Visit, team_id: int | None, page: TeamPage | None = None) -> Addresses:
    patch = page.subject.facts.games[0].patch if page else None
    game = (lambda match_id: visit.to("teams", team_id, "games", match_id)) if team_id else None
    return Addresses(game, visit.addresses(patch=patch).picture)


@router.get("/teams")
def teams(visit: ThisVisit) -> Response:
    listed = visit.coach.teams.listed()
    games = {team.id: visit.coach.teams.shared_games(team.id) for team in listed}
    return visit.page("teams.html", teams=listed, games=games)


@router.post("/teams")
def add_team(visit: ThisVisit, name: Field = "", players: Field = "", substitutes: Field = "") -> Response:
    def add() -> str:
        return visit.to(
            "teams", visit.coach.teams.make(name, rows_in_text(players), rows_in_text(substitutes)).id
        )

    return visit.attempt(add, lambda: teams(visit), name=name, players=players, substitutes=substitutes)


@router.get("/teams/{team}")
def team_page(visit: ThisVisit, team: TeamInPath) -> Response:
    """It is worked out from the stored games, and so has the scrim that was imported a moment ago."""
    listed = visit.coach.teams.get(team)
    try:
        page = visit.coach.teams.overview(listed.id, lang=visit.review_lang)
    except NoSharedGames:
        page = None
    reviews = visit.coach.teams.reviews(listed.id)[:REPORTS_SHOWN]
    return visit.page(
        "team.html", team=listed, page=page, reviews=reviews, addresses=_addresses(visit, listed.id, page)
    )


@router.post("/teams/{team}")
def change_team(
    visit: ThisVisit,
    team: TeamInPath,
    action: Annotated[Literal["review", "starter", "substitute", "leave", "delete"], Form()],
    players: Field = "",
    member: Annotated[int, Form(ge=0, le=LARGEST_ID)] = 0,
) -> Response:
    def change() -> str:
        listed = (all_teams := visit.coach.teams).get(team)
        if action == "review":
            needs_the_queue(visit)
            return visit.to(
                "reports", "team", all_teams.queue(listed.id, TeamRequest(lang=visit.review_lang)).id
            )
        if action in ("leave", "delete"):
            all_teams.remove(listed.id, [member] if action == "leave" else [])
        else:
            rows = rows_in_text(players)
            all_teams.add(listed.name, *((rows, ()) if action == "starter" else ((), rows)))
        return visit.to("teams") if action == "delete" else visit.to("teams", listed.id) + "#members"

    return visit.attempt(change, lambda: team_page(visit, team), players=players)


@router.get("/teams/{team}/games/{match_id}")
def shared_game(visit: ThisVisit, team: TeamInPath, match_id: str) -> Response:
    listed = visit.coach.teams.get(team)
    page = visit.coach.teams.overview(listed.id, match_id, visit.review_lang)
    return visit.page("briefing.html", page=page, team=listed, addresses=_addresses(visit, listed.id, page))


@router.get("/scout")
def scout(visit: ThisVisit) -> Response:
    reports = visit.coach.scouting.reports.listed()[:REPORTS_SHOWN]
    return visit.page("scout.html", reports=reports, platforms=MATCH_ROUTES)


@router.post("/scout")
def ask_for_scouting(visit: ThisVisit, players: Field = "", platform: Field = "") -> Response:
    def ask() -> str:
        needs_the_queue(visit)
        request = ScoutingRequest(lang=visit.review_lang)
        return visit.to(
            "reports",
            "scouting",
            visit.coach.scouting.queue(rows_in_text(players), request, platform or None).id,
        )

    return visit.attempt(ask, lambda: scout(visit), players=players, platform=platform)


@router.get("/reports/{kind}/{id}")
def report(visit: ThisVisit, kind: Kind, id: str) -> Response:
    maker = visit.coach.makers_of(kind)
    if (progress := maker.reports.progress(id)).status not in WENT_OUT:
        return waiting_page(visit, progress, kind=kind)
    page, name = maker.page(id, visit.chosen_review_lang), maker.reports.listing(id).team
    team = next((each for each in visit.coach.teams.listed() if each.name == name), None)
    addresses = _addresses(visit, team.id if team else None, page if isinstance(page, TeamPage) else None)
    return visit.page(
        "briefing.html", page=page, team=team, addresses=addresses, lang=visit.chosen_lang or page.lang
    )


@router.post("/reports/{kind}/{id}")
def cancel_report(visit: ThisVisit, kind: Kind, id: str) -> Response:
    def cancel() -> str:
        return visit.to("reports", kind, visit.coach.makers_of(kind).reports.cancel(id).id)

    return visit.attempt(cancel, lambda: report(visit, kind, id))


@router.get("/reports/{kind}/{id}/report.html")
def briefing_file(visit: ThisVisit, kind: Kind, id: str) -> Response:
    return as_download(visit.coach.makers_of(kind).page(id, visit.chosen_review_lang))
