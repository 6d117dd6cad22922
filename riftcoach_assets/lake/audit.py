"""Reading the whole lake to see whether it is sound."""

from collections.abc import Iterator

import zstandard

from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.lake.archive import REPLIES, archived
from riftcoach_assets.lake.building import builds, definition
from riftcoach_assets.lake.reading import MATCHES, PLAYER_GAMES, read_games
from riftcoach_assets.lake.tables import SCHEMAS, violations
from riftcoach_assets.win_probability.model import model_of

GAMES_AT_ONCE, REPLIES_AT_ONCE = 1_000, 200


def faults_in(lake: Lake) -> Iterator[Message]:
    """Rows that a killed writer left uncommitted are no fault: nobody can see them."""
    yield from _faults_in_replies(lake)
    built = builds(lake)
    match_ids = built["match_id"]
    if orphans := set(match_ids) - set(archived(lake).filter("has_match")["match_id"]):
        yield say("audit-no_reply", match_id=min(orphans))
    if match_ids.n_unique() < len(match_ids):
        yield say("audit-table", table=MATCHES, fault="a match is stored twice")
    # Another release's rows have its own columns, and are rebuilt before they are read.
    for part in built.filter(_definition=definition(model_of(lake))).iter_slices(GAMES_AT_ONCE):
        tables = {name: read_games(lake, name, part["match_id"]) for name in SCHEMAS}
        for name, rows in tables.items():
            for match_id, rule in violations(name, rows).items():
                yield say("audit-table", table=name, fault=f"{match_id} breaks {rule}")
        with_timeline = tables[MATCHES].filter(timeline_status="available")
        for name, matches in ((PLAYER_GAMES, tables[MATCHES]), ("frames", with_timeline)):
            if lacking := set(matches["match_id"]) - set(tables[name]["match_id"]):
                yield say("audit-table", table=name, fault=f"no rows for {min(lacking)}")


def unbuilt(lake: Lake) -> int:
    return len(set(archived(lake).filter("has_match")["match_id"]) - set(builds(lake)["match_id"]))


def _faults_in_replies(lake: Lake) -> Iterator[Message]:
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
                    yield say("audit-damaged", match_id=row["match_id"])
                if (key := (row["match_id"], row["kind"])) in seen:
                    yield say("audit-doubled", match_id=row["match_id"])
                seen.add(key)
