"""Reading the small text files that people type and save themselves."""

from math import inf
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from resources.errors import RiftCoachError
from resources.messages import say

MAX_TEXT_BYTES = 2_000_000
# These are what editors, PowerShell and spreadsheets write on Chinese and Western systems.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
# Some bytes are valid in two code pages (João is also Jo鉶), so the best decoding must win by this much.
MIN_CHAOS_MARGIN = 0.15


def read_text(path: Path) -> str:
    """The file's text, with Unix line ends."""
    try:
        with path.open("rb") as file:
            return decoded(file, path)
    except OSError as error:
        raise RiftCoachError(say("files-unreadable", path=path, reason=error.strerror)) from error


def decoded(file: BinaryIO, path: Path | str) -> str:
    data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise RiftCoachError(say("files-too_large", path=path, megabytes=MAX_TEXT_BYTES // 1_000_000))
    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    decodings = [one for one in found if one.bom or "utf_8" in one.could_be_from_charset] or list(found)
    if not decodings:
        raise RiftCoachError(say("files-not_text", path=path))
    text, *rivals = sorted(decodings, key=lambda decoding: decoding.chaos)
    if rivals and rivals[0].chaos - text.chaos < MIN_CHAOS_MARGIN:
        raise RiftCoachError(say("files-ambiguous", path=path))
    return str(text).replace("\r\n", "\n").replace("\r", "\n")
