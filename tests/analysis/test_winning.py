import json

import polars as pl
import pytest
from msgspec.structs import replace

from riftcoach_assets.lake import refitting
from riftcoach_assets.win_probability.fitting import calibration_error, fit, minutes_in
from riftcoach_assets.win_probability.model import SHIPPED, model_of, save_model
from tests.support.history_fixtures import history, tables_of
from tests.support.riot_server import games_in


def test_a_moments_probability_knows_nothing_of_what_came_later():
    [game] = history(1)
    match, timeline = map(json.loads, game)
    for team in (*match["info"]["teams"], *match["info"]["participants"]):
        team["win"] = not team["win"]
    for frame in timeline["info"]["frames"][16:]:
        frame["events"] = [event for event in frame["events"] if event["type"] == "GAME_END"]
        frame["participantFrames"]["1"]["totalGold"] += 5_000
    changed = json.dumps(match).encode(), json.dumps(timeline).encode()
    before, after = (tables_of([one])["win_probability"]["blue_win_probability"] for one in (game, changed))
    assert before[0] == 0.5
    assert before[:16].equals(after[:16])
    assert before[16] < after[16]


def test_every_death_is_in_the_table_with_its_cost():
    tables = tables_of(history(6))
    deaths = tables["deaths"]
    assert deaths.height == tables["player_games"]["deaths"].sum()
    assert 0.01 < deaths["win_probability_cost"].mean() < 0.1
    assert deaths.filter(kind="solo")["attackers"].unique().to_list() == [1]
    assert (deaths["objective_lost_ms"] - deaths["timestamp_ms"]).max() <= 60_000
    assert deaths.filter(pl.len().over("match_id", "fight_id") == 1)["traded"].sum() == 0


def test_turning_points_are_the_curves_own_swings(early_deaths):
    analysis = early_deaths[0].analysis
    for match_id, story in analysis.stories.items():
        curve = dict(story.curve)
        assert 1 <= len(story.turning_points) <= 3
        assert len(story.deaths) == analysis.game(match_id).metrics["deaths"]
        for point in story.turning_points:
            assert (point.before, point.after) == (curve[point.start_ms - 1], curve[point.end_ms])
            assert point.part.died == any(
                point.start_ms <= d.timestamp_ms <= point.end_ms for d in story.deaths
            )
    ends = [
        (story.curve[-1].probability > 0.5) == analysis.game(m).win for m, story in analysis.stories.items()
    ]
    assert sum(ends) >= 17


def test_a_refit_is_adopted_only_when_it_wins(store, lake, cli, monkeypatch):
    store(history(habit=None) + history(first_index=20))
    assert cli("refit", "--json").json | {"games": 40, "adopted": False} == cli("refit", "--json").json
    monkeypatch.setattr(refitting, "GAMES_TO_RECALIBRATE", 40)
    backwards = replace(SHIPPED, confidence={15: -1.0})
    save_model(lake, backwards)
    curve = "SELECT sum(blue_win_probability) AS total FROM win_probability"
    before = cli("sql", curve, "--json").json
    assert cli("refit", "--json").json["adopted"]
    adopted = model_of(lake)
    assert adopted not in (SHIPPED, backwards)
    assert cli("sql", curve, "--json").json != before
    assert not cli("refit", "--json").json["adopted"]
    assert model_of(lake) == adopted


def test_the_model_is_calibrated_on_later_real_games(real_data):
    tables = tables_of(games_in(real_data("ladder-2023")))
    earlier, later = minutes_in(tables["player_games"], tables["frames"], tables["events"]).split(0.6)
    forecast = later.forecast(fit(earlier))
    assert calibration_error(forecast, later.blue_won) <= 0.04
    assert ((forecast - later.blue_won) ** 2).mean() == pytest.approx(0.165, abs=0.02)
