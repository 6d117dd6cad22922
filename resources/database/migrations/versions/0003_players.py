"""Players, and every PUUID that each has had."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("held_name", sa.Text),
        sa.Column("platform", sa.Text),
        sa.Column("puuid", sa.Text, nullable=False),
        sa.Column("listings", JSONB, nullable=False, server_default="{}"),
        sa.UniqueConstraint("owner", "held_name"),
    )
    op.create_table(
        "player_puuids",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("puuid", sa.Text, primary_key=True),
        sa.Column(
            "player_id",
            sa.Integer,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
    )
