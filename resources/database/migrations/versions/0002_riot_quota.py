"""Riot's rate-limit state, shared by every process."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "riot_quota",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("route", sa.Text, primary_key=True),
        sa.Column("state", sa.LargeBinary, nullable=False),
        # Written twice a request, and learnt again from Riot's next reply if a crash loses it.
        prefixes=["UNLOGGED"],
    )
