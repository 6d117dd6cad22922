"""Starting to track players."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message
from resources.riot import KeyMissing, KeyRejected
from riftcoach_assets.fetching.identity import NotStored, resolve_player
from riftcoach_assets.players.store import Player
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
            player, listed = _resolve(home, row.text, row.platform or platform)
        except KeyRejected:
            raise
        except RiftCoachError as error:
            skipped.append((row, error.message))
            continue
        chosen = row.relation or asked or player.relation or "coached"
        start_tracking(home.database, player, chosen, listed)
        players[player.id] = player.model_copy(update={"relation": chosen})
    add_partitions(home.instance, players.values())
    refresh_pages(home)
    return Added(list(players.values()), skipped)


def _resolve(home: Home, text: str, platform: str | None) -> tuple[Player, list[str] | None]:
    """The player and their past games, if those can be listed. With no key, stored games are searched."""
    settings = home.settings
    offline = settings.offline or settings.riot_api_key is None
    try:
        player = resolve_player(home, text, platform=platform, offline=offline)
    except NotStored:
        if offline and not settings.offline:
            raise KeyMissing from None
        raise
    if offline or player.relation or not player.platform:
        return player, stored_ids(home.lake, player) if settings.offline else None
    with home.riot() as riot:
        return player, riot.match_ids(player.puuids[0], player.platform, 1)
