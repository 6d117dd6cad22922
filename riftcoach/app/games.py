"""A player's stored games: the list, and each one's page."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import polars as pl

from resources.ddragon import DataDragon, StaticData
from resources.errors import NotKnown
from resources.home import Home
from resources.messages import Lang, Message, say
from resources.riot import parse_match_id
from riftcoach.app.finding import known_or_stored
from riftcoach.app.pages import published_page, unpublished_page
from riftcoach_assets.analysis.line_up import Seat, line_up_of
from riftcoach_assets.analysis.summary import MODES_OFF_THE_RIFT
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.fetching.identity import with_namesakes
from riftcoach_assets.lake.building import rebuild_outdated
from riftcoach_assets.lake.reading import PLAYER_GAMES, games_of, read_games
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.players.store import Player, PlayerRef
from riftcoach_assets.reports.player_page import PlayerPage
from riftcoach_assets.reviews.analysing import analyse_stored, stored_games_of
from riftcoach_assets.reviews.index import ReviewEntry, reviews_of_games
from riftcoach_assets.reviews.stored import StoredReview


@dataclass(frozen=True)
class ListedGame:
    match_id: str
    participant_id: int
    started_at: datetime
    duration_s: int
    patch: str
    queue_id: int
    queue: Message
    mode: str
    counted: bool
    uncounted_reason: str | None
    win: bool
    placement: int | None
    role: str | None
    champion_id: int
    champion: Message
    opponent_champion_id: int | None
    opponent: Message | None
    kills: int
    deaths: int
    assists: int
    cs: int
    gold_diff_at_15: int | None
    items: list[int]


@dataclass(frozen=True)
class GameList:
    total: int
    games: list[ListedGame]
    scope: Message | None
    """Which games they are, when they are filtered."""


@dataclass(frozen=True)
class StoredGame:
    game: ListedGame
    line_up: list[Seat]
    page: PlayerPage | None
    """A game that is not counted, such as a remake, has none."""
    reviews: list[ReviewEntry]
    """Everyone's published reviews of it, the newest first."""


@dataclass(frozen=True)
class StoredGames:
    home: Home

    def listed(self, player: PlayerRef, query: Query = ALL, *, skip: int = 0, count: int = 20) -> GameList:
        """The newest comes first. Games that are not counted are listed only when nothing is filtered."""
        whose = known_or_stored(self.home, player)
        counted = stored_games_of(self.home, whose) if query.given else None
        rows, scope = (query.rows(counted), query.scope(counted)) if counted else (self._rows(whose), None)
        ddragon = DataDragon.open(self.home.settings, offline=True)
        shown = rows.slice(skip, count).iter_rows(named=True)
        return GameList(rows.height, [_listed(row, ddragon.for_patch(row["patch"])) for row in shown], scope)

    def get(self, player: PlayerRef, match_id: str, lang: Lang | None = None) -> StoredGame:
        """Nothing is fetched or published. A review that a model worded in this language is the page."""
        home, whose, match_id = self.home, known_or_stored(self.home, player), parse_match_id(match_id)
        rows, lang = self._rows(whose), lang or home.settings.review_lang
        if rows.is_empty() or (own := rows.filter(match_id=match_id)).is_empty():
            raise NotKnown(say("games-not_stored", name=whose.name, match_id=match_id))
        static = DataDragon.open(home.settings, offline=True).for_patch(own["patch"][0])
        game, reviews = (
            _listed(own.row(0, named=True), static),
            reviews_of_games(home.database, whose.owner, [match_id]),
        )
        if not game.counted:
            return StoredGame(
                game, line_up_of(own, read_games(home.lake, PLAYER_GAMES, [match_id]), static), None, reviews
            )
        edited = (e for e in reviews if (e.player_id, e.lang, e.writer) == (whose.id, lang, "model"))
        whole = (each for e in edited if not (each := StoredReview(e, home.artifacts)).damaged_file)
        if review := next(whole, None):
            page = published_page(home, review, lang)
        else:
            page = unpublished_page(home, analyse_stored(home, whose, match_id), lang)
        return StoredGame(game, page.analysis.line_up, page, reviews)

    def _rows(self, player: Player) -> pl.DataFrame:
        rebuild_outdated(self.home)
        rows = games_of(self.home.lake, with_namesakes(player, self.home.database, self.home.lake).puuids)
        return rows.unique("match_id", keep="first", maintain_order=True) if rows.height else rows


def _listed(row: dict[str, Any], static: StaticData) -> ListedGame:
    opponent = None if row["mode"] in MODES_OFF_THE_RIFT else row["opponent_champion_id"]
    names: dict[str, Any] = {
        "queue": queue_name(row["queue_id"]),
        "champion": static.champion(row["champion_id"], row["champion_name"]),
        "opponent": static.champion(opponent) if opponent and static.version else None,
    }
    return ListedGame(**{name: (row | names)[name] for name in ListedGame.__dataclass_fields__})
