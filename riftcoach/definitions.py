"""The one builder of Dagster definitions, for the CLI, the UI, the daemon and tests."""

from collections.abc import Mapping

import dagster as dg

from riftcoach.services import RESOURCES
from riftcoach_assets.coaching import assets as coaching
from riftcoach_assets.ingest import assets as ingest
from riftcoach_assets.insights import assets as insights
from riftcoach_assets.reports import assets as reports
from riftcoach_assets.runs.jobs import GAME_REVIEW, RECENT_REVIEW, REDRAFT, REFIT

ASSET_MODULES = [ingest, insights, coaching, reports]


def build_definitions(overrides: Mapping[str, object] | None = None) -> dg.Definitions:
    """`overrides` replaces resources by name."""
    return dg.Definitions(
        assets=dg.load_assets_from_modules(ASSET_MODULES),
        jobs=[RECENT_REVIEW, GAME_REVIEW, REDRAFT, REFIT],
        resources={**RESOURCES, **(overrides or {})},
        # A step takes far less time than a new process would. Runs are what go in parallel.
        executor=dg.in_process_executor,
    )


@dg.definitions
def definitions() -> dg.Definitions:
    return build_definitions()
