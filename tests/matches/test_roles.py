"""Roles, where Riot gives none or gives one twice."""

import pytest

from benchmarks.roles import outcomes_in
from riftcoach_assets.matches.schema import ROLES
from tests.support.history_fixtures import tables_of
from tests.support.saved_games import encoded, riot_game

CUSTOM = {"queueId": 0, "gameType": "CUSTOM_GAME"}


def with_positions(positions, **info):
    """Blue's positions are replaced, and the players are listed in reverse."""
    match, timeline = riot_game(**info)
    players = match["info"]["participants"]
    assert [player["teamPosition"] for player in players] == [*ROLES, *ROLES]
    for player, position in zip(players, positions, strict=False):
        player["teamPosition"] = position
    players.reverse()
    return match, timeline


def blue(match, timeline):
    [match], timeline = encoded(match), timeline and encoded(timeline)[0]
    players = tables_of([(match, timeline)])["player_games"].sort("participant_id").head(5)
    return players["role"].to_list(), players["role_inferred"].to_list()


def states_of(timeline, seat):
    return [frame["participantFrames"][str(seat)] for frame in timeline["info"]["frames"]]


@pytest.mark.parametrize(
    ("positions", "info", "inferred"),
    [
        ([""] * 5, {}, range(5)),
        (["", *ROLES[1:]], CUSTOM, [0]),
        (["MIDDLE", *ROLES[1:]], {}, [0, 2]),
    ],
)
def test_empty_and_doubled_roles_are_inferred(positions, info, inferred):
    assert blue(*with_positions(positions, **info)) == ([*ROLES], [seat in inferred for seat in range(5)])


def test_a_sound_role_stands_against_the_evidence():
    roles, inferred = blue(*with_positions(["MIDDLE", "", "TOP", "", ""], **CUSTOM))
    assert roles == ["MIDDLE", "JUNGLE", "TOP", "BOTTOM", "UTILITY"]
    assert inferred == [False, True, False, True, True]


def test_a_bot_lane_that_swaps_to_the_top_is_still_the_bot_lane():
    match, timeline = with_positions([""] * 5)
    for seat in (1, 4, 5):
        for state in states_of(timeline, seat):
            state["position"] = {"x": state["position"]["y"], "y": state["position"]["x"]}
    assert blue(match, timeline)[0] == [*ROLES]


def test_too_little_evidence_gives_no_role():
    nobody = [None] * 5, [False] * 5
    match, timeline = with_positions([""] * 5)
    assert blue(match, None) == nobody
    assert blue(*with_positions([""] * 5, queueId=450, gameMode="ARAM", mapId=12)) == nobody
    for state in states_of(timeline, 1):
        state["position"] = {"x": 400, "y": 400}
    assert blue(match, timeline)[0] == [None, *ROLES[1:]]
    for one, other in zip(states_of(timeline, 1), states_of(timeline, 3), strict=True):
        one["position"] = other["position"]
    assert blue(match, timeline)[0] == [None, "JUNGLE", None, "BOTTOM", "UTILITY"]
    match["info"]["participants"][0]["gameEndedInEarlySurrender"] = True
    assert blue(match, timeline) == nobody


@pytest.mark.parametrize("name", ["team-2026", "mixed-queues-2025"])
def test_real_roles_are_found_from_what_the_client_has(real_data, name):
    outcomes = outcomes_in(real_data(name))
    assert outcomes["right"] >= 0.98 * outcomes.total() > 100
