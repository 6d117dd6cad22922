"""Bytes to a `Match` or a `Timeline`. Whatever passes here can be tabulated beside any other reply."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach_assets.matches.packing import condense
from riftcoach_assets.matches.patches import parse_patch
from riftcoach_assets.matches.replies import BOT_PUUID, DAY_S, Match, Timeline, TimelineReply

__all__ = ["MAX_REPLY_BYTES", "BadReply", "Match", "NeverStarted", "Timeline", "decode_reply"]


# The longest real timelines are about 2 MB, and four times that when indented.
MAX_REPLY_BYTES = 64_000_000
MAX_DETAIL_CHARS = 200
FRAMES_KEY = re.compile(rb'"frames"\s*:')

MATCH_DECODER = msgspec.json.Decoder(Match)
TIMELINE_DECODER = msgspec.json.Decoder(TimelineReply)


class BadReply(RiftCoachError):
    """Not a usable match or timeline. The message is the reason."""


class NeverStarted(BadReply):
    """The empty shell that Riot lists for a game that was never played."""


class Status(msgspec.Struct):
    status_code: int


class InfoOutline(msgspec.Struct, rename="camel"):
    participants: list[msgspec.Raw] | None = None
    game_duration: float | None = None


class Outline(msgspec.Struct, rename="camel"):
    """Just enough of a refused reply to say what it is."""

    info: InfoOutline | None = None
    status: Status | None = None
    http_status: int | None = None
    json: msgspec.Raw = msgspec.Raw()
    participants: msgspec.Raw = msgspec.Raw()
    frames: msgspec.Raw = msgspec.Raw()


def decode_reply(data: bytes) -> Match | Timeline:
    if len(data) > MAX_REPLY_BYTES:
        raise BadReply(say("reply-too_large", megabytes=MAX_REPLY_BYTES // 1_000_000))
    data = data.removeprefix(BOM_UTF8)
    with refusing(data):
        # The plain search is many times faster, and the pattern rules out a player called "frames".
        if b'"frames"' in data and FRAMES_KEY.search(data):
            return checked_timeline(TIMELINE_DECODER.decode(data))
        return checked_match(MATCH_DECODER.decode(data))


@contextmanager
def refusing(data: bytes) -> Iterator[None]:
    """Turns a failure to decode the data into a `BadReply` that says why."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise diagnosis(data, say("reply-bad_field", detail=str(error)[:MAX_DETAIL_CHARS])) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadReply(say("reply-not_json", detail=str(error)[:MAX_DETAIL_CHARS])) from error
    except RecursionError as error:
        raise BadReply(say("reply-too_deep")) from error


def diagnosis(data: bytes, otherwise: Message) -> BadReply:
    try:
        outline = msgspec.json.decode(data, type=Outline)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return BadReply(otherwise)
    if code := outline.status.status_code if outline.status else outline.http_status:
        return BadReply(say("reply-error_body", code=code))
    if outline.info is None:
        is_a_game = outline.json or outline.participants or outline.frames
        return BadReply(otherwise if is_a_game else say("reply-not_a_reply"))
    if outline.info.game_duration == 0 and not outline.info.participants:
        return NeverStarted(say("reply-never_started"))
    return BadReply(otherwise)


def checked_match(match: Match) -> Match:
    players = match.info.participants
    # `endOfGameResult` cannot tell: Riot has put "Abort_Unexpected" on finished games and left it off shells.
    if not players or not match.duration_s:
        raise NeverStarted(say("reply-never_started"))
    if match.duration_s > DAY_S:
        raise BadReply(say("reply-too_long", seconds=match.duration_s))
    if not (match.info.game_start_timestamp or match.info.game_creation):
        raise BadReply(say("reply-no_start"))
    if parse_patch(match.info.game_version) is None:
        raise BadReply(say("reply-bad_version", version=ascii(match.info.game_version)))
    people = [player.puuid for player in players if player.puuid not in (BOT_PUUID, "")]
    if len({player.participant_id for player in players}) < len(players) or len(set(people)) < len(people):
        raise BadReply(say("reply-duplicate_player"))
    return match


def checked_timeline(reply: TimelineReply) -> Timeline:
    seats: set[int] = set()
    for frame in reply.info.frames or ():
        states = frame.participant_frames or {}
        shown = {state.participant_id for state in states.values()}
        if len(shown) < len(states):
            raise BadReply(say("reply-duplicate_player"))
        seats |= shown
    return condense(reply, seats)
