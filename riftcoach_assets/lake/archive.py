"""Riot's replies, compressed: the source of every table. Only a flawed timeline is replaced."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import polars as pl
import zstandard

from resources.errors import RiftCoachError
from resources.lake import Lake, Layout, one_of
from resources.messages import say
from riftcoach_assets.matches.decode import decode_reply
from riftcoach_assets.matches.replies import Match, Timeline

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


class GeneratedGame(RiftCoachError):
    """Sample games would pass for real ones in a user's cohorts."""

    def __init__(self, match_id: str) -> None:
        super().__init__(say("lake-generated", match_id=match_id))


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    decoded: Match | Timeline
    name: str = ""

    @property
    def match_id(self) -> str:
        return self.decoded.match_id

    @property
    def kind(self) -> Kind:
        return "match" if isinstance(self.decoded, Match) else "timeline"

    @property
    def generated(self) -> bool:
        return isinstance(self.decoded, Match) and self.decoded.generated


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
    # One call for them all: one for each reply would queue for the GIL after each.
    compressor = zstandard.ZstdCompressor(ZSTD_LEVEL, write_checksum=True)
    bodies: Any = compressor.multi_compress_to_buffer([reply.body for reply in replies]) if replies else ()
    rows = []
    for position, reply in enumerate(replies):
        match = reply.decoded
        about = (match.queue_id, match.started_at) if isinstance(match, Match) else (None, None)
        rows.append((reply.match_id, reply.kind, *about, bodies[position].tobytes()))
    return pl.DataFrame(rows, COLUMNS, orient="row")


def write_replies(lake: Lake, rows: pl.DataFrame, *, replace: bool = False) -> None:
    unique = rows.unique(REPLIES.key, keep="first", maintain_order=True)
    lake.insert(REPLIES, unique, replace_if="true" if replace else None)


def archived(lake: Lake, match_ids: Iterable[str] | None = None) -> pl.DataFrame:
    """match_id, queue_id, started_at, has_match and has_timeline, of these archived matches, or all."""
    where = None if match_ids is None else one_of("match_id", match_ids)
    columns = COLUMNS.names()[:-1]
    rows = lake.read(REPLIES.name, where, columns).cast({name: COLUMNS[name] for name in columns})
    return rows.group_by("match_id", maintain_order=True).agg(
        pl.col("queue_id", "started_at").max(),
        has_match=(pl.col("kind") == "match").any(),
        has_timeline=(pl.col("kind") == "timeline").any(),
    )


def raw_replies(
    lake: Lake, match_ids: Iterable[str], kind: Kind | None = None
) -> Iterator[tuple[str, bytes]]:
    where = one_of("match_id", match_ids) + (f" AND {one_of('kind', [kind])}" if kind else "")
    for match_id, body in lake.read(REPLIES.name, where, ["match_id", "body"]).iter_rows():
        try:
            yield match_id, zstandard.decompress(body)
        except zstandard.ZstdError as error:
            raise RiftCoachError(say("lake-damaged", match_id=match_id, uri=lake.uri)) from error


def stored_matches(lake: Lake, match_ids: Iterable[str]) -> list[Match]:
    """Read from the replies, since a game that has just been fetched has no rows yet."""
    decoded = (decode_reply(body) for _, body in raw_replies(lake, match_ids, "match"))
    return [match for match in decoded if isinstance(match, Match)]
