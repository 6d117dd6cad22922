"""How far back a tracked player's games have been fetched. It is kept in their row of `polls`."""

import time

import msgspec
import sqlalchemy as sa

from resources.database import Database
from riftcoach_assets.players.polls import POLLS
from riftcoach_assets.players.store import PLAYERS, Player, players_of
from riftcoach_assets.tracking.pending_reviews import PENDING_REVIEWS


class Backlog(msgspec.Struct):
    queue_id: int | None = None
    limit: int = 0
    listed: list[str] = []
    """The queue's games, newest first. It is cut short when the season's start is found."""
    done: int = 0
    """How many of them are stored, or given up."""
    season: int | None = None
    """The season of the newest."""
    failures: int = 0
    rests_until: float = 0

    def next_game(self, limit: int) -> str | None:
        return next(iter(self.listed[self.done : limit]), None)

    def rest(self, seconds: float) -> None:
        self.rests_until = time.time() + seconds

    @property
    def is_resting(self) -> bool:
        return time.time() < self.rests_until


def due_backlogs(database: Database) -> list[tuple[Player, Backlog]]:
    """Every owner's, but for players who are resting, whose polls fail or who are owed a review."""
    query = sa.select(POLLS.c.player_id, POLLS.c.backlog).where(
        sa.func.coalesce(POLLS.c.backlog["rests_until"].as_float(), 0) <= time.time(),
        POLLS.c.error.is_(None),
        POLLS.c.player_id.not_in(sa.select(PENDING_REVIEWS.c.player_id)),
    )
    with database.engine.connect() as connection:
        saved = {row.player_id: row.backlog or {} for row in connection.execute(query)}
    players = players_of(database, None, PLAYERS.c.id.in_(saved)) if saved else []
    return [(player, msgspec.convert(saved[player.id], Backlog)) for player in players]


def save_backlog(database: Database, player: Player, backlog: Backlog) -> None:
    with database.engine.begin() as connection:
        theirs = POLLS.update().where(POLLS.c.player_id == player.id)
        connection.execute(theirs.values(backlog=msgspec.to_builtins(backlog)))


def listed_as_older(database: Database, player: Player) -> list[str]:
    with database.engine.connect() as connection:
        saved = connection.scalar(sa.select(POLLS.c.backlog).where(POLLS.c.player_id == player.id))
    return msgspec.convert(saved or {}, Backlog).listed
