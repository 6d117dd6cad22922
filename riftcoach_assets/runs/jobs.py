"""The jobs. The CLI, the UI, sensors and schedules all launch these."""

from typing import Any

import dagster as dg

from riftcoach_assets.runs.graph import REVIEW_GROUP
from riftcoach_assets.runs.review import ReviewRequest

WHOLE_REVIEW = dg.AssetSelection.groups(REVIEW_GROUP)

RECENT_REVIEW = dg.define_asset_job(
    "recent_review", WHOLE_REVIEW, description="Review a player's newest games. The partition is the player."
)
GAME_REVIEW = dg.define_asset_job(
    "game_review", WHOLE_REVIEW, description="Review one game. Set `match` in the config of `review`."
)
REDRAFT = dg.define_asset_job(
    "redraft",
    dg.AssetSelection.assets("coach_draft").downstream() & WHOLE_REVIEW,
    description="Word an earlier review again, as a new review. Set `parent` in the config of `review`.",
)
REFIT = dg.define_asset_job("refit_win_model", ["win_model"], description="Refit the win-probability model.")


def run_config(request: ReviewRequest) -> dict[str, Any]:
    return {"resources": {"review": {"config": request.model_dump(exclude_none=True)}}}
