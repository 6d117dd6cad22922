"""Running a job on the instance that the UI shows: in this process, or through the daemon's queue."""

import signal
from collections.abc import Mapping
from functools import cache
from typing import Any

import dagster as dg
from dagster._core.definitions.reconstruct import ReconstructableRepository
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import say
from riftcoach.definitions import build_definitions
from riftcoach_assets.runs.steps import NO_RETRIES

LOCATION = {"module_name": "riftcoach.definitions", "attribute": "definitions", "location_name": "riftcoach"}
QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


class RunFailed(RiftCoachError):
    """A step failed, or a blocking check did. The run's log in the UI has the rest."""


def run_job(
    home: Home, name: str, config: Mapping[str, Any] | None = None, **options: Any
) -> dg.ExecuteInProcessResult:
    """`options` are those of `execute_in_process`. A step's `RiftCoachError` comes out as it is."""
    job = build_definitions(home).resolve_job_def(name)
    on_sigterm = signal.getsignal(signal.SIGTERM)
    try:
        return job.execute_in_process(
            {**(config or {}), **QUIET}, instance=home.instance, tags=NO_RETRIES, **options
        )
    except dg.Failure as error:
        failure = error.__cause__ or error
    except (dg.DagsterError, dg.DagsterExecutionInterruptedError) as error:
        failure = getattr(error, "user_exception", error)
    finally:
        # Dagster leaves SIGTERM with SIGINT's handler, and a background job ignores SIGINT.
        if signal.getsignal(signal.SIGTERM) != on_sigterm:
            signal.signal(signal.SIGTERM, on_sigterm)
    if isinstance(failure, RiftCoachError):
        raise failure
    if isinstance(failure, dg.DagsterExecutionInterruptedError):
        raise KeyboardInterrupt
    raise RunFailed(say("run-failed", reason=str(failure).partition("\n")[0], job=name))


@cache
def _served_repository() -> ReconstructableRepository:
    return ReconstructableRepository.for_module(LOCATION["module_name"], LOCATION["attribute"])


def queue_job(
    home: Home, name: str, config: Mapping[str, Any] | None = None, tags: Mapping[str, str] | None = None
) -> str:
    """Queues a run as the UI would, which need not be up yet. Returns the run's id."""
    job = _served_repository().get_reconstructable_job(name)
    definition, location = job.get_definition(), RegisteredCodeLocationOrigin(LOCATION["location_name"])
    run = home.instance.create_run_for_job(
        definition,
        run_config=config,
        tags={**definition.run_tags, **(tags or {})},
        remote_job_origin=RemoteJobOrigin(RemoteRepositoryOrigin(location, "__repository__"), name),
        job_code_origin=job.get_python_origin(),
    )
    home.instance.report_dagster_event(dg.DagsterEvent.job_enqueue(run), run.run_id)
    return run.run_id
