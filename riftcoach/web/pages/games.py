"""A player's stats, their list of games, and each game's page."""

from typing import Annotated, Any, get_args

import fastapi
from fastapi import APIRouter, Response

from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from riftcoach.app.players import ListedPlayer
from riftcoach.web.problems import Problem
from riftcoach.web.visit import PlayerInPath, ThisVisit, Visit
from riftcoach_assets.claims.asking import parse_query
from riftcoach_assets.claims.query import Grouping, Query
from riftcoach_assets.insights.scoreboard import as_you, teams

router = APIRouter(prefix="/players/{player}")
USUAL_METRICS = ("kda", "cs_per_min", "gold_diff_at_15")
GROUPINGS = [grouping for grouping in get_args(Grouping) if grouping != "game"]
GAMES_A_PAGE = 20


def _filters(visit: Visit) -> dict[str, str]:
    """A form sends its empty fields too."""
    asked = visit.request.query_params
    return {name: asked[name].strip() for name in Query.model_fields if asked.get(name, "").strip()}


def listed_games(visit: Visit, player: ListedPlayer, query: Query, skip: int, count: int) -> dict[str, Any]:
    found = visit.coach.games.listed(player.id, query, skip=skip, count=count)
    patches = dict.fromkeys(game.patch for game in found.games)
    ddragon = DataDragon.open(visit.coach.settings, offline=True)
    return {
        "player": player,
        "games": found,
        "addresses": visit.addresses(player.id, next(iter(patches), None)),
        "by_patch": {
            patch: (visit.addresses(player.id, patch), ddragon.for_patch(patch)) for patch in patches
        },
    }


def _filtered_page(visit: Visit, player: ListedPlayer, template: str, **values: Any) -> Response:
    shared = {"player": player, "filters": _filters(visit), "choices": visit.coach.filter_choices(player.id)}
    return visit.page(template, **shared | values)


@router.get("/stats")
def stats(visit: ThisVisit, player: PlayerInPath, by: str = "champion", metric: str = "") -> Response:
    whose, found, by = visit.coach.players.get(player), None, by.lower().replace("-", "_")
    try:
        metrics = [*filter(None, [metric]), *USUAL_METRICS]
        found = visit.coach.stats(whose.id, parse_query(_filters(visit)), by=by, metrics=metrics)
    except RiftCoachError as error:
        visit.problem = Problem.of(error)
    about = {"by": by, "metric": metric, "groupings": GROUPINGS, "addresses": visit.addresses(whose.id)}
    return _filtered_page(visit, whose, "stats.html", stats=found, **about)


@router.get("/games")
def games(
    visit: ThisVisit, player: PlayerInPath, skip: Annotated[int, fastapi.Query(ge=0, le=10**6)] = 0
) -> Response:
    whose, found = visit.coach.players.get(player), {"games": None}
    try:
        found = listed_games(visit, whose, parse_query(_filters(visit)), skip, GAMES_A_PAGE)
    except RiftCoachError as error:
        visit.problem = Problem.of(error)
    found.pop("player", None)
    return _filtered_page(visit, whose, "games.html", **found, skip=skip, a_page=GAMES_A_PAGE)


@router.get("/games/{match_id}")
def game(visit: ThisVisit, player: PlayerInPath, match_id: str) -> Response:
    whose = visit.coach.players.get(player)
    found = visit.coach.games.get(whose.id, match_id, visit.review_lang)
    played = found.game
    static = DataDragon.open(visit.coach.settings, offline=True).for_patch(played.patch)
    return visit.page(
        "game.html",
        player=whose,
        game=played,
        page=found.page,
        reviews=found.reviews,
        shared_with=visit.coach.teams.sharing(whose.id, played.match_id),
        teams=[]
        if found.page
        else list(teams(found.line_up, as_you(found.line_up, played.participant_id), played.mode, static)),
        addresses=visit.addresses(whose.id, played.patch),
    )
