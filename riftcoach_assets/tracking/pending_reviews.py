"""This module stores the games seen of each tracked player, and the reviews that are still pending."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from resources.database import Database, metadata
from riftcoach_assets.players.polls import POLLS, PollError
from riftcoach_assets.players.store import PLAYERS, VISIBLE, Player, Relation, player_column, players_of
from riftcoach_assets.reviews.index import REVIEWS

# This is twice Riot's page size, so that a game that drops out of one reply is not new in the next.
IDS_KEPT = 200
PENDING_REVIEWS = sa.Table(
    "owed_reviews",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True, server_default=sa.func.gen_random_uuid()),
    sa.Column("place", sa.BigInteger, sa.Identity(), nullable=False),
    player_column(nullable=False, index=True),
    # This is null for a review of recent form.
    sa.Column("match_id", sa.Text),
    sa.Column("launched", sa.Boolean, nullable=False, server_default="false"),
)


@dataclass(frozen=True)
class PendingReview:
    id: str
    player_key: str
    platform: str | None
    match_id: str | None
    ended: bool


def start_tracking(
    database: Database,
    player: Player,
    relation: Relation,
    listed: Sequence[str] | None,
    *,
    is_reviewed: bool = False,
) -> None:
    """The games already `listed` get one review of recent form, and are not reviewed one by one."""
    with database.engine.begin() as connection:
        connection.execute(PLAYERS.update().where(PLAYERS.c.id == player.id).values(relation=relation))
        first = insert(POLLS).values(player_id=player.id, seen=listed).on_conflict_do_nothing()
        is_new = connection.execute(first.returning(POLLS.c.player_id)).first()
        if is_new and listed != [] and not is_reviewed:
            _add_pending(connection, player, [])


def stop_tracking(database: Database, player: Player) -> None:
    with database.engine.begin() as connection:
        connection.execute(PLAYERS.update().where(PLAYERS.c.id == player.id).values(relation=None))
        for table in (POLLS, PENDING_REVIEWS):
            connection.execute(table.delete().where(table.c.player_id == player.id))


def due_for_a_poll(database: Database, seconds: int) -> list[Player]:
    """Returns every owner's players who are due for a poll, those who have waited longest first."""
    due = POLLS.c.polled_at <= sa.func.now() - timedelta(seconds=seconds)
    with database.engine.connect() as connection:
        ids = list(connection.scalars(sa.select(POLLS.c.player_id).where(due).order_by(POLLS.c.polled_at)))
    if not ids:
        return []
    players = {player.id: player for player in players_of(database, None, PLAYERS.c.id.in_(ids))}
    return [players[id] for id in ids if id in players]


def record_poll(
    database: Database,
    player: Player,
    listed: Sequence[str],
    error: PollError | None = None,
    old: Sequence[str] = (),
) -> None:
    """A new game's review becomes pending in the same transaction that marks the game as seen."""
    with database.engine.begin() as connection:
        this = POLLS.c.player_id == player.id
        seen = connection.scalar(sa.select(POLLS.c.seen).where(this).with_for_update())
        # A game listed below the oldest one seen is older still, so it is not new.
        known = [at for at, match_id in enumerate(listed) if match_id in (seen or ())]
        not_new = {*(seen or ()), *old}
        new = [match_id for match_id in listed[: max(known, default=None)] if match_id not in not_new]
        if new and seen is not None:
            _add_pending(connection, player, new[::-1])
        ids = seen if error else list(dict.fromkeys([*listed, *(seen or ())]))[:IDS_KEPT]
        text, code = error or (None, None)
        polled = POLLS.update().where(this).values(seen=ids, polled_at=sa.func.now())
        connection.execute(polled.values(error=text, error_code=code))


def _add_pending(connection: sa.Connection, player: Player, match_ids: Sequence[str]) -> None:
    """Queues the games and then a review of recent form, which replaces any that has not started yet."""
    unstarted_form = PENDING_REVIEWS.c.match_id.is_(None), ~PENDING_REVIEWS.c.launched
    theirs = PENDING_REVIEWS.delete().where(PENDING_REVIEWS.c.player_id == player.id)
    connection.execute(theirs.where(*unstarted_form))
    connection.execute(
        PENDING_REVIEWS.insert(), [{"player_id": player.id, "match_id": id} for id in (*match_ids, None)]
    )


def pending_reviews(database: Database) -> list[PendingReview]:
    """The oldest comes first. A review of recent form waits until each new game has had a first try."""
    game = PENDING_REVIEWS.alias()
    waits = sa.exists().where(
        game.c.player_id == PENDING_REVIEWS.c.player_id, game.c.match_id.is_not(None), ~game.c.launched
    )
    ended = sa.exists().where(
        REVIEWS.c.idempotency_key == sa.cast(PENDING_REVIEWS.c.id, sa.Text), REVIEWS.c.status.is_not(None)
    )
    query = (
        sa.select(
            sa.cast(PENDING_REVIEWS.c.id, sa.Text),
            PLAYERS.c.key,
            PLAYERS.c.platform,
            PENDING_REVIEWS.c.match_id,
            ended,
        )
        .join(PLAYERS)
        .where(VISIBLE, PENDING_REVIEWS.c.match_id.is_not(None) | ~waits)
        .order_by(PENDING_REVIEWS.c.place)
    )
    with database.engine.connect() as connection:
        return [PendingReview(*row) for row in connection.execute(query)]


def update_pending_reviews(
    database: Database, launched: Sequence[PendingReview], finished: Sequence[PendingReview]
) -> None:
    def among(reviews: Sequence[PendingReview]) -> sa.ColumnElement[bool]:
        return sa.cast(PENDING_REVIEWS.c.id, sa.Text).in_([review.id for review in reviews])

    with database.engine.begin() as connection:
        connection.execute(PENDING_REVIEWS.update().where(among(launched)).values(launched=True))
        connection.execute(PENDING_REVIEWS.delete().where(among(finished)))
