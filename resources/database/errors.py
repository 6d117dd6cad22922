"""The one error that this package raises."""

from resources.errors import RiftCoachError


class DatabaseError(RiftCoachError):
    """Postgres cannot be started, reached or migrated."""


def first_line(error: BaseException) -> str:
    """The driver's own reason, without the statement and hints that follow it."""
    return str(error).strip().partition("\n")[0].rstrip(".")
