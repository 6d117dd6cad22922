"""`riftcoach reviews`."""

from typing import Annotated

import typer

from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, emit, note, opened

say = Phrasebook(__file__)


def reviews(
    player: Annotated[str | None, typer.Argument(help="Default: every player.")] = None,
    reindex: Annotated[
        bool, typer.Option("--reindex", help="First make the list agree with the reviews' folders.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List past reviews, newest first."""
    from resources.artifacts import Artifacts
    from resources.lake import Lake
    from riftcoach_assets.ingest.identity import resolve_player
    from riftcoach_assets.memory.reviews import list_reviews
    from riftcoach_assets.reports.stored import StoredReview

    with opened() as (settings, database):
        if reindex:
            from riftcoach_assets.reports import indexing

            note(say("reindexed", gone=indexing.reindex(settings, database)).of(settings.lang))
        whose = None
        if player:
            lake = Lake.open(settings)
            whose = resolve_player(
                player, platform=None, offline=True, settings=settings, database=database, lake=lake
            ).id
        entries = list_reviews(database, settings.owner, whose)
    artifacts = Artifacts.open(settings)
    listed = [StoredReview(entry, artifacts).listing for entry in entries]
    columns = ("review_id", "status", "player", "match_id", "report_html")
    lines = ["  ".join(row[column] for column in columns if row[column]) for row in listed]
    emit(as_json, listed, "\n".join(lines) or say("none").of(settings.lang))
