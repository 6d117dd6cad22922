import math
from statistics import correlation, fmean, median, stdev

import pytest

from riftcoach.samples import Habit, generate
from tests.samples.frames import damage, states_of
from tests.support.sample_metrics import events, habit_metrics, participant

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
        (Habit("warding_well"), "BOTTOM"),
    ],
)
def test_a_habit_moves_its_metric_by_about_its_strength(ordinary, habit, role):
    usual = column(ordinary, habit.metric, role)
    values = [
        habit_metrics(g, participant(g))[habit.metric] for g in generate(12, GAMES, role=role, habits=[habit])
    ]
    shift = (fmean(value for value in values if value is not None) - fmean(usual)) / stdev(usual)
    size = shift if habit.name in ("dying_early", "warding_well") else -shift
    assert size == pytest.approx(habit.strength, abs=0.4)


@pytest.mark.parametrize("metric", ["deaths_before_15", "cs_at_10", "wards_placed_per_10"])
def test_a_player_without_habits_is_ordinary(ordinary, metric):
    usual = column(ordinary, metric, "BOTTOM")
    own = fmean(habit_metrics(game, participant(game))[metric] for game in ordinary)
    assert own == pytest.approx(fmean(usual), abs=0.25 * stdev(usual))


def lanes(games, role):
    """The frames of the role's two players in each game."""
    return [
        [states_of(game, p) for p in game.match["info"]["participants"] if p["teamPosition"] == role]
        for game in games
    ]


# The figures are means of 394 real games of 2025.
@pytest.mark.parametrize(
    ("role", "dealt", "purse"),
    [
        ("TOP", 4020, 530),
        ("JUNGLE", 2070, 690),
        ("MIDDLE", 3640, 540),
        ("BOTTOM", 3490, 580),
        ("UTILITY", 2480, 430),
    ],
)
def test_the_first_ten_minutes_have_real_damage_and_unspent_gold(ordinary, role, dealt, purse):
    players = [states for lane in lanes(ordinary, role) for states in lane]
    assert fmean(damage(states[10]) for states in players) == pytest.approx(dealt, rel=0.15)
    assert fmean(s["currentGold"] for states in players for s in states[3:11]) == pytest.approx(
        purse, rel=0.25
    )


@pytest.mark.parametrize("role", ["TOP", "MIDDLE", "BOTTOM"])
def test_lane_opponents_stand_together_and_trade_evenly(ordinary, role):
    pairs = lanes(ordinary, role)
    frames = [both for blue, red in pairs for both in zip(blue[2:11], red[2:11], strict=True)]
    assert 1000 < median(math.dist(*(state["position"].values() for state in both)) for both in frames) < 1900
    leads = [damage(blue[10]) - damage(red[10]) for blue, red in pairs]
    assert abs(fmean(leads)) < 0.3 * stdev(leads)
    assert (
        0.3 < correlation(leads, [blue[10]["totalGold"] - red[10]["totalGold"] for blue, red in pairs]) < 0.8
    )


def test_supports_place_most_wards_after_their_quest(ordinary):
    wards = [ward for game in ordinary for ward in events(game, "WARD_PLACED") if ward["creatorId"] == 5]
    assert 4 < sum(ward["timestamp"] < 600_000 for ward in wards) / GAMES < 6


def test_games_have_a_real_length_and_an_early_lead_matters_without_deciding(ordinary):
    def leader_won(game):
        gold = [
            state["totalGold"] for state in game.timeline["info"]["frames"][15]["participantFrames"].values()
        ]
        return (sum(gold[:5]) > sum(gold[5:])) == game.match["info"]["teams"][0]["win"]

    assert 28 < fmean(game.match["info"]["gameDuration"] / 60 for game in ordinary) < 34
    assert 0.58 < fmean(map(leader_won, ordinary)) < 0.85
