from pathlib import Path

import pytest

from benchmarks.progress import trial
from tests.support.history_fixtures import PLAYER, history


def test_a_plan_from_proposal_to_improvement(store, cli, review):
    store(history())
    review()
    assert "players add" in cli("plan", PLAYER, expect=1).err
    cli("players", "add", PLAYER)
    [goal, *_] = cli("plan", PLAYER, "--json").json["proposed"]["goals"]
    assert (goal["metric"], bool(goal["drill"])) == ("deaths_before_15", True)
    assert goal["target"] < goal["expected"] <= goal["baseline"]
    cli("plan", "accept", PLAYER)
    assert "no possible value" in cli("plan", PLAYER, "edit", "--target", "-1", expect=1).err
    assert (
        cli("plan", PLAYER, "edit", "--target", "2.5", "--json").json["active"]["goals"][0]["target"] == 2.5
    )

    store(history(2, habit=None, first_index=20))
    assert "no clear change yet" in review()["text"]
    store(history(18, habit=None, first_index=22))
    result = review()
    opening = result["text"].split("## ")[1]
    assert opening.startswith("Your plan")
    assert "deaths before 15 minutes has improved" in opening
    page = Path(result["report_html"])
    assert "<svg" in page.read_text("utf-8").split('id="verdict"')[0]
    assert "Deaths before 15 minutes: improved" in (page.parents[1] / "index.html").read_text("utf-8")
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


@pytest.mark.parametrize("seed", [0, 1])
def test_real_improvement_is_told_from_luck(seed):
    improves, keeps_the_habit, never_had_one = trial(seed)
    assert improves
    assert not keeps_the_habit
    assert not never_had_one
