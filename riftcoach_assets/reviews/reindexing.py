"""Making the index of reviews from their folders, which are the truth."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from resources.artifacts import Artifacts
from resources.database import Database
from resources.errors import RiftCoachError
from resources.home import Home
from resources.riot import platform_of
from riftcoach_assets.analysis.analysis import ReviewedGames
from riftcoach_assets.fetching.selection import Selection
from riftcoach_assets.players.store import Player, player_by_name, player_by_puuid, save_player
from riftcoach_assets.reviews.index import (
    REPLY_CACHES,
    ReviewEntry,
    began_at,
    drop_reviews,
    list_reviews,
    owner_files,
    review_folders,
    save_review,
    unindexed_reviews,
)
from riftcoach_assets.reviews.roster_page import refresh_pages
from riftcoach_assets.reviews.stored import StoredReview, manifest_of


@dataclass(frozen=True)
class Differences:
    """Between the index and the folders, as review ids."""

    unindexed: list[str]
    unreadable: list[str]
    """Rows that have lost what a list shows of them."""
    gone: list[str]
    """Rows whose folders are gone."""


def differences(home: Home) -> Differences:
    database, artifacts, owner = home.database, home.artifacts, home.settings.owner
    entries = list_reviews(database, owner)
    folders = review_folders(artifacts, owner)
    return Differences(
        unindexed=unindexed_reviews(database, artifacts, owner),
        unreadable=[
            entry.id
            for entry in entries
            if entry.id in folders and entry.status != "rejected" and not (entry.headline and entry.lang)
        ],
        gone=[entry.id for entry in entries if entry.id not in folders],
    )


def reindex(home: Home) -> int:
    """Returns how many rows it dropped. Nothing else drops one, since a lake may only be out of reach."""
    found = differences(home)
    drop_reviews(home.database, found.gone)
    index_reviews(home, [*found.unindexed, *found.unreadable])
    refresh_pages(home)
    return len(found.gone)


def index_reviews(home: Home, review_ids: Sequence[str]) -> None:
    """Indexes the folders that can be read. An unfinished review gets a row too, so `forget` finds it."""
    database, artifacts, owner = home.database, home.artifacts, home.settings.owner
    # The newest first, since it has the name that its player goes by now.
    read = (_entry_of(database, artifacts, owner, id) for id in sorted(review_ids, reverse=True))
    entries = [entry for entry in read if entry]
    if entries:
        # A cache is kept under its player's number, and a new database numbers the players anew.
        artifacts.under(REPLY_CACHES).delete_all()
        for entry in entries:
            save_review(database, entry)
        refresh_pages(home, match_ids={entry.match_id for entry in entries if entry.match_id})


def _entry_of(database: Database, artifacts: Artifacts, owner: str, review_id: str) -> ReviewEntry | None:
    files = owner_files(artifacts, owner).under(review_id)
    try:
        manifest, games = manifest_of(files), _games_in(files)
        began = began_at(review_id)
    except RiftCoachError, ValueError:
        return None
    player = _player_of(database, owner, games)
    entry = ReviewEntry(
        id=review_id,
        owner=owner,
        player_id=player.id,
        player_name=player.name,
        run_id="",
        created_at=began,
        match_id=games.match_ids[0] if games.single_game else None,
        **manifest.model_dump(include={"parent_id", "status", "writer"}) if manifest else {},
    )
    stored = StoredReview(entry, artifacts)
    # A damaged review is listed all the same, and `doctor` names the file.
    with suppress(RiftCoachError, ValidationError):
        entry.lang = stored.dossier.lang
        entry.headline = stored.headline
    return entry


def _games_in(files: Artifacts) -> ReviewedGames:
    """Either of a review's first two files says whose it is."""
    with suppress(ValidationError):
        return ReviewedGames.model_validate_json(files.read_if_possible("metric_tables.json") or b"")
    selection = Selection.model_validate_json(files.read("match_timelines.json") or b"")
    return ReviewedGames(
        player_name=selection.player.name,
        puuids=selection.player.puuids,
        match_ids=selection.match_ids,
        single_game=selection.queue_reason == "match",
    )


def _player_of(database: Database, owner: str, games: ReviewedGames) -> Player:
    known = (player_by_puuid(database, owner, puuid) for puuid in games.puuids)
    return next(filter(None, known), None) or save_player(
        database,
        owner,
        name=games.player_name,
        platform=platform_of(games.match_ids[0]),
        puuids=games.puuids,
        holds_name=player_by_name(database, owner, games.player_name) is None,
    )
