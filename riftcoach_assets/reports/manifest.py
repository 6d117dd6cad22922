"""A review's manifest: the SHA-256 of each of its files. It is written last, and seals the review."""

from collections.abc import Iterator
from hashlib import sha256

from pydantic import BaseModel, ValidationError

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach_assets.memory.reviews import ReviewEntry, Status

say = Phrasebook(__file__)

MANIFEST = "manifest.json"
FORMAT_VERSION = 1


class _Versioned(BaseModel):
    format_version: int = FORMAT_VERSION


class Manifest(_Versioned):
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
        files={name: _digest(files.read(name)) for name in files.names() if name != MANIFEST},
    )
    files.create(MANIFEST, manifest.model_dump_json(indent=2).encode())


def manifest_of(files: Artifacts) -> Manifest | None:
    """None when it is missing or unreadable. A newer format is refused."""
    try:
        stored = files.read_if_possible(MANIFEST) or b""
        if (found := _Versioned.model_validate_json(stored).format_version) > FORMAT_VERSION:
            raise RiftCoachError(
                say("newer", path=files.location(MANIFEST), found=found, known=FORMAT_VERSION)
            )
        return Manifest.model_validate_json(stored)
    except ValidationError:
        return None


def broken_files(files: Artifacts) -> Iterator[str]:
    manifest = manifest_of(files)
    if manifest is None:
        yield MANIFEST
    else:
        yield from (
            name for name, digest in manifest.files.items() if _digest(files.read_if_possible(name)) != digest
        )


def _digest(read: bytes | None) -> str:
    return sha256(read or b"").hexdigest()
