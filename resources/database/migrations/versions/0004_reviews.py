"""The index of reviews."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reviews",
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
        sa.CheckConstraint("status IN ('published', 'degraded', 'rejected')", name="reviews_status"),
    )
    op.create_index("reviews_by_player", "reviews", ["player_id", "created_at"])
    op.create_index("reviews_by_owner", "reviews", ["owner", "created_at"])
