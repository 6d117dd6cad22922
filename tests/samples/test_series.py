import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from resources.errors import RiftCoachError
from riftcoach.samples import Habit, Teammate, generate, puuid_of, static_files
from tests.support.sample_metrics import events, participant


def test_a_seed_gives_the_same_bytes_in_another_process():
    script = (
        "import sys, riftcoach.samples as s; sys.stdout.buffer.write(b''.join(next(s.generate(7)).encoded()))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    other = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert other.stdout == b"".join(next(generate(7)).encoded())
    assert other.stdout != b"".join(next(generate(8)).encoded())


def test_a_history_can_be_continued():
    whole = list(generate(1, 6))
    assert list(generate(1, 2, first_index=4)) == whole[4:]
    times = [game.match["info"][edge] for game in whole for edge in ("gameCreation", "gameEndTimestamp")]
    assert times == sorted(times)


def test_ids_differ_between_series():
    series = [generate(1, 3), generate(2, 3), generate(1, 3, player="Other#1"), generate(1, 3, queue_id=440)]
    assert len({game.match["metadata"]["matchId"] for games in series for game in games}) == 12


def test_the_party_recurs_among_fresh_strangers():
    games = list(generate(1, 20, role=["TOP", "MIDDLE"], teammates=[Teammate("双排#CN", "JUNGLE")], win=True))
    seen = Counter(puuid for game in games for puuid in game.match["metadata"]["participants"])
    assert {puuid for puuid, times in seen.items() if times > 1} == {
        puuid_of("Demo Player#DEMO"),
        puuid_of("双排#CN"),
    }
    assert {len(puuid) for puuid in seen} == {78}
    assert Counter(participant(game)["teamPosition"] for game in games) == {"TOP": 10, "MIDDLE": 10}
    assert len({participant(game, "双排")["championId"] for game in games}) <= 3
    assert all(participant(game)["win"] and participant(game, "双排")["win"] for game in games)


def test_a_game_is_listed_as_asked_and_marked_as_generated():
    match = next(generate(1, queue_id=440, platform="kr", patch="16.6")).match
    assert match["metadata"]["matchId"] == f"KR_{match['info']['gameId']}"
    assert match["info"]["queueId"] == 440
    assert match["info"]["gameVersion"].startswith("16.6.")
    assert match["info"]["gameName"].startswith("riftcoach-generated")


def test_padding_reaches_real_size_and_changes_nothing_else():
    padded = list(generate(1, 8, padded=True))
    assert 400_000 < sum(len(reply) for game in padded for reply in game.encoded()) / 8 < 800_000
    assert events(padded[0], "CHAMPION_KILL")[0]["victimDamageReceived"]
    plain, full = participant(next(generate(1))), participant(padded[0])
    assert plain.pop("challenges").items() <= full.pop("challenges").items()
    assert plain.items() <= full.items()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"role": "ADC"}, "no role called ADC"),
        ({"player": "Nameless"}, "not a Riot ID"),
        ({"habits": ["tilting"]}, "no habit called tilting"),
        ({"habits": [Habit("dying_early", -1)]}, "between 0 and"),
        ({"teammates": [Teammate("Duo#1", "BOTTOM")]}, "of their own"),
    ],
)
def test_bad_options_are_refused_at_the_call(options, cause):
    with pytest.raises(RiftCoachError, match=cause):
        generate(1, **options)


def static(locale, name):
    return json.loads(static_files()[f"cdn/15.20.1/data/{locale}/{name}.json"])


@pytest.mark.parametrize("locale", ["en_US", "zh_CN"])
def test_static_files_name_everything_in_the_games(locale):
    champions, spells = (
        {int(x["key"]) for x in static(locale, n)["data"].values()} for n in ("champion", "summoner")
    )
    items = {0, *map(int, static(locale, "item")["data"])}
    runes = {
        r["id"] for tree in static(locale, "runesReforged") for row in tree["slots"] for r in row["runes"]
    }
    for player in (p for game in generate(1, 5) for p in game.match["info"]["participants"]):
        assert player["championId"] in champions
        assert {player["summoner1Id"], player["summoner2Id"]} <= spells
        assert {player[f"item{slot}"] for slot in range(7)} <= items
        assert {pick["perk"] for style in player["perks"]["styles"] for pick in style["selections"]} <= runes


def test_chinese_champions_have_the_epithet_in_name():
    assert json.loads(static_files()["api/versions.json"]) == ["15.20.1"]
    assert static("en_US", "champion")["data"]["MonkeyKing"]["name"] == "Wukong"
    wukong = static("zh_CN", "champion")["data"]["MonkeyKing"]
    assert (wukong["name"], wukong["title"]) == ("齐天大圣", "孙悟空")
