"""Where the web app is, for links that are shown outside it."""

from contextlib import suppress

from resources.settings import Settings

DEFAULT_PORT = 8300
FILE = "web-address"


def remember_address(settings: Settings, address: str) -> None:
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    (settings.home / FILE).write_text(address, encoding="utf-8")


def web_address(settings: Settings, path: str = "") -> str:
    """RIFTCOACH_WEB_URL, or else where `up` last served it."""
    base = f"http://127.0.0.1:{DEFAULT_PORT}"
    with suppress(OSError):
        base = (settings.home / FILE).read_text(encoding="utf-8")
    return (settings.web_url or base).rstrip("/") + path
