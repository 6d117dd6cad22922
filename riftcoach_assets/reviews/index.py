"""The index of an owner's reviews. A row is made when a review starts, and has a status once it has ended."""

import re
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import AfterValidator, BaseModel, ValidationError, ValidatorFunctionWrapHandler, field_validator
from sqlalchemy.dialects.postgresql import JSONB, distinct_on, insert

from resources.artifacts import Artifacts
from resources.database import Database, metadata
from resources.errors import NotKnown
from resources.messages import Lang, say
from riftcoach_assets.gate.outcome import Status
from riftcoach_assets.players.store import PLAYERS, VISIBLE, Player
from riftcoach_assets.reports.headline import Headline

WENT_OUT = ("published", "degraded")
# When it began, and the start of its run's id.
ID_TIME = "%Y%m%d-%H%M%S"
REVIEW_ID = re.compile(r"(\d{8}-\d{6})-\w{8}")
REPLY_CACHES = "model-replies"

REVIEWS = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    sa.Column("run_id", sa.Text, nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("match_id", sa.Text),
    sa.Column("parent_id", sa.Text),
    sa.Column("status", sa.Text),
    sa.Column("writer", sa.Text),
    sa.Column("lang", sa.Text),
    sa.Column("headline", JSONB),
    # It names a request that may be run several times, and published only once.
    sa.Column("once", sa.Text, key="idempotency_key"),
    sa.Index("reviews_once", "idempotency_key", unique=True, postgresql_where=sa.text("status IS NOT NULL")),
    sa.Index("reviews_by_run", "run_id"),
    sa.CheckConstraint("status IN ('published', 'degraded', 'rejected')", name="reviews_status"),
    sa.Index("reviews_by_player", "player_id", "created_at"),
    sa.Index("reviews_by_owner", "owner", "created_at"),
)
WAS_PUBLISHED = REVIEWS.c.status.in_(WENT_OUT)


class ReviewEntry(BaseModel):
    id: str
    owner: str
    player_id: int
    player_name: str
    run_id: str
    created_at: Annotated[datetime, AfterValidator(lambda moment: moment.astimezone(UTC))]
    # Set for a single-game review, and null for one of recent form.
    match_id: str | None = None
    parent_id: str | None = None
    idempotency_key: str | None = None
    status: Status | None = None
    writer: str | None = None
    lang: Lang | None = None
    headline: Headline | None = None

    @field_validator("lang", "headline", mode="wrap")
    @classmethod
    def _null_if_unreadable(cls, value: object, read: ValidatorFunctionWrapHandler) -> object:
        """The review is still listed, and `reviews --reindex` reads these again from its files."""
        try:
            return read(value)
        except ValidationError:
            return None

    @classmethod
    def new(cls, player: Player, run_id: str, **about: Any) -> ReviewEntry:
        now = datetime.now(UTC)
        whose = {"owner": player.owner, "player_id": player.id, "player_name": player.name}
        return cls.model_validate(
            {"id": id_for(now, run_id), "run_id": run_id, "created_at": now} | whose | about
        )

    def files(self, artifacts: Artifacts) -> Artifacts:
        return owner_files(artifacts, self.owner).under(self.id)


def owner_files(artifacts: Artifacts, owner: str) -> Artifacts:
    return artifacts.under("reviews", owner)


def reply_cache(artifacts: Artifacts, player_id: int) -> Artifacts:
    return artifacts.under(REPLY_CACHES, str(player_id))


def start_review(database: Database, entry: ReviewEntry) -> None:
    row = entry.model_dump(exclude={"player_name"}, exclude_none=True)
    with database.engine.begin() as connection:
        connection.execute(insert(REVIEWS).values(row).on_conflict_do_nothing())


def save_review(database: Database, entry: ReviewEntry) -> None:
    """Indexes a review that was read from its files. An existing row keeps its run and its player."""
    row = entry.model_dump(exclude={"player_name"}, exclude_none=True)
    shown = {"lang": row.get("lang"), "headline": row.get("headline")}
    with database.engine.begin() as connection:
        connection.execute(
            insert(REVIEWS).values(row).on_conflict_do_update(index_elements=["id"], set_=shown)
        )


def drop_reviews(database: Database, review_ids: Collection[str]) -> None:
    with database.engine.begin() as connection:
        connection.execute(REVIEWS.delete().where(REVIEWS.c.id.in_(review_ids)))


def review_folders(artifacts: Artifacts, owner: str) -> set[str]:
    return set(filter(REVIEW_ID.fullmatch, owner_files(artifacts, owner).folders()))


def unindexed_reviews(database: Database, artifacts: Artifacts, owner: str) -> list[str]:
    """Folders that have no row, oldest first. A review under way has its row before its folder."""
    folders = review_folders(artifacts, owner)
    with database.engine.connect() as connection:
        return sorted(
            folders - set(connection.scalars(sa.select(REVIEWS.c.id).where(REVIEWS.c.owner == owner)))
        )


def end_review(database: Database, entry: ReviewEntry) -> bool:
    """Returns False if another run of the same request ended first, or the player has been forgotten."""
    ending = entry.model_dump(include={"match_id", "status", "writer", "lang", "headline"}, exclude_none=True)
    is_visible = sa.exists().where(PLAYERS.c.id == REVIEWS.c.player_id, VISIBLE)
    try:
        with database.engine.begin() as connection:
            update = REVIEWS.update().where(REVIEWS.c.id == entry.id, is_visible).values(ending)
            return bool(connection.execute(update).rowcount)
    except sa.exc.IntegrityError:
        return False


def list_reviews(database: Database, owner: str, player_id: int | None = None) -> list[ReviewEntry]:
    """The reviews that have ended, newest first."""
    whose = sa.true() if player_id is None else REVIEWS.c.player_id == player_id
    return _select(database, owner, whose, REVIEWS.c.status.is_not(None))


def newest_of_each_player(database: Database, owner: str, count: int) -> list[ReviewEntry]:
    """Each player's newest published reviews: up to `count` of recent form, and as many of single games."""
    kind = REVIEWS.c.player_id, REVIEWS.c.match_id.is_(None)
    place = sa.func.row_number().over(partition_by=kind, order_by=REVIEWS.c.created_at.desc()).label("place")
    ranked = sa.select(REVIEWS.c.id, place).where(REVIEWS.c.owner == owner, WAS_PUBLISHED).subquery()
    return _select(database, owner, REVIEWS.c.id.in_(sa.select(ranked.c.id).where(ranked.c.place <= count)))


def newest_forms(database: Database, owner: str) -> list[ReviewEntry]:
    """Each player's newest published review of recent form, leaving out those of chosen games."""
    is_form = REVIEWS.c.match_id.is_(None), REVIEWS.c.headline["is_narrowed"].as_boolean().is_not(True)
    newest = (
        sa.select(REVIEWS.c.id)
        .where(REVIEWS.c.owner == owner, WAS_PUBLISHED, *is_form)
        .ext(distinct_on(REVIEWS.c.player_id))
        .order_by(REVIEWS.c.player_id, REVIEWS.c.created_at.desc())
    )
    return _select(database, owner, REVIEWS.c.id.in_(newest))


def reviews_of_games(database: Database, owner: str, match_ids: Collection[str]) -> list[ReviewEntry]:
    return _select(database, owner, REVIEWS.c.match_id.in_(match_ids), WAS_PUBLISHED)


def review_by_id(database: Database, owner: str, review_id: str) -> ReviewEntry:
    found = _select(database, owner, REVIEWS.c.id == review_id.strip().lower())
    if not found:
        raise NotKnown(say("reviews-unknown_review", review_id=review_id))
    return found[0]


def review_asked_as(database: Database, owner: str, id: str) -> ReviewEntry | None:
    """The review that has ended under this id or idempotency key."""
    is_it = (REVIEWS.c.id == id) | (REVIEWS.c.idempotency_key == id)
    return next(iter(_select(database, owner, is_it, REVIEWS.c.status.is_not(None))), None)


def review_of_run(database: Database, owner: str, run_id: str) -> ReviewEntry | None:
    return next(iter(_select(database, owner, REVIEWS.c.run_id == run_id)), None)


def _select(database: Database, owner: str, *conditions: sa.ColumnElement[bool]) -> list[ReviewEntry]:
    query = (
        sa.select(REVIEWS, PLAYERS.c.name.label("player_name"))
        .join(PLAYERS)
        .where(REVIEWS.c.owner == owner, VISIBLE, *conditions)
        .order_by(REVIEWS.c.created_at.desc())
    )
    with database.engine.connect() as connection:
        return [ReviewEntry.model_validate(row) for row in connection.execute(query).mappings()]


def id_for(began: datetime, run_id: str) -> str:
    return f"{began:{ID_TIME}}-{run_id[:8]}"


def began_at(id: str) -> datetime:
    return datetime.strptime(id.rpartition("-")[0], ID_TIME).replace(tzinfo=UTC)
