"""The activity collected from a repository. A source that could not be read is None, not an empty list."""

import re
from datetime import datetime

from resources.frozen import Frozen
from resources.gitea import Json
from resources.settings import Settings


class Item(Frozen):
    ref: str
    """People refer to the item by this: `#12`, a short hash, a run's id, a branch's name or a file's path."""
    title: str = ""
    url: str
    at: datetime
    """The item was opened, committed or started at this time."""
    by_bot: bool = False


class Commit(Item):
    author: str


class Issue(Item):
    closed_at: datetime | None


class Pull(Issue):
    merged_at: datetime | None
    first_review_at: datetime | None
    is_draft: bool


class Run(Item):
    conclusion: str


class LastRetro(Issue):
    comments: int
    """Only comments by people are counted."""


class Activity(Frozen):
    """The lists cover the retro's week and the week before it."""

    branch: str
    commits: list[Commit] | None
    pulls: list[Pull] | None
    issues: list[Issue] | None
    runs: list[Run] | None
    branches: list[Item] | None
    learnings: list[Item] | None
    last_retro: list[LastRetro] | None
    stale_before: int | None = None
    """Branches have no history, so last week's count comes from last week's facts."""


BOT_NAME = re.compile(
    r"(?:^|[-_.\[ ])bot(?:$|[-_.\] ])|^(?:renovate|dependabot|gitea-actions|github-actions|riftcoach)\b",
    re.IGNORECASE,
)


def is_bot(account: Json | None, settings: Settings) -> bool:
    """`account` is a Gitea user, or a commit's author who has none."""
    name = str((account or {}).get("login") or (account or {}).get("name") or "")
    listed = {each.strip().casefold() for each in settings.retro_bots.split(",")} - {""}
    return bool(BOT_NAME.search(name)) or name.casefold() in listed
