"""Teams, their reviews, and scouting."""

from collections.abc import Sequence

from fastapi import APIRouter, Response
from pydantic import Field

from resources.messages import Lang
from riftcoach.app.runs import RunProgress
from riftcoach.app.scouting import ScoutingResult
from riftcoach.app.teams import ListedTeam, TeamResult, TeamSummary
from riftcoach.web.api.players import Body
from riftcoach.web.api.reviews import RunReply, reply_fields
from riftcoach.web.visit import Coach, PlayerInPath, TeamInPath, Text, ThisVisit, Visit
from riftcoach_assets.briefings.stored import Kind, Listing
from riftcoach_assets.fetching.selection import RECENT_GAMES
from riftcoach_assets.scouting.assets import ScoutingRequest
from riftcoach_assets.teams.assets import TeamRequest
from riftcoach_assets.tracking.roster_file import RosterRow, rows_in_text

router = APIRouter(tags=["teams"])
PLAYERS = "Each is a Riot ID, a list of them, a pasted lobby or a multi-search link."


class NewMembers(Body):
    name: Text
    players: list[Text] = Field(default=[], description=PLAYERS)
    substitutes: list[Text] = []
    platform: Text | None = None


class TeamReviewAsked(Body):
    count: int | None = None
    queue: Text | None = None
    match: Text | None = None
    lang: Lang | None = None
    offline: bool = False


class ScoutingAsked(Body):
    players: list[Text] = Field(description=PLAYERS)
    platform: Text | None = None
    count: int = RECENT_GAMES
    lang: Lang | None = None
    offline: bool = False


class ReportStatus(RunReply, RunProgress):
    """A team's review or a scouting report."""


def _rows(texts: Sequence[str]) -> list[RosterRow]:
    return [row for text in texts for row in rows_in_text(text)]


def _status(
    visit: Visit, kind: Kind, progress: RunProgress, response: Response | None = None
) -> ReportStatus:
    if response:
        response.headers["Location"] = f"/api/reports/{kind}/{progress.id}"
    return ReportStatus(**reply_fields(visit, progress, "reports", kind, progress.id))


@router.get("/teams")
def list_teams(coach: Coach) -> list[ListedTeam]:
    return coach.teams.listed()


@router.post("/teams", status_code=201)
def add_team(coach: Coach, new: NewMembers) -> ListedTeam:
    """Makes a team, or adds to the one of that name."""
    return coach.teams.add(new.name, _rows(new.players), _rows(new.substitutes), new.platform)


@router.get("/teams/{team}")
def get_team(coach: Coach, team: TeamInPath) -> ListedTeam:
    return coach.teams.get(team)


@router.delete("/teams/{team}", status_code=204)
def delete_team(coach: Coach, team: TeamInPath) -> None:
    """Its reviews go too. The players and their games stay."""
    coach.teams.remove(team)


@router.delete("/teams/{team}/members/{player}")
def remove_member(coach: Coach, team: TeamInPath, player: PlayerInPath) -> ListedTeam:
    coach.teams.remove(team, [player])
    return coach.teams.get(team)


@router.get("/teams/{team}/games/{match_id}")
def get_shared_game(coach: Coach, team: TeamInPath, match_id: str, lang: Lang | None = None) -> TeamSummary:
    return TeamSummary.of(coach.teams.overview(team, match_id, lang))


@router.get("/teams/{team}/reviews")
def list_team_reviews(coach: Coach, team: TeamInPath) -> list[Listing]:
    return coach.teams.reviews(team)


@router.post("/teams/{team}/reviews", status_code=202)
def ask_for_team_review(
    visit: ThisVisit, team: TeamInPath, asked: TeamReviewAsked, response: Response
) -> ReportStatus:
    """Queues it, and gives its `Location`."""
    return _status(visit, "team", visit.coach.teams.queue(team, TeamRequest(**dict(asked))), response)


@router.post("/scouting", status_code=202)
def ask_for_scouting(visit: ThisVisit, asked: ScoutingAsked, response: Response) -> ReportStatus:
    """Queues a report on up to ten opponents, and gives its `Location`."""
    request = ScoutingRequest(count=asked.count, lang=asked.lang, offline=asked.offline)
    return _status(
        visit, "scouting", visit.coach.scouting.queue(_rows(asked.players), request, asked.platform), response
    )


@router.get("/reports/{kind}/{id}")
def get_report(visit: ThisVisit, kind: Kind, id: str) -> ReportStatus:
    return _status(visit, kind, visit.coach.makers_of(kind).reports.progress(id))


@router.post("/reports/{kind}/{id}/cancel", status_code=202)
def cancel_report(visit: ThisVisit, kind: Kind, id: str) -> ReportStatus:
    return _status(visit, kind, visit.coach.makers_of(kind).reports.cancel(id))


@router.get("/reports/{kind}/{id}/result")
def read_report(coach: Coach, kind: Kind, id: str) -> TeamResult | ScoutingResult:
    """What `team review --json` or `scout --json` gives."""
    return coach.makers_of(kind).result(id)
