"""What a writer hands in, and what can be wrong with it."""

import re
from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import Field

from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.gate.statements import Dossier

PLACEHOLDER = re.compile(r"\{\{(?P<id>[^{}]*)\}\}")

Writer = Literal["model", "template"]


class Problem(Frozen):
    line: int = Field(ge=1)
    kind: str
    quote: str
    reason: Message


# A rule checks finished prose against its dossier.
Rule = Callable[[str, Dossier], Iterable[Problem]]


class Failure(Frozen):
    """A failure says why a model gave nothing usable. It holds none of the model's words."""

    # This is a `GlmError.kind`, "format" for an unreadable draft, or "nonsense" for unreadable marks.
    kind: str
    reason: Message


class Draft(Frozen):
    """A draft has sentences by section, with `{{id}}` for each fact or name and `[id]` for each citation."""

    writer: Writer
    sections: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    model: str | None = None
    tokens: int = 0
    # A reused draft came from the cache of drafts that passed, and cost no tokens.
    reused: bool = False
    failure: Failure | None = None


def template_draft(dossier: Dossier) -> Draft:
    return Draft(writer="template", sections=dossier.conclusions)


def placeholders(sentence: str) -> list[str]:
    return [found["id"].strip() for found in PLACEHOLDER.finditer(sentence)]
