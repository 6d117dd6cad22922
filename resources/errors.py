"""The root of the exception tree."""

from resources.text import Text


class RiftCoachError(Exception):
    """A failure that the user can act on. Its message names the cause and the fix, and never holds a key."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message
