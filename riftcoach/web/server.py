"""Serving the web app from a thread of `riftcoach up`."""

import gc
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import uvicorn

from resources.errors import RiftCoachError
from resources.messages import say
from resources.settings import Settings
from resources.web_address import DEFAULT_PORT, remember_address, web_address
from riftcoach.app import RiftCoach
from riftcoach.web.application import build_app

STOP_SECONDS = 2


def listening_socket(settings: Settings, host: str, port: int | None) -> socket.socket:
    """It is opened before anything slow, so that a refusal is quick."""
    try:
        family, *_, address = socket.getaddrinfo(host or "0.0.0.0", 0, type=socket.SOCK_STREAM)[0]
        if not (ip_address(address[0]).is_loopback or settings.web_password):
            raise RiftCoachError(say("up-no_password", host=host))
        if port is None:
            with suppress(OSError):
                return socket.create_server((address[0], DEFAULT_PORT), family=family)
        return socket.create_server((address[0], port or 0), family=family)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise RiftCoachError(
            say("up-cannot_listen", host=host, port=port or DEFAULT_PORT, reason=reason)
        ) from None


@contextmanager
def serving_web(coach: RiftCoach, listener: socket.socket, host: str) -> Iterator[str]:
    """Gives the address to open. `host` is the name that was asked for."""
    bound, port = listener.getsockname()[:2]
    name = socket.gethostname() if ip_address(bound).is_unspecified else host
    remember_address(coach.settings, f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}")
    # A log of requests would name players, and `forget` could not reach it.
    config = uvicorn.Config(
        build_app(coach, name),
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    # What the imports made never dies, and scanning it would hold up a page now and then.
    gc.freeze()
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener.dup()],), daemon=True)
    thread.start()
    try:
        yield web_address(coach.settings)
    finally:
        server.should_exit = True
        thread.join(2 * STOP_SECONDS)
