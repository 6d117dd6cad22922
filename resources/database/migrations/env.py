"""Alembic's entry point. The caller owns the connection, its lock and its transaction."""

from alembic import context

from resources.database.schema import VERSION_TABLE, metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, version_table=VERSION_TABLE
)
context.run_migrations()
