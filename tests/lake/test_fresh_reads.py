"""What a process keeps in memory never hides a later write, whoever made it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import polars as pl
import pytest
from msgspec.structs import replace

from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.messages import Message
from resources.settings import Settings
from riftcoach_assets.analysis.usual_builds import usual_builds
from riftcoach_assets.claims import games as claims_games
from riftcoach_assets.claims.games import Games
from riftcoach_assets.fetching.identity import namesakes
from riftcoach_assets.lake.building import build_matches, outdated
from riftcoach_assets.lake.compaction import index
from riftcoach_assets.lake.reading import find_puuids, games_of, read_games
from riftcoach_assets.win_probability.model import SHIPPED, save_model
from tests.ddragon.test_ddragon import cdn
from tests.support.lake_games import game

NAME = "Demo Player#DEMO"


@pytest.fixture
def reader(lake):
    """It shares no open table with `lake`, which `store` writes through."""
    return Lake(lake.uri)


def stored(lake):
    return Games.stored(lake, DataDragon.open(Settings.load(), offline=True), find_puuids(lake, NAME))


def test_the_next_read_has_a_new_game(reader, store):
    assert namesakes(reader, NAME) == []
    for count in (1, 2):
        store([game(count)])
        games = stored(reader)
        assert games_of(reader, namesakes(reader, NAME)).height == games.rows.height == count
        assert games.everyone.height == 10 * count


def test_the_next_read_has_a_late_timeline(reader, store):
    store([(game(1)[0], None)])
    assert read_games(reader, "events", ["NA1_1"]).is_empty()
    assert stored(reader).rows["timeline_status"].item() != "available"
    store([game(1)])
    assert read_games(reader, "events", ["NA1_1"]).height
    assert stored(reader).rows["timeline_status"].item() == "available"


def test_a_lake_made_again_is_not_taken_for_the_old_one(lake, reader, store):
    for number in (1, 2):
        store([game(number)])
        index(lake)
        assert stored(reader).rows["match_id"].to_list() == [f"NA1_{number}"]
        shutil.rmtree(lake.uri)


def test_a_new_win_model_outdates_the_rows_at_once(lake, reader, store):
    store([game(1)])
    assert outdated(reader) == 0
    save_model(lake, replace(SHIPPED, games=1))
    assert outdated(reader) == 1
    build_matches(lake)
    assert outdated(reader) == 0


def test_games_follow_the_time_zone(reader, store, monkeypatch):
    store([game(1)])
    for zone in ("UTC", "Asia/Shanghai"):
        monkeypatch.setattr(claims_games, "local_zone", lambda zone=zone: zone)
        assert stored(reader).rows["started_at"].dtype.time_zone == zone


def test_no_thread_changes_the_rows_of_another(reader, store):
    store([game(1)])

    def take_wins(_):
        return stored(reader).rows.drop_in_place("win").dtype

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(take_wins, range(12))) == {pl.Boolean()}


def test_names_follow_a_file_that_is_written_again(isolated):
    def opened():
        return DataDragon.open(Settings.load(), offline=True)

    assert opened().for_patch("15.13").fit == "unavailable"
    opened().keep(cdn("15.13.1"))
    assert opened().for_patch("15.13").item(1).of("en") == "15.13.1"
    items = json.dumps({"data": {"1": {"name": "Boots"}}}).encode()
    opened().keep({"cdn/15.13.1/data/en_US/item.json": items})
    assert opened().for_patch("15.13").item(1).of("en") == "Boots"


def test_usual_builds_follow_late_timelines_and_new_names(reader, store):
    def first_items(name):
        ddragon, rows = DataDragon.open(Settings.load(), offline=True), stored(reader).rows
        if name:
            items = {id: {"name": name, "gold": {"total": 3000}} for id in range(1000, 9000)}
            ddragon.keep(
                cdn("1.1.1") | {"cdn/1.1.1/data/en_US/item.json": json.dumps({"data": items}).encode()}
            )
        champion = SimpleNamespace(champion_id=rows["champion_id"][0], champion=Message.verbatim("Ahri"))
        builds = usual_builds(reader, [champion], rows, pl.lit(True), ddragon.for_patch)
        return [build.own.first_item.of("en") for build in builds]

    store([(game(number)[0], None) for number in range(3)])
    assert first_items("Sword") == []
    store(map(game, range(3)))
    assert first_items(None) == ["Sword"]
    assert first_items("Shield") == ["Shield"]
