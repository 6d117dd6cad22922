"""The sections of each kind of report, in reading order."""

from collections.abc import Sequence

from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.insights import (
    build,
    deaths,
    diagnosis,
    game_list,
    game_verdict,
    habits,
    lane,
    lessons,
    next_step,
    plan,
    pool,
    scoreboard,
    splits,
    story,
    trend,
    verdict,
)
from riftcoach_assets.insights.insight import Insight

RECENT_FORM = (
    plan.PROGRESS,
    verdict.VERDICT,
    next_step.NEXT_STEP,
    next_step.LATER,
    diagnosis.DIAGNOSIS,
    habits.STANDINGS,
    habits.WEAKNESSES,
    habits.STRENGTHS,
    trend.TREND,
    pool.POOL,
    build.ITEM_TIMINGS,
    story.CURVES,
    deaths.DEATHS,
    lane.OVER_TIME,
    splits.SPLITS,
    splits.LANE_META,
    game_list.GAMES,
)
ONE_GAME = (
    game_verdict.VERDICT,
    lessons.LESSONS,
    plan.PROGRESS,
    story.STORY,
    scoreboard.SCOREBOARD,
    lane.LANE,
    deaths.DEATHS,
    build.BUILD,
    habits.STANDINGS,
    game_list.THIS_GAME,
)


def insights_of(analysis: Analysis) -> Sequence[Insight]:
    return ONE_GAME if analysis.single_game else RECENT_FORM
