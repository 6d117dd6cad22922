"""What a text is made of: claims that code has worded, passages of notes, and the writer's own words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pydantic import model_validator

from resources.frozen import Frozen
from resources.messages import Lang, say


class Basis(Frozen):
    """What a claim rests on."""

    sample_size: int
    sources: tuple[str, ...] = ()
    """The records behind it, such as match ids."""
    value: float | None = None
    low: float | None = None
    high: float | None = None
    at_ms: int | None = None
    """The moment of the game that it points to."""


class Statement(Frozen):
    kind: Literal["claim", "note", "words"]
    text: str
    basis: Basis | None = None
    note: str | None = None
    """The id of the note that it comes from, or that explains it."""
    setting: str | None = None
    """A sentence that must come first when the text has been speaking of other games."""

    @property
    def cited(self) -> str:
        return f"{self.text} [{self.note}]" if self.note else self.text

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It kept a draft's sentence as a string, and a finished one as spans."""
        if isinstance(stored, dict) and "spans" in stored:
            stored = "".join(span["text"] for span in stored["spans"])
        return {"kind": "words", "text": stored} if isinstance(stored, str) else stored


Sections = dict[str, tuple[Statement, ...]]


class Evidence(Frozen):
    """A note of the knowledge base."""

    id: str
    title: str
    text: str
    drill: str | None = None
    metrics: tuple[str, ...] = ()

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(part.split()) for part in self.text.split("\n\n") if part.strip()]

    def passages(self, lang: Lang) -> list[Statement]:
        drill = [say("ask-drill", drill=self.drill).of(lang)] if self.drill else []
        return [Statement(kind="note", text=text, note=self.id) for text in (*self.paragraphs, *drill)]


def note_on(metric: str, notes: Iterable[Evidence]) -> Evidence | None:
    """The first of the notes that are most about the metric."""
    about = (note for note in notes if metric in note.metrics)
    return min(about, key=lambda note: (not note.drill, note.metrics.index(metric)), default=None)


class Prose(Frozen):
    sections: Sections
    notes: tuple[Evidence, ...] = ()
    """The notes that it cites beyond its dossier's."""

    @property
    def sentences(self) -> list[Statement]:
        return [statement for section in self.sections.values() for statement in section]

    @property
    def text(self) -> str:
        return "\n".join(statement.text for statement in self.sentences)


def paragraph(statements: Sequence[Statement], lang: Lang) -> str:
    """A note is cited once, after the last of its sentences in a row."""
    following = [*(said.note for said in statements[1:]), None]
    texts = (
        said.text if said.note == note else said.cited
        for said, note in zip(statements, following, strict=False)
    )
    return say("list-sentence_separator").of(lang).join(texts)


class Dossier(Frozen):
    lang: Lang
    template: Sections = {}
    """The program's own choice of claims, by section. Format 1 has none."""
    evidence: tuple[Evidence, ...] = ()
    forbidden: tuple[str, ...] = ()
    """Phrases that a writer must not use."""

    def rules_out(self, text: str) -> bool:
        whole = (rf"(?<![a-z]){re.escape(phrase)}(?![a-z])" for phrase in self.forbidden)
        return any(re.search(phrase, text, re.IGNORECASE) for phrase in whole)
