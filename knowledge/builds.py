"""The folders that hold what is built from the notes.

A folder is named after the fingerprint of what went into it and appears by one rename, so a reader
never sees half of one, a killed builder leaves nothing in use, and processes need no lock to read.
"""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from knowledge.notes import LIBRARY

PACKAGE = Path(__file__).parent
# Older builds are kept because other processes may still be reading them.
BUILDS_KEPT = 8

Synonyms = Mapping[str, Iterable[str]]


def fingerprint(synonyms: Synonyms, own_files: Iterable[Path]) -> str:
    """A hash that changes with the notes, the word lists, the search code and the library that tokenizes."""
    words = {metric: sorted(words) for metric, words in synonyms.items()}
    digest = hashlib.sha256(json.dumps([_installed(), words], sort_keys=True).encode())
    for path in own_files:
        # An editor can delete and rewrite a file at any moment.
        with suppress(OSError):
            stat = path.stat()
            digest.update(ascii((str(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)).encode())
    return digest.hexdigest()[:16]


@cache
def _installed() -> str:
    """A hash of what only an upgrade changes."""
    digest = hashlib.sha256(version("lancedb").encode())
    for path in sorted([*PACKAGE.glob("*.*"), *LIBRARY.glob("*/*.md")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def build_once(root: Path, name: str, build: Callable[[Path], None]) -> Path:
    """The folder `root/name`, which `build` fills unless some process already has."""
    folder = root / name
    if folder.is_dir():
        return folder
    root.mkdir(parents=True, exist_ok=True)
    with FileLock(root / "build.lock"):
        if not folder.is_dir():
            _remove_old_builds(root)
            draft = Path(tempfile.mkdtemp(prefix="draft-", dir=root))
            build(draft)
            draft.rename(folder)
    return folder


def _remove_old_builds(root: Path) -> None:
    for draft in root.glob("draft-*"):
        shutil.rmtree(draft, ignore_errors=True)
    builds = [path for path in root.iterdir() if path.is_dir()]
    for old in sorted(builds, key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
        # It is renamed first: on Windows an open file stays, and half a build must not keep its name.
        with suppress(OSError):
            shutil.rmtree(old.rename(old.with_name(f"draft-{old.name}")))
