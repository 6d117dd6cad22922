"""Builds, from a generated game whose first player's shopping and skill points are rewritten."""

import json
from functools import cache

import polars as pl
import pytest

from resources.ddragon import DataDragon
from resources.messages import Message
from resources.settings import Settings
from riftcoach.samples import SampleGame, generate, static_files
from riftcoach_assets.builds.build import Build, builds_of
from riftcoach_assets.builds.purchases import Purchase, purchases_of
from riftcoach_assets.lake.tables import PlayerGames, build_base_tables
from riftcoach_assets.matches.decode import decode_reply
from tests.support.ddragon_fixtures import files_in

DAGGER, POTION, TRINKET, BOOTS, GREAVES, GUNMETAL = 1042, 2003, 3340, 1001, 3006, 3172
KRAKEN, EDGE, CLEAVER, MANAMUNE, MURAMANA, NEW_ITEM = 6672, 3031, 3071, 3004, 3042, 2523
SHOP = {
    DAGGER: {"gold": {"total": 250}},
    POTION: {"gold": {"total": 50}},
    TRINKET: {},
    BOOTS: {"gold": {"total": 300}, "tags": ["Boots"]},
    GREAVES: {"gold": {"total": 1100}, "tags": ["Boots"], "from": [str(BOOTS), str(DAGGER)]},
    GUNMETAL: {"gold": {"total": 1100, "base": 0}, "from": [str(GREAVES)]},
    MURAMANA: {"gold": {"total": 2900}, "specialRecipe": MANAMUNE},
    **{id: {"gold": {"total": 3000}, "from": [str(DAGGER)]} for id in (KRAKEN, EDGE, CLEAVER, MANAMUNE)},
}
JINX, VIEGO, UDYR, APHELIOS = 222, 234, 77, 523
FULL_ORDER = "QWEQQRQWQWRWWEEREE"


def event(kind, second, **fields):
    return {"type": kind, "timestamp": second * 1000, "participantId": 1, **fields}


def buy(second, item):
    return event("ITEM_PURCHASED", second, itemId=item)


def sell(second, item):
    return event("ITEM_SOLD", second, itemId=item)


def destroy(second, item):
    return event("ITEM_DESTROYED", second, itemId=item)


def undo(second, *, before=0, after=0, gold=0):
    return event("ITEM_UNDO", second, beforeId=before, afterId=after, goldGain=gold)


def point(second, key, kind="NORMAL"):
    return event("SKILL_LEVEL_UP", second, skillSlot="QWER".index(key) + 1, levelUpType=kind)


def levelling(order):
    """Level N comes at N minutes, and its point is spent a second later."""
    levels = [event("LEVEL_UP", 60 * level, level=level) for level in range(2, len(order) + 1)]
    return levels + [point(60 * level + 1, key) for level, key in enumerate(order, 1)]


def tables_of(games):
    return build_base_tables(
        [(decode_reply(match), timeline and decode_reply(timeline)) for match, timeline in games]
    )


def build_of(row, events, static):
    return builds_of(pl.DataFrame([row], PlayerGames.dtypes()), events, lambda _: static)[0]


@cache
def sample_game():
    return next(generate(1, 1)).encoded()


def played(events, items=(), *, champion=JINX, rune=None, **fields):
    """The first player's row, and everyone's events. With `events=None` there is no timeline."""
    match, timeline = game = SampleGame(*map(json.loads, sample_game()))
    player = match["info"]["participants"][0]
    player |= {f"item{slot}": id for slot, id in enumerate([*items, 0, 0, 0, 0, 0, 0][:6])}
    player |= {"championId": champion, "champLevel": 18, **fields}
    player["perks"]["styles"][1]["selections"][1]["perk"] = rune or 8014
    frames = timeline["info"]["frames"]
    for frame in frames:
        frame["events"] = [other for other in frame["events"] if other.get("participantId") != 1]
    for own in sorted(events or [], key=lambda own: own["timestamp"]):
        frames[min(own["timestamp"] // 60_000 + 1, len(frames) - 1)]["events"].append(own)
    match_body, timeline_body = game.encoded()
    tables = tables_of([(match_body, None if events is None else timeline_body)])
    return tables["player_games"].filter(participant_id=1).row(0, named=True), tables["events"]


def shopping(events):
    return purchases_of(played(events)[1].filter(participant_id=1).to_dicts())


def timings(items):
    return [(item.id, item.bought_s) for item in items]


@pytest.fixture
def dragon(ddragon_server):
    shop = json.dumps({"data": {id: {"name": f"Item {id}", **item} for id, item in SHOP.items()}}).encode()
    ddragon_server(
        {path: shop if path.endswith("item.json") else body for path, body in static_files().items()}
    )
    return DataDragon.open(Settings.load())


@pytest.fixture
def build(dragon):
    def of(*args, patch=None, **options):
        row, events = played(*args, **options)
        return build_of(row, events, dragon.for_patch(patch or row["patch"]))

    return of


def test_completed_items_and_boots_are_timed_apart(build):
    events = [buy(200, DAGGER), buy(300, BOOTS), buy(500, GREAVES), buy(700, KRAKEN), buy(1100, EDGE)]
    result = build(events, [EDGE, GREAVES, KRAKEN])
    assert timings(result.completed_items) == [(KRAKEN, 700), (EDGE, 1100)]
    assert (result.first_item_s, result.second_item_s, result.caveats) == (700, 1100, [])
    assert timings([result.boots]) == [(GREAVES, 500)]
    assert timings(result.final_items) == [(EDGE, 1100), (GREAVES, 500), (KRAKEN, 700)]
    assert Build.model_validate_json(result.model_dump_json()) == result


def test_an_undone_item_is_timed_from_the_purchase_that_stayed(build):
    first_try = [destroy(600, DAGGER), buy(600, KRAKEN), undo(602, before=KRAKEN, gold=2750)]
    result = build([buy(200, DAGGER), *first_try, destroy(800, DAGGER), buy(800, KRAKEN)], [KRAKEN])
    assert timings(result.completed_items) == [(KRAKEN, 800)]
    assert (result.first_item_s, result.second_item_s) == (800, None)


def test_an_undo_is_matched_by_item_and_not_by_time():
    events = [buy(10, DAGGER), buy(20, POTION), undo(20, before=DAGGER, gold=250)]
    assert shopping(events) == [Purchase(POTION, 20)]


def test_an_undo_cancels_only_the_latest_of_several():
    events = [buy(10, POTION), buy(20, POTION), undo(21, before=POTION, gold=50)]
    assert shopping(events) == [Purchase(POTION, 10)]


def test_a_trinket_undo_recorded_backwards_gives_no_second_trinket():
    assert shopping([buy(5, TRINKET), buy(10, TRINKET), undo(11, after=TRINKET)]) == [Purchase(TRINKET, 5)]


def test_undos_and_sales_of_things_never_bought_change_nothing():
    strays = [undo(11, before=EDGE, gold=9), undo(12, after=EDGE, gold=-9), undo(13), sell(14, EDGE)]
    assert shopping([buy(10, POTION), *strays]) == [Purchase(POTION, 10)]


def test_a_sold_item_still_counts_as_first_and_an_undone_sale_is_no_sale(build):
    sales = [sell(1000, EDGE), undo(1001, after=EDGE, gold=-2100), sell(1002, KRAKEN)]
    result = build([buy(700, KRAKEN), buy(900, EDGE), *sales], [EDGE])
    assert [(item.id, item.sold_s) for item in result.completed_items] == [(KRAKEN, 1002), (EDGE, None)]
    assert (result.first_item_s, timings(result.final_items)) == (700, [(EDGE, 900)])


def test_an_item_bought_back_is_not_a_second_item(build):
    result = build([buy(700, KRAKEN), sell(800, KRAKEN), buy(900, KRAKEN)], [KRAKEN])
    assert (result.first_item_s, result.second_item_s) == (700, None)


def test_an_item_that_grows_keeps_the_time_of_its_purchase(build):
    result = build([buy(500, GREAVES), buy(700, MANAMUNE)], [MURAMANA, GUNMETAL])
    assert timings(result.final_items) == [(MURAMANA, 700), (GUNMETAL, 500)]
    assert (timings(result.completed_items), result.caveats) == ([(MANAMUNE, 700)], [])


def test_boots_held_in_the_quest_slot_are_part_of_the_build(build):
    result = build([buy(500, GREAVES), buy(700, KRAKEN)], [KRAKEN], roleBoundItem=GREAVES)
    assert timings(result.final_items) == [(KRAKEN, 700), (GREAVES, 500)]


def test_a_final_item_that_was_never_bought_is_kept_with_no_time(build):
    result = build([buy(1100, EDGE)], [KRAKEN, EDGE])
    assert timings(result.final_items) == [(KRAKEN, None), (EDGE, 1100)]
    assert (result.first_item_s, result.second_item_s) == (None, None)
    assert "uncertain" in result.caveats[0].of("en")


def test_an_item_newer_than_the_data_hides_only_the_timings_after_it(build):
    result = build([buy(5, 9999), buy(700, KRAKEN), buy(900, NEW_ITEM), buy(1100, EDGE)], [NEW_ITEM])
    assert (result.first_item_s, result.second_item_s) == (700, None)
    assert result.final_items[0].name == Message.translated(
        {"en": "Unknown item 2523", "zh": "未知装备 2523"}
    )
    assert "uncertain" in result.caveats[0].of("en")


def test_viego_keeps_his_items_through_a_possession(build):
    result = build([buy(700, KRAKEN), destroy(800, KRAKEN), destroy(900, KRAKEN)], [KRAKEN], champion=VIEGO)
    assert result.final_items == result.completed_items
    assert [(item.bought_s, item.sold_s) for item in result.final_items] == [(700, None)]
    assert result.caveats == []


def test_viego_is_not_judged_on_the_items_of_the_champion_he_possessed(build):
    result = build([buy(700, KRAKEN)], [CLEAVER, GREAVES], champion=VIEGO)
    assert (result.final_items, result.boots) == ([], None)
    assert (timings(result.completed_items), result.first_item_s) == ([(KRAKEN, 700)], 700)
    assert "possessing" in result.caveats[0].of("en")


def test_without_a_timeline_timings_are_unknown_and_not_empty(build):
    result = build(None, [KRAKEN])
    assert timings(result.final_items) == [(KRAKEN, None)]
    assert (result.completed_items, result.first_item_s, result.skill_order) == (None, None, None)
    assert "no record" in result.caveats[0].of("en")


def test_a_newer_version_names_items_but_does_not_judge_them(build):
    result = build([buy(700, KRAKEN)], [KRAKEN], patch="13.14")
    assert (result.final_items[0].name.of("en"), result.final_items[0].bought_s) == ("Item 6672", 700)
    assert (result.completed_items, result.first_item_s) == (None, None)
    assert "unavailable" in result.caveats[0].of("en")


def test_a_shard_in_a_rune_slot_is_labelled_as_one(build):
    assert build([], rune=5007).runes[-1].name == Message.translated(
        {"en": "Ability haste shard", "zh": "技能急速碎片"}
    )


@pytest.mark.parametrize(
    "extra",
    [
        [],
        [point(121, "W"), point(125, "W")],
        [point(544, "Q")],
        [point(1085, "E")],
        [point(700, "Q", "EVOLVE")],
    ],
)
def test_repeated_skill_points_and_evolutions_are_dropped(build, extra):
    result = build(levelling(FULL_ORDER) + extra)
    assert (result.skill_order, result.max_order) == (FULL_ORDER, "QWE")


def test_two_saved_points_spent_together_are_both_real(build):
    levels = [event("LEVEL_UP", 60 * level, level=level) for level in range(2, 6)]
    points = [point(1, "Q"), point(121, "W"), point(181, "E"), point(301, "Q"), point(302, "Q")]
    result = build(levels + points)
    assert (result.skill_order, result.max_order) == ("QWEQQ", "")


def test_an_extra_point_is_possible_only_with_triple_tonic(build):
    events = [*levelling(FULL_ORDER[:9]), point(570, "W")]
    assert build(events).skill_order is None
    assert build(events, rune=8313).skill_order == FULL_ORDER[:10]


def test_unusual_champions(build):
    order = "RWERRWRWRWRWWEEEEE"
    assert build(levelling(order)).skill_order is None
    assert build(levelling(order), champion=UDYR).max_order == "RWE"
    assert build(levelling(FULL_ORDER), champion=APHELIOS).skill_order is None


def test_generated_games_have_whole_builds(ddragon_server):
    ddragon_server(static_files())
    dragon = DataDragon.open(Settings.load())
    tables = tables_of(game.encoded() for game in generate(3, 3))
    for row in tables["player_games"].to_dicts():
        result = build_of(row, tables["events"], dragon.for_patch(row["patch"]))
        assert (result.caveats, len(result.runes), len(result.shards), len(result.spells)) == ([], 6, 3, 2)
        assert result.keystone == result.runes[0]
        assert result.first_item_s
        assert result.skill_order
        assert "Unknown" not in result.model_dump_json()


def test_real_builds_agree_with_the_final_scoreboard(ddragon_server, real_data):
    """The timeline's completed items, less those sold, are the ones that the match says were held."""
    ddragon_server(files_in(real_data("ddragon")))
    dragon = DataDragon.open(Settings.load())
    paths = sorted((real_data("history-2025") / "matches").iterdir())[:30]
    tables = tables_of(
        (path.read_bytes(), (path.parents[1] / "timelines" / path.name).read_bytes()) for path in paths
    )
    rows = tables["player_games"].filter("counted").to_dicts()
    assert len(rows) > 250
    for row in rows:
        result = build_of(row, tables["events"], dragon.for_patch(row["patch"]))
        assert result.skill_order or row["champion_id"] == APHELIOS
        if row["champion_id"] != VIEGO:
            assert result.caveats == []
            kept = {item.bought_s for item in result.completed_items if item.sold_s is None}
            assert kept <= {item.bought_s for item in result.final_items}
