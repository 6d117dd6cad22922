"""How far back each tracked player's games have been fetched."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("polls", sa.Column("backlog", JSONB(), nullable=True))
