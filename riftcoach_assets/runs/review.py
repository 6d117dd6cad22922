"""The review that a run is making, as its assets see it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.text import Lang, Phrasebook, Text

say = Phrasebook(__file__)

Focus = Literal["laning", "survival", "economy", "vision", "objectives"]
Progress = Callable[[Text], None]


class ReviewRequest(BaseModel):
    """What was asked for, on the command line or in the launchpad."""

    count: int = Field(default=20, ge=1, le=1000)
    queue: str | None = None
    match: str | None = None
    focus: Annotated[Focus, BeforeValidator(str.lower)] | None = None
    lang: Lang | None = None
    offline: bool = False
    fallback: bool = True
    parent: str | None = None


def read_request(values: dict[str, Any]) -> ReviewRequest:
    try:
        return ReviewRequest.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        raise RiftCoachError(say("bad_request", name=first["loc"][0], reason=first["msg"])) from None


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
