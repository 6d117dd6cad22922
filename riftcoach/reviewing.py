"""Running a review from a command."""

from uuid import uuid4

from resources.database import Database
from resources.errors import RiftCoachError
from resources.settings import Settings
from resources.text import Phrasebook
from riftcoach.running import RunFailed, run_job
from riftcoach_assets.memory.players import PLAYERS, Player, players_of
from riftcoach_assets.memory.reviews import ReviewEntry, review_of_run
from riftcoach_assets.privacy.forgetting import forget_late_run
from riftcoach_assets.runs.graph import add_partitions
from riftcoach_assets.runs.jobs import GAME_REVIEW, RECENT_REVIEW, run_config
from riftcoach_assets.runs.review import Progress, ReviewRequest

say = Phrasebook(__file__)


def run_review(
    player: Player, request: ReviewRequest, settings: Settings, database: Database, progress: Progress
) -> ReviewEntry:
    """The review as it ended, which may be `rejected`."""
    run_id, failure = str(uuid4()), None
    try:
        run_job(
            (GAME_REVIEW if request.match else RECENT_REVIEW).name,
            settings,
            database,
            config=run_config(request),
            resources={"progress": progress},
            prepare=lambda instance: add_partitions(instance, [player.key]),
            partition_key=player.key,
            run_id=run_id,
        )
    except RunFailed as error:
        failure = error
    finally:
        if not players_of(database, player.owner, PLAYERS.c.id == player.id):
            forget_late_run(settings, database, player)
            raise RiftCoachError(say("forgotten"))
    entry = review_of_run(database, player.owner, run_id)
    if entry is None or entry.status is None:
        raise RiftCoachError(say("failed", run_id=run_id, reason=failure))
    return entry
