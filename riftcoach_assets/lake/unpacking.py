"""Finding the plain files inside folders, compressed files and archives, by content and in memory."""

import bz2
import gzip
import io
import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any

import zstandard

from resources.errors import RiftCoachError
from resources.messages import Message, say

MAX_LAYERS = 6
# Real replies shrink about 15 times, and indented ones 50 times.
MAX_EXPANSION = 300
FREE_EXPANSION_BYTES = 256_000_000
# A zip is read from its end, so one inside another archive has to be held in memory.
MAX_INNER_ZIP_BYTES = 200_000_000
TAR_MAGIC = slice(257, 262)
DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda stream: zstandard.ZstdDecompressor().stream_reader(
        stream, read_across_frames=True, closefd=False
    ),
}
UNSUPPORTED = (b"Rar!", b"7z\xbc\xaf")
# A text file can start with these letters too, as in RIOT_API_KEY.
REPLAY = re.compile(rb"RIOT.*?[\x00-\x08]", re.DOTALL)
LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"}
# zipfile raises RuntimeError for a password or an unknown method.
DAMAGE = (
    *(OSError, EOFError, UnicodeError, RuntimeError),
    *(zlib.error, lzma.LZMAError, zstandard.ZstdError, tarfile.TarError, zipfile.BadZipFile),
)


@dataclass
class Skipped:
    name: str
    reason: Message

    def __post_init__(self) -> None:
        self.name = printable(self.name)


class _Overgrown(RiftCoachError):
    """Ends the whole file, however deep in it this arises."""


def files_under(paths: list[Path]) -> list[Path | Skipped]:
    """Sorted by file name, which brings a match and its timeline together from separate folders."""
    for path in paths:
        if not os.path.lexists(path):
            raise RiftCoachError(say("import-missing", path=path))
    files = [path for path in paths if not path.is_dir()]
    errors: list[OSError] = []
    visited = set()
    for path in sorted(set(paths) - set(files)):
        for folder, subfolders, names in os.walk(path, onerror=errors.append, followlinks=True):
            if (real := os.path.realpath(folder)) in visited:
                subfolders.clear()
                continue
            visited.add(real)
            subfolders[:] = [name for name in subfolders if not _is_litter(name)]
            found = (Path(folder, name) for name in names if not _is_litter(name))
            # Opening a named pipe would wait for ever. A broken link is kept, to be reported.
            files += [file for file in found if file.is_file() or not file.exists()]
    unreadable = [
        Skipped(error.filename, say("import-unreadable", reason=error.strerror)) for error in errors
    ]
    return [*unreadable, *sorted(files, key=lambda file: (file.name, str(file)))]


class Unpacker:
    """Hands each plain file within one file on disk to `read`, and yields what that yields."""

    def __init__(self, read: Callable[[str, IO[bytes]], Iterator[Any]]) -> None:
        self._read = read
        self._allowance = FREE_EXPANSION_BYTES

    def unpack(self, path: Path) -> Iterator[Any]:
        try:
            with path.open("rb") as file:
                self._allowance += MAX_EXPANSION * os.fstat(file.fileno()).st_size
                yield from self._layer(str(path), file, 0)
        except OSError as error:
            yield Skipped(str(path), say("import-unreadable", reason=error.strerror))
        except _Overgrown as error:
            yield Skipped(str(path), error.message)

    def _layer(self, name: str, stream: io.BufferedReader, depth: int) -> Iterator[Any]:
        try:
            head = stream.peek(TAR_MAGIC.stop)
            decompress = next((f for magic, f in DECOMPRESSORS.items() if head.startswith(magic)), None)
            if depth > MAX_LAYERS:
                yield Skipped(name, say("import-too_deep", layers=MAX_LAYERS))
            elif head[TAR_MAGIC] == b"ustar" and b"\0" in head:
                yield from self._tar(name, stream, depth + 1)
            elif decompress:
                yield from self._layer(name, self._metered(decompress(stream)), depth + 1)
            elif head.startswith(b"PK"):
                yield from self._zip(name, stream, depth + 1)
            elif head.startswith(UNSUPPORTED):
                yield Skipped(name, say("import-unsupported"))
            elif REPLAY.match(head):
                yield Skipped(name, say("import-replay"))
            else:
                yield from self._read(name, stream)
        except DAMAGE as error:
            yield Skipped(name, say("import-damaged", reason=error))

    def _tar(self, name: str, stream: io.BufferedReader, depth: int) -> Iterator[Any]:
        with tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 18) as tar:
            for member in tar:
                if member.isfile() and not _is_litter(member.name) and (file := tar.extractfile(member)):
                    yield from self._layer(f"{name}/{member.name}", self._metered(file), depth)

    def _zip(self, name: str, stream: io.BufferedReader, depth: int) -> Iterator[Any]:
        source: IO[bytes] = stream
        if not stream.seekable():
            source = io.BytesIO(stream.read(MAX_INNER_ZIP_BYTES))
            if stream.read(1):
                yield Skipped(name, say("import-inner_zip", megabytes=MAX_INNER_ZIP_BYTES // 1_000_000))
                return
        with zipfile.ZipFile(source) as archive:
            for member in sorted(archive.infolist(), key=lambda m: PurePosixPath(m.filename).name):
                if member.is_dir() or _is_litter(member.filename):
                    continue
                inner = f"{name}/{member.filename}"
                try:
                    with archive.open(member) as file:
                        yield from self._layer(inner, self._metered(file), depth)
                except DAMAGE as error:
                    locked = member.flag_bits & 1
                    yield Skipped(
                        inner, say("import-password") if locked else say("import-damaged", reason=error)
                    )

    def _metered(self, stream: IO[bytes]) -> io.BufferedReader:
        return io.BufferedReader(_Meter(stream, self._spend))

    def _spend(self, size: int) -> None:
        self._allowance -= size
        if self._allowance < 0:
            raise _Overgrown(say("import-overgrown", times=MAX_EXPANSION))


class _Meter(io.RawIOBase):
    def __init__(self, stream: IO[bytes], spend: Callable[[int], None]) -> None:
        self._stream = stream
        self._spend = spend

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def _is_litter(name: str) -> bool:
    return any(part in LITTER or part.startswith("._") for part in name.split("/"))


def printable(name: str) -> str:
    """A file's name can hold terminal escapes, or bytes that are no text at all."""
    return "".join(c if c.isprintable() or c == "\u3000" else "\ufffd" for c in name)
