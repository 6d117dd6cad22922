"""Which of Riot's hosts serves which platform."""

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
MAINLAND_CHINA = {"cn", "cn1", "china", "tencent", "hn1", "hn10", "国服", "中国"}


def parse_platform(text: str) -> str:
    name = clean_id(text).lower()
    if name in MAINLAND_CHINA:
        raise MainlandChina
    platform = known_platform(name)
    if platform is None:
        raise RiftCoachError(say("riot-unknown_platform", text=name, platforms=", ".join(MATCH_ROUTES)))
    return platform


def known_platform(name: str) -> str | None:
    platform = ALIASES.get(name.lower(), name.lower())
    return platform if platform in MATCH_ROUTES else None


def platform_of(match_id: str) -> str | None:
    return known_platform(match_id.partition("_")[0])


def account_route(platform: str | None) -> str:
    """Every route but `sea` serves accounts, and each of them finds any account."""
    route = MATCH_ROUTES[platform] if platform else "americas"
    return "asia" if route == "sea" else route
