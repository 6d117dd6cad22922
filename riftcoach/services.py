"""The Dagster resources: each is opened when a run needs it, from the settings of that moment."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime

import dagster as dg

from resources.artifacts import Artifacts
from resources.database import Database, open_database
from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.settings import Settings
from resources.text import Phrasebook
from riftcoach_assets.memory.players import Player, is_being_forgotten, player_by_key
from riftcoach_assets.memory.records import chosen_by
from riftcoach_assets.memory.reviews import (
    ID_TIME,
    ReviewEntry,
    newest_recent_form,
    reply_cache,
    review_by_id,
    review_of_run,
    start_review,
)
from riftcoach_assets.runs.heartbeat import beating
from riftcoach_assets.runs.jobs import ONCE_TAG, PARTITION_TAG
from riftcoach_assets.runs.outputs import FileOutputs, inherit
from riftcoach_assets.runs.review import Progress, Review, ReviewRequest, read_request

say = Phrasebook(__file__)

REVIEW_TAG = "riftcoach/review_id"
# The review assets that keep an output, from first to last.
CHAIN = [
    dg.AssetKey(name)
    for name in (
        "match_timelines",
        "metric_tables",
        "player_facts",
        "evidence",
        "coach_draft",
        "evaluation_scores",
        "final_report",
        "published_report",
    )
]
REQUEST_SCHEMA = {
    "count": dg.Field(int, default_value=20, description="How many of the newest games."),
    "queue": dg.Field(str, is_required=False, description="A queue's number or name."),
    "match": dg.Field(str, is_required=False, description="A match id, for a single-game review."),
    "focus": dg.Field(str, is_required=False, description="laning, survival, economy, vision or objectives."),
    "lang": dg.Field(str, is_required=False, description="zh or en."),
    "offline": dg.Field(bool, default_value=False, description="Use stored games only."),
    "fallback": dg.Field(bool, default_value=True, description="Publish the template if the model fails."),
    "parent": dg.Field(
        str,
        is_required=False,
        description="The review that a partial run goes on from. Default: the newest of recent form.",
    ),
}


def settings_from(load: Callable[[], Settings]) -> dg.ResourceDefinition:
    @dg.resource
    def settings(context: dg.InitResourceContext) -> Iterator[Settings]:
        """Every run needs the settings, so this is also where it shows that it is alive."""
        loaded = load()
        with ExitStack() as stack:
            if context.run:
                opened, key = stack.enter_context(open_database(loaded)), context.run.tags.get(PARTITION_TAG)
                stack.enter_context(
                    beating(opened, context.run.run_id, lambda: is_being_forgotten(opened, key))
                )
            yield loaded

    return settings


@dg.resource(required_resource_keys={"settings"})
def database(context: dg.InitResourceContext) -> Iterator[Database]:
    with open_database(context.resources.settings) as opened:
        yield opened


@dg.resource(required_resource_keys={"settings"})
def lake(context: dg.InitResourceContext) -> Lake:
    return Lake.open(context.resources.settings)


@dg.resource(required_resource_keys={"settings"})
def artifacts(context: dg.InitResourceContext) -> Artifacts:
    return Artifacts.open(context.resources.settings)


@dg.resource
def progress() -> Progress:
    return lambda text: dg.get_dagster_logger().info(text.en)


@dg.resource(config_schema=REQUEST_SCHEMA, required_resource_keys={"settings", "database", "artifacts"})
def review(context: dg.InitResourceContext) -> Review:
    """What to review. Each run makes one review, with an id and a folder of its own."""
    run, instance, opened = context.run, context.instance, context.resources
    assert run is not None
    assert instance is not None
    request = read_request(context.resource_config)
    request.offline |= opened.settings.offline
    player = player_by_key(opened.database, run.tags[PARTITION_TAG])
    preferred = chosen_by(opened.database, player)
    request.focus = request.focus or preferred.get("focus")
    skipped = _skipped(run)
    parent = _parent(opened.database, player, request, run) if skipped else None
    entry = review_of_run(opened.database, player.owner, run.run_id) or _new_entry(
        run, player, request, parent
    )
    start_review(opened.database, entry)
    instance.add_run_tags(run.run_id, {REVIEW_TAG: entry.id})
    started = Review(
        id=entry.id,
        owner=player.owner,
        player_key=player.key,
        request=request,
        lang=request.lang or (parent and parent.lang) or preferred.get("language") or opened.settings.lang,
        files=entry.files(opened.artifacts),
        parent_files=parent.files(opened.artifacts) if parent else None,
        cache=reply_cache(opened.artifacts, player.id),
    )
    inherit(started, skipped)
    return started


@dg.io_manager(required_resource_keys={"review"})
def review_outputs(context: dg.InitResourceContext) -> FileOutputs:
    """Keyed by review id. By partition alone, two reviews of one player would read each other's files."""
    files = context.resources.review.files
    return FileOutputs(files, files.create)


def _skipped(run: dg.DagsterRun) -> list[dg.AssetKey]:
    """The links of the chain above the first one that this run computes."""
    if run.step_keys_to_execute:
        computed = {dg.AssetKey(step) for step in run.step_keys_to_execute}
    else:
        computed = set(run.asset_selection or CHAIN)
    first = next((place for place, asset in enumerate(CHAIN) if asset in computed), len(CHAIN))
    return CHAIN[:first]


def _parent(database: Database, player: Player, request: ReviewRequest, run: dg.DagsterRun) -> ReviewEntry:
    parent: ReviewEntry | None
    if request.parent:
        parent = review_by_id(database, player.owner, request.parent)
    elif run.parent_run_id:
        parent = review_of_run(database, player.owner, run.parent_run_id)
    else:
        parent = newest_recent_form(database, player.owner, player.id)
    if parent is None or parent.player_id != player.id:
        raise RiftCoachError(say("no_parent", player=player.name))
    return parent


def _new_entry(
    run: dg.DagsterRun, player: Player, request: ReviewRequest, parent: ReviewEntry | None
) -> ReviewEntry:
    now = datetime.now(UTC)
    return ReviewEntry(
        id=f"{now:{ID_TIME}}-{run.run_id[:8]}",
        owner=player.owner,
        player_id=player.id,
        player_name=player.name,
        run_id=run.run_id,
        created_at=now,
        match_id=parent.match_id if parent else request.match,
        parent_id=parent.id if parent else None,
        # Re-executing a finished run in the UI copies its tags, and asks for a new review.
        once=None if run.parent_run_id else run.tags.get(ONCE_TAG),
    )


RESOURCES = {
    "settings": settings_from(Settings.load),
    "database": database,
    "lake": lake,
    "artifacts": artifacts,
    "progress": progress,
    "review": review,
    "review_outputs": review_outputs,
}
