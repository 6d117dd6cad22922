"""Jobs that make no asset."""

import re
from datetime import UTC, datetime, timedelta

import dagster as dg
from pydantic import Field

from resources.home import Home
from resources.instance import delete_runs
from riftcoach_assets.briefings.stored import briefings_of
from riftcoach_assets.lake.assets import BUILD_TABLES, REFIT
from riftcoach_assets.lake.building import build_matches
from riftcoach_assets.lake.compaction import compact
from riftcoach_assets.reference import (
    REFRESH_DDRAGON,
    REFRESH_META,
    REINDEX_NOTES,
    data_dragon,
    knowledge_index,
    lane_meta,
)
from riftcoach_assets.reviews.index import began_at
from riftcoach_assets.runs.steps import step
from riftcoach_assets.tracking.adding import track
from riftcoach_assets.tracking.roster_file import parse_roster

UPKEEP_LOG_DAYS, SCOUTING_DAYS = 30, 14
# YAML joins the lines of a plain value with a space, and only the tag shows where a Riot ID ended.
JOINED_LINES = re.compile(r"(#[^\s#]{2,}) +(?=[^#\n]+#)")


class AddPlayersRequest(dg.Config):
    riot_ids: str = Field(description="One or more, a line each, as pasted from the client or a spreadsheet.")
    platform: str | None = Field(default=None, description="Such as euw1 or kr. Default: ask Riot.")
    relation: str | None = Field(
        default=None,
        description="self, coached or observed. Default: as it is, and coached for a new player.",
    )


@dg.op
@step
def track_players(config: AddPlayersRequest, home: dg.ResourceParam[Home]) -> None:
    """Tracks each player of the list. It fails if any row is bad, after adding the others."""
    text = config.riot_ids if "\n" in config.riot_ids.strip() else JOINED_LINES.sub("\\1\n", config.riot_ids)
    if skipped := track(home, parse_roster(text), config.platform, config.relation).skipped:
        raise dg.Failure("\n".join(f"{row.text}: {why.of(home.settings.lang)}" for row, why in skipped))


@dg.job(description="Track players. Each gets a partition, and a review after every game.")
def add_players() -> None:
    track_players()


@dg.op
@step
def compact_lake(home: dg.ResourceParam[Home]) -> None:
    """Finishes any build that was cut short, and merges small files."""
    build_matches(home.lake)
    compact(home.lake)


@dg.op
@step
def drop_old_logs(context: dg.OpExecutionContext, home: dg.ResourceParam[Home]) -> None:
    """Drops old logs of upkeep runs, and those of all runs if RIFTCOACH_KEEP_RUN_DAYS is set."""
    upkeep = [
        job.name for job in (tidy_up, REFIT, BUILD_TABLES, REFRESH_DDRAGON, REFRESH_META, REINDEX_NOTES)
    ]
    kept: dict[str | None, int] = dict.fromkeys(upkeep, UPKEEP_LOG_DAYS)
    instance = context.instance
    if home.settings.keep_run_days:
        kept[None] = home.settings.keep_run_days
    ended = [dg.DagsterRunStatus.SUCCESS, dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.CANCELED]
    # With no materialization left of one of these, the UI would warn before every review.
    references = [asset.key for asset in (data_dragon, lane_meta, knowledge_index)]
    newest = {
        event.run_id for event in instance.get_latest_materialization_events(references).values() if event
    }
    for job_name, days in kept.items():
        before = datetime.now(UTC) - timedelta(days=days)
        old = instance.get_run_ids(dg.RunsFilter(job_name=job_name, statuses=ended, updated_before=before))
        delete_runs(instance, set(old) - newest)


@dg.op
@step
def drop_old_scouting(home: dg.ResourceParam[Home]) -> None:
    """Opponents are not remembered, so their reports are kept for two weeks."""
    before = datetime.now(UTC) - timedelta(days=SCOUTING_DAYS)
    for owner in home.artifacts.under("briefings").folders():
        for report in briefings_of(home.artifacts, owner, "scouting"):
            if began_at(report.id) < before:
                report.files.delete_all()


@dg.job(
    description="Compact the lake, and drop old run logs and scouting. No match, review or memory is deleted."
)
def tidy_up() -> None:
    compact_lake()
    drop_old_logs()
    drop_old_scouting()
