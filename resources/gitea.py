"""One repository on a Gitea server. No error quotes a reply or the token."""

from collections.abc import Iterator
from itertools import count
from typing import Any, Self

import httpx
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from resources.errors import RiftCoachError
from resources.messages import Message, say
from resources.network import NO_REPLY, cause_of, checking_proxy
from resources.settings import Settings

Json = dict[str, Any]
PAGE_SIZE, MAX_PAGES = 50, 2_000
TIMEOUT_SECONDS = 30


class GiteaError(RiftCoachError):
    """A request to Gitea failed."""

    def __init__(self, message: Message, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class NoAnswer(GiteaError):
    """The request may or may not have been carried out."""


class Gitea:
    def __init__(self, settings: Settings) -> None:
        if not (settings.gitea_url and settings.gitea_token and settings.gitea_repo):
            raise GiteaError(say("gitea-not_set_up"))
        self.repo, self._server = settings.gitea_repo, settings.gitea_url.rstrip("/").removesuffix("/api/v1")
        with checking_proxy():
            self._http = httpx.Client(
                headers={"Authorization": f"token {settings.gitea_token.get_secret_value()}"},
                timeout=TIMEOUT_SECONDS,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def send(self, method: str, path: str, body: Json | None = None, /, **query: Any) -> Any:
        """Send without retrying. A write that got no answer may have happened, so check before repeating."""
        return self._request(method, f"/repos/{self.repo}{path}", json=body, params=query)

    @retry(
        retry=retry_if_exception_type(NoAnswer),
        stop=stop_after_attempt(3),
        wait=wait_exponential(0.3),
        reraise=True,
    )
    def get(self, path: str, /, **query: Any) -> Any:
        return self.send("GET", path, **query)

    def pages(self, path: str, field: str | None = None, /, **query: Any) -> Iterator[list[Json]]:
        """Read until a page is empty: a server may cap the page size, and some lists have no page headers."""
        for page in count(1):
            reply = self.get(path, page=page, limit=PAGE_SIZE, **query)
            if not (rows := reply[field] if field else reply):
                return
            if page > MAX_PAGES:
                raise GiteaError(say("gitea-too_many", path=path))
            yield rows

    def all_rows(self, path: str, /, **query: Any) -> list[Json]:
        return [row for page in self.pages(path, **query) for row in page]

    def own_login(self) -> str | None:
        """The login of the token's user, or None if the token lacks `read:user`."""
        try:
            return str(self._request("GET", "/user")["login"])
        except GiteaError as error:
            if error.status != httpx.codes.FORBIDDEN:
                raise
        return None

    def _request(self, method: str, path: str, **options: Any) -> Any:
        try:
            reply = self._http.request(method, f"{self._server}/api/v1{path}", **options)
        except (*NO_REPLY, httpx.InvalidURL) as error:
            raise NoAnswer(say("gitea-unreachable", url=self._server, cause=cause_of(error))) from None
        if reply.is_server_error:
            raise NoAnswer(say("gitea-unreachable", url=self._server, cause=f"HTTP {reply.status_code}"))
        if not reply.is_success:
            phrase = {401: "bad_token", 403: "forbidden", 404: "not_found"}.get(reply.status_code, "refused")
            reason = say(f"gitea-{phrase}", status=reply.status_code, path=path, url=self._server)
            raise GiteaError(reason, reply.status_code)
        try:
            return reply.json() if reply.content else None
        except ValueError:
            raise GiteaError(say("gitea-not_gitea", url=self._server)) from None
