"""Which player is meant, without asking Riot."""

from resources.errors import NotKnown
from resources.home import Home
from riftcoach_assets.fetching.identity import resolve_player
from riftcoach_assets.players.store import Player, PlayerRef, known_player


def known_or_stored(home: Home, player: PlayerRef) -> Player:
    """One of the owner's players, or else anyone who has a stored game."""
    try:
        return known_player(home.database, home.settings.owner, player)
    except NotKnown:
        if isinstance(player, int):
            raise
    return resolve_player(home, player)
