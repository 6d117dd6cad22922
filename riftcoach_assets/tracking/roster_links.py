"""The players in a link to a stats site, such as OP.GG's multi-search. It is read, and never fetched."""

import re
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from resources.riot.routing import known_platform

LINK = re.compile(r"(?:https?://|www\.|\b(?:op|u)\.gg/)\S+", re.IGNORECASE)
NAME_FIELDS = ("summoners", "summonername", "username", "query", "players")
# These may follow the name in a link to one profile.
PROFILE_TABS = ("overview", "champions", "ingame", "matches", "mastery", "style")


def players_in_link(link: str) -> tuple[list[str], str | None]:
    """The Riot IDs and their platform. Some sites write the # as a hyphen, and some leave it bare."""
    try:
        parts = urlsplit(link if "://" in link else f"//{link}", allow_fragments=False)
    except ValueError:
        return [], None
    fields = {name.lower(): value for name, value in parse_qsl(parts.query)}
    folders = [
        unquote_plus(part) for part in parts.path.split("/") if part and part.lower() not in PROFILE_TABS
    ]
    places = (fields.get("region", ""), *folders, parts.netloc.partition(".")[0])
    listed = next((fields[name] for name in NAME_FIELDS if name in fields), folders[-1] if folders else "")
    names = (name.strip() for name in re.split("[,，\n]", listed.removeprefix("query=").replace("＃", "#")))
    riot_ids = [name if "#" in name else re.sub(r"-(?=[^-]{2,5}$)", "#", name) for name in names if name]
    has_tags = any("#" in name for name in riot_ids)
    return riot_ids if has_tags else [], next(filter(None, map(known_platform, places)), None)
