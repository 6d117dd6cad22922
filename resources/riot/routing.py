"""Which of Riot's hosts serves which platform."""

import re

from resources.errors import RiftCoachError
from resources.messages import say
from resources.riot.errors import MainlandChina
from resources.riot.ids import clean_id

PLATFORMS = {
    "americas": ("na1", "br1", "la1", "la2"),
    "europe": ("euw1", "eun1", "tr1", "ru", "me1"),
    "asia": ("kr", "jp1"),
    "sea": ("oc1", "sg2", "tw2", "vn2"),
}
MATCH_ROUTES = {platform: route for route, platforms in PLATFORMS.items() for platform in platforms}
# These are players' names for the platforms, and the two platforms that were merged into Singapore.
ALIASES = {
    "na": "na1", "br": "br1", "lan": "la1", "las": "la2", "euw": "euw1", "eune": "eun1", "tr": "tr1",
    "me": "me1", "jp": "jp1", "oce": "oc1", "sg": "sg2", "tw": "tw2", "vn": "vn2", "ph2": "sg2", "th2": "sg2",
    "美服": "na1", "韩服": "kr", "日服": "jp1", "台服": "tw2",
}  # fmt: skip
MAINLAND_CHINA = {"cn", "china", "tencent", "国服", "中国"}
MAINLAND_PLATFORM = re.compile(r"(cn|hn|wt|bgp|edu|tj|nj|gz|cq)\d+(_new)?")


def is_mainland(platform: str | None) -> bool:
    """Games from there can be imported, but never fetched."""
    name = clean_id(platform or "").lower()
    return name in MAINLAND_CHINA or bool(MAINLAND_PLATFORM.fullmatch(name))


def parse_platform(text: str) -> str:
    name = clean_id(text).lower()
    if is_mainland(name):
        raise MainlandChina
    platform = known_platform(name)
    if platform is None:
        raise RiftCoachError(say("riot-unknown_platform", text=name, platforms=", ".join(MATCH_ROUTES)))
    return platform


def known_platform(name: str) -> str | None:
    platform = ALIASES.get(name.lower(), name.lower())
    return platform if platform in MATCH_ROUTES else None


def platform_of(match_id: str) -> str | None:
    name = match_id.partition("_")[0].lower()
    return name if is_mainland(name) else known_platform(name)


def match_route(platform: str) -> str:
    if is_mainland(platform):
        raise MainlandChina
    return MATCH_ROUTES[platform]


def account_route(platform: str | None) -> str:
    """Every route but `sea` serves accounts, and each of them finds any account."""
    route = match_route(platform) if platform else "americas"
    return "asia" if route == "sea" else route
