import numpy as np
import polars as pl
import pytest
from msgspec.structs import replace

from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.win_probability.fitting import TRACE_DECAY, Minutes, minutes_in, refit
from riftcoach_assets.win_probability.model import (
    SHIPPED,
    WinModel,
    design_of,
    logistic,
    model_of,
    save_model,
)
from riftcoach_assets.win_probability.states import FEATURES, States, minutes_of
from tests.support.history_fixtures import history, tables_of

TWO_KNOT_FEATURES = (
    *("gold", "xp", "dragons", "dragon_stacks", "soul", "baron", "elder"),
    *("towers", "inhibitors", "respawn", "wards_killed"),
)


@pytest.fixture(scope="module")
def tables():
    built = tables_of(history(6))
    return built["player_games"], built["frames"], built["events"]


def test_a_model_adopted_with_two_knots_and_fewer_features_keeps_its_forecasts(lake, tables):
    early, late = np.random.default_rng(0).uniform(0, 0.5, (2, len(TWO_KNOT_FEATURES)))
    pairs = zip(early.tolist(), late.tolist(), strict=True)
    save_model(lake, WinModel(700, dict(zip(TWO_KNOT_FEATURES, pairs, strict=True)), {15: 0.9}))
    states = States(*tables)
    times = pl.DataFrame({"timestamp_ms": range(0, 3_000_000, 7_000)})
    moments = states.keyed(tables[0].select("match_id").unique().join(times, how="cross"))
    keys = moments["key"].to_numpy()
    features = states.at(keys)[:, [FEATURES.index(name) for name in TWO_KNOT_FEATURES]]
    share = np.interp(minutes_of(keys), [5, 30], [0, 1])
    expected = logistic(0.9 * ((1 - share) * (features @ early) + share * (features @ late)))
    assert model_of(lake).games == 700
    assert model_of(lake).blue_wins(states, moments) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("weights", [{"unknown": (1.0, 1.0)}, {"gold": (1.0,) * 9}])
def test_a_model_that_this_release_cannot_read_gives_way_to_the_shipped_one(lake, weights):
    save_model(lake, replace(SHIPPED, weights=SHIPPED.weights | weights))
    assert model_of(lake) == SHIPPED


def test_a_refitted_model_is_stored_exactly_and_has_no_negative_weight(lake, tables):
    model = refit(SHIPPED, minutes_in(*tables))
    save_model(lake, model)
    assert model_of(lake).checksum == model.checksum
    assert model.vector.min() >= 0


def test_the_curve_is_the_forecast_that_was_fitted(tables):
    states = States(*tables)
    moments = states.keyed(tables[1])
    fitted = SHIPPED.predict(design_of(states, moments["key"].to_numpy()), moments["season"].to_numpy())
    assert SHIPPED.blue_wins(states, moments) == pytest.approx(fitted)


def test_a_kill_or_objective_never_lowers_its_teams_chance(tables):
    states = States(*tables)
    plays = tables[2].filter(pl.col("type").str.ends_with("_KILL"))
    plays = states.keyed(plays.filter(pl.col("team_id").n_unique().over("match_id", "timestamp_ms") == 1))
    plays = plays.join(tables[1], ["match_id", "timestamp_ms"], "anti")
    rise = SHIPPED.blue_wins(states, plays) - SHIPPED.blue_wins(states, plays, -1)
    assert np.where(plays["team_id"] == BLUE, rise, -rise).min() > -1e-5


def test_a_target_blends_only_the_later_forecasts_of_its_own_game():
    game, won = np.array([0, 0, 0, 4]), np.array([1.0, 1, 1, 0])
    minutes = Minutes(game, np.full(4, 15), np.array([1.0, 2, 3, 1]), np.zeros((4, 0)), won)
    second = TRACE_DECAY + (1 - TRACE_DECAY) * 0.7
    first = TRACE_DECAY * second + (1 - TRACE_DECAY) * 0.6
    assert minutes.targets(np.array([0.5, 0.6, 0.7, 0.9])) == pytest.approx([first, second, 1, 0])
