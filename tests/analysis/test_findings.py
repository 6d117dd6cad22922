import polars as pl
import pytest

from riftcoach.samples import Habit, generate, puuid_of
from riftcoach_assets.analysis.estimates import critical_score
from riftcoach_assets.analysis.findings import assess
from riftcoach_assets.metrics.registry import HABITS
from tests.support.history_fixtures import PLAYER, analysis_of, history, tables_of

ME = puuid_of(PLAYER)


def assessed(games, focus=None, change=lambda players: players):
    players = change(tables_of(games)["player_games"])
    return assess(players.filter(puuid=ME), players, [ME], focus)


def test_a_new_habit_is_the_finding_the_trend_and_the_next_step(early_deaths):
    analysis = early_deaths[0].analysis
    assessment = analysis.assessment
    finding, step = assessment.findings[0], assessment.next_step
    assert (finding.metric, finding.kind, finding.role) == ("deaths_before_15", "weakness", "BOTTOM")
    assert finding.baseline < finding.low < finding.value < finding.high
    assert finding.percentile < 25
    assert finding.effect < 0
    assert finding.baseline < step.target < finding.value
    assert {t.metric: t.verdict for t in assessment.trends}["deaths_before_15"] == "worse"
    assert assessment.cohorts[0].games == 40
    assert assessment.priorities[0].metric == "deaths_before_15"
    moments = [moment for moment in analysis.moments if moment.metric == "deaths_before_15"]
    assert len({moment.match_id for moment in moments}) == 3
    for moment in moments:
        assert moment.end_ms in analysis.game(moment.match_id).death_times_ms
        assert moment.start_ms < moment.end_ms <= 15 * 60_000


@pytest.mark.parametrize(
    ("habit", "role", "metric"),
    [("weak_last_hitting", "MIDDLE", "cs_at_10"), ("no_control_wards", "UTILITY", "control_wards_per_10")],
)
def test_a_planted_habit_is_the_top_weakness(habit, role, metric):
    assert assessed(history(habit=habit, role=role)).weaknesses[0].metric == metric


def test_an_ordinary_player_gets_no_finding_and_no_sure_priority():
    assessment = assessed(history(habit=None))
    assert assessment.findings == []
    assert all(priority.lead and priority.probability < 0.9 for priority in assessment.priorities)
    assert "Nothing stands out" in assessment.why_none.of("en")


def test_focus_narrows_the_findings():
    assessment = assessed(history(), "vision")
    assert all("ward" in s.metric or "vision" in s.metric for s in assessment.standings)
    assert len(assessment.standings) == 5


def test_each_game_is_scored_in_its_own_role():
    """A support's wards would make any bot laner look strong, and their farm would look weak."""
    assessment = assessed(history(habit=None, role=("BOTTOM", "BOTTOM", "UTILITY")))
    assert assessment.role == "BOTTOM"
    assert not any(
        HABITS[finding.metric].focuses[0] in ("vision", "economy") for finding in assessment.findings
    )
    assert [(cohort.role, cohort.games) for cohort in assessment.cohorts] == [("BOTTOM", 26), ("UTILITY", 34)]


@pytest.mark.parametrize("others_too", [False, True])
def test_a_gap_that_everyone_has_on_the_champion_is_no_weakness_and_no_decline(others_too):
    players = tables_of(history(habit=None) + history(habit=None, first_index=20))["player_games"]
    newest, is_me = pl.col("started_at").rank("dense") > 20, pl.col("puuid") == ME
    on_it = (pl.col("role") == "BOTTOM") & pl.when(is_me).then(newest).otherwise(~newest & others_too)
    players = players.with_columns(
        champion_id=pl.when(on_it).then(9999).otherwise("champion_id"),
        cs_at_10=pl.when(on_it).then(pl.col("cs_at_10") - 20).otherwise("cs_at_10"),
    )
    assessment = assess(players.filter(is_me & newest), players, [ME], None)
    [trend] = [trend for trend in assessment.trends if trend.metric == "cs_at_10"]
    is_weak = "cs_at_10" in [finding.metric for finding in assessment.weaknesses]
    assert (is_weak, trend.verdict == "worse", trend.with_champions) == (
        not others_too,
        not others_too,
        others_too,
    )


def test_priorities_rank_by_worth_and_grow_surer_with_the_season():
    habits = [Habit("no_control_wards", 1.5), Habit("dying_early", 0.9)]
    games = [game.encoded() for game in generate(1, 60, habits=habits, role="UTILITY")]
    players = tables_of(games)["player_games"].sort("started_at", descending=True)
    own = players.filter(puuid=ME)
    season, alone = (
        assess(own.head(20), players, [ME], None, is_narrowed=narrowed).priorities
        for narrowed in (False, True)
    )
    assert [priority.metric for priority in season[:2]] == ["deaths_before_15", "control_wards_per_10"]
    assert season[0].points > season[1].points > 0
    assert (season[0].season_games, alone[0].season_games) == (60, 20)
    assert season[0].probability > alone[0].probability
    # Games played after the reviewed ones are not drawn on.
    assert assess(own.tail(20), players, [ME], None).priorities[0].season_games == 20


def test_the_cohort_takes_in_people_met_but_no_stranger_season_or_mode(tmp_path):
    duo = ("Duo#DEMO", "UTILITY")
    own = history(6, teammates=(duo,))
    met = history(3, seed=2, player=duo[0], role="UTILITY")
    apart = [
        *history(3, seed=3, player="Stranger#DEMO"),
        *history(3, seed=4, player=duo[0], role="UTILITY", patch="14.1"),
        *history(3, seed=5, player=duo[0], role="UTILITY", queue_id=440),
    ]
    [cohort] = analysis_of([*own, *met, *apart], tmp_path).assessment.cohorts
    assert (cohort.games, cohort.widened) == (6 + 2 * 3, True)


def test_one_game_is_too_few_to_judge():
    assessment = assessed(history(1))
    assert (assessment.findings, assessment.lead, assessment.next_step) == ([], None, None)


@pytest.mark.parametrize(
    ("risk", "freedom", "exact"), [(0.05, 8, 2.306), (0.01, 19, 2.861), (0.005, 40, 2.971)]
)
def test_critical_scores_match_the_table(risk, freedom, exact):
    assert critical_score(risk, freedom) == pytest.approx(exact, rel=0.005)
