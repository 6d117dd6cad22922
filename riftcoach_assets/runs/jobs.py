"""The jobs. The CLI, the UI, sensors and schedules all launch these."""

from typing import Any

import dagster as dg

from riftcoach_assets.runs.graph import REVIEW_GROUP
from riftcoach_assets.runs.review import ReviewRequest

PARTITION_TAG = "dagster/partition"
ONCE_TAG = "riftcoach/once"
# For runs that Dagster must not retry by itself: a command's, and those that the sensor retries.
NO_RETRIES = {"dagster/max_retries": "0"}
# A retry is a new review, with a folder of its own, so it starts from the top.
FROM_THE_TOP = {"dagster/retry_strategy": "ALL_STEPS"}
WHOLE_REVIEW = dg.AssetSelection.groups(REVIEW_GROUP)

RECENT_REVIEW = dg.define_asset_job(
    "recent_review",
    WHOLE_REVIEW,
    run_tags=FROM_THE_TOP,
    description="Review a player's newest games. The partition is the player.",
)
GAME_REVIEW = dg.define_asset_job(
    "game_review",
    WHOLE_REVIEW,
    run_tags=FROM_THE_TOP,
    description="Review one game. Set `match` in the config of `review`.",
)
REDRAFT = dg.define_asset_job(
    "redraft",
    dg.AssetSelection.assets("coach_draft").downstream() & WHOLE_REVIEW,
    run_tags=FROM_THE_TOP,
    description="Word an earlier review again, as a new review. Set `parent` in the config of `review`.",
)
REFIT = dg.define_asset_job("refit_win_model", ["win_model"], description="Refit the win-probability model.")
REFRESH_DDRAGON = dg.define_asset_job("refresh_data_dragon", ["data_dragon"])
REFRESH_META = dg.define_asset_job("refresh_lane_meta", ["lane_meta"])
REINDEX_NOTES = dg.define_asset_job("reindex_notes", ["knowledge_index"])
REVIEW_JOBS = [RECENT_REVIEW, GAME_REVIEW, REDRAFT]
REVIEW_JOB_NAMES = [job.name for job in REVIEW_JOBS]
UPKEEP_JOBS = [REFIT, REFRESH_DDRAGON, REFRESH_META, REINDEX_NOTES]


def run_config(request: ReviewRequest) -> dict[str, Any]:
    return {"resources": {"review": {"config": request.model_dump(exclude_none=True)}}}
