"""Starting to track players."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message
from resources.riot import KeyMissing, KeyRejected, is_mainland
from riftcoach_assets.fetching.identity import NotStored, resolve_player
from riftcoach_assets.players.store import Player, Relation
from riftcoach_assets.reviews.roster_page import refresh_pages
from riftcoach_assets.runs.steps import add_partitions
from riftcoach_assets.tracking.pending_reviews import start_tracking
from riftcoach_assets.tracking.polling import stored_ids
from riftcoach_assets.tracking.roster_file import RosterRow, parse_relation


@dataclass
class Added:
    players: list[Player] = field(default_factory=list)
    skipped: list[tuple[RosterRow, Message]] = field(default_factory=list)


def track(
    home: Home, rows: Sequence[RosterRow], platform: str | None = None, relation: str | None = None
) -> Added:
    """A bad row is skipped and the rest go in. With no relation, a tracked player keeps the one they have."""
    asked = parse_relation(relation) if relation else None
    players, skipped = {}, []
    for row in rows:
        try:
            if row.fault:
                raise RiftCoachError(row.fault)
            player = track_one(home, row.text, row.platform or platform, row.relation or asked)
            players[player.id] = player
        except KeyRejected:
            raise
        except RiftCoachError as error:
            skipped.append((row, error.message))
    refresh_pages(home)
    return Added(list(players.values()), skipped)


def track_one(home: Home, text: str, platform: str | None, relation: Relation | None) -> Player:
    player, listed = _resolve(home, text, platform)
    chosen = relation or player.relation or "coached"
    start_tracking(home.database, player, chosen, listed)
    add_partitions(home.instance, [player])
    return player.model_copy(update={"relation": chosen})


def find_player(home: Home, text: str, platform: str | None, *, offline: bool = False) -> Player:
    """With no key, stored games are searched."""
    try:
        return resolve_player(home, text, platform=platform, offline=offline or not home.settings.can_fetch)
    except NotStored:
        if "#" in text and not (offline or home.settings.offline or home.settings.riot_api_key):
            raise KeyMissing from None
        raise


def _resolve(home: Home, text: str, platform: str | None) -> tuple[Player, list[str] | None]:
    """The player and their past games, if those can be listed."""
    settings, player = home.settings, find_player(home, text, platform)
    if settings.offline or is_mainland(player.platform):
        return player, stored_ids(home.lake, player)
    if not settings.can_fetch or player.relation or not player.platform:
        return player, None
    with home.riot() as riot:
        return player, riot.match_ids(player.puuids[0], player.platform, 1)
