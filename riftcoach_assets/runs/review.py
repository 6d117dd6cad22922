"""The review that a run is making, as its assets see it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from resources.artifacts import Artifacts
from resources.text import Lang, Text

Focus = Literal["laning", "survival", "economy", "vision", "objectives"]
Progress = Callable[[Text], None]


class ReviewRequest(BaseModel):
    """What was asked for, on the command line or in the launchpad."""

    count: int = Field(default=20, ge=1, le=1000)
    queue: str | None = None
    match: str | None = None
    focus: Focus | None = None
    lang: Lang | None = None
    offline: bool = False
    fallback: bool = True
    parent: str | None = None


@dataclass(frozen=True)
class Review:
    id: str
    owner: str
    player_key: str
    request: ReviewRequest
    lang: Lang
    files: Artifacts
    # Where a run that starts part-way down the graph finds what it does not compute.
    parent_files: Artifacts | None
    # Model replies that passed the gate, kept by player.
    cache: Artifacts
