"""The diagnosis, the pool and one game's review, against what the JSON plainly shows."""

import json
import re
import time

import numpy as np
import pytest
from tzlocal import reload_localzone

from riftcoach.samples import Teammate, puuid_of
from riftcoach_assets.analysis import pool
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.diagnosis import Diagnosis, Record
from riftcoach_assets.insights.diagnosis import diagnosis_of
from tests.support.history_fixtures import PLAYER, history


def seat(match):
    return next(p for p in json.loads(match)["info"]["participants"] if p["puuid"] == puuid_of(PLAYER))


def test_the_diagnosis_charges_each_death_to_its_phase(early_deaths):
    subject, dossiers = early_deaths
    analysis = subject.analysis
    early = analysis.diagnosis.phases["early"]
    costs = [death.cost for death in analysis.deaths if death.timestamp_ms <= 900_000]
    assert early.own.lost == pytest.approx(sum(costs) / 20, abs=1e-4)
    assert early.own.lost > early.opponents.lost
    behind = [game for game in analysis.summary.counted if game.metrics["gold_diff_at_15"] < 0]
    opening, *rest = (said.text for said in dossiers["en"].template["verdict"])
    assert f"behind in lane gold at 15 minutes in {len(behind)} of 20 games" in opening
    assert any("you lose the most ground to your lane opponents before 15 minutes" in text for text in rest)


@pytest.mark.parametrize(
    ("ahead", "behind", "said"),
    [
        ((18, 7), (2, 0), "in 18 of 20 games, and in 11 of your 13 losses. Laning is not the problem."),
        (
            (5, 4),
            (15, 5),
            "in 15 of 20 games, and in 10 of your 11 losses. Most of your losses start in lane.",
        ),
        ((10, 5), (10, 4), "you won 5 of 10; behind, 4 of 10."),
    ],
)
def test_a_conclusion_about_the_lane_follows_from_the_counts(early_deaths, ahead, behind, said):
    records = {
        name: Record(match_ids=["x"] * games, wins=wins)
        for name, (games, wins) in (("lane_ahead", ahead), ("lane_behind", behind))
    }
    changes = {"diagnosis": Diagnosis(records=records), "assessment": Assessment(role="TOP")}
    [answer] = diagnosis_of(early_deaths[0].analysis.model_copy(update=changes))
    assert answer.sentence.of("en").endswith(said)


def test_a_partner_is_counted_and_named_only_in_the_table(store, review):
    together = history(8, habit=None, teammates=(Teammate("Duo Friend#DEMO", "UTILITY"),))
    apart = history(4, habit=None, first_index=8)
    store(together + apart)
    result = review("--count", "5")
    wins = [sum(seat(match)["win"] for match, _ in games) for games in (together, apart)]
    [row] = [line for line in result["text"].splitlines() if "Duo Friend" in line]
    assert re.search(rf"partner playing support\) \| 8 \| {wins[0]} \(\d+%\) \| {wins[1]}/4 ", row)


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [(5, 5, None), (0, 6, None), (14, 20, None), (45, 60, "better"), (15, 60, "worse")],
)
def test_a_champion_is_advised_on_only_when_its_record_survives_shrinkage(wins, games, verdict):
    these, others = np.arange(games) < wins, np.arange(100) < 50
    assert pool._verdict(pool.YARDSTICKS["champion"], these, others) == verdict


def test_one_game_has_passages_a_deciding_one_and_both_teams(store, review):
    games = history(6)
    store(games)
    match, timeline = map(json.loads, games[-1])
    result = review("--match", match["metadata"]["matchId"])
    passages, towards = result["passages"], 1 if seat(games[-1][0])["win"] else -1
    swings = [towards * (passage["after"] - passage["before"]) for passage in passages]
    assert swings[result["deciding"]] == max(swings)
    events = [event for frame in timeline["info"]["frames"] for event in frame["events"]]
    for kill in (event for event in events if event["type"] == "CHAMPION_KILL"):
        assert sum(p["start_ms"] <= kill["timestamp"] <= p["end_ms"] for p in passages) == 1
    for player in match["info"]["participants"]:
        assert "| {kills}/{deaths}/{assists} |".format(**player) in result["text"]
    assert "To change: " in result["text"]
    assert result["moments"][0]["metric"]


@pytest.fixture
def in_shanghai():
    with pytest.MonkeyPatch.context() as patched:
        patched.setenv("TZ", "Asia/Shanghai")
        time.tzset()
        reload_localzone()
        yield
    time.tzset()
    reload_localzone()


def test_times_are_local_and_with_nothing_to_work_on_there_is_no_drill(store, cli, review, in_shanghai):
    store(history(1))
    text = review()["text"]
    assert "Drill:" not in text
    assert ("Started (UTC+8)" in text, "| 2025-10-10 02:" in text) == (True, True)
    assert cli("stats", PLAYER, "--since", "2025-10-10", "--json").json[0]["games"] == 1
