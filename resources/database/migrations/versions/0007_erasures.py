"""Deletions that are still in Postgres's files, why a webhook failed, and forgotten conversations' quotes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# Only `forget` ever left such a row without its conversation.
LEFT_BY_FORGET = {
    "memories": "kind <> 'review'",
    "relationships": "true",
    "evolution_log": "true",
    "memory_candidates": "source = 'model'",
}


def upgrade() -> None:
    op.add_column("webhook_events", sa.Column("error", sa.Text(), nullable=True))
    op.create_table("erasures", sa.Column("id", sa.Integer(), sa.Identity(), primary_key=True))
    for table, condition in LEFT_BY_FORGET.items():
        op.execute(f"DELETE FROM {table} WHERE conversation_id IS NULL AND {condition}")
    # A number that was given out and has no row shows that something was forgotten.
    for table in ("players", "conversations"):
        given_out = f"pg_sequence_last_value(pg_get_serial_sequence('{table}', 'id'))"
        op.execute(f"INSERT INTO erasures SELECT WHERE {given_out} > (SELECT count(*) FROM {table})")
