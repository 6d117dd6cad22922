"""The user's own Markdown: finding it, cutting long files up, and giving each piece a stable id."""

import hashlib
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from knowledge.glossary import language_of
from knowledge.notes import Note, split_front_matter
from resources.errors import RiftCoachError
from resources.files import read_text
from resources.messages import Lang, Message, say
from resources.settings import Settings

# No note of the library starts with this.
ID_PREFIX = "user-"
SUFFIXES = (".md", ".markdown")
# Short enough to quote in a prompt, and within what an embedding model reads.
MAX_NOTE_CHARS = 1_500
MAX_TITLE_CHARS = 120
MAX_SLUG_CHARS = 40
HEADING = re.compile(r"^#{1,6}[ \t]+(\S.*)$", re.MULTILINE)


class SkippedNote(BaseModel):
    path: str
    reason: Message


def notes_folder(settings: Settings) -> Path:
    return settings.notes_dir or settings.home / "notes"


def note_files(folder: Path) -> list[Path]:
    """The Markdown files in the folder, without hidden ones: an editor's trash, history or lock files."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def read_own_notes(folder: Path, files: list[Path]) -> tuple[list[Note], list[SkippedNote]]:
    notes: dict[tuple[str, Lang], Note] = {}
    skipped = []
    for path in files:
        # A zip from another system can leave names that are not valid Unicode.
        name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
        try:
            pieces = {(note.id, note.lang): note for note in _notes_of(name, read_text(path))}
            if not pieces:
                raise RiftCoachError(say("notes-empty"))
            if taken := pieces.keys() & notes.keys():
                raise RiftCoachError(say("notes-taken", id=min(taken)[0]))
        except RiftCoachError as error:
            skipped.append(SkippedNote(path=name, reason=error.message))
        else:
            notes |= pieces
    return list(notes.values()), skipped


def _notes_of(name: str, markdown: str) -> Iterator[Note]:
    if "\0" in markdown:
        raise RiftCoachError(say("notes-binary"))
    front, body = split_front_matter(markdown)
    body = body.strip()
    title = front.text("title") or Path(name).stem
    if opening := HEADING.match(body):
        title = front.text("title") or opening[1].strip()
        body = body[opening.end() :]
    note_id = ID_PREFIX + _slug(front.text("id") or name.rpartition(".")[0])
    lang = language_of(body) or "en"
    seen: Counter[str] = Counter()
    for heading, text in _sections(body):
        part = f"{note_id}--{_slug(heading)}" if heading else note_id
        seen[part] += 1
        yield front.note(
            id=part if seen[part] == 1 else f"{part}--{seen[part]}",
            lang=lang,
            title=(f"{title} · {heading}" if heading else title)[-MAX_TITLE_CHARS:],
            text=text,
            own=True,
        )


def _sections(body: str) -> Iterator[tuple[str, str]]:
    intro, *rest = HEADING.split(body) if len(body) > MAX_NOTE_CHARS else [body]
    for heading, text in [("", intro), *zip(rest[::2], rest[1::2], strict=True)]:
        for piece in textwrap.wrap(text.strip(), MAX_NOTE_CHARS, replace_whitespace=False):
            yield heading.strip(), piece


def _slug(name: str) -> str:
    """An ASCII id that a model can copy into a citation. A digest is added if the name had to change."""
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:MAX_SLUG_CHARS].strip("-")
    if slug == name:
        return slug
    return f"{slug}-{hashlib.sha256(name.encode()).hexdigest()[:6]}".lstrip("-")
