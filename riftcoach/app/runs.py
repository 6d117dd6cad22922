"""How far a queued run is. Dagster's runs are the only record of that."""

import time
from math import ceil
from typing import Any, Literal

import dagster as dg

from resources.errors import Conflict
from resources.frozen import Frozen
from resources.messages import say
from riftcoach_assets.gate.outcome import Status
from riftcoach_assets.reviews.review import IDEMPOTENCY_TAG
from riftcoach_assets.runs.notices import Notice

Run, Event = dg.DagsterRunStatus, dg.DagsterEventType
RunStatus = Literal["queued", "running", "failed", "cancelled"]
STATUSES: dict[dg.DagsterRunStatus, RunStatus] = {
    Run.NOT_STARTED: "queued",
    Run.QUEUED: "queued",
    Run.FAILURE: "failed",
    Run.CANCELED: "cancelled",
}
UNDER_WAY = [Run.QUEUED, Run.STARTING, Run.STARTED]


class RunProgress(Frozen):
    id: str
    status: RunStatus | Status
    step: str | None = None
    """The asset that is being made."""
    games_fetched: int = 0
    games_to_fetch: int = 0
    quota_wait_seconds: int = 0
    error: Notice | None = None


def newest_run(instance: dg.DagsterInstance, id: str) -> dg.DagsterRun | None:
    """A run that crashed is retried with the same tags."""
    return next(iter(instance.get_runs(dg.RunsFilter(tags={IDEMPOTENCY_TAG: id}), limit=1)), None)


def progress_of(instance: dg.DagsterInstance, run: dg.DagsterRun) -> dict[str, Any]:
    """The fields of a `RunProgress`."""
    is_retried = run.tags.get("dagster/will_retry") == "true"
    status = "queued" if is_retried else STATUSES.get(run.status, "running")
    so_far: dict[str, Any] = {"id": run.tags[IDEMPOTENCY_TAG], "status": status}
    so_far["error"] = Notice.of(say("queue-crashed")) if status == "failed" else None
    for logged in instance.all_logs(
        run.run_id, of_type={Event.STEP_START, Event.ENGINE_EVENT, Event.STEP_FAILURE}
    ):
        event = logged.get_dagster_event()
        if event.is_step_start:
            so_far["step"] = event.step_key
        elif not (notice := Notice.in_event(event)):
            continue
        elif event.is_step_failure:
            so_far["error"] = notice
        elif notice.code == "fetch-fetching":
            so_far |= {"games_fetched": notice.figures["done"], "games_to_fetch": notice.figures["total"]}
        elif notice.code == "riot-waiting" and status == "running":
            so_far["quota_wait_seconds"] = max(
                ceil(logged.timestamp + notice.figures["seconds"] - time.time()), 0
            )
    return so_far


def cancel_run(instance: dg.DagsterInstance, progress: RunProgress) -> None:
    """A running one stops within a few seconds. The games that it fetched are kept."""
    if progress.status not in ("queued", "running", "cancelled"):
        raise Conflict(say("queue-ended"))
    if (run := newest_run(instance, progress.id)) and run.status in UNDER_WAY:
        instance.run_coordinator.cancel_run(run.run_id)
