"""Importing games in forms other than Riot's own replies."""

import json
from itertools import count, permutations

import polars as pl
import pytest
import zstandard

from benchmarks.client_files import lcu_match, lcu_timeline, sgp_reply
from riftcoach_assets.lake.archive import REPLIES, archived
from riftcoach_assets.lake.audit import faults_in
from riftcoach_assets.lake.building import build_matches, rebuild
from riftcoach_assets.lake.importing import Imported, import_paths
from riftcoach_assets.lake.reading import read_games
from riftcoach_assets.win_probability.fitting import FITTABLE
from tests.support.history_fixtures import tables_of
from tests.support.lake_games import assert_holds_exactly, visible
from tests.support.saved_games import encoded, id_of, lcu_files, riot_game, write_files

ONE_GAME = Imported(1, 0, 1, 0, [], [])
SOURCES = ("source", "timeline_source")


@pytest.fixture
def run(lake, tmp_path):
    numbers = count()

    def import_files(files, allow_generated=True):
        folder = write_files(tmp_path / f"import {next(numbers)}", files)
        return import_paths(lake, [folder], allow_generated=allow_generated)

    return import_files


def as_mongo(value):
    match value:
        case dict():
            return {key: as_mongo(inner) for key, inner in value.items()}
        case list():
            return list(map(as_mongo, value))
        case bool() | str() | None:
            return value
    kind = "$numberDouble" if isinstance(value, float) else "$numberLong" if value >= 2**31 else "$numberInt"
    return {kind: str(value)}


def with_dates(match):
    times = {
        "gameCreation": {"$date": {"$numberLong": str(match["info"]["gameCreation"])}},
        "gameStartTimestamp": {"$numberDouble": f"{match['info']['gameStartTimestamp']}.0"},
        "gameEndTimestamp": {"$date": "2026-01-01T00:00:00Z"},
    }
    return match | {"_id": {"$oid": "65f0"}, "info": match["info"] | times}


def with_double(match):
    return match | {"info": match["info"] | {"gameCreation": float(match["info"]["gameCreation"])}}


FORMS = {
    "one file": lambda m, t: {"g": {"match": m, "timeline": t}},
    "any keys": lambda m, t: {"g": {"备注": "scrim", "data": {"b": t, "a": m}}},
    "timeline inside": lambda m, t: {"g": m | {"timeline": t}},
    "info alone": lambda m, t: {"z": m["info"], "a": t["info"]},
    "no metadata": lambda m, t: {"z": {"info": m["info"]}, "a": {"info": t["info"]}},
    "info in one file": lambda m, t: {"g": [{"game": m["info"], "frames_data": t["info"]}]},
    "mongo": lambda m, t: {"g": [{"_id": {"$oid": "65f0"}} | as_mongo(reply) for reply in (m, t)]},
    "mongo dates": lambda m, t: {"m": with_dates(m), "t": t},
    "mongo doubles": lambda m, t: {"g": {"_id": 1, "m": with_double(m), "t": t}},
    "sgp": lambda m, t: {"summary": sgp_reply(m), "details": sgp_reply(t)},
}


@pytest.mark.parametrize("form", FORMS)
def test_each_whole_form_gives_the_tables_of_riots_replies(lake, run, form):
    game = riot_game()
    assert run(FORMS[form](*game)) == ONE_GAME
    assert run(FORMS[form](*game)) == Imported(0, 1, 0, 0, [], [])
    expected = tables_of([encoded(*game)])
    for _ in range(2):
        for name, rows in visible(lake).items():
            same = pl.exclude(*SOURCES, *["puuid"] * (form == "sgp"))
            assert rows.select(same).equals(expected[name].select(same)), name
        assert not rebuild(lake).broken
    assert not list(faults_in(lake))


def test_the_archive_keeps_all_that_was_given(lake, run):
    match, timeline = riot_game()
    saved = lcu_match(match) | {"unheard_of": 7}, lcu_timeline(timeline)
    run({"g": {"coach": "against Blue Fox", "game": saved[0], "timeline": saved[1]}})
    run({"m": match, "t": timeline})
    kept = [json.loads(zstandard.decompress(body)) for body in lake.read(REPLIES.name)["body"]]
    wrapping = {"coach": "against Blue Fox", "game": None, "timeline": None}
    assert [given in kept for given in (*saved, wrapping, match, timeline)] == [True] * len(kept)


def test_what_the_client_does_not_record_is_null(lake, run):
    game = riot_game()
    assert run(lcu_files(game)) == ONE_GAME
    tables, riots = visible(lake), tables_of([encoded(*game)])
    unknown = {
        "player_games": {
            *("control_wards", "control_wards_per_10", "plates", "time_dead_s", "time_dead_share"),
            *("first_ward_ms", "setup_wards", "objective_wards"),
            *("damage_at_10", "opponent_damage_at_10", "damage_diff_at_10"),
        },
        "frames": {"damage"},
        "deaths": {"estimated_unspent_gold", "shutdown_gold"},
    }
    otherwise = {*SOURCES, "puuid", "role_inferred", "started_at", "generated", "shards"}
    otherwise |= {"event_index", "fight_id", "win_probability_cost"}
    for name, columns in unknown.items():
        assert {column.name for column in tables[name][sorted(columns)] if column.is_null().all()} == columns
        differing = {column.name for column in tables[name] if not column.equals(riots[name][column.name])}
        assert differing - otherwise == columns
    assert "" not in {*tables["events"]["subtype"], *tables["events"]["lane"], *tables["events"]["kind"]}
    assert tables["matches"].filter(FITTABLE).is_empty()


def test_win_probability_without_bounties_or_souls_stays_near_riots(lake, run):
    game = match, timeline = riot_game()
    dragon = {"type": "ELITE_MONSTER_KILL", "monsterType": "DRAGON", "monsterSubType": "AIR_DRAGON"}
    for frame in timeline["info"]["frames"]:
        frame["events"] = [event for event in frame["events"] if event["type"] == "CHAMPION_KILL"]
        for event in frame["events"]:
            event.update(bounty=300, shutdownBounty=0)
    events = timeline["info"]["frames"][5]["events"]
    events += [dragon | {"timestamp": 250_000 + number, "killerId": 7} for number in range(4)]
    events.append({"type": "DRAGON_SOUL_GIVEN", "timestamp": 250_003, "teamId": 200})
    run(lcu_files(game))
    tables, riots = visible(lake), tables_of([encoded(match, timeline)])
    assert tables["win_probability"].equals(riots["win_probability"])
    assert tables["deaths"]["win_probability_cost"].equals(riots["deaths"]["win_probability_cost"])


@pytest.mark.parametrize(
    ("match", "timeline"),
    [
        ("games/{n}.json", "game-timelines/{n}.json"),
        ("scrim {i}.json", "Scrim {i}_timeline.json"),
        ("{i}/game.json", "{i}/timeline.json"),
        ("a{i}.json", "timeline-HN10_{n}.json"),
        ("第{i}局.json", "时间轴 ({i}).json"),
    ],
)
def test_a_nameless_timeline_is_paired_whatever_its_file_is_called(lake, run, match, timeline):
    files = {}
    for index, game in enumerate(map(riot_game, range(2))):
        names = (name.format(i=index, n=game[0]["info"]["gameId"]) for name in (match, timeline))
        files |= dict(zip(names, lcu_files(game).values(), strict=True))
    assert run(files) == Imported(2, 0, 2, 0, [], [])
    assert visible(lake)["matches"]["timeline_status"].to_list() == ["available"] * 2
    assert archived(lake).height == 2


@pytest.mark.parametrize("step", [1, -1])
def test_a_nameless_timeline_may_come_in_another_import(lake, run, step):
    files = zip(("final.json", "events.json"), lcu_files(riot_game()).values(), strict=True)
    results = [run({name: saved}) for name, saved in list(files)[::step]]
    assert [result.timelines_waiting for result in results] == [step == -1, 0]
    assert visible(lake)["matches"]["timeline_status"].to_list() == ["available"]


def test_another_games_timeline_under_the_same_name_is_not_paired(lake, run):
    files = {"games/1.json": lcu_match(riot_game(0)[0]), "timelines/1.json": lcu_timeline(riot_game(1)[1])}
    assert run(files) == Imported(1, 0, 0, 1, [], [])
    assert visible(lake)["matches"]["timeline_status"].to_list() == ["missing"]


def test_a_timeline_that_fits_two_matches_waits_until_its_name_says_which(lake, run):
    match, timeline = riot_game()
    twin = lcu_match(match) | {"gameId": 777}
    assert run(
        {"a.json": lcu_match(match), "b.json": twin, "c.json": lcu_timeline(timeline)}
    ).timelines_waiting
    assert run({"777.json": lcu_timeline(timeline)}).timelines_added == 1
    assert visible(lake)["matches"].filter(timeline_status="available")["match_id"].item().endswith("_777")


def list_page(*games):
    alone = ("participants", "participantIdentities")
    listed = [saved | {key: saved[key][:1] for key in alone} for saved in (lcu_match(m) for m, _ in games)]
    return {"accountId": 0, "games": {"gameCount": len(listed), "games": listed}}


def test_the_clients_list_is_one_skip_and_displaces_nothing(lake, run):
    games = [riot_game(0), riot_game(1)]
    result = run({"0.json": list_page(*games), **lcu_files(games[0])})
    [skipped] = result.skipped
    assert (result.imported, "list of games" in skipped.reason.of("en")) == (1, True)
    assert visible(lake)["player_games"].height == 10


def match_v4(match):
    saved = lcu_match(match)
    for identity in saved["participantIdentities"]:
        identity["player"] = {"summonerName": "Someone", "accountId": "abc"}
    return saved


def timeline_v4(timeline):
    saved = lcu_timeline(timeline)
    saved["frames"][1]["events"].append({"type": "ITEM_PURCHASED", "timestamp": 9, "participantId": 1})
    return saved


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (lambda m, t: b"RIOT\x02\x00" + b'\x00\xff\n{"gameLength":1}\n' * 6, "replay"),
        (lambda m, t: b"RIOT_API_KEY=key\n", "not valid JSON"),
        (lambda m, t: match_v4(m), "match-v4"),
        (lambda m, t: timeline_v4(t), "match-v4"),
        (lambda m, t: m["info"] | {"platformId": ""}, "platformId"),
        (lambda m, t: m["info"] | {"queueId": "solo"}, "queueId"),
        (lambda m, t: lcu_match(m) | {"participants": [1, 2]}, "participants[0]"),
        (lambda m, t: {"frames": 3}, "frames"),
        (lambda m, t: {"match": {"info": m["info"] | {"gameVersion": "x"}}}, "names no patch"),
        (lambda m, t: {"match": None, "timeline": None}, "neither a match nor a timeline"),
    ],
    ids=range(10),
)
def test_an_unusable_file_is_one_skip_that_says_why(lake, run, saved, reason):
    [skipped] = run({"f": saved(*riot_game())}).skipped
    assert reason in skipped.reason.of("en")
    assert archived(lake).is_empty()


def test_nothing_of_a_generated_game_in_one_file_stays(lake, run):
    run(FORMS["one file"](*riot_game()), allow_generated=False)
    assert archived(lake).is_empty()


@pytest.mark.parametrize("order", list(permutations(("client", "match", "timeline"))), ids="-".join)
def test_riots_replies_win_in_any_order(lake, run, order):
    game = riot_game()
    parts = {"client": lcu_files(game), "match": {"m": game[0]}, "timeline": {"t": game[1]}}
    imported = 0
    for done, part in enumerate(order, start=1):
        imported += run(parts[part]).imported
        if "client" in order[:done]:
            best = tuple("riot" if half in order[:done] else "lcu" for half in ("match", "timeline"))
            assert read_games(lake, "matches", [id_of(game)], SOURCES).rows() == [best]
    assert imported == 1
    assert_holds_exactly(lake, [encoded(*game)])
    assert build_matches(lake).matches == 0


@pytest.mark.parametrize("first", ["a", "z"])
def test_riots_replies_win_within_one_import(lake, run, first):
    game = riot_game()
    others = {f"{first}{half}": sgp_reply(reply) for half, reply in enumerate(game)}
    assert run(others | {"m": game[0], "t": game[1]}) == ONE_GAME
    assert_holds_exactly(lake, [encoded(*game)])


def test_the_real_client_files(lake, real_data):
    folder = real_data("client-2026")
    result = import_paths(lake, [folder], allow_generated=False)
    assert (result.imported, result.timelines_added, result.timelines_waiting) == (7, 7, 0)
    assert [skipped.name for skipped in result.skipped] == [str(folder / "lcu/matches.json")]
    players = visible(lake)["player_games"]
    assert set(players["timeline_status"]) == {"available"}
    assert set(players["champion_name"]).isdisjoint({""})
    assert (players["death_times_ms"].list.len() == players["deaths"]).all()
    assert players.filter(pl.col("mode").is_in(["aram", "arena"]))["role"].is_null().all()
    # The client calls this top laner a jungler.
    [own] = players.filter(riot_id="国服样本#ANON", match_id="HN10_9004439543").to_dicts()
    assert (own["role"], own["role_inferred"], own["opponent_id"], own["duration_s"]) == (
        "TOP",
        True,
        1,
        1748,
    )
    assert players.filter(source="sgp")["spells"].list.len().to_list() == [2] * 10
