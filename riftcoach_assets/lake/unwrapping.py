"""Finding the matches and timelines in a JSON object that is not simply one of Riot's replies."""

from collections.abc import Iterator
from dataclasses import replace

import msgspec
from msgspec import Raw

from riftcoach_assets.lake.archive import Reply, decode_any
from riftcoach_assets.lake.unpacking import Skipped
from riftcoach_assets.matches.decode import BadReply
from riftcoach_assets.matches.saved import CONTENT_KEYS, is_content

# The client's list of games has them three levels down.
MAX_DEPTH = 4
TAKEN = Raw(b"null")

_members = msgspec.json.Decoder(dict[str, Raw] | list[Raw]).decode


def unwrapped(name: str, value: bytes) -> Iterator[Reply | Skipped]:
    """Each reply carries what was left of the object, and each reason for a skip is given once."""
    search = _Search(name)
    rest = search.rest_of(Raw(value), 0)
    wrapping = b"" if rest is TAKEN else bytes(rest)
    yield from (replace(reply, wrapping=wrapping) for reply in search.replies)
    yield from search.skipped.values()


class _Search:
    def __init__(self, name: str) -> None:
        self._name = name
        self.replies: list[Reply] = []
        self.skipped: dict[str, Skipped] = {}

    def rest_of(self, value: Raw, depth: int) -> Raw:
        """Takes the replies out of the value, and returns what is left."""
        members = _members_of(value) if depth <= MAX_DEPTH else None
        if not members or not _may_hold_a_game(value):
            return value
        if isinstance(members, list):
            return _encoded([self.rest_of(member, depth + 1) for member in members])
        first, own = len(self.replies), _own_keys(members)
        rest = {key: raw if key in own else self.rest_of(raw, depth + 1) for key, raw in members.items()}
        value = _encoded(rest) if len(self.replies) > first else value
        if own:
            value = self._take(value)
        self._pair(first)
        return value

    def _take(self, value: Raw) -> Raw:
        body = bytes(value)
        try:
            self.replies.append(Reply(body, decode_any(body), self._name))
        except BadReply as error:
            self.skipped.setdefault(error.message.of("en"), Skipped(self._name, error.message))
            return value
        return TAKEN

    def _pair(self, first: int) -> None:
        """A timeline that names no game is that of the one match that was saved with it."""
        together = self.replies[first:]
        matches = [reply for reply in together if reply.kind == "match"]
        if len(matches) == 1 and len(together) == 2:
            self.replies[first:] = [
                reply.under(matches[0].match_id) if reply.is_unpaired else reply for reply in together
            ]


def _may_hold_a_game(value: Raw) -> bool:
    text = bytes(value)
    return b'"frames"' in text or b'"gameDuration"' in text


def _own_keys(members: dict[str, Raw]) -> set[str]:
    """The keys that make the object a match or timeline. Under any other, more may have been saved."""
    if is_content(members):
        return {"frames", "participants"}
    content = [key for key in CONTENT_KEYS if key in members and is_content(_keys_of(members[key]))]
    return set(content[:1])


def _keys_of(value: Raw) -> list[str]:
    members = _members_of(value)
    return list(members) if isinstance(members, dict) else []


def _members_of(value: Raw) -> dict[str, Raw] | list[Raw] | None:
    try:
        members: dict[str, Raw] | list[Raw] = _members(value)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return None
    return members


def _encoded(members: object) -> Raw:
    return Raw(msgspec.json.encode(members))
