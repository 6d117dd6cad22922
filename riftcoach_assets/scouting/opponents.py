"""Finding opponents and fetching their games. Nothing about them goes into the database."""

from collections.abc import Sequence
from itertools import groupby

from resources.errors import RiftCoachError
from resources.frozen import Frozen
from resources.home import Home
from resources.messages import Message, say
from resources.riot import RiotClient, RiotId, clean_id, parse_platform
from resources.riot.client import PAGE
from resources.riot.errors import PlatformUnknown, UnknownPlayer
from resources.riot.ids import loosely
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.identity import namesakes, plays_on_the_mainland
from riftcoach_assets.lake.building import build_matches, rebuild_outdated
from riftcoach_assets.lake.reading import find_puuids
from riftcoach_assets.matches.replies import BOT_PUUID

MOST_OPPONENTS = 10
# Solo/Duo, Flex, Draft and Clash: where a champion is chosen as it would be against you.
DRAFTED_QUEUES = (420, 440, 400, 700)


class Wanted(Frozen):
    name: str
    platform: str | None = None


class Lobby(Frozen):
    """It is kept beside the report, so that no name is in a run's config."""

    players: list[Wanted]


class Found(Frozen):
    name: str
    puuids: list[str] = []
    platform: str | None = None
    listed: list[str] = []
    fault: Message | None = None


def checked_lobby(players: Sequence[Wanted]) -> Lobby:
    distinct = {loosely(clean_id(each.name)): each for each in reversed(players)}
    if not 0 < len(distinct) <= MOST_OPPONENTS:
        raise RiftCoachError(say("scouting-how_many", most=MOST_OPPONENTS, count=len(distinct)))
    return Lobby(
        players=[
            Wanted(
                name="#".join(part.strip() for part in clean_id(each.name).split("#")),
                platform=each.platform and parse_platform(each.platform),
            )
            for each in sorted(distinct.values(), key=players.index)
        ]
    )


def find_opponents(home: Home, lobby: Lobby, count: int, *, offline: bool) -> list[Found]:
    """Games stored under another key have other PUUIDs, so stored games are found by name as well."""
    rebuild_outdated(home)
    asked = [
        each
        for each in lobby.players
        if not offline and (each.platform or not plays_on_the_mainland(home, each.name))
    ]
    fetched = dict(zip(asked, _fetched(home, asked, count), strict=True)) if asked else {}
    found = [fetched.get(each) or Found(name=each.name) for each in lobby.players]
    return [
        each if each.fault else each.model_copy(update={"puuids": [*each.puuids, *_stored(home, each.name)]})
        for each in found
    ]


def _stored(home: Home, name: str) -> list[str]:
    """A name with no tag is a PUUID or an old summoner name, and must be one account's."""
    if "#" in name:
        return namesakes(home.lake, name)
    puuids = [puuid for puuid in find_puuids(home.lake, name) if puuid != BOT_PUUID]
    return puuids if len(puuids) == 1 else []


def _fetched(home: Home, asked: Sequence[Wanted], count: int) -> list[Found]:
    with home.riot() as riot:
        found = []
        for done, wanted in enumerate(asked):
            home.progress(say("scouting-looking_up", done=done, total=len(asked)))
            found.append(_looked_up(riot, wanted, count))
        reachable = sorted((each for each in found if each.listed), key=lambda each: str(each.platform))
        for platform, together in groupby(reachable, lambda each: str(each.platform)):
            players = list(together)
            match_ids = list(dict.fromkeys(match_id for each in players for match_id in each.listed))
            Downloads(riot, players[0].puuids[0], platform, home).fetch(match_ids, timelines=True)
            build_matches(home.lake, match_ids)
    return found


def _looked_up(riot: RiotClient, wanted: Wanted, count: int) -> Found:
    if wanted.name.count("#") != 1 or not all(part.strip() for part in wanted.name.split("#")):
        return Found(name=wanted.name, fault=say("scouting-no_tag"))
    try:
        account = riot.account(RiotId.parse(wanted.name), wanted.platform)
        platform = wanted.platform or riot.platform(account.puuid)
    except UnknownPlayer:
        return Found(name=wanted.name, fault=say("scouting-unknown"))
    except PlatformUnknown:
        return Found(name=wanted.name, fault=say("scouting-no_platform"))
    listed = riot.match_ids(account.puuid, platform, PAGE)
    if len(listed) > count:
        # Four lists cost less than the ARAM games that they leave out.
        drafted = {
            id
            for queue in DRAFTED_QUEUES
            for id in riot.match_ids(account.puuid, platform, PAGE, queue_id=queue)
        }
        listed = [match_id for match_id in listed if match_id in drafted] or listed
    name = account.riot_id or wanted.name
    return Found(name=name, puuids=[account.puuid], platform=platform, listed=listed[:count])
