"""Bringing the tables up to date with the archive. Every row is written by `store_games`."""

import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import polars as pl

from resources.home import Home
from resources.lake import Lake, one_of
from resources.messages import Message, say
from riftcoach_assets.lake.archive import (
    Reply,
    archived,
    compressed,
    decode_stored,
    raw_replies,
    stored_matches,
    write_replies,
)
from riftcoach_assets.lake.compaction import tidy_after_writing
from riftcoach_assets.lake.reading import (
    MATCHES,
    NAME_KEYS,
    PLAYER_GAMES,
    STAMP,
    folded,
    layout_of,
    until_next_commit,
)
from riftcoach_assets.lake.tables import (
    SCHEMAS,
    SOURCE_CHECKSUM,
    DecodedGame,
    Tables,
    build_tables,
    violations,
)
from riftcoach_assets.matches.decode import BadReply
from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.replies import SOURCE_RANKS, Match, Timeline
from riftcoach_assets.win_probability.model import WinModel, model_of

GAMES_PER_BUILD = 250
# `_replies` is the sum of the ranks of the match and the timeline that a game's rows were built from.
REPLIES_RANK = pl.sum_horizontal(
    pl.col("source", "timeline_source").replace_strict(SOURCE_RANKS, default=0, return_dtype=pl.Int64)
)
BEST_RANK = 2 * SOURCE_RANKS["riot"]
# Of two rival builds the later stands, unless the earlier had more or better replies.
SUPERSEDES = f"source.{STAMP} > target.{STAMP} AND source._replies >= target._replies"
BOOKKEEPING = {"match_id": pl.String, STAMP: pl.Int64, "_replies": pl.Int64, "_definition": pl.Int64}
STAMP_JITTER_NS = 1_000_000


@dataclass
class Built:
    matches: int = 0
    broken: dict[str, Message] = field(default_factory=dict)
    """Games that do not fit the declared tables, each with the reason. The others were stored."""


def build_matches(lake: Lake, match_ids: Iterable[str] | None = None) -> Built:
    """Builds these archived matches, or all, if their rows are missing, outdated or behind the archive."""
    return _build_archived(lake, _behind(lake, None if match_ids is None else list(match_ids)))


def store_games(
    lake: Lake, games: Sequence[DecodedGame], model: WinModel, after: int = 0
) -> dict[str, Message]:
    """Builds, checks and commits the rows of archived games. Returns those left out as broken."""
    tables = build_tables(games, model)
    faults = {match_id: rule for name in SCHEMAS for match_id, rule in violations(name, tables[name]).items()}
    if faults:
        tables = {name: rows.filter(~pl.col("match_id").is_in(list(faults))) for name, rows in tables.items()}
    if tables[MATCHES].height:
        commit(lake, tables, model, after)
    return {match_id: say("lake-broken", match_id=match_id, fault=rule) for match_id, rule in faults.items()}


def rebuild_outdated(home: Home) -> int:
    """Call this before reading the tables. It returns how many matches it built.

    A broken game does not keep anyone from the others, and `doctor` counts it.
    """
    if not (count := outdated(home.lake)):
        return 0
    home.progress(say("lake-rebuilding", count=count))
    # The first process to notice does the work, and the others find it done.
    with home.database.exclusive("tables"):
        return build_matches(home.lake).matches


def rebuild(lake: Lake, only: Iterable[str] | None = None) -> Built:
    """Builds these matches, or all, afresh. Old rows serve until they are replaced."""
    return _build_archived(lake, archived(lake, only).filter("has_match")["match_id"].to_list())


def builds(lake: Lake, match_ids: Sequence[str] | None = None) -> pl.DataFrame:
    """The bookkeeping columns of these committed matches, or of all."""
    where = None if match_ids is None else one_of("match_id", match_ids)
    return lake.read(MATCHES, where, list(BOOKKEEPING)).cast(pl.Schema(BOOKKEEPING))


def definition(model: WinModel) -> int:
    """The checksum that rows are marked with. It changes with any column, formula or model."""
    return SOURCE_CHECKSUM ^ model.checksum


def outdated(lake: Lake) -> int:
    return _defined_otherwise(lake, definition(model_of(lake))).height


@until_next_commit
def _defined_otherwise(lake: Lake, current: int) -> pl.DataFrame:
    return lake.read(MATCHES, f"`_definition` != {current}", ["_definition"])


def commit(lake: Lake, tables: Tables, model: WinModel, after: int = 0) -> None:
    """Stores checked tables whose replies are archived, under stamps later than `after`."""
    # Stamps follow the clock, so that they ascend through a table. The jitter parts writers on a coarse one.
    first = max(time.time_ns(), after + 1) + secrets.randbelow(STAMP_JITTER_NS)
    match_ids = tables[MATCHES]["match_id"]
    stamps = pl.int_range(first, first + len(match_ids), dtype=pl.Int64, eager=True)
    bookkeeping = {
        PLAYER_GAMES: {key: folded(pl.col(name)) for name, key in NAME_KEYS.items()},
        MATCHES: {
            "_replies": REPLIES_RANK,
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
    current = builds(lake, match_ids).filter(_definition=definition(model_of(lake)))
    # The archive can have nothing more for a match that was built from both of Riot's replies.
    if match_ids is not None and set(match_ids) <= set(current.filter(_replies=BEST_RANK)["match_id"]):
        return []
    state = archived(lake, match_ids).filter("has_match").join(current, "match_id", "left")
    is_whole = pl.col("_replies") >= pl.col("match_rank") + pl.col("timeline_rank")
    return state.filter(~is_whole.fill_null(False))["match_id"].to_list()


def _build_archived(lake: Lake, match_ids: Sequence[str]) -> Built:
    broken: dict[str, Message] = {}
    for start in range(0, len(match_ids), GAMES_PER_BUILD):
        pending, model = match_ids[start : start + GAMES_PER_BUILD], model_of(lake)
        # A second round is for a rival without the timeline whose later stamp won.
        for _ in range(2):
            after = max(builds(lake, pending)[STAMP], default=0)
            if games := _decoded(lake, pending, broken):
                broken |= store_games(lake, games, model, after)
            if not (pending := [match_id for match_id in _behind(lake, pending) if match_id not in broken]):
                break
    tidy_after_writing(lake, len(match_ids))
    return Built(len(match_ids) - len(broken), broken)


def _decoded(lake: Lake, match_ids: Sequence[str], broken: dict[str, Message]) -> list[DecodedGame]:
    matches, timelines = [], {}
    for match_id, body in raw_replies(lake, match_ids):
        try:
            reply = decode_stored(match_id, body)
        except BadReply as error:
            broken[match_id] = say("lake-broken", match_id=match_id, fault=error.message)
            continue
        if isinstance(reply, Match):
            matches.append(reply)
        else:
            timelines[match_id] = reply
    return [(match, timelines.get(match.match_id)) for match in matches if match.match_id not in broken]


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
        write_replies(lake, compressed(whole), replace=True)
        rebuild(lake, mended)
        # A flawed timeline from a better source still stands.
        mended -= with_flawed_timelines(lake, list(mended))
    return mended


def _is_whole(lake: Lake, reply: Reply) -> bool:
    matches, timeline = stored_matches(lake, [reply.match_id]), reply.decoded
    return isinstance(timeline, Timeline) and any(
        Game(match, timeline).timeline_status == "available" for match in matches
    )
