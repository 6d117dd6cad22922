"""The statements of each chat reply, with the games behind them, and the code of a poll's error."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("messages", sa.Column("statements", JSONB(), nullable=False, server_default="[]"))
    op.add_column("polls", sa.Column("error_code", sa.Text(), nullable=True))
