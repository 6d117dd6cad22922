import json
import shutil
from datetime import timedelta
from pathlib import Path

import polars as pl
import pytest

from resources.lake import Lake
from resources.lake.upkeep import unindexed_files
from riftcoach_assets.lake import building, compaction
from riftcoach_assets.lake.archive import GeneratedGame, archive, archived
from riftcoach_assets.lake.building import build_matches, commit, rebuild
from riftcoach_assets.lake.reading import find_puuids, games_of, read_games
from riftcoach_assets.lake.tables import SCHEMAS, build_tables
from riftcoach_assets.matches.decode import decode_reply
from riftcoach_assets.win_probability.model import SHIPPED
from tests.support.lake_games import assert_holds_exactly, game, raw_reply, rows_on_disk, visible


def test_an_empty_lake_has_no_games(lake):
    build_matches(lake, ["NA1_1"])
    compaction.compact(lake)
    assert archived(lake, ["NA1_1"]).is_empty()
    assert read_games(lake, "events", ["NA1_1"], ["type"]).is_empty()
    assert games_of(lake, ["someone"]).is_empty()
    assert find_puuids(lake, "someone") == []


def test_the_first_reply_is_kept_byte_for_byte(lake):
    match, _ = game(1)
    archive(lake, [match, match + b" "], allow_generated=True)
    archive(lake, [match + b"  "], allow_generated=True)
    assert raw_reply(lake, "NA1_1", "match") == match
    assert raw_reply(lake, "NA1_1", "timeline") is None
    assert archived(lake).select("queue_id", "has_match", "has_timeline").rows() == [(420, True, False)]


def test_generated_games_are_refused(lake):
    with pytest.raises(GeneratedGame):
        archive(lake, reversed(game(1)), allow_generated=False)
    assert archived(lake).is_empty()


def test_tabulating_again_writes_nothing(lake, store):
    store([game(1)])
    version = lake.dataset("events").version
    store([game(1)])
    assert lake.dataset("events").version == version


def test_a_timeline_may_come_before_or_after_its_match(lake, store):
    store([(game(1)[0], None), (None, game(2)[1])])
    assert_holds_exactly(lake, [(game(1)[0], None)])
    store([(None, game(1)[1]), (game(2)[0], None)])
    assert_holds_exactly(lake, [game(1), game(2)])


def test_a_slow_writer_without_the_timeline_does_not_undo_it(lake, store):
    store([game(1)])
    commit(lake, build_tables([(decode_reply(game(1)[0]), None)]), SHIPPED)
    compaction.compact(lake, timedelta(0))
    assert_holds_exactly(lake, [game(1)])


def test_a_write_that_stops_before_its_last_commit_shows_nothing(lake, store, monkeypatch):
    store([game(1)])
    archive(lake, game(2), allow_generated=True)
    with monkeypatch.context() as dying:
        dying.setattr(Lake, "insert", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            build_matches(lake, ["NA1_2"])
    assert rows_on_disk(lake, "player_games") == 20
    assert_holds_exactly(lake, [game(1)])
    assert games_of(lake, find_puuids(lake, "Demo Player#DEMO")).height == 1

    build_matches(lake, ["NA1_2"])
    compaction.compact(lake)
    assert rows_on_disk(lake, "player_games") == 30
    compaction.compact(lake, timedelta(0))
    assert rows_on_disk(lake, "player_games") == 20
    assert len(lake.dataset("events").versions()) == 1
    assert_holds_exactly(lake, [game(1), game(2)])


def test_a_reader_outlives_a_compaction(lake, store):
    store([game(1)])
    store([game(2)])
    reading = lake.dataset("player_games")
    compaction.compact(lake)
    assert reading.to_table().num_rows == 20


def test_scattered_writes_are_compacted_unasked(lake, store, monkeypatch):
    monkeypatch.setattr(compaction, "MAX_UNINDEXED_FILES", 2)
    store([game(1)])
    store([game(2)])
    assert [unindexed_files(lake, layout.name) for layout in compaction.layouts()] == [0] * (len(SCHEMAS) + 1)
    assert len(lake.dataset("events").get_fragments()) == 1
    assert_holds_exactly(lake, [game(1), game(2)])


def test_tables_are_rebuilt_from_the_replies(lake, store):
    store([game(1), (game(2)[0], None)])
    for lost in (["events"], SCHEMAS):
        for table in lost:
            shutil.rmtree(Path(lake.uri, f"{table}.lance"))
        assert rebuild(lake).matches == 2
        assert_holds_exactly(lake, [game(1), (game(2)[0], None)])


def test_rows_of_an_earlier_release_are_built_again(lake, store, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(building, "SOURCE_CHECKSUM", 0)
        earlier.setattr(building, "SCHEMAS", {k: v for k, v in SCHEMAS.items() if k != "frames"})
        store([game(1)])
    assert visible(lake)["frames"].is_empty()
    build_matches(lake, ["NA1_1"])
    assert_holds_exactly(lake, [game(1)])


def test_a_game_that_breaks_a_schema_is_kept_out_alone(lake, store, monkeypatch):
    def faulty(*given):
        tables = build_tables(*given)
        kills = pl.when(match_id="NA1_2").then(-1).otherwise("kills").alias("kills")
        return tables | {"player_games": tables["player_games"].with_columns(kills)}

    monkeypatch.setattr(building, "build_tables", faulty)
    store([game(1), game(2), game(3)])
    [(match_id, reason)] = build_matches(lake).broken.items()
    assert (match_id, "player_games.kills|min" in reason.of("en")) == ("NA1_2", True)
    assert_holds_exactly(lake, [game(1), game(3)])


def test_a_player_is_found_by_any_spelling(lake, store):
    match = json.loads(game(1)[0])
    player = match["info"]["participants"][0]
    player |= {"riotIdGameName": "Émile O'Neil", "riotIdTagline": "EUW", "summonerName": "老 名字"}
    store([(match, None)])
    compaction.index(lake)
    for text in (player["puuid"], "éMILE o'neil#euw", " Émile O'Neil ＃EUW", "老名字"):
        assert find_puuids(lake, text) == [player["puuid"]]
    assert find_puuids(lake, "Émile O'Neil#NA1") == find_puuids(lake, " ") == []
    assert games_of(lake, [player["puuid"]]).columns == SCHEMAS["player_games"].column_names()
