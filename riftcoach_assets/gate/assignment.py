"""One piece of writing: what there is to choose from, and what may be asked for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from riftcoach_assets.gate.statements import Dossier, Evidence, Statement

Material = Statement | Evidence


@dataclass(frozen=True)
class Assignment:
    dossier: Dossier
    sections: tuple[str, ...]
    """The sections that a model may write. The others stay as the template has them."""
    writer_prompt: str
    judge_prompt: str
    spare: Callable[[], Mapping[str, Sequence[Material]]] = dict
    """Claims and notes that the template has no room for, by topic."""
    look_up: Callable[[Any], Iterable[Material]] | None = None
    """Answers one of the model's requests, or raises `RiftCoachError`."""
    background: Mapping[str, Any] = field(default_factory=dict)
    """The model is shown this too."""
    fewest_claims: int = 1
    """The template's claims make up the first section to this many."""
    hide: Callable[[Any], Any] = lambda data: data
    """Takes names out of all that is sent."""
    on_draft: Callable[[dict[str, Any]], None] = lambda _: None
    """Is given each draft's whole reply, which may hold more than its blocks."""
