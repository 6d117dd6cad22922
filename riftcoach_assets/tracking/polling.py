"""Looking for new games: one list request a player, in turns, within a share of the quota."""

import time
from collections import Counter

from resources.database import Database
from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.messages import Message, say
from resources.riot import ForeignPuuid, RiotClient, is_mainland
from resources.riot.client import PAGE
from resources.riot.errors import KeyRejected
from riftcoach_assets.fetching.history import StoredHistory
from riftcoach_assets.fetching.identity import Accounts
from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.players.polls import PollError, poll_errors, record_stall
from riftcoach_assets.players.store import PLAYERS, Player, players_of, save_player
from riftcoach_assets.tracking.backlog import listed_as_older
from riftcoach_assets.tracking.pending_reviews import due_for_a_poll, record_poll

# Dagster gives a sensor 60 s, and the last request may take its whole timeout.
TURN_SECONDS = 10


def stored_ids(lake: Lake, player: Player) -> list[str]:
    return StoredHistory(lake, player.puuids).newest(PAGE)


def poll(home: Home, *, key_is_refused: bool = False) -> None:
    """Raises only for the key. A player's own failure is recorded, and they go to the back of the line."""
    settings, database = home.settings, home.database
    due = due_for_a_poll(database, settings.poll_seconds)
    deadline = time.monotonic() + TURN_SECONDS
    # These players' new games come by import alone, and need no key.
    unlisted = [player for player in due if settings.offline or is_mainland(player.platform)]
    for player in (player for player in unlisted if time.monotonic() < deadline):
        record_poll(database, player, stored_ids(home.lake, player), old=listed_as_older(database, player))
    if settings.offline or tracks_only_the_mainland(database):
        return
    if key_is_refused:
        raise KeyRejected
    in_time = (player for player in due if player not in unlisted and time.monotonic() < deadline)
    with home.riot() as riot:
        used_up: set[str] = set()
        for player in (player for player in in_time if player.platform not in used_up):
            if player.platform and not riot.can_list_within(settings.poll_share, player.platform):
                used_up.add(player.platform)
                continue
            try:
                record_poll(database, player, _listed(home, riot, player))
            except KeyRejected:
                raise
            except RiftCoachError as error:
                record_poll(
                    database, player, [], PollError(error.message.of(settings.lang), error.message.key)
                )


def tracks_only_the_mainland(database: Database) -> bool:
    """No key is needed then, so a missing one is no fault."""
    tracked = _tracked(database)
    return bool(tracked) and all(is_mainland(player.platform) for player in tracked)


def record_key_fault(database: Database, error: PollError) -> None:
    record_stall(database, error, [p.id for p in _tracked(database) if is_mainland(p.platform)])


def _tracked(database: Database) -> list[Player]:
    return players_of(database, None, PLAYERS.c.relation.is_not(None))


def _listed(home: Home, riot: RiotClient, player: Player) -> list[str]:
    def listed(player: Player) -> list[str]:
        platform = player.platform or riot.platform(player.puuids[0])
        if not player.platform:
            save_player(
                home.database, player.owner, name=player.name, platform=platform, puuids=player.puuids
            )
        return riot.match_ids(player.puuids[0], platform, 1, attempts=1)

    try:
        return listed(player)
    except ForeignPuuid:
        return listed(Accounts(riot, player.owner, home).refreshed(player))


def polling_trouble(database: Database) -> Message | None:
    """How many players' last poll failed, and the commonest reason. Dagster keeps it, so it has no name."""
    errors = poll_errors(database)
    players = players_of(database, None, PLAYERS.c.id.in_(errors)) if errors else []
    reasons = Counter(anonymised(errors[player.id].text, player) for player in players)
    return say("sensor-stalled", count=len(players), reason=reasons.most_common()[0][0]) if players else None
