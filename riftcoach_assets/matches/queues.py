"""Riot's queues: what they are called, and which of them are the same game."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Literal

import msgspec

from resources.errors import RiftCoachError
from resources.text import Phrasebook, Text

say = Phrasebook(__file__)

Mode = Literal["rift", "swiftplay", "aram", "arena", "bots", "other"]
SOLO_QUEUE = 420
MAX_ID_DIGITS = 5


class Queue(msgspec.Struct, frozen=True):
    mode: Mode
    en: str
    zh: str
    aliases: tuple[str, ...] = ()


QUEUES = msgspec.convert(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")),
    dict[int, Queue],
    str_keys=True,
)
RIFT_QUEUES = tuple(queue_id for queue_id, queue in QUEUES.items() if queue.mode == "rift")


def mode_of(queue_id: int) -> Mode:
    return QUEUES[queue_id].mode if queue_id in QUEUES else "other"


def queue_name(queue_id: int) -> Text:
    queue = QUEUES.get(queue_id)
    return Text(queue.en, queue.zh) if queue else say("unnamed", queue_id=queue_id)


def parse_queue(text: str) -> int:
    """A queue's number, or one of its names in either language. A shared name means the first listed."""
    wanted = folded(text)
    if text.strip().isdecimal() and len(wanted) <= MAX_ID_DIGITS:
        return int(wanted)
    for queue_id, queue in QUEUES.items():
        if wanted in map(folded, (queue.en, queue.zh, *queue.aliases)):
            return queue_id
    raise RiftCoachError(say("unknown", text=text))


def folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
