"""Reading the small text files that people type and save themselves."""

from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from resources.errors import RiftCoachError
from resources.text import Phrasebook

say = Phrasebook(__file__)

MAX_TEXT_BYTES = 2_000_000
# What editors, PowerShell and spreadsheets write on Chinese and Western systems.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def read_text(path: Path) -> str:
    """The file's text, with Unix line ends."""
    try:
        with path.open("rb") as file:
            return decoded(file, path)
    except OSError as error:
        raise RiftCoachError(say("unreadable", path=path, reason=error.strerror)) from error


def decoded(file: BinaryIO, path: Path | str) -> str:
    data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise RiftCoachError(say("too_large", path=path, megabytes=MAX_TEXT_BYTES // 1_000_000))
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if text is None:
        raise RiftCoachError(say("not_text", path=path))
    return str(text).replace("\r\n", "\n").replace("\r", "\n")
