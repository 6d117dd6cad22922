"""Jobs that make no asset."""

from datetime import UTC, datetime, timedelta

import dagster as dg

from resources.database import Database
from resources.instance import delete_runs
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.ingest.tabulate import catch_up
from riftcoach_assets.ingest.upkeep import compact
from riftcoach_assets.runs.graph import add_partitions
from riftcoach_assets.runs.jobs import UPKEEP_JOBS
from riftcoach_assets.runs.review import Progress
from riftcoach_assets.tracking.links import track
from riftcoach_assets.tracking.roster_file import parse_relation, parse_roster

UPKEEP_LOG_DAYS = 30


class Players(dg.Config):
    riot_ids: str = "Name#TAG"
    """One or more, a line each, as pasted from the client or a spreadsheet."""
    platform: str | None = None
    relation: str = "coached"


@dg.op
def track_players(
    context: dg.OpExecutionContext,
    config: Players,
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
    progress: dg.ResourceParam[Progress],
) -> None:
    entries, relation = parse_roster(config.riot_ids), parse_relation(config.relation)
    added = track(entries, config.platform, relation, settings, database, progress)
    add_partitions(context.instance, [player.key for player in added.players.values()])
    if added.skipped:
        raise dg.Failure("\n".join(f"{entry.text}: {why.of(settings.lang)}" for entry, why in added.skipped))


@dg.job(description="Track players. Each gets a partition, and a review after every game.")
def add_players() -> None:
    track_players()


@dg.op
def compact_lake(lake: dg.ResourceParam[Lake]) -> None:
    catch_up(lake)
    compact(lake)


@dg.op
def drop_old_logs(context: dg.OpExecutionContext, settings: dg.ResourceParam[Settings]) -> None:
    """Of upkeep runs. Those of reviews stay unless RIFTCOACH_KEEP_RUN_DAYS is set, and reports always do."""
    kept: dict[str | None, int] = dict.fromkeys(
        [tidy_up.name, *(job.name for job in UPKEEP_JOBS)], UPKEEP_LOG_DAYS
    )
    if settings.keep_run_days:
        kept[None] = settings.keep_run_days
    ended = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]
    for job_name, days in kept.items():
        before = datetime.now(UTC) - timedelta(days=days)
        delete_runs(context.instance, dg.RunsFilter(job_name=job_name, statuses=ended, updated_before=before))


@dg.job(description="Compact the lake and drop old run logs. No match, report or memory is deleted.")
def tidy_up() -> None:
    compact_lake()
    drop_old_logs()
