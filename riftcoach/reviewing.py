"""Running the review job in this process, on the instance that the UI shows."""

from uuid import uuid4

import dagster as dg

from resources.database import Database
from resources.errors import RiftCoachError
from resources.instance import open_instance
from resources.settings import Settings
from resources.text import Phrasebook
from riftcoach.definitions import build_definitions
from riftcoach_assets.memory.players import Player
from riftcoach_assets.memory.reviews import ReviewEntry, review_of_run
from riftcoach_assets.runs.graph import PLAYER_PARTITIONS
from riftcoach_assets.runs.jobs import GAME_REVIEW, RECENT_REVIEW, run_config
from riftcoach_assets.runs.review import Progress, ReviewRequest

say = Phrasebook(__file__)

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def run_review(
    player: Player, request: ReviewRequest, settings: Settings, database: Database, progress: Progress
) -> ReviewEntry:
    """The review as it ended, which may be `rejected`."""
    given = {"settings": settings, "database": database, "progress": progress}
    definitions = build_definitions(
        {name: dg.ResourceDefinition.hardcoded_resource(value) for name, value in given.items()}
    )
    job = definitions.resolve_job_def((GAME_REVIEW if request.match else RECENT_REVIEW).name)
    run_id = str(uuid4())
    with open_instance(settings, database) as instance:
        instance.add_dynamic_partitions(str(PLAYER_PARTITIONS.name), [player.key])
        try:
            job.execute_in_process(
                run_config(request) | QUIET, instance=instance, partition_key=player.key, run_id=run_id
            )
        except dg.DagsterError as error:
            failure = getattr(error, "user_exception", error)
        else:
            failure = None
    entry = review_of_run(database, player.owner, run_id)
    if isinstance(failure, RiftCoachError):
        raise failure
    if isinstance(failure, dg.DagsterExecutionInterruptedError):
        raise KeyboardInterrupt
    if entry is None or entry.status is None:
        raise RiftCoachError(say("failed", run_id=run_id, reason=str(failure).partition("\n")[0]))
    return entry
