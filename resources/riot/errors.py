"""What can go wrong with Riot. No message quotes a reply, which could echo the key."""

from resources.errors import RiftCoachError
from resources.messages import say


class RiotError(RiftCoachError):
    """Each subclass takes its message from the catalogue entry `riot-<class name>`."""

    def __init__(self, **values: object) -> None:
        super().__init__(say(f"riot-{type(self).__name__}", **values))


class KeyMissing(RiotError):
    """No key is set."""


class KeyRejected(RiotError):
    """The key has expired or is wrong."""


class MainlandChina(RiotError):
    """Tencent's servers are not in Riot's API."""


class UnknownPlayer(RiotError):
    """No account has this Riot ID."""


class PlatformUnknown(RiotError):
    """Riot cannot say where the account plays."""


class ForeignPuuid(RiotError):
    """The PUUID was encrypted for another project's key."""


class NotFound(RiotError):
    """Riot answered 404."""


class Withheld(RiotError):
    """Riot answered 403 for one match, timeline or region. The key may still be good."""


class Outage(RiotError):
    """Riot is down, out of reach, or sending replies that cannot be read."""


class RequestFailed(Outage):
    """One request kept getting a server error, or no reply. Others may still work."""


class Throttled(Outage):
    """Riot kept answering 429, though the key had quota left."""


class TimelinesRefused(RiotError):
    """The key can fetch matches, but Riot answers 403 for their timelines."""
