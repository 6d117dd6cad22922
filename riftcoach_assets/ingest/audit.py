"""Reading the whole lake to see whether it is sound."""

from collections.abc import Iterator

import polars as pl
import zstandard

from resources.lake import Lake
from resources.text import Phrasebook, Text
from riftcoach_assets.ingest.archive import REPLIES, archived
from riftcoach_assets.ingest.tabulate import builds, definition
from riftcoach_assets.insights.tables import SCHEMAS
from riftcoach_assets.insights.winning.model import model_of
from riftcoach_assets.matches.stored import MATCHES, PLAYER_GAMES, read_games

say = Phrasebook(__file__)

GAMES_AT_ONCE, REPLIES_AT_ONCE = 1_000, 200


def faults_in(lake: Lake) -> Iterator[Text]:
    """Rows that a killed writer left uncommitted are no fault: nobody can see them."""
    yield from _faults_in_replies(lake)
    built = builds(lake)
    match_ids = built["match_id"]
    if orphans := set(match_ids) - set(archived(lake).filter("has_match")["match_id"]):
        yield say("no_reply", match_id=min(orphans))
    if match_ids.n_unique() < len(match_ids):
        yield say("table", table=MATCHES, fault="a match is stored twice")
    # Another release's rows have its own columns, and are rebuilt before they are read.
    for part in built.filter(_definition=definition(model_of(lake))).iter_slices(GAMES_AT_ONCE):
        tables = {name: read_games(lake, name, part["match_id"]) for name in SCHEMAS}
        for name, schema in SCHEMAS.items():
            yield from (say("table", table=name, fault=fault) for fault in schema.violations(tables[name]))
        with_timeline = tables[MATCHES].filter(timeline_status="available")
        for name, matches in ((PLAYER_GAMES, tables[MATCHES]), ("frames", with_timeline)):
            if lacking := set(matches["match_id"]) - set(
                tables[name].get_column("match_id", default=pl.Series())
            ):
                yield say("table", table=name, fault=f"no rows for {min(lacking)}")


def unbuilt(lake: Lake) -> int:
    return len(set(archived(lake).filter("has_match")["match_id"]) - set(builds(lake)["match_id"]))


def _faults_in_replies(lake: Lake) -> Iterator[Text]:
    dataset = lake.dataset(REPLIES.name)
    seen = set()
    with lake.explaining(REPLIES.name):
        for batch in (
            dataset.to_batches(
                ["match_id", "kind", "body"],
                batch_size=REPLIES_AT_ONCE,
                batch_readahead=2,
                fragment_readahead=1,
            )
            if dataset
            else ()
        ):
            for row in batch.to_pylist():
                try:
                    zstandard.decompress(row["body"])
                except zstandard.ZstdError:
                    yield say("damaged", match_id=row["match_id"])
                if (key := (row["match_id"], row["kind"])) in seen:
                    yield say("doubled", match_id=row["match_id"])
                seen.add(key)
