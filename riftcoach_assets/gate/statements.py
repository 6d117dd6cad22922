"""What a text is made of: claims that code has worded, passages of notes, and the writer's own words."""

from typing import Any, Literal

from pydantic import model_validator

from resources.frozen import Frozen
from resources.messages import Lang


class Basis(Frozen):
    """What a claim rests on."""

    sample_size: int
    sources: tuple[str, ...] = ()
    """The records behind it, such as match ids."""
    value: float | None = None
    low: float | None = None
    high: float | None = None


class Statement(Frozen):
    kind: Literal["claim", "note", "words"]
    text: str
    basis: Basis | None = None
    note: str | None = None
    """The id of the note that it comes from, or that explains it."""
    setting: str | None = None
    """A sentence that must come first when the text has been speaking of other games."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It kept a draft's sentence as a string, and a finished one as spans."""
        if isinstance(stored, dict) and "spans" in stored:
            stored = "".join(span["text"] for span in stored["spans"])
        return {"kind": "words", "text": stored} if isinstance(stored, str) else stored


Sections = dict[str, tuple[Statement, ...]]


class Prose(Frozen):
    sections: Sections

    @property
    def sentences(self) -> list[Statement]:
        return [statement for section in self.sections.values() for statement in section]

    @property
    def text(self) -> str:
        return "\n".join(statement.text for statement in self.sentences)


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


class Dossier(Frozen):
    lang: Lang
    template: Sections = {}
    """The program's own choice of claims, by section. Format 1 has none."""
    evidence: tuple[Evidence, ...] = ()
    forbidden: tuple[str, ...] = ()
    """Phrases that a writer must not use."""
