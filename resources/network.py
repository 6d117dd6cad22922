"""What every HTTP client shares: the proxy and certificates that the environment names."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.request import getproxies

import httpx
from socksio import SOCKSError

from resources.errors import RiftCoachError
from resources.messages import Message, say

# httpx lets a SOCKS proxy's unreadable answer through as it is.
NO_REPLY = (httpx.RequestError, SOCKSError)


class BadProxy(RiftCoachError):
    """No request can be made with these settings."""


@contextmanager
def checking_proxy() -> Iterator[None]:
    """Create an httpx client inside this. httpx's own error for a bad proxy would quote its password."""
    try:
        yield
    except ValueError, OSError, httpx.InvalidURL:
        raise BadProxy(say("network-bad_proxy")) from None


def cause_of(error: BaseException) -> Message:
    """Why a request got no reply. It quotes nothing, since a URL can be a secret."""
    name = type(error).__name__
    return (
        say("network-through_proxy", cause=name) if getproxies().keys() - {"no"} else Message.verbatim(name)
    )
