"""The schedules. Upkeep is timed in UTC, and the retros in their own zone."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import dagster as dg

from resources.home import Home
from resources.messages import Message, say
from resources.settings import Settings
from riftcoach_assets.lake.assets import REFIT
from riftcoach_assets.reference import REFRESH_DDRAGON, REFRESH_META
from riftcoach_assets.retro.assets import TEAM_JOB, TRAINING_JOB
from riftcoach_assets.retro.week import Week, weekday_of
from riftcoach_assets.tracking.jobs import tidy_up

# Why a schedule launches nothing under these settings, if that is so.
WhyOff = Callable[[Settings], Message | None]


def _upkeep(job: Any, cron: str, why_off: WhyOff = lambda _: None) -> dg.ScheduleDefinition:
    return _schedule(job, cron, "UTC", why_off, lambda _: dg.RunRequest())


def _schedule(
    job: Any, cron: str, zone: str, why_off: WhyOff, request: Callable[[datetime], dg.RunRequest]
) -> dg.ScheduleDefinition:
    @dg.schedule(
        cron,
        job=job,
        name=f"{job.name}_schedule",
        description=job.description,
        execution_timezone=zone,
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    def schedule(
        context: dg.ScheduleEvaluationContext, home: dg.ResourceParam[Home]
    ) -> dg.RunRequest | dg.SkipReason:
        reason = why_off(home.settings)
        return (
            dg.SkipReason(reason.of(home.settings.lang))
            if reason
            else request(context.scheduled_execution_time)
        )

    return schedule


def _no_gitea(settings: Settings) -> Message | None:
    return None if settings.has_gitea else say("gitea-not_set_up")


def schedules(timing: Settings) -> list[dg.ScheduleDefinition]:
    def last_week(now: datetime) -> dg.RunRequest:
        # Filing twice is safe, so an outage is retried as a crash is.
        retried = {"dagster/retry_on_asset_or_op_failure": "true"}
        return dg.RunRequest(partition_key=Week.last_ended(now, timing).key, tags=retried)

    weekly = f"{timing.retro_time.minute} {timing.retro_time.hour} * * {weekday_of(timing) % 7}"
    off = say("schedule-source_off")
    return [
        _upkeep(REFRESH_DDRAGON, "17 5 * * *", lambda settings: None if settings.ddragon_url else off),
        _upkeep(REFRESH_META, "23 */12 * * *", lambda settings: None if settings.opgg_url else off),
        _upkeep(REFIT, "41 4 * * 1"),
        _upkeep(tidy_up, "47 3 * * *"),
        _schedule(TEAM_JOB, weekly, timing.retro_timezone.key, _no_gitea, last_week),
        _schedule(TRAINING_JOB, weekly, timing.retro_timezone.key, lambda _: None, last_week),
    ]
