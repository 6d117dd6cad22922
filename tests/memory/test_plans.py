from datetime import UTC, datetime, timedelta
from pathlib import Path

import polars as pl
import pytest

from riftcoach_assets.analysis.assessment import Standing
from riftcoach_assets.analysis.progress import Plan, goal_for, measure, next_step_for
from tests.support.history_fixtures import PLAYER, history


def test_a_plan_from_proposal_to_improvement(store, cli, review):
    store(history())
    review()
    assert "players add" in cli("plan", PLAYER, expect=1).err
    cli("players", "add", PLAYER)
    [goal] = cli("plan", PLAYER, "--json").json["proposed"]["goals"]
    assert (goal["metric"], bool(goal["drill"])) == ("deaths_before_15", True)
    assert goal["target"] < goal["expected"] <= goal["baseline"]
    cli("plan", "accept", PLAYER)
    assert "no possible value" in cli("plan", PLAYER, "edit", "--target", "-1", expect=1).err
    assert (
        cli("plan", PLAYER, "edit", "--target", "2.5", "--json").json["active"]["goals"][0]["target"] == 2.5
    )

    store(history(2, habit=None, first_index=20))
    early = review()
    assert "the target is 2.5. It takes 5 games" in early["text"]
    assert ("aim for" in early["text"], early["next_step"]["target"]) == (False, 2.5)
    store(history(18, habit=None, first_index=22))
    result = review()
    opening = result["text"].split("## ")[1]
    assert opening.startswith("Your plan")
    assert "You have reached the target. Your deaths before 15 minutes has improved" in opening
    page = Path(result["report_html"])
    assert "<svg" in page.read_text("utf-8").split('id="verdict"')[0]
    assert "Deaths before 15 minutes: reached, by more than luck" in (
        page.parents[1] / "index.html"
    ).read_text("utf-8")
    cli("verify", result["report_markdown"], "--review", result["review_id"])
    assert "确实有进步" in review("--lang", "zh")["text"]

    assert "active plan" in cli("plan", PLAYER, "accept", expect=1).err
    assert cli("plan", PLAYER, "complete", "--json").json["active"] is None


def test_an_observed_player_gets_review_notes_and_no_profile_or_plan(store, cli, review):
    store(history())
    cli("players", "add", PLAYER, "--relation", "observed")
    review()
    assert [row["key"][:7] for row in cli("memory", PLAYER, "--json").json["records"]] == ["review/"]
    cli("plan", PLAYER, expect=1)
    cli("memory", PLAYER, "set", "role", "mid", expect=1)


def test_a_weakness_picked_by_luck_is_expected_to_fade_and_a_clear_one_is_not():
    def goal(value):
        figures = {"games": 20, "cohort_games": 400, "baseline": 70, "cohort_sd": 10, "percentile": 40}
        standing = Standing(
            metric="cs_at_10", role="TOP", value=value, match_ids=[], low=None, high=None, **figures
        )
        return goal_for(standing, 70, "")

    assert (goal(55).expected, goal(66).expected) == (55, pytest.approx(69.1, abs=0.1))
    since = datetime(2026, 1, 1, tzinfo=UTC)
    row = {
        "match_id": "x",
        "counted": True,
        "queue_id": 420,
        "season": 16,
        "role": "TOP",
        "started_at": since + timedelta(1),
    }

    def progress(baseline, now):
        games = pl.DataFrame([row | {"cs_at_10": now}] * 20)
        return measure(Plan(queue_id=420, since=since, goals=[goal(baseline)]), games)[0]

    found = [progress(55, 63), progress(66, 74), progress(66, 58)]
    assert [(p.verdict, p.reached) for p in found] == [
        ("improved", False),
        ("no_clear_change", True),
        ("worse", False),
    ]
    assert found[1].luck == pytest.approx(0.06, abs=0.01)


@pytest.mark.parametrize(("value", "shift", "target"), [(69, 0, 72), (64, 0, 70), (64, -2, 68), (40, 0, 50)])
def test_a_target_is_par_unless_that_is_too_near_or_too_far(value, shift, target):
    figures = {"games": 20, "cohort_games": 400, "baseline": 70, "cohort_sd": 10, "percentile": 40}
    standing = Standing(
        metric="cs_at_10",
        role="TOP",
        value=value,
        champion_shift=shift,
        match_ids=[],
        low=None,
        high=None,
        **figures,
    )
    assert next_step_for(standing).target == target


def test_farm_in_a_new_season_is_not_taken_for_progress(store, cli, review):
    store(history(12, habit="weak_last_hitting"))
    cli("players", "add", PLAYER)
    review()
    cli("plan", PLAYER, "edit", "--metric", "cs_at_10")
    cli("plan", PLAYER, "accept")
    store(history(8, habit=None, patch="16.1", start=datetime(2026, 1, 9, tzinfo=UTC)))
    for lang, said in (("en", "The season has changed"), ("zh", "赛季已经更换")):
        assert said in review("--lang", lang)["text"]
    progress = cli("plan", PLAYER, "--json").json["active"]["progress"][-1]
    assert (len(progress["values"]), progress["verdict"]) == (8, "no_clear_change")
