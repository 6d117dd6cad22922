"""Schedules that keep reference data fresh and storage tidy. Times are in UTC."""

from collections.abc import Callable
from typing import Any

import dagster as dg

from resources.settings import Settings
from riftcoach_assets.runs.jobs import REFIT, REFRESH_DDRAGON, REFRESH_META
from riftcoach_assets.tracking.jobs import tidy_up


def _schedule(
    job: Any, cron: str, source: Callable[[Settings], object] = lambda _: True
) -> dg.ScheduleDefinition:
    @dg.schedule(cron, job=job, name=f"{job.name}_schedule", default_status=dg.DefaultScheduleStatus.RUNNING)
    def schedule(settings: dg.ResourceParam[Settings]) -> dg.RunRequest | dg.SkipReason:
        return dg.RunRequest() if source(settings) else dg.SkipReason("This source is switched off.")

    return schedule


UPKEEP_SCHEDULES = [
    _schedule(REFRESH_DDRAGON, "17 5 * * *", lambda settings: settings.ddragon_url),
    _schedule(REFRESH_META, "23 */12 * * *", lambda settings: settings.opgg_url),
    _schedule(REFIT, "41 4 * * 1"),
    _schedule(tidy_up, "47 3 * * *"),
]
