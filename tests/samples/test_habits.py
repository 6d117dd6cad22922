from statistics import fmean, stdev

import pytest

from riftcoach.samples import Habit, generate
from tests.support.sample_metrics import habit_metrics, participant

GAMES = 100


@pytest.fixture(scope="module")
def ordinary():
    return list(generate(11, GAMES))


def column(games, metric, role):
    players = [
        (game, p) for game in games for p in game.match["info"]["participants"] if p["teamPosition"] == role
    ]
    return [value for game, p in players if (value := habit_metrics(game, p)[metric]) is not None]


@pytest.mark.parametrize(
    ("habit", "role"),
    [
        (Habit("dying_early"), "BOTTOM"),
        (Habit("weak_last_hitting"), "MIDDLE"),
        (Habit("weak_last_hitting", 0.5), "TOP"),
        (Habit("no_control_wards"), "UTILITY"),
        (Habit("not_warding"), "BOTTOM"),
        (Habit("missing_objectives"), "JUNGLE"),
    ],
)
def test_a_habit_moves_its_metric_by_about_its_strength(ordinary, habit, role):
    usual = column(ordinary, habit.metric, role)
    values = [
        habit_metrics(g, participant(g))[habit.metric] for g in generate(12, GAMES, role=role, habits=[habit])
    ]
    shift = (fmean(value for value in values if value is not None) - fmean(usual)) / stdev(usual)
    worse = shift if habit.name == "dying_early" else -shift
    assert worse == pytest.approx(habit.strength, abs=0.4)


@pytest.mark.parametrize("metric", ["deaths_before_15", "cs_at_10", "wards_placed_per_10"])
def test_a_player_without_habits_is_ordinary(ordinary, metric):
    usual = column(ordinary, metric, "BOTTOM")
    own = fmean(habit_metrics(game, participant(game))[metric] for game in ordinary)
    assert own == pytest.approx(fmean(usual), abs=0.25 * stdev(usual))


def test_games_have_a_real_length_and_an_early_lead_matters_without_deciding(ordinary):
    def leader_won(game):
        gold = [
            state["totalGold"] for state in game.timeline["info"]["frames"][15]["participantFrames"].values()
        ]
        return (sum(gold[:5]) > sum(gold[5:])) == game.match["info"]["teams"][0]["win"]

    assert 28 < fmean(game.match["info"]["gameDuration"] / 60 for game in ordinary) < 34
    assert 0.58 < fmean(map(leader_won, ordinary)) < 0.85
