"""Tracked players, the reviews owed to them, and what watches over runs."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "run_heartbeats",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("beat_at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False),
        sa.PrimaryKeyConstraint("run_id"),
    )
    op.create_table(
        "owed_reviews",
        sa.Column("id", sa.Uuid(), server_default=sa.text("gen_random_uuid()"), nullable=False),
        sa.Column("place", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Text(), nullable=True),
        sa.Column("launched", sa.Boolean(), server_default="false", nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_owed_reviews_player_id"), "owed_reviews", ["player_id"], unique=False)
    op.create_table(
        "polls",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("seen", JSONB(), nullable=True),
        sa.Column("polled_at", sa.DateTime(timezone=True), server_default="1970-01-01", nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_table(
        "webhook_events",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("body", JSONB(), nullable=True),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.add_column("players", sa.Column("relation", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("forgotten", sa.Boolean(), server_default="false", nullable=False))
    op.add_column("reviews", sa.Column("once", sa.Text(), nullable=True))
    op.create_index("reviews_by_run", "reviews", ["run_id"], unique=False)
    op.create_index(
        "reviews_once", "reviews", ["once"], unique=True, postgresql_where=sa.text("status IS NOT NULL")
    )
