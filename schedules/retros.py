"""The schedules of the weekly retros."""

from collections.abc import Callable
from typing import Any

import dagster as dg

from resources.settings import Settings
from riftcoach_assets.retro.assets import TEAM_JOB, TRAINING_JOB
from riftcoach_assets.retro.week import Week, weekday_of

NO_GITEA = "No Gitea is set up: set GITEA_URL, GITEA_TOKEN and GITEA_REPO."
SWITCHED_OFF = "The training retro posts players' data, so it is off until RIFTCOACH_TRAINING_RETRO=1."


def retro_schedules(timing: Settings) -> list[dg.ScheduleDefinition]:
    cron = f"{timing.retro_time.minute} {timing.retro_time.hour} * * {weekday_of(timing) % 7}"

    def weekly(job: Any, is_on: Callable[[Settings], bool]) -> dg.ScheduleDefinition:
        @dg.schedule(
            cron,
            job=job,
            name=f"{job.name}_schedule",
            execution_timezone=timing.retro_timezone.key,
            default_status=dg.DefaultScheduleStatus.RUNNING,
        )
        def schedule(
            context: dg.ScheduleEvaluationContext, settings: dg.ResourceParam[Settings]
        ) -> dg.RunRequest | dg.SkipReason:
            if not (settings.has_gitea and is_on(settings)):
                return dg.SkipReason(SWITCHED_OFF if settings.has_gitea else NO_GITEA)
            return dg.RunRequest(
                partition_key=Week.last_ended(context.scheduled_execution_time, timing).key,
                # Filing twice is safe, so an outage is retried as a crash is.
                tags={"dagster/retry_on_asset_or_op_failure": "true"},
            )

        return schedule

    return [weekly(TEAM_JOB, lambda _: True), weekly(TRAINING_JOB, lambda settings: settings.training_retro)]
