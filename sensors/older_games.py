"""The sensor that fetches older games. It works within its tick, and so takes no run slot."""

import dagster as dg

from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.reviews.assets import REVIEW_JOB_NAMES
from riftcoach_assets.tracking.older_games import fetch_older_games

UNDER_WAY = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]


@dg.sensor(
    minimum_interval_seconds=15,
    default_status=dg.DefaultSensorStatus.RUNNING,
    description="Fetches tracked players' older games of the season with spare quota, up to "
    "RIFTCOACH_OLDER_GAMES each. It reviews none of them.",
)
def older_games(context: dg.SensorEvaluationContext, home: dg.ResourceParam[Home]) -> dg.SkipReason:
    return dg.SkipReason(_tick(context.instance, home).of(home.settings.lang))


def _tick(instance: dg.DagsterInstance, home: Home) -> Message:
    settings = home.settings
    if not settings.can_fetch or not settings.older_games:
        return say("sensor-older_games_off")
    if any(
        instance.get_runs_count(dg.RunsFilter(job_name=job, statuses=UNDER_WAY)) for job in REVIEW_JOB_NAMES
    ):
        return say("sensor-older_games_wait")
    return say("sensor-older_games", count=fetch_older_games(home))
