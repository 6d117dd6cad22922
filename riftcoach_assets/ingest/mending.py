"""Replacing a stored timeline that is cut short, empty or another game's, once a whole one turns up."""

from collections.abc import Sequence

from resources.lake import Lake, one_of
from riftcoach_assets.ingest.archive import Reply, raw_reply, write_replies
from riftcoach_assets.ingest.tabulate import rebuild
from riftcoach_assets.matches.decode import Match, Timeline, decode_reply
from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.stored import MATCHES

IS_FLAWED = one_of("timeline_status", ("empty", "mismatched", "incomplete"))


def with_flawed_timelines(lake: Lake, among: Sequence[str] | None = None) -> set[str]:
    where = IS_FLAWED if among is None else f"{one_of('match_id', among)} AND {IS_FLAWED}"
    return set(lake.read(MATCHES, where, ["match_id"])["match_id"])


def mend_timelines(lake: Lake, timelines: Sequence[Reply]) -> set[str]:
    """Returns the matches that were mended. The rows change last, so after a kill it is simply done again."""
    flawed = with_flawed_timelines(lake, [reply.match_id for reply in timelines]) if timelines else set()
    whole = [reply for reply in timelines if reply.match_id in flawed and _is_whole(lake, reply)]
    mended = {reply.match_id for reply in whole}
    if mended:
        write_replies(lake, whole, replace=True)
        rebuild(lake, mended)
    return mended


def _is_whole(lake: Lake, reply: Reply) -> bool:
    body = raw_reply(lake, reply.match_id, "match")
    match, timeline = body and decode_reply(body), reply.decoded
    return (
        isinstance(match, Match)
        and isinstance(timeline, Timeline)
        and Game(match, timeline).timeline_status == "available"
    )
