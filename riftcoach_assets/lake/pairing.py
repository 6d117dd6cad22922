"""Pairing the timelines that name no game with their matches, by the game's number or by who died how often.

Until then each waits in the archive, under an id that holds its own number and those in its file's name.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import batched

import polars as pl

from resources.lake import Lake
from riftcoach_assets.lake.archive import Reply, archived, decode_any, raw_replies, stored_matches
from riftcoach_assets.matches.game import Game, deaths_seen
from riftcoach_assets.matches.replies import SOURCE_RANKS, Match, Timeline
from riftcoach_assets.matches.saved import UNPAIRED

REPLIES_AT_ONCE, MATCHES_SEARCHED = 100, 10_000
# With fewer, two games too easily have the same deaths for every player.
FEWEST_DEATHS = 10

Deaths = frozenset[tuple[int, int]]


def waiting(reply: Reply) -> Reply:
    numbers = "_".join(re.findall(r"[0-9]+", re.split(r"[/\\]", reply.name)[-1]))
    return reply.under(f"{reply.match_id}_x{zlib.crc32(reply.body):08x}_{numbers}")


def paired_timelines(lake: Lake) -> Iterator[dict[str, Reply]]:
    """Batches of timelines under their matches' ids, by the ids that they waited under."""
    stored = archived(lake)
    unpaired = stored.filter("has_timeline", pl.col("match_id").str.starts_with(UNPAIRED))["match_id"]
    matches = _Matches(lake, stored.filter("has_match"))
    for batch in batched(unpaired, REPLIES_AT_ONCE, strict=False):
        paired = {}
        for waiting_id, body in raw_replies(lake, batch, "timeline"):
            reply = Reply(body, decode_any(body))
            fitting = matches.numbered(waiting_id, reply) or matches.with_the_deaths_of(reply)
            if len(fitting) == 1:
                paired[waiting_id] = reply.under(fitting[0])
        if paired:
            yield paired


class _Matches:
    def __init__(self, lake: Lake, stored: pl.DataFrame) -> None:
        self._lake, self._stored = lake, stored

    def numbered(self, waiting_id: str, reply: Reply) -> list[str]:
        numbers = waiting_id.removeprefix(UNPAIRED).split("_")
        match_ids = {match_id for number in numbers for match_id in self._by_number.get(number, ())}
        matches = stored_matches(self._lake, match_ids) if match_ids else []
        return [match.match_id for match in matches if _fits(match, reply)]

    def with_the_deaths_of(self, reply: Reply) -> list[str]:
        assert isinstance(reply.decoded, Timeline)
        deaths = deaths_seen(reply.decoded)
        return self._by_deaths.get(_deaths(deaths), []) if deaths.total() >= FEWEST_DEATHS else []

    @cached_property
    def _by_number(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for match_id in self._stored["match_id"]:
            found[match_id.rpartition("_")[2]].append(match_id)
        return found

    @cached_property
    def _by_deaths(self) -> dict[Deaths, list[str]]:
        """A match that has Riot's own timeline needs no other."""
        lacking = self._stored.filter(pl.col("timeline_rank") < SOURCE_RANKS["riot"])
        found = defaultdict(list)
        newest = lacking.top_k(MATCHES_SEARCHED, by="started_at")["match_id"]
        for batch in batched(newest, REPLIES_AT_ONCE, strict=False):
            for match in stored_matches(self._lake, batch):
                deaths = {player.participant_id: player.deaths for player in match.info.participants}
                found[_deaths(deaths)].append(match.match_id)
        return found


def _deaths(by_player: Mapping[int, int]) -> Deaths:
    return frozenset((player, count) for player, count in by_player.items() if count)


def _fits(match: Match, reply: Reply) -> bool:
    timeline = reply.under(match.match_id).decoded
    return isinstance(timeline, Timeline) and Game(match, timeline).timeline_status != "mismatched"
