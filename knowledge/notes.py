"""What a coaching note is, and how one is read from Markdown with front matter."""

import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from knowledge import glossary
from resources.errors import RiftCoachError
from resources.files import read_text
from resources.messages import LANGS, Lang, say

LIBRARY = Path(__file__).parent / "notes"
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
MAX_FRONT_MATTER_CHARS = 5_000
PATCH = re.compile(r"(\d{1,2})\.(\d{1,2})(?:\.\d+)*")
# Since 2025 players see the year (26.7) where the match data has the season (16.7).
FIRST_YEAR_NAMED_PATCH = 25
YEAR_MINUS_SEASON = 10

Patch = tuple[int, int]
FIRST_PATCH: Patch = (0, 0)
LAST_PATCH: Patch = (99, 99)


class Note(BaseModel):
    """One note in one language. Translations share an id."""

    model_config = ConfigDict(frozen=True)

    id: str
    lang: Lang
    title: str
    text: str
    drill: str | None
    roles: tuple[str, ...]
    metrics: tuple[str, ...]
    patches: tuple[Patch, Patch]
    source: str
    own: bool

    def applies_to(self, role: str | None, patch: Patch | None) -> bool:
        return (role is None or not self.roles or role in self.roles) and (
            patch is None or self.patches[0] <= patch <= self.patches[1]
        )

    @property
    def full_text(self) -> str:
        return "\n".join([self.title, self.text, self.drill or ""])


def parse_role(text: str) -> str:
    """Riot's name for a role, from any word that players use for it."""
    concept = glossary.lookup(text)
    if concept is None or concept.role is None:
        raise RiftCoachError(say("notes-unknown_role", role=text))
    return concept.role


def parse_patch(text: str) -> Patch:
    found = PATCH.fullmatch(text.strip())
    if found is None:
        raise RiftCoachError(say("notes-unknown_patch", patch=text))
    major, minor = int(found[1]), int(found[2])
    return (major - YEAR_MINUS_SEASON if major >= FIRST_YEAR_NAMED_PATCH else major, minor)


def parse_patches(text: str) -> tuple[Patch, Patch]:
    """The first and last patch of `all`, `16.1`, `16.1-` or `14.1-15.24`."""
    if text.lower() in ("", "all"):
        return FIRST_PATCH, LAST_PATCH
    start, dash, end = text.partition("-")
    first = parse_patch(start) if start else FIRST_PATCH
    last = (parse_patch(end) if end else LAST_PATCH) if dash else first
    if last < first:
        raise RiftCoachError(say("notes-unknown_patch", patch=text))
    return first, last


class FrontMatter:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = {name.lower(): value for name, value in fields.items()}

    def text(self, name: str) -> str:
        value = self._fields.get(name, "")
        if not isinstance(value, str):
            raise RiftCoachError(say("notes-bad_field", name=name))
        return value.strip()

    def entries(self, name: str) -> list[str]:
        value = self._fields.get(name, "")
        items = re.split("[,，、]", value) if isinstance(value, str) else value
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            raise RiftCoachError(say("notes-bad_field", name=name))
        return [item.strip() for item in items if item.strip()]

    def note(self, *, id: str, lang: Lang, title: str, text: str, own: bool) -> Note:
        return Note(
            id=id,
            lang=lang,
            title=title,
            text=text.strip(),
            drill=self.text("drill") or None,
            roles=tuple(parse_role(role) for role in self.entries("roles")),
            metrics=tuple(self.entries("metrics")),
            patches=parse_patches(self.text("patches")),
            source=self.text("source") or "user",
            own=own,
        )


def split_front_matter(markdown: str) -> tuple[FrontMatter, str]:
    found = FRONT_MATTER.match(markdown[:MAX_FRONT_MATTER_CHARS])
    if found is None:
        return FrontMatter({}), markdown
    try:
        # The base loader keeps every value a string, so patch 15.10 does not become 15.1.
        fields = yaml.load(found[1], Loader=yaml.BaseLoader) or {}
    except yaml.YAMLError, RecursionError:
        raise RiftCoachError(say("notes-bad_front_matter")) from None
    if not isinstance(fields, dict):
        # Text between two horizontal rules.
        return FrontMatter({}), markdown
    return FrontMatter(fields), markdown[found.end() :]


def library_notes() -> list[Note]:
    notes = []
    for lang in LANGS:
        for path in sorted((LIBRARY / lang).glob("*.md")):
            front, body = split_front_matter(read_text(path))
            notes.append(
                front.note(id=front.text("id"), lang=lang, title=front.text("title"), text=body, own=False)
            )
    return notes
