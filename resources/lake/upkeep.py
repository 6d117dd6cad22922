"""Keeping a table quick and small: indexes, merged files, and old versions removed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from lance.indices import IndexConfig

from resources.lake.store import Lake, Layout

# A zone map holds the least and greatest value of each run of rows: a few bytes a zone, not a row.
ZONE_MAP = IndexConfig("zonemap", {"rows_per_zone": 2048})
BYTES_PER_FILE = 256_000_000


def unindexed_files(lake: Lake, table: str) -> int:
    """How many of the table's files every lookup has to scan."""
    dataset = lake.dataset(table)
    if dataset is None:
        return 0
    with lake.explaining(table):
        indexed = {f for index in dataset.describe_indices() for s in index.segments for f in s.fragment_ids}
        return sum(fragment.fragment_id not in indexed for fragment in dataset.get_fragments())


def refresh_indexes(lake: Lake, layout: Layout) -> None:
    dataset = lake.dataset(layout.name)
    if dataset is None:
        return
    with lake.explaining(layout.name), _yielding_to_rivals():
        dataset.optimize.optimize_indices()
        indexed = {name for index in dataset.describe_indices() for name in index.field_names}
        for column in (*layout.lookups, *layout.ascending):
            if column not in indexed:
                dataset.create_scalar_index(column, "BTREE" if column in layout.lookups else ZONE_MAP)


def compact_table(lake: Lake, layout: Layout, grace: timedelta) -> None:
    """Merges small files. This is safe for anyone who opened the table less than `grace` ago."""
    dataset = lake.dataset(layout.name)
    if dataset is None:
        return
    # Lance merges only files that the same indexes cover.
    refresh_indexes(lake, layout)
    with lake.explaining(layout.name), _yielding_to_rivals():
        dataset.checkout_latest()
        dataset.optimize.compact_files(
            target_rows_per_fragment=layout.rows_per_file, max_bytes_per_file=BYTES_PER_FILE, num_threads=1
        )
    refresh_indexes(lake, layout)
    with lake.explaining(layout.name):
        dataset.checkout_latest()
        # A version is in use until the next one replaces it, however old it is itself.
        cutoff = (datetime.now().astimezone() - grace).timestamp()
        versions: list[Any] = dataset.versions()
        history = pairwise(versions)
        unused = [old["version"] for old, new in history if new["timestamp"].timestamp() <= cutoff]
        if unused:
            dataset.cleanup_old_versions(versions=unused)


@contextmanager
def _yielding_to_rivals() -> Iterator[None]:
    """Upkeep that loses a race changes nothing, and the next round does it."""
    try:
        yield
    except (OSError, RuntimeError) as error:
        if "conflict" not in str(error).lower():
            raise
