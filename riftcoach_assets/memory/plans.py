"""A review proposes a training plan, and the user accepts it. A player can have only one active plan."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal

import sqlalchemy as sa
from pydantic import ValidationError
from sqlalchemy.dialects.postgresql import JSONB

from resources.database import Database, metadata
from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.analysis.progress import GoalProgress, Plan
from riftcoach_assets.players.store import Player, player_column

PlanStatus = Literal["proposed", "active", "completed", "abandoned"]
OPEN = ("proposed", "active")
MOST_GOALS = 3
PLANS = sa.Table(
    "plans",
    metadata,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    player_column(nullable=False, index=True),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("review_id", sa.Text, nullable=False),
    sa.Column("queue_id", sa.Integer, nullable=False),
    sa.Column("since", sa.DateTime(timezone=True), nullable=False),
    sa.Column("goals", JSONB, nullable=False),
    sa.Column("progress", JSONB, nullable=False, server_default="[]"),
    sa.Index(
        "plans_one_open",
        "player_id",
        "status",
        unique=True,
        postgresql_where=sa.text("status IN ('proposed', 'active')"),
    ),
)


class StoredPlan(Plan):
    id: int
    status: PlanStatus
    review_id: str
    progress: list[GoalProgress]


def open_plans(database: Database, player: Player) -> dict[PlanStatus, StoredPlan]:
    return {plan.status: plan for _, plan in _plans_of(database, [player], OPEN)}


def progress_by_player(database: Database, players: Sequence[Player]) -> dict[int, list[GoalProgress]]:
    """Returns the last measured progress of each active plan, by player id."""
    return {player_id: plan.progress for player_id, plan in _plans_of(database, players, ["active"])}


def _plans_of(
    database: Database, players: Sequence[Player], statuses: Sequence[str]
) -> Iterator[tuple[int, StoredPlan]]:
    """Only coached players have plans. A stored plan that does not validate is skipped."""
    coached = [player.id for player in players if player.is_coached]
    query = sa.select(PLANS).where(PLANS.c.player_id.in_(coached), PLANS.c.status.in_(statuses))
    with database.engine.connect() as connection:
        rows = connection.execute(query).mappings().all()
    for row in rows:
        with suppress(ValidationError):
            yield row["player_id"], StoredPlan.model_validate(row)


def has_had_a_plan(database: Database, player: Player) -> bool:
    with database.engine.connect() as connection:
        return bool(connection.scalar(sa.select(sa.exists().where(PLANS.c.player_id == player.id))))


def propose(database: Database, player: Player, plan: Plan, review_id: str) -> None:
    """The new proposal replaces the last one, and leaves an active plan alone."""
    with database.exclusive(f"plans/{player.id}") as connection:
        connection.execute(PLANS.delete().where(PLANS.c.player_id == player.id, PLANS.c.status == "proposed"))
        proposal = PLANS.insert().values(player_id=player.id, status="proposed", review_id=review_id)
        connection.execute(proposal.values(plan.model_dump()))


def change(database: Database, plan: StoredPlan, **values: object) -> None:
    """Fails if the plan has changed status since it was read."""
    this = PLANS.update().where(PLANS.c.id == plan.id, PLANS.c.status == plan.status)
    try:
        with database.engine.begin() as connection:
            changed = connection.execute(this.values(values)).rowcount
    except sa.exc.IntegrityError:
        raise RiftCoachError(say("plan-one_active")) from None
    if not changed:
        raise RiftCoachError(say("plan-changed"))


def accept(database: Database, plan: StoredPlan, newest_game: datetime) -> None:
    """Games played between the proposal and now were not practice, and do not count."""
    change(database, plan, status="active", since=max(plan.since, newest_game))


def save_progress(database: Database, plan: StoredPlan, progress: list[GoalProgress]) -> None:
    with database.engine.begin() as connection:
        connection.execute(
            PLANS.update().where(PLANS.c.id == plan.id).values(progress=[p.model_dump() for p in progress])
        )
