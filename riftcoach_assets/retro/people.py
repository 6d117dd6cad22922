"""Telling people from bots. Gitea's API does not mark a bot account, so names decide."""

import re

from resources.gitea import Json
from resources.settings import Settings

BOT_NAME = re.compile(
    r"(?:^|[-_.\[ ])bot(?:$|[-_.\] ])|^(?:renovate|dependabot|gitea-actions|github-actions|riftcoach)\b",
    re.IGNORECASE,
)


def is_bot(account: Json | None, settings: Settings) -> bool:
    """`account` is a Gitea user, or a commit's author who has none."""
    name = str((account or {}).get("login") or (account or {}).get("name") or "")
    listed = {each.strip().casefold() for each in settings.retro_bots.split(",")} - {""}
    return bool(BOT_NAME.search(name)) or name.casefold() in listed
