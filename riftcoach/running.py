"""Running a job in this process, on the instance that the UI shows."""

from collections.abc import Callable, Mapping
from typing import Any

import dagster as dg

from resources.database import Database
from resources.errors import RiftCoachError
from resources.instance import open_instance
from resources.settings import Settings
from resources.text import Text
from riftcoach.definitions import build_definitions
from riftcoach.services import settings_from
from riftcoach_assets.runs.jobs import NO_RETRIES

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


class RunFailed(RiftCoachError):
    """A step failed, or a blocking check did. The run's log in the UI has the rest."""


def run_job(
    name: str,
    settings: Settings,
    database: Database,
    *,
    config: Mapping[str, Any] | None = None,
    resources: Mapping[str, object] | None = None,
    prepare: Callable[[dg.DagsterInstance], object] = lambda _: None,
    **options: Any,
) -> dg.ExecuteInProcessResult:
    """`options` are those of `execute_in_process`. A step's `RiftCoachError` comes out as it is."""
    given = {key: dg.ResourceDefinition.hardcoded_resource(value) for key, value in (resources or {}).items()}
    job = build_definitions({"settings": settings_from(lambda: settings), **given}, settings).resolve_job_def(
        name
    )
    with open_instance(settings, database) as instance:
        prepare(instance)
        try:
            return job.execute_in_process(
                {**(config or {}), **QUIET}, instance=instance, tags=NO_RETRIES, **options
            )
        except (dg.DagsterError, dg.DagsterExecutionInterruptedError) as error:
            failure = getattr(error, "user_exception", error)
    if isinstance(failure, RiftCoachError):
        raise failure
    if isinstance(failure, dg.DagsterExecutionInterruptedError):
        raise KeyboardInterrupt
    raise RunFailed(Text.same(str(failure).partition("\n")[0]))


def metadata_of(result: dg.ExecuteInProcessResult, asset: str) -> dict[str, Any]:
    [materialization] = result.asset_materializations_for_node(asset)
    return {name: entry.value for name, entry in materialization.metadata.items()}
