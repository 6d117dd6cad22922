"""The root of the exception tree, and the errors that several packages raise."""

from resources.messages import Message


class RiftCoachError(Exception):
    """A failure that the user can act on. Its message names the cause and the fix, and never holds a key."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class NotKnown(RiftCoachError):
    """This owner has no such player, review, conversation or retro."""


class Conflict(RiftCoachError):
    """What was asked does not fit how things stand now."""


class DatabaseError(RiftCoachError):
    """Postgres cannot be started, reached or migrated."""


def first_line(error: BaseException) -> str:
    """The driver's own reason, without the statement and hints that follow it."""
    return str(error).strip().partition("\n")[0].rstrip(".")
