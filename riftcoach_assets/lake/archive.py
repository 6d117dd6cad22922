"""Matches and timelines as they were given, compressed: the source of every table.

A game has at most one of each from each source, and only a flawed timeline is ever replaced.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import msgspec
import polars as pl
import zstandard

from resources.errors import RiftCoachError
from resources.lake import Lake, Layout, one_of
from resources.messages import say
from riftcoach_assets.matches.decode import BadReply, decode_reply
from riftcoach_assets.matches.replies import SOURCE_RANKS, Match, Source, Timeline
from riftcoach_assets.matches.saved import UNPAIRED, decode_saved

Kind = Literal["match", "timeline"]

# A file of this many replies is about 8 MB, which compaction need never rewrite.
REPLIES = Layout("raw/replies", key=("match_id", "kind"), lookups=("match_id",), rows_per_file=256)
COLUMNS = pl.Schema(
    {
        "match_id": pl.String(),
        "kind": pl.String(),
        "queue_id": pl.Int32(),
        "started_at": pl.Datetime("us", "UTC"),
        "body": pl.Binary(),
    }
)
ZSTD_LEVEL = 1


def stored_kind(kind: Kind, source: Source) -> str:
    return kind if source == "riot" else f"{kind}/{source}"


# For a match and for a timeline, the rank of each value that the column `kind` can have.
RANKS: dict[Kind, dict[str, int]] = {
    kind: {stored_kind(kind, source): rank for source, rank in SOURCE_RANKS.items()}
    for kind in get_args(Kind)
}


class GeneratedGame(RiftCoachError):
    """Sample games would pass for real ones in a user's cohorts."""

    def __init__(self, match_id: str) -> None:
        super().__init__(say("lake-generated", match_id=match_id))


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    decoded: Match | Timeline
    name: str = ""
    wrapping: bytes = b""
    """The JSON that it was found in, with null in the place of each reply."""

    @property
    def match_id(self) -> str:
        return self.decoded.match_id

    @property
    def kind(self) -> Kind:
        return "match" if isinstance(self.decoded, Match) else "timeline"

    @property
    def generated(self) -> bool:
        return isinstance(self.decoded, Match) and self.decoded.generated

    @property
    def key(self) -> tuple[str, str]:
        return self.match_id, stored_kind(self.kind, self.decoded.source)

    @property
    def is_unpaired(self) -> bool:
        return self.kind == "timeline" and self.match_id.startswith(UNPAIRED)

    def under(self, match_id: str) -> Reply:
        """This timeline, as that of the given match."""
        return replace(self, decoded=msgspec.structs.replace(self.decoded, match_id=match_id))


def decode_any(body: bytes) -> Match | Timeline:
    try:
        return decode_reply(body)
    except BadReply:
        return decode_saved(body)


def decode_stored(match_id: str, body: bytes) -> Match | Timeline:
    """The archive knows the game of a timeline that does not name it."""
    reply = Reply(body, decode_any(body))
    return (reply.under(match_id) if reply.is_unpaired else reply).decoded


def reply_of(body: bytes, name: str = "") -> Reply:
    return Reply(body, decode_reply(body), name)


def archive(lake: Lake, bodies: Iterable[bytes], *, allow_generated: bool) -> list[str]:
    """Keeps the replies that are new, and returns every match id. Raises `BadReply` or `GeneratedGame`."""
    replies = list(map(reply_of, bodies))
    for reply in replies:
        if reply.generated and not allow_generated:
            raise GeneratedGame(reply.match_id)
    write_replies(lake, compressed(replies))
    return list(dict.fromkeys(reply.match_id for reply in replies))


def compressed(replies: Sequence[Reply]) -> pl.DataFrame:
    """The replies as rows of the archive."""
    rows, bodies = [], []
    for reply in replies:
        match = reply.decoded
        about = (match.queue_id, match.started_at) if isinstance(match, Match) else (None, None)
        rows.append((*reply.key, *about))
        bodies.append(reply.body)
    for wrapping, match_id in {reply.wrapping: reply.match_id for reply in replies if reply.wrapping}.items():
        rows.append((match_id, f"wrapping/{zlib.crc32(wrapping):08x}", None, None))
        bodies.append(wrapping)
    # One call for them all: one for each reply would queue for the GIL after each.
    compressor = zstandard.ZstdCompressor(ZSTD_LEVEL, write_checksum=True)
    packed: Any = compressor.multi_compress_to_buffer([*bodies]) if bodies else ()
    return pl.DataFrame([(*row, packed[at].tobytes()) for at, row in enumerate(rows)], COLUMNS, orient="row")


def write_replies(lake: Lake, rows: pl.DataFrame, *, replace: bool = False) -> None:
    unique = rows.unique(REPLIES.key, keep="first", maintain_order=True)
    lake.insert(REPLIES, unique, replace_if="true" if replace else None)


def archived(lake: Lake, match_ids: Iterable[str] | None = None) -> pl.DataFrame:
    """match_id, queue_id, started_at, has_match and has_timeline, of these archived matches, or all.

    match_rank and timeline_rank are those of the best sources, and 0 for none.
    """
    where = None if match_ids is None else one_of("match_id", match_ids)
    columns = COLUMNS.names()[:-1]
    rows = lake.read(REPLIES.name, where, columns).cast({name: COLUMNS[name] for name in columns})
    ranks = {f"{kind}_rank": pl.col("kind").replace_strict(RANKS[kind], default=0) for kind in RANKS}
    return (
        rows.with_columns(**ranks)
        .group_by("match_id", maintain_order=True)
        .agg(pl.col("queue_id", "started_at", *ranks).max())
        .with_columns(has_match=pl.col("match_rank") > 0, has_timeline=pl.col("timeline_rank") > 0)
    )


def archived_keys(lake: Lake) -> set[tuple[str, str]]:
    return set(lake.read(REPLIES.name, columns=REPLIES.key).iter_rows())


def raw_replies(
    lake: Lake, match_ids: Iterable[str], kind: Kind | None = None
) -> Iterator[tuple[str, bytes]]:
    """Each game's match and timeline from its best sources."""
    wanted = {
        stored: (each, rank) for each in RANKS if kind in (None, each) for stored, rank in RANKS[each].items()
    }
    where = f"{one_of('match_id', match_ids)} AND {one_of('kind', wanted)}"
    rows = lake.read(REPLIES.name, where, ["match_id", "kind", "body"]).iter_rows()
    by_rank = sorted(rows, key=lambda row: wanted[row[1]][1])
    for (match_id, _), body in {(id, wanted[stored][0]): body for id, stored, body in by_rank}.items():
        try:
            yield match_id, zstandard.decompress(body)
        except zstandard.ZstdError as error:
            raise RiftCoachError(say("lake-damaged", match_id=match_id, uri=lake.uri)) from error


def stored_matches(lake: Lake, match_ids: Iterable[str]) -> list[Match]:
    """Read from the replies, since a game that has just been fetched has no rows yet."""
    decoded = (decode_any(body) for _, body in raw_replies(lake, match_ids, "match"))
    return [match for match in decoded if isinstance(match, Match)]
