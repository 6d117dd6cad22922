from itertools import pairwise
from statistics import fmean

import pytest

from riftcoach.demo import EVENINGS, GAMES, TEAM, demo_games
from riftcoach.samples import puuid_of
from riftcoach_assets.analysis.findings import assess
from tests.support.history_fixtures import tables_of
from tests.support.sample_metrics import events, participant


@pytest.fixture(scope="module")
def games():
    return list(demo_games())


def test_the_player_wins_and_dies_like_a_real_one(games):
    newest = [participant(game) for game in games[-20:]]
    assert 9 <= sum(player["win"] for player in newest) <= 11
    assert 5.5 <= fmean(player["deaths"] for player in newest) <= 6.5


def test_each_of_the_team_has_their_own_first_priority(games):
    rows = tables_of([game.encoded() for game in games])["player_games"].sort("started_at", descending=True)
    found = [assess(rows.filter(puuid=one).head(20), rows, [one], None) for one in map(puuid_of, TEAM)]
    assert [one.priorities[0].metric for one in found] == [
        "deaths_before_15",
        "control_wards_per_10",
        "cs_at_10",
    ]
    assert "wards_placed_per_10" in {one.metric for one in found[0].findings if one.kind == "strength"}


def test_games_are_played_back_to_back_in_evenings(games):
    matches = [game.match["info"] for game in games]
    breaks = [(new["gameCreation"] - old["gameEndTimestamp"]) / 60_000 for old, new in pairwise(matches)]
    assert all(3 < minutes < 12 or minutes > 12 * 60 for minutes in breaks)
    assert sum(minutes < 12 for minutes in breaks) == GAMES - sum(map(bool, EVENINGS))
    for game, match in zip(games, matches, strict=True):
        assert events(game, "PAUSE_END")[0]["realTimestamp"] == match["gameStartTimestamp"]
        assert events(game, "GAME_END")[0]["realTimestamp"] == match["gameEndTimestamp"]
