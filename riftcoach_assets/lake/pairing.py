"""Pairing the timelines that name no game with their matches, by the game's number or the file's name.

Until then each waits in the archive, under an id that holds both.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import batched

import polars as pl

from resources.lake import Lake
from riftcoach_assets.lake.archive import Reply, archived, decode_any, raw_replies, stored_matches
from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.replies import Match, Timeline
from riftcoach_assets.matches.saved import UNPAIRED

TIMELINES_AT_ONCE = 100
# What the names of a match's file and of its timeline's may differ in. The last is a place within the file.
NOT_THE_GAME = re.compile(r"timelines?|match(es)?|games?|details|summary|时间线|\.[a-z]\w*|(:| #)\d+$")
WORD = re.compile(r"[^\W_]+")


def waiting(reply: Reply) -> Reply:
    # Two folders can each hold a `timeline.json`.
    return reply.under(f"{reply.match_id}_{zlib.crc32(reply.body):08x}_{_label(reply.name)}")


def paired_timelines(lake: Lake, file_names: Mapping[str, str]) -> Iterator[dict[str, Reply]]:
    """Batches of timelines under their matches' ids, by the ids that they waited under.

    `file_names` has the file of each match that has just been read.
    """
    stored = archived(lake)
    unpaired = stored.filter("has_timeline", pl.col("match_id").str.starts_with(UNPAIRED))["match_id"]
    if unpaired.is_empty():
        return
    by_number, by_label = defaultdict(set), defaultdict(set)
    for match_id in stored.filter("has_match")["match_id"]:
        by_number[match_id.rpartition("_")[2]].add(match_id)
    for match_id, name in file_names.items():
        by_label[_label(name)].add(match_id)

    @cache
    def matches(match_ids: frozenset[str]) -> list[Match]:
        return stored_matches(lake, match_ids)

    def candidates(waiting_id: str) -> frozenset[str]:
        number, _, label = waiting_id.removeprefix(UNPAIRED).split("_", 2)
        if number in by_number:
            return frozenset(by_number[number])
        numbered = (by_number.get(digits, ()) for digits in re.findall(r"\d+", label))
        return frozenset(by_label.get(label, ())).union(*numbered)

    for batch in batched(filter(candidates, unpaired), TIMELINES_AT_ONCE, strict=False):
        paired = {}
        for waiting_id, body in raw_replies(lake, batch, "timeline"):
            reply = Reply(body, decode_any(body))
            fitting = [match for match in matches(candidates(waiting_id)) if _fits(match, reply)]
            if len(fitting) == 1:
                paired[waiting_id] = reply.under(fitting[0].match_id)
        if paired:
            yield paired


def _fits(match: Match, reply: Reply) -> bool:
    timeline = reply.under(match.match_id).decoded
    return isinstance(timeline, Timeline) and Game(match, timeline).timeline_status != "mismatched"


def _label(name: str) -> str:
    file = re.split(r"[/\\]", name)[-1].casefold()
    return "-".join(WORD.findall(NOT_THE_GAME.sub("", file)))
