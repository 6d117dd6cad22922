import json
import re
from datetime import UTC, datetime

import pytest

from tests.support.history_fixtures import analysis_of, history
from tests.support.riot_server import games_in

NEW_SEASON = {"patch": "16.1", "start": datetime(2026, 1, 9, tzinfo=UTC)}


@pytest.mark.parametrize(
    ("new_games", "judged", "word"), [(1, 12, "last season"), (8, 12, "last season"), (10, 10, "newest")]
)
def test_the_last_season_is_coached_until_the_new_one_has_enough_games(tmp_path, new_games, judged, word):
    games = history(12, strength=3) + history(new_games, strength=3, **NEW_SEASON)
    assessment = analysis_of(games, tmp_path, count=30).assessment
    assert (assessment.weaknesses[0].metric, assessment.weaknesses[0].games) == (
        "deaths_before_15",
        judged,
    )
    assert word in assessment.notices[0].of("en")


def test_wins_and_losses_are_compared_one_role_at_a_time(real_data, cli, review):
    cli("import", real_data("ladder-2023"))
    text = review(player="Player 74ceea2")["text"]
    assert (
        "| CS at 10 minutes | 78.1 | 71.4 |"
        in text.partition("In wins playing bot lane")[2].partition("\n\n")[0]
    )
    assert "69.8" not in text


def test_a_strength_in_the_main_role_passes_the_fact_check(real_data, store, review):
    games = sorted(
        games_in(real_data("history-2025")), key=lambda game: json.loads(game[0])["info"]["gameCreation"]
    )
    store(games[50:80])
    assert "Your clearest strength is your wards placed" in review(player="Sample ADC#ANON")["text"]


def test_a_player_who_skipped_a_season_is_still_coached(tmp_path):
    games = history(12, strength=3) + history(1, patch="17.1", start=datetime(2027, 1, 9, tzinfo=UTC))
    assert analysis_of(games, tmp_path).assessment.weaknesses[0].games == 12


def test_executions_are_no_kills_and_a_champion_with_corrupt_ids_is_one(real_data, cli, review):
    cli("import", real_data("team-2026"), real_data("odd"))
    fights = review("--match", "NA1_9209369019", player="Sample Teammate 1#ANON")["text"]
    assert re.search(r"\| 26:04 \| The enemy [^|]+ 4–1", fights)
    champions = review(player="Player b5dce67")["summary"]["champions"]
    assert [split["games"] for split in champions if split["champion"]["en"] == "Lucian"] == [5]
