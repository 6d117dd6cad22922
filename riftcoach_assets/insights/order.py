"""The sections of each kind of report, in reading order."""

from collections.abc import Sequence

from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.insights import (
    build,
    deaths,
    game_list,
    habits,
    lane,
    next_step,
    plan,
    splits,
    story,
    trend,
    verdict,
)
from riftcoach_assets.insights.insight import Insight

OPENING = (plan.PROGRESS, verdict.VERDICT, next_step.NEXT_STEP)
RECENT_FORM = (
    *OPENING,
    habits.STANDINGS,
    habits.WEAKNESSES,
    habits.LEAD,
    habits.STRENGTHS,
    trend.TREND,
    story.CURVES,
    deaths.DEATHS,
    lane.OVER_TIME,
    splits.SPLITS,
    splits.LANE_META,
    game_list.GAMES,
)
ONE_GAME = (
    *OPENING,
    story.STORY,
    lane.LANE,
    story.FIGHTS,
    deaths.DEATHS,
    build.BUILD,
    habits.STANDINGS,
    game_list.GAMES,
)


def insights_of(analysis: Analysis) -> Sequence[Insight]:
    return ONE_GAME if analysis.single_game else RECENT_FORM
