"""The permanent layer: each owner's persona, kept in the database as the coach file last gave it."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from resources.database import Database, metadata
from riftcoach_assets.memory.coach_file import Persona

PERSONAS = sa.Table(
    "personas",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("identity", sa.Text, nullable=False),
    sa.Column("ground_rules", JSONB, nullable=False),
)


def _list_table(name: str, /, **columns: Any) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("owner", sa.Text, sa.ForeignKey("personas.owner", ondelete="CASCADE"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        *(sa.Column(column, type_, nullable=False) for column, type_ in columns.items()),
    )


THINKING_PATHS = _list_table("thinking_paths", name=sa.Text, steps=sa.Text, active=sa.Boolean)
VALUE_ANCHORS = _list_table("value_anchors", value=sa.Text, confidence=sa.Float)
ANTI_PATTERNS = _list_table("anti_patterns", name=sa.Text, instead=sa.Text, signals=JSONB)


def save_persona(database: Database, owner: str, persona: Persona) -> None:
    values = persona.model_dump()
    with database.exclusive(f"personas/{owner}") as connection:
        connection.execute(PERSONAS.delete().where(PERSONAS.c.owner == owner))
        parts = {table: values.pop(table.name) for table in (THINKING_PATHS, VALUE_ANCHORS, ANTI_PATTERNS)}
        connection.execute(PERSONAS.insert().values(owner=owner, **values))
        for table, rows in parts.items():
            if rows:
                connection.execute(
                    table.insert(), [{"owner": owner, "place": at, **row} for at, row in enumerate(rows)]
                )


def permanent_layer(connection: sa.Connection, owner: str) -> dict[str, Any]:
    def rows(table: sa.Table, *conditions: sa.ColumnElement[bool], order: Any = None) -> list[dict[str, Any]]:
        shown = (column for column in table.c if column.name not in ("owner", "place", "active"))
        query = sa.select(*shown).where(table.c.owner == owner, *conditions)
        query = query.order_by(order).order_by(*table.primary_key)
        return [dict(row) for row in connection.execute(query).mappings()]

    return {
        **next(iter(rows(PERSONAS)), {}),
        "thinking_paths": rows(THINKING_PATHS, THINKING_PATHS.c.active),
        "value_anchors": rows(VALUE_ANCHORS, order=VALUE_ANCHORS.c.confidence.desc()),
        "anti_patterns": rows(ANTI_PATTERNS),
    }
