"""Players, their stats and their games."""

from typing import Annotated

import fastapi
from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from resources.messages import Lang, Message
from riftcoach.app.games import GameList, ListedGame
from riftcoach.app.players import Forgetting, ListedPlayer
from riftcoach.app.stats import Stats
from riftcoach.web.visit import Coach, PlayerInPath, Text
from riftcoach_assets.analysis.line_up import Seat
from riftcoach_assets.analysis.plays import Play
from riftcoach_assets.analysis.story_types import GameStory, Moment
from riftcoach_assets.claims.query import Query
from riftcoach_assets.gate.statements import Prose
from riftcoach_assets.players.store import Relation
from riftcoach_assets.reviews.roster import RosterEntry

router = APIRouter(prefix="/players", tags=["players"])


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewPlayer(Body):
    player: Text = Field(description="Name#TAG.")
    platform: Text | None = None
    relation: Relation | None = None


class Tracking(Body):
    relation: Relation


class Filters(Query):
    @property
    def query(self) -> Query:
        return Query.model_construct(**{name: getattr(self, name) for name in Query.model_fields})


class StatsAsked(Filters):
    by: str | None = Field(default=None, description="As `riftcoach stats --by`.")
    metric: list[str] = Field(default=[], description="Default: all.")


class GamesAsked(Filters):
    offset: int = Field(default=0, ge=0, le=1_000_000)
    limit: int = Field(default=20, ge=1, le=200)


class GameReply(BaseModel):
    game: ListedGame
    line_up: list[Seat]
    text: Prose | None = Field(default=None, description="A game that is not counted has none, and no story.")
    story: GameStory | None = None
    plays: list[Play] = []
    moments: list[Moment] = []
    notices: list[Message] = []


@router.get("")
def list_players(coach: Coach) -> list[RosterEntry]:
    """Everyone's form, priority and plan progress. Those who need attention come first."""
    return coach.players.roster()


@router.post("", status_code=201)
def add_player(coach: Coach, new: NewPlayer) -> ListedPlayer:
    """Tracks a player. They get a review of recent form, and then one after every game."""
    return coach.players.add_one(new.player, new.platform, new.relation)


@router.get("/{player}")
def get_player(coach: Coach, player: PlayerInPath) -> ListedPlayer:
    return coach.players.get(player)


@router.delete("/{player}")
def forget_player(coach: Coach, player: PlayerInPath) -> Forgetting:
    """Deletes everything private about the player, for good. Public matches stay."""
    return coach.players.forget(player)


@router.put("/{player}/tracking")
def track_player(coach: Coach, player: PlayerInPath, tracking: Tracking) -> ListedPlayer:
    return coach.players.track(player, tracking.relation)


@router.delete("/{player}/tracking")
def stop_tracking(coach: Coach, player: PlayerInPath) -> ListedPlayer:
    """Deletes nothing."""
    return coach.players.remove(player)


@router.get("/{player}/stats")
def get_stats(coach: Coach, player: PlayerInPath, asked: Annotated[StatsAsked, fastapi.Query()]) -> Stats:
    """Figures over the counted stored games that fit. Nothing is fetched."""
    return coach.stats(player, asked.query, by=asked.by, metrics=asked.metric)


@router.get("/{player}/games")
def list_games(coach: Coach, player: PlayerInPath, asked: Annotated[GamesAsked, fastapi.Query()]) -> GameList:
    """The newest comes first."""
    return coach.games.listed(player, asked.query, skip=asked.offset, count=asked.limit)


@router.get("/{player}/games/{match_id}")
def get_game(coach: Coach, player: PlayerInPath, match_id: str, lang: Lang | None = None) -> GameReply:
    """Any stored game, whether or not it has been reviewed."""
    found = coach.games.get(player, match_id, lang)
    if found.page is None:
        return GameReply(game=found.game, line_up=found.line_up)
    analysis = found.page.analysis
    return GameReply(
        game=found.game,
        line_up=found.line_up,
        text=found.page.prose,
        story=analysis.stories.get(found.game.match_id),
        plays=analysis.plays,
        moments=analysis.moments,
        notices=analysis.notices,
    )
