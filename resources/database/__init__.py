"""Postgres: the embedded server or an outside one, migrated and ready to use."""

from resources.database.connection import Database, open_database
from resources.database.schema import metadata
from resources.errors import DatabaseError

__all__ = ["Database", "DatabaseError", "metadata", "open_database"]
