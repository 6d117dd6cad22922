import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from resources.ddragon import DataDragon, mirror
from resources.messages import Message
from resources.settings import Settings
from tests.support.ddragon_fixtures import files_in

LIST = "api/versions.json"
ITEMS = "cdn/15.13.1/data/zh_CN/item.json"


def cdn(*versions):
    """A small Data Dragon with the real one's oddities. Item 1 is named after its version."""
    files = {LIST: [*versions, "lolpatch_7.20"]}
    for version in versions:
        for locale, pick in (("en_US", 0), ("zh_CN", 1)):
            champions = [
                ("MonkeyKing", "62", ("Wukong", "齐天大圣"), ("the Monkey King", "孙悟空")),
                ("Fiddlesticks", "9", ("Fiddlesticks", "远古恐惧"), ("the Ancient Fear", "费德提克")),
                ("Jinx", "222", ("Jinx", "暴走萝莉"), ("the Loose Cannon", "")),
            ]
            items = {
                "1": (version, version),
                "3031": ("Infinity Edge", "无尽之刃"),
                "3901": ("<rarityLegendary>Fire at Will</rarityLegendary><br><silver>500</silver>", ""),
                "1205": ("", ""),
            }
            tempo = {"id": 8008, "name": ("Lethal Tempo", "致命节奏")[pick]}
            folder = f"cdn/{version}/data/{locale}"
            files[f"{folder}/champion.json"] = {
                "data": {
                    id: {"id": id, "key": key, "name": name[pick], "title": title[pick]}
                    for id, key, name, title in champions
                }
            }
            files[f"{folder}/item.json"] = {"data": {id: {"name": name[pick]} for id, name in items.items()}}
            files[f"{folder}/runesReforged.json"] = [
                {"id": 8000, "name": ("Precision", "精密")[pick], "slots": [{"runes": [tempo]}]}
            ]
            files[f"{folder}/summoner.json"] = {
                "data": {"SummonerFlash": {"key": "4", "name": ("Flash", "闪现")[pick]}}
            }
    return {path: json.dumps(body, ensure_ascii=False).encode() for path, body in files.items()}


def review(**options):
    return DataDragon.open(Settings.load(), **options)


def cached():
    folder = Settings.load().home / "ddragon"
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def static(ddragon_server):
    ddragon_server(cdn("15.13.1"))
    return review().for_patch("15.13")


def test_names_come_in_both_languages(static):
    assert (static.version, static.fit, static.notice) == ("15.13.1", "exact", None)
    assert static.item(3031) == Message.translated({"en": "Infinity Edge", "zh": "无尽之刃"})
    assert static.rune(8008) == Message.translated({"en": "Lethal Tempo", "zh": "致命节奏"})
    assert static.rune(8000) == Message.translated({"en": "Precision", "zh": "精密"})
    assert static.spell(4) == Message.translated({"en": "Flash", "zh": "闪现"})


def test_champions_are_found_by_number_and_shown_by_personal_name(static):
    assert static.champion(9, "FiddleSticks") == Message.translated({"en": "Fiddlesticks", "zh": "费德提克"})
    assert static.champion(62, "MonkeyKing") == Message.translated({"en": "Wukong", "zh": "孙悟空"})
    aliases = {champion.id: champion.aliases for champion in static.champions}
    assert aliases == {62: ("MonkeyKing", "齐天大圣"), 9: ("远古恐惧",), 222: ()}


def test_an_empty_personal_name_gives_way_to_the_epithet(static):
    assert static.champion(222).of("zh") == "暴走萝莉"


def test_a_champion_newer_than_the_data_keeps_the_name_in_the_match(static):
    assert static.champion(805, "Locke") == Message.verbatim("Locke")
    assert static.champion(805, "") == Message.translated(
        {"en": "Unknown champion 805", "zh": "未知英雄 805"}
    )


def test_markup_is_stripped_and_empty_names_are_replaced(static):
    assert static.item(3901) == Message.verbatim("Fire at Will")
    assert static.item(1205) == Message.translated({"en": "Unknown item 1205", "zh": "未知装备 1205"})


def test_shards_are_named_without_the_rune_file(static):
    assert static.rune(5008) == Message.translated({"en": "Adaptive force shard", "zh": "适应之力碎片"})
    assert static.rune(5999).of("en") == "Unknown rune 5999"


@pytest.mark.parametrize(
    ("patch", "version", "fit"),
    [
        ("16.7.1.1", "16.7.1", "exact"),
        ("10.10", "10.10.3208608", "exact"),
        ("9.24", "9.24.2", "exact"),
        ("16.1", "16.1.1", "exact"),
        ("16.11", "16.10.1", "older"),
        ("16.9", "16.7.1", "older"),
        ("9.3", "9.24.1", "newer"),
    ],
)
def test_the_version_is_chosen_from_the_list(ddragon_server, patch, version, fit):
    ddragon_server(cdn("16.10.1", "16.7.1", "16.1.1", "10.10.3208608", "9.24.2", "9.24.1"))
    static = review().for_patch(patch)
    assert (static.version, static.fit, static.item(1).of("en")) == (version, fit, version)
    assert fit == "exact" or (version in static.notice.of("en") and version in static.notice.of("zh"))
    assert bool(static.recipes) == (fit != "newer")


@pytest.mark.parametrize("patch", ["", None, "latest"])
def test_a_game_with_no_patch_asks_for_nothing(ddragon_server, patch):
    server = ddragon_server(cdn("15.13.1"))
    assert review().for_patch(patch).version is None
    assert server.requests == []


def test_a_repeat_review_makes_no_request(ddragon_server):
    server = ddragon_server(cdn("15.20.1", "15.13.1"))
    for _ in range(2):
        data = review()
        assert [data.for_patch(patch).version for patch in ("15.13", "15.14", "13.1")] == ["15.13.1"] * 3
    assert sorted(server.requests) == sorted(cdn("15.13.1"))


def test_a_new_patch_refreshes_the_list_once_a_review_until_it_is_published(ddragon_server):
    server = ddragon_server(cdn("15.13.1"))
    data = review()
    assert {data.for_patch(patch).fit for patch in ("15.14", "15.15")} == {"older"}
    assert server.requests.count(LIST) == 1
    server.files = cdn("15.14.1", "15.13.1")
    assert review().for_patch("15.14").fit == "exact"


def test_a_version_listed_before_its_files_exist_gives_way_to_the_one_before(ddragon_server):
    ddragon_server(cdn("15.13.1") | {LIST: b'["15.14.1", "15.13.1"]'})
    static = review().for_patch("15.14")
    assert (static.version, static.fit) == ("15.13.1", "older")


def test_offline_uses_only_the_cache(ddragon_server):
    server = ddragon_server(cdn("15.14.1", "15.13.1"))
    assert review(offline=True).for_patch("15.13").version is None
    assert server.requests == []
    review().for_patch("15.13")
    server.requests.clear()
    assert review(offline=True).for_patch("15.14").version == "15.13.1"
    assert server.requests == []


def test_the_cache_serves_with_the_url_switched_off_and_no_list(static, monkeypatch):
    monkeypatch.setenv("RIFTCOACH_DDRAGON_URL", "")
    (Settings.load().home / "ddragon" / LIST).unlink()
    assert review().for_patch("15.13").item(3031).of("zh") == "无尽之刃"


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "5000")
    handler.end_headers()
    handler.wfile.write(b'{"data": {"1": {}}}')


def silent(handler):
    handler.rfile.read(1)


def trickle(handler):
    handler.send_response(200)
    handler.end_headers()
    try:
        while True:
            handler.wfile.write(b" ")
            time.sleep(0.01)
    except OSError:
        return


@pytest.mark.parametrize("reply", [500, b"<html>Sign in to Wi-Fi</html>", b"[]", silent, trickle])
def test_one_failure_ends_all_attempts_and_the_review_says_so(ddragon_server, monkeypatch, reply):
    monkeypatch.setattr(mirror, "SILENCE_SECONDS", 0.3)
    monkeypatch.setattr(mirror, "FILE_SECONDS", 0.3)
    server = ddragon_server(cdn("15.14.1", "15.13.1") | {LIST: reply})
    data = review()
    for patch in ("15.13", "15.14"):
        static = data.for_patch(patch)
        assert (static.version, static.fit, static.champions) == (None, "unavailable", [])
        assert "unavailable" in static.notice.of("en")
        assert static.champion(62, "MonkeyKing").of("en") == "Wukong"
        assert static.spell(4).of("en") == "Unknown spell 4"
    assert (server.requests, cached()) == ([LIST], set())


@pytest.mark.parametrize("reply", [503, b'{"data": {"1": {"na', b'{"data": {}}', b"\xff\xfe", cut_short])
def test_a_bad_download_is_not_cached_and_only_it_is_fetched_next_time(ddragon_server, reply):
    good = cdn("15.14.1", "15.13.1")
    server = ddragon_server(good | {ITEMS: reply})
    data = review()
    assert [data.for_patch(patch).version for patch in ("15.13", "15.14")] == [None, None]
    assert cached() == set(cdn("15.13.1")) - {ITEMS}
    server.files = good
    server.requests.clear()
    assert review().for_patch("15.13").item(3031).of("zh") == "无尽之刃"
    assert server.requests == [ITEMS]


def test_an_outage_falls_back_to_what_is_cached(ddragon_server):
    server = ddragon_server(cdn("15.14.1", "15.13.1"))
    review().for_patch("15.13")
    server.files = dict.fromkeys(server.files, 503)
    assert review().for_patch("15.14").version == "15.13.1"


def test_a_file_damaged_on_disk_is_replaced(static):
    (Settings.load().home / "ddragon" / ITEMS).write_bytes(b'{"data": ')
    assert review().for_patch("15.13").item(3031) == Message.verbatim("Infinity Edge")
    assert review().for_patch("15.13").item(3031).of("zh") == "无尽之刃"


def test_a_cache_that_cannot_be_written_does_not_stop_the_review(ddragon_server):
    ddragon_server(cdn("15.13.1"))
    home = Settings.load().home
    home.mkdir()
    (home / "ddragon").write_text("in the way")
    assert review().for_patch("15.13").version is None


def test_the_files_of_a_version_are_fetched_side_by_side(ddragon_server):
    files = cdn("15.13.1")
    all_asked = threading.Barrier(len(files) - 1, timeout=10)

    def together(handler):
        all_asked.wait()
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write(files[handler.path.lstrip("/")])

    ddragon_server(dict.fromkeys(files, together) | {LIST: files[LIST]})
    assert review().for_patch("15.13").fit == "exact"


def test_reviews_at_the_same_time_share_the_cache(ddragon_server):
    ddragon_server(cdn("15.13.1"))
    with ThreadPoolExecutor(4) as pool:
        names = set(pool.map(lambda _: review().for_patch("15.13").item(3031).of("zh"), range(4)))
    assert (names, cached()) == ({"无尽之刃"}, set(cdn("15.13.1")))


def test_the_real_files_are_read(ddragon_server, real_data):
    ddragon_server(files_in(real_data("ddragon")))
    data = review()
    for patch in ("15.13", "15.18", "15.20", "16.6"):
        static = data.for_patch(patch)
        assert static.fit == "exact"
        assert len(static.champions) >= 170
        assert static.champion(266) == Message.translated({"en": "Aatrox", "zh": "亚托克斯"})
        assert static.item(3901) == Message.translated({"en": "Fire at Will", "zh": "随意开火"})
        assert static.recipes[3042].transformed_from == 3004
        assert (static.rune(8112).of("zh"), static.spell(11).of("zh")) == ("电刑", "惩戒")


def test_a_modes_copy_of_a_champion_does_not_take_her_name(ddragon_server):
    files = cdn("16.15.1")
    for path in [path for path in files if path.endswith("champion.json")]:
        data = json.loads(files[path])["data"]
        copy = data["Jinx"] | {"id": "Jade_Jinx", "key": "60222"}
        files[path] = json.dumps({"data": {"Jade_Jinx": copy, **data, "Z": copy | {"key": "70222"}}}).encode()
    ddragon_server(files)
    static = review().for_patch("16.15")
    assert [champion.id for champion in static.champions if champion.name.of("en") == "Jinx"] == [222]
    assert static.champion(60222).of("en") == "Jinx"
