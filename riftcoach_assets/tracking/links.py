"""Starting to track players."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from resources.database import Database
from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.riot import RiotClient
from resources.riot.errors import KeyMissing, KeyRejected
from resources.settings import Settings
from resources.text import Text
from riftcoach_assets.ingest.identity import NotStored, resolve_player
from riftcoach_assets.memory.players import Player, Relation
from riftcoach_assets.runs.review import Progress
from riftcoach_assets.tracking.owed import link
from riftcoach_assets.tracking.polling import stored_ids
from riftcoach_assets.tracking.roster_file import Entry


@dataclass
class Added:
    players: dict[int, Player] = field(default_factory=dict)
    skipped: list[tuple[Entry, Text]] = field(default_factory=list)


def track(
    entries: Sequence[Entry],
    platform: str | None,
    relation: Relation | None,
    settings: Settings,
    database: Database,
    progress: Progress,
) -> Added:
    """A bad row is skipped and the rest go in. With no key, players are looked for among stored games."""
    added = Added()
    for entry in entries:
        try:
            if entry.fault:
                raise RiftCoachError(entry.fault)
            player, listed = _resolve(entry.text, entry.platform or platform, settings, database, progress)
        except KeyRejected:
            raise
        except RiftCoachError as error:
            added.skipped.append((entry, error.message))
            continue
        chosen = entry.relation or relation or player.relation or "coached"
        link(database, player, chosen, listed)
        added.players[player.id] = player.model_copy(update={"relation": chosen})
    return added


def _resolve(
    text: str, platform: str | None, settings: Settings, database: Database, progress: Progress
) -> tuple[Player, list[str] | None]:
    lake, offline = Lake.open(settings), settings.offline or settings.riot_api_key is None
    try:
        player = resolve_player(
            text,
            platform=platform,
            offline=offline,
            settings=settings,
            database=database,
            lake=lake,
            progress=progress,
        )
    except NotStored:
        if offline and not settings.offline:
            raise KeyMissing from None
        raise
    if offline or player.relation or not player.platform:
        return player, stored_ids(lake, player) if settings.offline else None
    with RiotClient(settings, database, progress) as riot:
        return player, riot.match_ids(player.puuids[0], player.platform, 1)
