"""One request: whose data it is about, the visitor's language, and how its page is sent."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Path, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import AfterValidator, StringConstraints

from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.messages import LANGS, Lang, interface_langs
from resources.settings import base_language
from riftcoach.app import RiftCoach
from riftcoach.web.problems import Problem
from riftcoach.web.site import DEMO, Site, site_templates
from riftcoach_assets.players.store import PlayerRef
from riftcoach_assets.reports.addresses import Addresses

LANG_COOKIE, A_YEAR = "riftcoach_lang", 365 * 24 * 3600
LARGEST_ID = 2**31 - 1
# Postgres can store no NUL.
Text = Annotated[str, StringConstraints(max_length=4_000, pattern=r"^[^\x00]*$")]
Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]


def _number_or_name(text: str) -> PlayerRef:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else text


PlayerInPath = Annotated[
    str,
    Path(description="The player's `id`, or their Riot ID with the # as %23."),
    AfterValidator(_number_or_name),
]


TeamInPath = Annotated[
    str, Path(description="The team's `id`, or its name."), AfterValidator(_number_or_name)
]


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.base = DEMO if f"{request.url.path}/".startswith(f"{DEMO}/") else ""
        self.problem: Problem | None = None
        self.typed: dict[str, Any] = {}

    @cached_property
    def coach(self) -> RiftCoach:
        if self.base:
            return self.site.demo()
        self.site.coach.reload_keys()
        return self.site.coach

    @cached_property
    def chosen_lang(self) -> str | None:
        chosen = self.request.query_params.get("lang") or self.request.cookies.get(LANG_COOKIE)
        return chosen if chosen in interface_langs() else None

    @cached_property
    def lang(self) -> str:
        """A browser is often in English by default, so that alone does not overrule the settings."""
        first = base_language(self.request.headers.get("accept-language", "").split(",")[0].split(";")[0])
        preferred = first if first != "en" and first in interface_langs() else None
        return self.chosen_lang or preferred or self.site.coach.settings.lang

    @property
    def review_lang(self) -> Lang:
        return next((lang for lang in LANGS if lang == self.lang), "en")

    @property
    def chosen_review_lang(self) -> Lang | None:
        """A published report is in its own language, unless the visitor has chosen one."""
        return self.review_lang if self.chosen_lang else None

    def to(self, *parts: object, **query: object) -> str:
        """An address on this site. Empty values are left out of its query."""
        given = urlencode({name: value for name, value in query.items() if value}, doseq=True)
        return f"{self.base}/{'/'.join(map(str, parts))}{'?' * bool(given)}{given}"

    def here(self, **changes: object) -> str:
        query = dict(self.request.query_params) | {"lang": None} | changes
        return f"?{urlencode({name: value for name, value in query.items() if value})}"

    def addresses(self, player_id: int | None = None, patch: str | None = None) -> Addresses:
        """Without the game's own patch, an item's id may have been given to another item since."""
        ddragon = DataDragon.open(self.coach.settings, offline=True)
        static = ddragon.for_patch(patch) if patch else ddragon.newest()

        def picture(kind: Any, id: int) -> str | None:
            version = None if self.base or (kind == "item" and static.fit == "newer") else static.version
            is_there = version and self.site.pictures.is_to_be_had(version, kind, id)
            return f"/pictures/{version}/{kind}/{id}.png" if is_there else None

        return Addresses(lambda match_id: self.to("players", player_id, "games", match_id), picture)

    def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        if "banner" not in values:
            values["banner"] = None if self.problem else self.coach.players.riot_trouble()
        html = site_templates().get_template(template).render({"visit": self, "lang": self.lang} | values)
        response = HTMLResponse(html, status)
        if self.chosen_lang and "lang" in self.request.query_params:
            response.set_cookie(LANG_COOKIE, self.chosen_lang, A_YEAR, httponly=True, samesite="lax")
        return response

    def attempt(self, action: Callable[[], str], form: Callable[[], Response], **typed: object) -> Response:
        """Goes to the address that the action gives. If it is refused, the form comes back as typed."""
        try:
            return see_other(action())
        except RiftCoachError as error:
            self.problem, self.typed = Problem.of(error), typed
            return form()


def see_other(address: str) -> Response:
    return RedirectResponse(address, 303)


def _coach(visit: Annotated[Visit, Depends()]) -> RiftCoach:
    return visit.coach


ThisVisit = Annotated[Visit, Depends()]
Coach = Annotated[RiftCoach, Depends(_coach)]
