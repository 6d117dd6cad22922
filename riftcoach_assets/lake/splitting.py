"""Finding the replies in one JSON file: a single reply, JSON Lines, an array, or files joined end to end."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import IO

import msgspec

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach_assets.lake.archive import Reply, reply_of
from riftcoach_assets.lake.unpacking import Skipped
from riftcoach_assets.lake.unwrapping import unwrapped
from riftcoach_assets.matches.decode import MAX_REPLY_BYTES, BadReply

CHUNK_BYTES = 4_000_000
BETWEEN_REPLIES = re.compile(rb"[\s,\[\]]*+(?:\xef\xbb\xbf[\s,\[\]]*+)*+")
# Riot's replies open with one of these keys, and no object inside a reply has either.
REPLY_START = re.compile(rb'\{\s*"(?:metadata|info)"')
_skim = msgspec.json.Decoder(msgspec.Raw).decode


class _TooLarge(RiftCoachError):
    pass


def replies_in(name: str, stream: IO[bytes]) -> Iterator[Reply | Skipped]:
    chunks = _utf8_chunks(stream)
    start = next(chunks, b"") + next(chunks, b"")
    if len(start) < CHUNK_BYTES:
        # Nearly every file is one reply, and decoding it is the quickest way to find that out.
        with suppress(BadReply):
            yield reply_of(_minified(start), name)
            return
    cursor = _Cursor(chain([start], chunks))
    found = 0
    try:
        while cursor.skip_separators():
            found += 1
            place = f"{name}:{cursor.line}" if cursor.line > 1 else name
            place += f" #{found}" if cursor.line == 1 and found > 1 else ""
            value = cursor.take_value()
            yield from [Skipped(place, value)] if isinstance(value, Message) else _decoded(place, value)
    except _TooLarge as error:
        yield Skipped(name, error.message)
    if not found:
        yield Skipped(name, say("import-empty"))


def _decoded(name: str, value: bytes) -> list[Reply | Skipped]:
    value = _minified(value)
    try:
        return [reply_of(value, name)]
    except BadReply as error:
        found = list(unwrapped(name, value)) if len(value) <= MAX_REPLY_BYTES else []
        return found or [Skipped(name, error.message)]


def _minified(value: bytes) -> bytes:
    """Riot sends no indentation, and it would make the archive half as large again."""
    value = value.strip()
    if b"\n" in value:
        with suppress(msgspec.DecodeError, RecursionError):
            return msgspec.json.format(value, indent=-1)
    return value


def _utf8_chunks(stream: IO[bytes]) -> Iterator[bytes]:
    first = stream.read(CHUNK_BYTES)
    chunks = chain([first], iter(lambda: stream.read(CHUNK_BYTES), b""))
    encoding = json.detect_encoding(first)
    return chunks if encoding == "utf-8" else (text.encode() for text in codecs.iterdecode(chunks, encoding))


class _Cursor:
    """A place in a stream of JSON values, holding little more than one of them in memory."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._buffer = b""
        self._at = 0
        self._one_a_line = False
        self._in_array = False
        self.line = 1

    def skip_separators(self) -> bool:
        """Whether a value follows."""
        while True:
            if gap := BETWEEN_REPLIES.match(self._buffer, self._at):
                self._in_array |= b"[" in gap[0]
                self._advance(gap.end())
            if self._at < len(self._buffer):
                return True
            if not self._refill():
                return False

    def take_value(self) -> bytes | Message:
        """The next value, or why there is none, after moving on to where one may start."""
        while True:
            try:
                end = self._end_of_value()
                break
            except (json.JSONDecodeError, RecursionError) as error:
                # A chunk may end inside any token, and no token goes past the end of its line.
                at_end = isinstance(error, json.JSONDecodeError) and error.doc.find("\n", error.pos) < 0
                if not (at_end and self._refill()):
                    cut_short = at_end and self._buffer.startswith(b"{", self._at)
                    self._skip_to(b"\n" if self._one_a_line else b"\n{")
                    return say("import-cut_short" if cut_short else "import-not_json")
        value = self._buffer[self._at : end].rstrip()
        if not value.startswith(b"{"):
            # A list of match ids is one entry, and so is text that merely starts with a number, such as CSV.
            self._skip_to(b"{" if self._in_array else b"\n{")
            return say("import-other_things" if self._in_array else "import-not_json")
        line = self.line
        self._advance(self._at + len(value))
        self._one_a_line = line == self.line
        return value

    def _end_of_value(self) -> int:
        """Confirming a likely end is ten times as quick as reading the value, so that is tried first."""
        for end in self._likely_ends():
            value = self._buffer[self._at : end].rstrip(b", \t\r\n[]")
            with suppress(msgspec.DecodeError, RecursionError):
                _skim(value)
                return self._at + len(value)
        # In Latin-1, each character is one byte.
        return self._at + json.JSONDecoder().raw_decode(self._buffer[self._at :].decode("latin-1"))[1]

    def _likely_ends(self) -> Iterator[int]:
        if len(self._buffer) - self._at < CHUNK_BYTES // 4:
            self._refill()
        if (line_end := self._buffer.find(b"\n", self._at)) >= 0:
            yield line_end
        following = REPLY_START.search(self._buffer, self._at + 1)
        yield following.start() if following else len(self._buffer)

    def _skip_to(self, marker: bytes) -> None:
        self._advance(self._at + 1)
        while (found := self._buffer.find(marker, self._at)) < 0:
            if not self._refill():
                found = len(self._buffer)
                break
        self._advance(found)

    def _advance(self, to: int) -> None:
        self.line += self._buffer.count(b"\n", self._at, to)
        self._at = to

    def _refill(self) -> bool:
        if len(self._buffer) - self._at > MAX_REPLY_BYTES:
            raise _TooLarge(say("import-too_large", megabytes=MAX_REPLY_BYTES // 1_000_000))
        chunk = next(self._chunks, b"")
        if chunk:
            self._buffer, self._at = self._buffer[self._at :] + chunk, 0
        return bool(chunk)
