"""A match or timeline in a form other than Riot's reply: exported, or saved from the game's client."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from resources.messages import say
from riftcoach_assets.matches.client_history import Json, match_info
from riftcoach_assets.matches.decode import BadReply, checked_match, checked_timeline, refusing
from riftcoach_assets.matches.replies import Match, Source, Timeline, TimelineReply

# Outside a whole reply, a timeline has at most its game's number. Its id starts so until it is paired.
UNPAIRED = "UNPAIRED_"
# Riot's replies have their content under the first of these keys, and SGP's under the second.
CONTENT_KEYS = ("info", "json")
MONGO_NUMBER = re.compile(rb'\{\s*"\$number(?:Int|Long|Double|Decimal)"\s*:\s*"(-?\d[\d.eE+-]*)"\s*\}')
MONGO_DATE = re.compile(rb'\{\s*"\$date"\s*:\s*(?:(\d+)|"([\d:.TZ+-]+)")\s*\}')
# MongoDB stores a script's large integers as doubles, and can export them with no wrapping.
MONGO_DOUBLE = re.compile(rb'"game(?:Creation|Id)"\s*:\s*\d+[.eE]')
# The client gives every event all of these, and leaves them empty where Riot leaves them out.
EVENT_WORDS = ("building_type", "lane_type", "monster_sub_type", "monster_type", "tower_type")


class Envelope(msgspec.Struct):
    metadata: Json | None = None
    info: Json | None = None
    json: Json | None = None


def is_content(keys: Collection[str]) -> bool:
    """Whether an object with these keys is the `info` of a match or timeline, or the client's like of it."""
    return "frames" in keys or ("participants" in keys and "gameDuration" in keys)


def decode_saved(data: bytes) -> Match | Timeline:
    plain = _without_mongo_types(data)
    strict = plain == data and not MONGO_DOUBLE.search(data)
    with refusing(plain):
        saved = msgspec.json.decode(plain, type=dict[str, Any])
        envelope = msgspec.convert(saved, Envelope)
        info = envelope.info or envelope.json or saved
        match_id = _match_id(envelope.metadata or {}, info)
        source: Source = "sgp" if envelope.json else "export"
        if "frames" in info:
            return _timeline(match_id, info, source, strict=strict)
        if "participantIdentities" in info:
            info, source = match_info(info), "lcu"
        elif _renamed_spells(info):
            source = "sgp"
        if match_id is None:
            raise BadReply(say("reply-no_id"))
        match = msgspec.convert({"metadata": {"matchId": match_id}, "info": info}, Match, strict=strict)
        return checked_match(replace(match, source=source))


def _without_mongo_types(data: bytes) -> bytes:
    def milliseconds(date: re.Match[bytes]) -> bytes:
        try:
            return date[1] or b"%d" % round(datetime.fromisoformat(date[2].decode()).timestamp() * 1000)
        except ValueError:
            return date[0]

    return MONGO_DATE.sub(milliseconds, MONGO_NUMBER.sub(rb"\1", data))


def _match_id(metadata: Json, info: Json) -> object:
    platform, number = info.get("platformId"), _game_number(info)
    named = metadata.get("matchId") or metadata.get("match_id")
    return named or (f"{platform}_{number}".upper() if platform and number else None)


def _game_number(info: Json) -> int:
    return msgspec.convert(info.get("gameId") or 0, int, strict=False)


def _renamed_spells(info: Json) -> bool:
    """Gives SGP's summoner spells the names that Riot uses, and says whether there were any."""
    listed = info.get("participants")
    players = (
        [p for p in listed if isinstance(p, dict) and "spell1Id" in p] if isinstance(listed, list) else []
    )
    for player in players:
        player.update(summoner1Id=player["spell1Id"], summoner2Id=player.get("spell2Id", 0))
    return bool(players)


def _timeline(match_id: object, info: Json, source: Source, *, strict: bool) -> Timeline:
    number = _game_number(info)
    metadata = {"matchId": match_id or f"{UNPAIRED}{number}"}
    reply = msgspec.convert({"metadata": metadata, "info": info}, TimelineReply, strict=strict)
    timeline = checked_timeline(reply)
    # Neither the client's timelines nor match-v4's name their game or their players, or have damage.
    names_its_game, is_v5 = bool(match_id or number), bool(reply.info.participants) or _has_damage(reply)
    if not (names_its_game or timeline.frame_times):
        raise BadReply(say("reply-not_a_reply"))
    if timeline.has_routine_events and not (names_its_game or is_v5):
        raise BadReply(say("reply-match_v4"))
    if timeline.has_routine_events or (names_its_game and is_v5):
        return replace(timeline, source=source)
    for event in timeline.notable:
        for word in EVENT_WORDS:
            setattr(event, word, getattr(event, word) or None)
    return replace(timeline, source="lcu")


def _has_damage(reply: TimelineReply) -> bool:
    frames = reply.info.frames or ()
    return any(state.damage_stats for frame in frames for state in (frame.participant_frames or {}).values())
