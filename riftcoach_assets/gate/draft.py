"""What a writer hands in, and what can be wrong with it."""

import re
from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import Field

from resources.messages import Message
from riftcoach_assets.gate.facts import Dossier, Frozen

PLACEHOLDER = re.compile(r"\{\{(?P<id>[^{}]*)\}\}")

Writer = Literal["model", "template"]


class Problem(Frozen):
    line: int = Field(ge=1)
    kind: str
    quote: str
    reason: Message


# A check of finished prose.
Rule = Callable[[str, Dossier], Sequence[Problem]]


class Failure(Frozen):
    """Why a model gave nothing usable. It holds none of the model's words."""

    # A `GlmError.kind`; "format" for an unreadable draft; "nonsense" for unreadable scores.
    kind: str
    reason: Message


class Draft(Frozen):
    """Sentences by section, with `{{id}}` for each fact and name and `[id]` for each citation."""

    writer: Writer
    sections: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    model: str | None = None
    tokens: int = 0
    # Taken from the cache of drafts that passed, at no cost.
    reused: bool = False
    failure: Failure | None = None


def template_draft(dossier: Dossier) -> Draft:
    return Draft(writer="template", sections=dossier.conclusions)


def placeholders(sentence: str) -> list[str]:
    return [found["id"].strip() for found in PLACEHOLDER.finditer(sentence)]
