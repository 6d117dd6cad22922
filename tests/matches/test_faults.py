"""Faults that have been reported in Riot's match data, each planted in a generated game."""

import json
from contextlib import suppress

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from riftcoach_assets.matches.decode import BadReply
from tests.support.history_fixtures import analysis_of, history, tables_of


class Planted:
    def __init__(self, **options):
        self.match, self.timeline = map(json.loads, history(1, **options)[0])
        self.info, self.frames = self.match["info"], self.timeline["info"]["frames"]
        self.players = self.info["participants"]

    def add(self, minute, **event):
        self.frames[minute]["events"].append({"timestamp": self.frames[minute]["timestamp"] - 1, **event})

    def drop(self, kind):
        for frame in self.frames:
            frame["events"] = [event for event in frame["events"] if event["type"] != kind]

    @property
    def game(self):
        return json.dumps(self.match).encode(), json.dumps(self.timeline).encode()

    @property
    def tables(self):
        return tables_of([self.game])


def _aborted(game):
    game.info["endOfGameResult"] = "Abort_Unexpected"


def _unknown_objects(game):
    for team in game.info["teams"]:
        team["feats"] = {"FIRST_BLOOD": {"featState": 1}}
    game.players[0]["challenges"]["firstTurretKilledTime"] = 600.5


def _purchases_by_nobody(game):
    for _ in range(2):
        game.add(0, type="ITEM_PURCHASED", participantId=0, itemId=3865, timestamp=0)


def _phantom_wards(game):
    for minute in range(1, 15):
        for creator in ({"creatorId": 10}, {"creatorId": 0}, {}):
            game.add(minute, type="WARD_PLACED", wardType="UNDEFINED", **creator)


def _swapped_frame_keys(game):
    for frame in game.frames:
        states = frame["participantFrames"]
        states["1"], states["7"] = states["7"], states["1"]


def _flipped_plates(game):
    for event in (event for frame in game.frames for event in frame["events"]):
        if event["type"] == "TURRET_PLATE_DESTROYED":
            event["teamId"] = 300 - event["teamId"]


@pytest.mark.parametrize(
    "plant",
    [_aborted, _unknown_objects, _purchases_by_nobody, _phantom_wards, _swapped_frame_keys, _flipped_plates],
)
def test_a_harmless_fault_changes_no_table(plant):
    game = Planted()
    clean = game.tables
    plant(game)
    for name, table in game.tables.items():
        order = [column for column in ("timestamp_ms", "participant_id") if name == "frames"] or "match_id"
        assert table.sort(order, maintain_order=True).equals(clean[name].sort(order, maintain_order=True)), (
            name
        )


def test_a_player_with_no_role_has_no_lane_opponent():
    game = Planted()
    game.players[0] |= {"teamPosition": "", "individualPosition": "Invalid"}
    players = game.tables["player_games"]
    assert players["role"][0] is None
    assert players["gold_diff_at_15"].is_null().sum() == 2


def test_aram_gets_no_role_baseline_or_advice(tmp_path):
    game = Planted()
    game.info |= {"queueId": 450, "mapId": 12, "gameMode": "ARAM"}
    for player in game.players:
        player |= {"role": "SUPPORT", "teamPosition": ""}
    analysis = analysis_of([game.game], tmp_path)
    assert (analysis.summary.roles, analysis.assessment.role, analysis.assessment.standings) == ([], None, [])
    assert game.tables["win_probability"].is_empty()


def test_a_missing_challenge_is_unknown_and_not_zero():
    game = Planted()
    del game.players[0]["challenges"]
    assert game.tables["player_games"]["plates"].is_null().to_list() == [True] + [False] * 9


def test_a_patch_with_no_ward_data_criticises_no_warding(tmp_path):
    game = Planted(patch="13.3")
    game.drop("WARD_PLACED")
    for player in game.players:
        player["wardsPlaced"] = 0
    summary = (analysis := analysis_of([game.game], tmp_path)).summary
    assert summary.metrics["wards_placed_per_10"] is summary.metrics["control_wards"] is None
    assert any("ward" in notice.of("en") for notice in analysis.notices)


BLUE_BOT_PLATE = {"type": "TURRET_PLATE_DESTROYED", "killerId": 0, "teamId": 100, "laneType": "BOT_LANE"}


def test_a_plate_with_no_destroyer_goes_to_the_other_team():
    game = Planted()
    game.drop("TURRET_PLATE_DESTROYED")
    game.add(8, **BLUE_BOT_PLATE, position={"x": 10504, "y": 1029})
    plates = game.tables["events"].filter(type="TURRET_PLATE_DESTROYED")
    assert plates["team_id", "participant_id"].rows() == [(200, None)]


@pytest.mark.parametrize(("patch", "reliable"), [("15.20", False), ("16.1", True)])
def test_nine_plates_in_a_lane_are_possible_only_from_2026(patch, reliable):
    game = Planted(patch=patch)
    game.drop("TURRET_PLATE_DESTROYED")
    for minute in range(4, 13):
        game.add(minute, **BLUE_BOT_PLATE, position={"x": 10504, "y": 1029})
    tables = game.tables
    assert tables["matches"]["plates_reliable"].item() is reliable
    assert tables["player_games"]["plates"].is_not_null().all() is reliable


def test_wards_have_no_position():
    wards = Planted().tables["events"].filter(type="WARD_PLACED")
    assert wards["x"].null_count() == wards.height > 0


def test_atakhan_counts_without_a_subtype():
    game = Planted()
    before = game.tables["player_games"]["objective_takedowns"][0]
    game.add(20, type="ELITE_MONSTER_KILL", monsterType="ATAKHAN", killerId=1, killerTeamId=100)
    assert game.tables["player_games"]["objective_takedowns"][0] == before + 1


def test_a_missing_timeline_is_not_read_as_no_events():
    players = tables_of([(Planted().game[0], None)])["player_games"]
    assert players.select(pl.col("timeline_status").unique(), pl.count("deaths_before_15")).row(0) == (
        "missing",
        0,
    )


JUNK = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=5)
)


@settings(max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=False), JUNK | st.lists(JUNK, max_size=2))
def test_any_one_bad_value_is_refused_or_tabulated(random, junk):
    game = Planted()
    frame = random.choice(game.frames[1:])
    places = [game.info, *game.players, frame, *frame["participantFrames"].values(), *frame["events"][:10]]
    place = random.choice(places)
    place[random.choice(sorted(place))] = junk
    with suppress(BadReply):
        assert game.tables["matches"].height == 1
