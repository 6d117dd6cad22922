"""Riot's queues and what they are called, and the mode that a game was played in."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Literal

import msgspec

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach_assets.matches.replies import BOT_PUUID, Match

Mode = Literal["rift", "swiftplay", "aram", "arena", "bots", "other"]
SOLO_QUEUE = 420
# Each ranked queue's `queueType` in league-v4.
LADDERS = {SOLO_QUEUE: "RANKED_SOLO_5x5", 440: "RANKED_FLEX_SR", 710: "RANKED_PREMADE_5x5"}
MAX_ID_DIGITS = 5
RIFT_MAP, RIFT_PLAYERS = 11, 10
# By Riot's `gameMode`. KIWI is ARAM: Mayhem.
MODES: dict[str, Mode] = {
    "CLASSIC": "rift",
    "SWIFTPLAY": "swiftplay",
    "ARAM": "aram",
    "KIWI": "aram",
    "CHERRY": "arena",
}


class Queue(msgspec.Struct, frozen=True):
    # Left out where the game must say: a custom game can be of any mode.
    mode: Mode | None = None
    aliases: tuple[str, ...] = ()


QUEUES = msgspec.convert(
    tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")),
    dict[int, Queue],
    str_keys=True,
)


def mode_of(match: Match) -> Mode:
    """Riot adds queues unannounced, so the game itself decides unless its queue is a known special one."""
    info, queue = match.info, QUEUES.get(match.queue_id)
    listed = queue.mode if queue else None
    if listed not in (None, "rift"):
        return listed
    mode = MODES.get(info.game_mode, "other") if info.game_mode else listed or "other"
    if mode not in ("rift", "swiftplay"):
        return mode
    if any(player.puuid == BOT_PUUID for player in info.participants):
        return "bots"
    is_full = listed or len(info.participants) == RIFT_PLAYERS
    return mode if is_full and info.map_id in (RIFT_MAP, None) else "other"


def queue_name(queue_id: int) -> Message:
    return say(f"queue-{queue_id}") if queue_id in QUEUES else say("queue-unnamed", queue_id=queue_id)


def parse_queue(text: str) -> int:
    """A queue's number, or one of its names in either language. A shared name means the first listed."""
    wanted = folded(text)
    if text.strip().isdecimal() and len(wanted) <= MAX_ID_DIGITS:
        return int(wanted)
    for queue_id, queue in QUEUES.items():
        if wanted in map(folded, (*queue_name(queue_id).translations().values(), *queue.aliases)):
            return queue_id
    raise RiftCoachError(say("queue-unknown", text=text))


def folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
