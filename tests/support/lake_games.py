"""Cheap sample games, and ways to look at a lake, for the lake's own tests."""

import json
from functools import cache

from riftcoach.samples import generate
from riftcoach_assets.lake.archive import archived, raw_replies
from riftcoach_assets.lake.reading import read_games
from riftcoach_assets.lake.tables import SCHEMAS, build_tables
from riftcoach_assets.matches.decode import decode_reply


@cache
def _template():
    sample = next(iter(generate(1, games=1)))
    return sample.match["metadata"]["matchId"], sample.match, sample.timeline


@cache
def game(number):
    """The same game as (match, timeline) bytes, under the id NA1_<number>."""
    match_id, *replies = _template()
    texts = (json.dumps(reply, ensure_ascii=False, separators=(",", ":")) for reply in replies)
    return tuple(text.replace(match_id, f"NA1_{number}").encode() for text in texts)


def cut_short(timeline, frames):
    reply = json.loads(timeline)
    del reply["info"]["frames"][frames:]
    return json.dumps(reply).encode()


def visible(lake):
    match_ids = archived(lake)["match_id"]
    return {name: read_games(lake, name, match_ids) for name in SCHEMAS}


def assert_holds_exactly(lake, games):
    """Every table shows the rows that these games give, each once, and no others."""
    expected = build_tables([(decode_reply(m), t and decode_reply(t)) for m, t in games])
    for name, rows in visible(lake).items():
        key = SCHEMAS[name].primary_key()
        assert rows.schema == SCHEMAS[name].dtypes()
        assert rows.sort(key).equals(expected[name].sort(key)), name


def rows_on_disk(lake, table):
    return lake.read(table, columns=["match_id"]).height


def raw_reply(lake, match_id, kind):
    return next((body for _, body in raw_replies(lake, [match_id], kind)), None)
