"""Compacting the match tables and the archive."""

import time
from datetime import timedelta

import polars as pl

from resources.lake import Lake, Layout, one_of
from resources.lake.upkeep import compact_table, refresh_indexes, unindexed_files
from riftcoach_assets.lake.archive import REPLIES
from riftcoach_assets.lake.reading import BUILD, MATCHES, STAMP, layout_of
from riftcoach_assets.lake.tables import SCHEMAS

# How long a query or a write may go on using what has been replaced.
GRACE = timedelta(minutes=30)
# Each costs every lookup about a millisecond.
MAX_UNINDEXED_FILES = 32
# Fewer new matches than this are as quick to scan as to look up.
WORTH_INDEXING = 200
STAMPS_PER_DELETE = 2_000


def layouts() -> list[Layout]:
    return [REPLIES, *map(layout_of, SCHEMAS)]


def compact(lake: Lake, grace: timedelta = GRACE) -> None:
    """Frees what was replaced over `grace` ago. Zero is for a lake that nothing else is using."""
    for table in SCHEMAS.keys() - {MATCHES}:
        _sweep(lake, table, grace)
    for layout in layouts():
        compact_table(lake, layout, grace)


def tidy_after_writing(lake: Lake, matches: int) -> None:
    if matches >= WORTH_INDEXING:
        index(lake)
    if matches and unindexed_files(lake, MATCHES) >= MAX_UNINDEXED_FILES:
        compact(lake)


def index(lake: Lake) -> None:
    for layout in layouts():
        refresh_indexes(lake, layout)


def _sweep(lake: Lake, table: str, grace: timedelta) -> None:
    """Deletes rows stamped before their match's committed build, as no commit can ever show them."""
    dataset = lake.dataset(table)
    committed = lake.read(MATCHES, columns=BUILD).rename({STAMP: "committed"})
    if dataset is None or committed.is_empty():
        return
    with lake.explaining(table):
        batches = dataset.to_batches(BUILD, batch_size=250_000, batch_readahead=2, fragment_readahead=1)
        parts = [pl.DataFrame(batch).unique() for batch in batches]
    if not parts:
        return
    cutoff = time.time_ns() - int(grace.total_seconds() * 1e9)
    written = pl.concat(parts).unique()
    dead = written.join(committed, "match_id")
    dead = dead.filter(pl.col(STAMP) < pl.col("committed"), pl.col("committed") <= cutoff)
    # Two writers can give one stamp to different matches. Those rare rows stay, unseen.
    dead = dead.join(written.join(dead, BUILD, "anti"), STAMP, "anti")
    for part in dead.sort(STAMP).iter_slices(STAMPS_PER_DELETE):
        lake.delete(table, one_of(STAMP, part[STAMP]))
