import polars as pl
import pytest

from riftcoach.samples import puuid_of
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
    assert len({moment.match_id for moment in analysis.moments}) == 3
    for moment in analysis.moments:
        assert moment.timestamp_ms in analysis.game(moment.match_id).death_times_ms
        assert moment.timestamp_ms <= 15 * 60_000


@pytest.mark.parametrize(
    ("habit", "role", "metric"),
    [("weak_last_hitting", "MIDDLE", "cs_at_10"), ("no_control_wards", "UTILITY", "control_wards_per_10")],
)
def test_a_planted_habit_is_the_top_weakness(habit, role, metric):
    assert assessed(history(habit=habit, role=role)).weaknesses[0].metric == metric


def test_an_ordinary_player_gets_a_lead_and_no_finding():
    assessment = assessed(history(habit=None))
    assert assessment.findings == []
    assert assessment.lead.lead
    assert "Nothing stands out" in assessment.why_none.of("en")


def test_focus_narrows_the_findings():
    assessment = assessed(history(), "vision")
    assert all("ward" in s.metric or "vision" in s.metric for s in assessment.standings)
    assert len(assessment.standings) == 4


def test_each_game_is_scored_in_its_own_role():
    """A support's wards would make any bot laner look strong, and their farm would look weak."""
    assessment = assessed(history(habit=None, role=("BOTTOM", "BOTTOM", "UTILITY")))
    assert assessment.role == "BOTTOM"
    assert not any(
        HABITS[finding.metric].focuses[0] in ("vision", "economy") for finding in assessment.findings
    )
    assert [(cohort.role, cohort.games) for cohort in assessment.cohorts] == [("BOTTOM", 26), ("UTILITY", 34)]


def test_a_gap_that_comes_with_one_champion_says_so():
    def one_champion_farms_badly(players):
        on_it = (pl.col("puuid") == ME) & (pl.col("match_id").rank("dense") <= 13)
        return players.with_columns(
            champion_id=pl.when(on_it).then(9999).otherwise("champion_id"),
            cs_at_10=pl.when(on_it).then(20).otherwise("cs_at_10"),
        )

    finding = assessed(history(habit=None), change=one_champion_farms_badly).weaknesses[0]
    assert (finding.metric, finding.champion_ids) == ("cs_at_10", [9999])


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
