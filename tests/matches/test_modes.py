"""What a game is, told from the game itself."""

import json

import polars as pl
import pytest

from benchmarks.sweep.modes import games_in_mode
from riftcoach_assets.win_probability.fitting import FITTABLE
from tests.support.history_fixtures import analysis_of, history, tables_of


def encoded(games):
    return [tuple(json.dumps(reply).encode() for reply in game) for game in games]


def players_in(mode):
    return tables_of(encoded(games_in_mode(mode, 1)))["player_games"]


@pytest.mark.parametrize(
    ("played", "mode"),
    {
        "ranked_fives": "rift",
        "new_rift": "rift",
        "tournament": "rift",
        "custom_aram": "aram",
        "new_aram": "aram",
        "new_arena": "arena",
        "new_bots": "bots",
        "new_mode": "other",
    }.items(),
)
def test_the_mode_of_a_queue_that_is_not_listed(played, mode):
    assert set(players_in(played)["mode"]) == {mode}


def test_a_tournament_game_gets_a_full_review_and_stays_out_of_baselines(tmp_path):
    custom = encoded(games_in_mode("tournament", 1, first_index=50))
    [story] = analysis_of(custom, tmp_path / "alone", count=1).stories.values()
    assert story.curve
    assert story.turning_points
    assert players_in("tournament").filter(FITTABLE).is_empty()
    earlier = encoded(games_in_mode("tournament", 3))
    ranked = history(6, first_index=10)
    assert analysis_of(earlier + ranked, tmp_path / "both", count=6).assessment.cohorts[0].games == 6


def test_arena_without_subteams_has_no_team_shares():
    shares = pl.col("kill_participation", "damage_share", "gold_share").count()
    assert players_in("new_arena").select(shares).row(0) == (0, 0, 0)
    assert players_in("arena")["gold_share"].sum() == pytest.approx(5)


def test_a_game_ended_by_the_vote_against_a_griefer_is_listed_and_not_counted(tmp_path):
    voted = encoded(games_in_mode("griefing_vote", 1, first_index=50))
    analysis = analysis_of(history(6) + voted, tmp_path)
    assert [game.uncounted_reason for game in analysis.summary.listed] == ["griefing_vote"] + [None] * 6
    assert (analysis.summary.games, analysis.assessment.cohorts[0].games) == (6, 6)


def test_control_wards_in_the_quest_slot_are_no_part_of_the_build():
    [(match, timeline)] = games_in_mode("solo", 1)
    for player, held in zip(match["info"]["participants"], (2055, 3006), strict=False):
        player.update({f"item{slot}": 0 for slot in range(6)}, roleBoundItem=held)
    assert tables_of(encoded([(match, timeline)]))["player_games"]["items"].to_list()[:2] == [[], [3006]]


def with_frames_every(seconds):
    """Everyone gains one minion a second."""
    [(match, timeline)] = games_in_mode("solo", 1)
    frames = timeline["info"]["frames"]
    for place, frame in enumerate(frames):
        frame["timestamp"] = place * seconds * 1000
        for state in frame["participantFrames"].values():
            state.update(minionsKilled=place * seconds, jungleMinionsKilled=0)
    return encoded([(match, timeline)])


@pytest.mark.parametrize("seconds", [61, 66, 71])
def test_lane_figures_are_interpolated_between_slow_frames(tmp_path, seconds):
    analysis = analysis_of(with_frames_every(seconds), tmp_path, count=1)
    [game], [story] = analysis.summary.listed, analysis.stories.values()
    assert (game.metrics["cs_at_10"], game.metrics["cs_at_15"]) == (600, 900)
    assert [minute.minute for minute in story.lane[:16]] == list(range(16))
    assert story.lane[15].gold_diff == game.metrics["gold_diff_at_15"] is not None


def test_frames_too_far_apart_leave_no_figure_and_say_why(tmp_path):
    analysis = analysis_of(with_frames_every(110), tmp_path, count=1)
    assert analysis.summary.metrics["cs_at_10"] is None
    assert any("gap in the laning phase" in notice.of("en") for notice in analysis.notices)
