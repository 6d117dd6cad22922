"""The one builder of Dagster definitions, for the CLI, the UI, the daemon and tests."""

from collections.abc import Mapping

import dagster as dg

from resources.settings import Settings
from riftcoach.services import RESOURCES
from riftcoach_assets.coaching import assets as coaching
from riftcoach_assets.ingest import assets as ingest
from riftcoach_assets.insights import assets as insights
from riftcoach_assets.reports import assets as reports
from riftcoach_assets.retro import assets as retro
from riftcoach_assets.runs.jobs import REVIEW_JOBS, UPKEEP_JOBS
from riftcoach_assets.tracking.jobs import add_players, tidy_up
from schedules.retros import retro_schedules
from schedules.upkeep import UPKEEP_SCHEDULES
from sensors.new_games import new_games
from sensors.notes import changed_notes
from sensors.runs import failed_runs, lost_runs

ASSET_MODULES = [ingest, insights, coaching, reports, retro]


def build_definitions(
    overrides: Mapping[str, object] | None = None, settings: Settings | None = None
) -> dg.Definitions:
    """`overrides` replaces resources by name. `settings` only time the retros: runs load their own."""
    return dg.Definitions(
        assets=dg.load_assets_from_modules(ASSET_MODULES),
        jobs=[*REVIEW_JOBS, *UPKEEP_JOBS, *retro.JOBS, add_players, tidy_up],
        sensors=[new_games, lost_runs, failed_runs, changed_notes],
        schedules=[*UPKEEP_SCHEDULES, *retro_schedules(settings or Settings.load())],
        resources={**RESOURCES, **retro.RESOURCES, **(overrides or {})},
        # A step takes far less time than a new process would. Runs are what go in parallel.
        executor=dg.in_process_executor,
    )


@dg.definitions
def definitions() -> dg.Definitions:
    return build_definitions()
