"""Reading a small model's JSON: forgiving about its shape, strict about its size."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from resources.errors import RiftCoachError
from resources.messages import say

MAX_SENTENCES = 12
MAX_SENTENCE_CHARACTERS = 700
MAX_OBJECTS_TRIED = 20
OBJECT_START = re.compile(r'\{\s*"')
BULLET = re.compile(r"^(?:[-*•]|\d[.)])\s+")


class UnreadableReply(RiftCoachError):
    pass


def find_object(reply: str, keys: Sequence[str]) -> dict[str, Any]:
    """Returns the first JSON object with one of the keys, whatever fences, chatter or wrapper surround it."""
    for candidate in _objects(reply):
        if not candidate.keys().isdisjoint(keys):
            return candidate
    raise UnreadableReply(say("gate-not_json"))


def read_sections(reply: str, wanted: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Returns the wanted sections in order, and drops any other that the model added."""
    found = find_object(reply, wanted)
    sections = {section: sentences_in(found.get(section)) for section in wanted}
    if not any(sections.values()):
        raise UnreadableReply(say("gate-not_json"))
    return sections


def _objects(reply: str) -> Iterator[dict[str, Any]]:
    decoder = json.JSONDecoder(strict=False)
    for start in islice(OBJECT_START.finditer(reply), MAX_OBJECTS_TRIED):
        try:
            found, _ = decoder.raw_decode(reply, start.start())
            # Half of a surrogate pair is valid JSON, but cannot be saved.
            json.dumps(found, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            continue
        yield {key.strip().lower().replace(" ", "_"): value for key, value in found.items()}


def sentences_in(value: object) -> tuple[str, ...]:
    items = value.splitlines() if isinstance(value, str) else value or []
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise UnreadableReply(say("gate-not_json"))
    sentences = tuple(dict.fromkeys(BULLET.sub("", item.strip()) for item in items if item.strip()))
    if len(sentences) > MAX_SENTENCES or any(len(text) > MAX_SENTENCE_CHARACTERS for text in sentences):
        raise UnreadableReply(
            say("gate-too_long", sentences=MAX_SENTENCES, characters=MAX_SENTENCE_CHARACTERS)
        )
    return sentences
