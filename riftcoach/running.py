"""Running a job in this process, on the instance that the UI shows."""

import signal
from collections.abc import Mapping
from typing import Any

import dagster as dg

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import say
from riftcoach.definitions import build_definitions
from riftcoach_assets.runs.steps import NO_RETRIES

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
