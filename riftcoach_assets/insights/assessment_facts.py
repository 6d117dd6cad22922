"""An assessment as facts: the cohort's figures, intervals, percentiles, trends and the target."""

from collections.abc import Sequence

from riftcoach_assets.insights.assessment import Assessment, Standing
from riftcoach_assets.insights.progress import GoalProgress
from riftcoach_assets.insights.sheet import Sheet


def scope_of(assessment: Assessment, role: str) -> dict[str, str]:
    """Across seasons only one is judged, and its figures are not those of the role's table."""
    return {"role": f"role.{role}"} | ({"season": "season"} if assessment.several_seasons else {})


def write_assessment(sheet: Sheet, assessment: Assessment) -> None:
    for cohort in assessment.cohorts:
        role = sheet.role(cohort.role)
        sheet.fact("games", cohort.games, cohort.games, (), "cohort", role=role)
        sheet.fact("players", cohort.players, cohort.games, (), "cohort", role=role)
    findings = [*assessment.findings, *filter(None, [assessment.lead])]
    for standing in (*assessment.standings, *(other for f in findings for other in f.other_roles)):
        _write_standing(sheet, standing, scope_of(assessment, standing.role))
    for finding in findings:
        within = scope_of(assessment, finding.role)
        size = abs(finding.effect)
        sheet.fact(finding.metric, size, finding.games, finding.match_ids, "player", "effect", **within)
    for trend in assessment.trends:
        within = {"role": sheet.role(trend.role), "period": "earlier"}
        behind = trend.earlier_games, trend.earlier_match_ids
        sheet.fact(trend.metric, trend.earlier, *behind, **within)
    if assessment.trends:
        longest = max(assessment.trends, key=lambda trend: trend.earlier_games)
        sheet.fact("games", longest.earlier_games, longest.earlier_games, longest.earlier_match_ids, **within)
    if step := assessment.next_step:
        sheet.fact(step.metric, step.target, step.games, (), "player", "target")
        sheet.fact("games", step.games, step.games, (), "player", "target")


def _write_standing(sheet: Sheet, standing: Standing, within: dict[str, str]) -> None:
    sheet.role(standing.role)
    sheet.fact(standing.metric, standing.baseline, standing.cohort_games, (), "cohort", **within)
    for statistic in ("value", "percentile", "low", "high"):
        value = getattr(standing, statistic)
        sheet.fact(standing.metric, value, standing.games, standing.match_ids, "player", statistic, **within)


def write_progress(sheet: Sheet, goals: Sequence[GoalProgress]) -> None:
    for progress in goals:
        goal, games = progress.goal, len(progress.values)
        sheet.fact(goal.metric, goal.baseline, goal.baseline_games, (), period="baseline")
        sheet.fact(goal.metric, goal.target, games, (), "player", "target", period="planned")
        sheet.fact(
            "games", games, games, progress.match_ids, period="planned", goal=sheet.metric(goal.metric)
        )
        for statistic in ("value", "low", "high"):
            value = getattr(progress, statistic)
            sheet.fact(goal.metric, value, games, progress.match_ids, "player", statistic, period="planned")
