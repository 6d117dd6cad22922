"""Bringing the tables up to date with the archive. `matches.stored` says when a row becomes visible."""

import secrets
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

import polars as pl

from resources.errors import RiftCoachError
from resources.lake import Lake, one_of
from resources.text import Phrasebook, Text
from riftcoach_assets.ingest.archive import archived, raw_replies
from riftcoach_assets.ingest.upkeep import compact_if_scattered, index
from riftcoach_assets.insights.tables import SCHEMAS, build_tables
from riftcoach_assets.insights.winning.model import WinModel, model_of
from riftcoach_assets.matches.decode import BadReply, Match, Timeline, decode_reply
from riftcoach_assets.matches.stored import MATCHES, NAME_KEYS, PLAYER_GAMES, STAMP, folded, layout_of

say = Phrasebook(__file__)

Game = tuple[Match, Timeline | None]
Tables = dict[str, pl.DataFrame]

GAMES_PER_BUILD = 250
# Changes when a table or column does, and so marks the rows that an earlier release built.
DEFINITION = zlib.crc32(repr([(name, table.dtypes) for name, table in sorted(SCHEMAS.items())]).encode())
# Of two rival builds the later stands, unless it lacks the timeline that the earlier had.
SUPERSEDES = f"source.{STAMP} > target.{STAMP} AND source._replies >= target._replies"
BOOKKEEPING = {"match_id": pl.String, STAMP: pl.Int64, "_replies": pl.Int64, "_definition": pl.Int64}
STAMP_JITTER_NS = 1_000_000


class BrokenGames(RiftCoachError):
    """These games do not fit the declared tables. The others were stored."""

    def __init__(self, reasons: dict[str, Text]) -> None:
        super().__init__(next(iter(reasons.values())))
        self.reasons = reasons


def tabulate(lake: Lake, match_ids: Iterable[str]) -> None:
    """Builds those that are archived and have no rows, or rows older than their timeline or this release."""
    _build_archived(lake, _behind(lake, list(match_ids)))
    compact_if_scattered(lake)


def catch_up(lake: Lake) -> None:
    """`tabulate` for the whole archive, which finishes the work of any writer that was killed."""
    _build_archived(lake, _behind(lake, None))


def rebuild_outdated(lake: Lake, progress: Callable[[Text], None] = lambda _: None) -> None:
    """For whoever is about to read the tables: rows that another release built may be wrong."""
    if count := outdated(lake):
        progress(say("rebuilding", count=count))
        # One broken game must not keep anyone from the others. `doctor` counts what stays behind.
        with suppress(BrokenGames):
            catch_up(lake)
        index(lake)


def rebuild(lake: Lake, only: Iterable[str] | None = None) -> int:
    """Builds those (or all) matches afresh and returns their number. Old rows serve until replaced."""
    match_ids = archived(lake, only).filter("has_match")["match_id"].to_list()
    _build_archived(lake, match_ids)
    return len(match_ids)


def builds(lake: Lake, match_ids: Sequence[str] | None = None) -> pl.DataFrame:
    """The bookkeeping of those (or all) committed matches."""
    where = None if match_ids is None else one_of("match_id", match_ids)
    return lake.read(MATCHES, where, list(BOOKKEEPING)).cast(pl.Schema(BOOKKEEPING))


def violations(tables: Tables) -> list[str]:
    return [f"{name}: {fault}" for name, table in SCHEMAS.items() for fault in table.violations(tables[name])]


def definition(model: WinModel) -> int:
    """Rows are out of date when another model built them, as much as when another release did."""
    return DEFINITION ^ model.checksum


def outdated(lake: Lake) -> int:
    return lake.read(MATCHES, f"`_definition` != {definition(model_of(lake))}", ["_definition"]).height


def commit(lake: Lake, tables: Tables, with_timeline: set[str], model: WinModel, after: int = 0) -> None:
    """Stores checked tables whose replies are archived, under stamps later than `after`."""
    # Stamps follow the clock, so that they ascend through a table. The jitter parts writers on a coarse one.
    first = max(time.time_ns(), after + 1) + secrets.randbelow(STAMP_JITTER_NS)
    match_ids = tables[MATCHES]["match_id"]
    stamps = pl.int_range(first, first + len(match_ids), dtype=pl.Int64, eager=True)
    bookkeeping = {
        PLAYER_GAMES: {key: folded(pl.col(name)) for name, key in NAME_KEYS.items()},
        MATCHES: {
            "_replies": pl.col("match_id").is_in(sorted(with_timeline)).cast(pl.Int64) + 1,
            "_definition": pl.lit(definition(model), pl.Int64),
        },
    }
    stamp = pl.col("match_id").replace_strict(match_ids, stamps, return_dtype=pl.Int64).alias(STAMP)
    stamped = {name: tables[name].with_columns(stamp, **bookkeeping.get(name, {})) for name in SCHEMAS}
    last = stamped.pop(MATCHES)
    for name, rows in stamped.items():
        lake.append(layout_of(name), rows)
    lake.insert(layout_of(MATCHES), last, replace_if=SUPERSEDES)


def _behind(lake: Lake, match_ids: Sequence[str] | None) -> list[str]:
    state = archived(lake, match_ids).filter("has_match").join(builds(lake, match_ids), "match_id", "left")
    current = (pl.col("_replies") > pl.col("has_timeline").cast(pl.Int64)) & (
        pl.col("_definition") == definition(model_of(lake))
    )
    return state.filter(~current.fill_null(False))["match_id"].to_list()


def _build_archived(lake: Lake, match_ids: Sequence[str]) -> None:
    if not match_ids:
        return
    broken: dict[str, Text] = {}
    model = model_of(lake)
    for start in range(0, len(match_ids), GAMES_PER_BUILD):
        pending = match_ids[start : start + GAMES_PER_BUILD]
        # A second round is for a rival without the timeline whose later stamp won.
        for _ in range(2):
            after = max(builds(lake, pending)[STAMP], default=0)
            games = _decoded(lake, pending, broken)
            with_timeline = {match.match_id for match, timeline in games if timeline is not None}
            for tables in _conforming(games, model, broken):
                commit(lake, tables, with_timeline, model, after)
            if not (pending := [match_id for match_id in _behind(lake, pending) if match_id not in broken]):
                break
    if broken:
        raise BrokenGames(broken)


def _decoded(lake: Lake, match_ids: Sequence[str], broken: dict[str, Text]) -> list[Game]:
    matches, timelines = [], {}
    for match_id, _, body in raw_replies(lake, match_ids):
        try:
            reply = decode_reply(body)
        except BadReply as error:
            broken[match_id] = say("broken", match_id=match_id, fault=error.message)
            continue
        if isinstance(reply, Match):
            matches.append(reply)
        else:
            timelines[match_id] = reply
    return [(match, timelines.get(match.match_id)) for match in matches if match.match_id not in broken]


def _conforming(games: Sequence[Game], model: WinModel, broken: dict[str, Text]) -> Iterator[Tables]:
    """Halves a batch that breaks a schema, until the games at fault stand alone."""
    if not games:
        return
    tables = build_tables(games, model)
    if not (faults := violations(tables)):
        yield tables
    elif len(games) == 1:
        match_id = games[0][0].match_id
        broken[match_id] = say("broken", match_id=match_id, fault=faults[0])
    else:
        yield from _conforming(games[: len(games) // 2], model, broken)
        yield from _conforming(games[len(games) // 2 :], model, broken)
