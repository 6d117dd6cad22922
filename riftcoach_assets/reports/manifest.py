"""A review's manifest: the SHA-256 of each of its files. It is written last, and seals the review."""

from hashlib import sha256
from typing import Literal

from pydantic import BaseModel

from resources.artifacts import Artifacts
from riftcoach_assets.memory.reviews import ReviewEntry, Status

MANIFEST = "manifest.json"


class Manifest(BaseModel):
    format_version: Literal[1] = 1
    review_id: str
    parent_id: str | None
    status: Status | None
    writer: str | None
    files: dict[str, str]
    """A file's name to its SHA-256."""


def seal(entry: ReviewEntry, files: Artifacts) -> None:
    manifest = Manifest(
        review_id=entry.id,
        parent_id=entry.parent_id,
        status=entry.status,
        writer=entry.writer,
        files={name: _digest(files, name) for name in files.names() if name != MANIFEST},
    )
    files.create(MANIFEST, manifest.model_dump_json(indent=2).encode())


def _digest(files: Artifacts, name: str) -> str:
    return sha256(files.read(name) or b"").hexdigest()
