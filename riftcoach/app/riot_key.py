"""Taking a Riot key from the user."""

from contextlib import suppress

from pydantic import SecretStr

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import say
from resources.riot import RiotClient, RiotId
from resources.riot.errors import Outage, UnknownPlayer
from resources.saved_key import save_key
from resources.settings import Settings
from riftcoach_assets.players.polls import retry_failed_polls

# Riot checks the key before it looks for the account.
ANY_ACCOUNT = RiotId("RiftCoach", "KEY")
LONGEST_KEY = 200


def use_riot_key(home: Home, typed: str) -> None:
    """A key that Riot refuses is not saved. One that cannot be checked, in an outage, is."""
    settings, text = home.settings, typed.strip().removeprefix("RIOT_API_KEY=").strip("\"'")
    if settings.offline:
        raise RiftCoachError(say("key-offline"))
    if settings.broker_url:
        raise RiftCoachError(say("key-not_shared"))
    if not 0 < len(text) <= LONGEST_KEY or not all("!" <= character <= "~" for character in text):
        raise RiftCoachError(say("key-malformed"))
    key = SecretStr(text)
    with_key = settings.model_copy(update={"riot_api_key": key})
    with RiotClient(with_key, home.database) as riot, suppress(UnknownPlayer, Outage):
        riot.account(ANY_ACCOUNT)
    save_key(settings.home, key, Settings.load(home=settings.home).configured_riot_key)
    home.settings = with_key
    retry_failed_polls(home.database)
