"""What a writer hands in, and what can be wrong with it."""

from typing import Literal

from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.gate.statements import Evidence, Sections

Writer = Literal["model", "template"]


class Problem(Frozen):
    line: int
    kind: str
    quote: str
    reason: Message


class Failure(Frozen):
    """A failure says why a model gave nothing usable. It holds none of the model's words."""

    # This is a `GlmError.kind`, "format" for an unreadable draft, or "nonsense" for unreadable marks.
    kind: str
    reason: Message


class Draft(Frozen):
    """The claims and passages that a writer chose, in order, with its own words still unchecked."""

    writer: Writer
    sections: Sections = {}
    notes: tuple[Evidence, ...] = ()
    model: str | None = None
    tokens: int = 0
    # A reused draft came from the cache of drafts that passed, and cost no tokens.
    reused: bool = False
    failure: Failure | None = None
