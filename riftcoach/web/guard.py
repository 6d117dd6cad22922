"""What keeps other sites and other people out. Every request passes through it."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from secrets import compare_digest
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from resources.settings import Settings
from riftcoach.web.problems import Problem

LARGEST_BODY = 256 * 1024
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # With no referrer at all, a browser would send its own forms with the origin `null`.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    settings: Settings
    host: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        answer = refusal.as_json(self.settings.lang) if refusal else self.app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> Problem | None:
        headers = Headers(scope=scope)
        if not self._is_our_host(headers.get("host", "")):
            return Problem.named(403, "foreign_host")
        if self._is_from_another_site(scope["method"], headers):
            return Problem.named(403, "foreign_origin")
        if not self._has_password(headers.get("authorization", "")):
            return Problem.named(
                401, "no_password", {"WWW-Authenticate": 'Basic realm="RiftCoach", charset="UTF-8"'}
            )
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return Problem.named(413, "too_large")
        if "\0" in scope["path"] + unquote(scope["query_string"]):
            return Problem.named(400, "not_text")
        return None

    def _is_our_host(self, header: str) -> bool:
        """Another site can make its own name lead here, but it cannot do that with an IP address."""
        with suppress(ValueError):
            name = urlsplit(f"//{header}").hostname or ""
            if name in ("localhost", self.host.lower(), urlsplit(self.settings.web_url or "").hostname):
                return "@" not in header
            return ip_address(name).is_loopback or self.settings.web_password is not None
        return False

    def _is_from_another_site(self, method: str, headers: Headers) -> bool:
        """A link from elsewhere may open a page, and nothing more. Another port is another site."""
        own = (
            f"http://{headers['host']}",
            f"https://{headers['host']}",
            (self.settings.web_url or "").rstrip("/"),
        )
        if "origin" in headers and headers["origin"].lower() not in map(str.lower, filter(None, own)):
            return True
        is_a_visit = method in ("GET", "HEAD") and headers.get("sec-fetch-dest") == "document"
        return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not is_a_visit

    def _has_password(self, header: str) -> bool:
        if self.settings.web_password is None:
            return True
        scheme, _, encoded = header.partition(" ")
        with suppress(ValueError):
            given = b64decode(encoded).partition(b":")[2]
            return scheme.lower() == "basic" and compare_digest(
                given, self.settings.web_password.get_secret_value().encode()
            )
        return False
