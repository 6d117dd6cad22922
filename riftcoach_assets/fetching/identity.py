"""Finds the player that the user named, across renames and changes of API key."""

from collections.abc import Sequence
from datetime import timedelta

import polars as pl

from resources.database import Database
from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.messages import say
from resources.riot import (
    ForeignPuuid,
    RiotClient,
    RiotId,
    clean_id,
    is_mainland,
    parse_platform,
    platform_of,
)
from resources.riot.ids import UNENCRYPTED
from riftcoach_assets.lake.archive import stored_matches
from riftcoach_assets.lake.reading import find_puuids, folded, games_of
from riftcoach_assets.matches.replies import BOT_PUUID
from riftcoach_assets.matches.scoreboard import riot_id_of
from riftcoach_assets.players.store import Player, player_by_name, player_by_puuid, save_player, with_puuids

# Riot does not say whether its time filter looks at a game's start or its end.
LONGEST_GAME = timedelta(hours=2)
PLACEHOLDER_LENGTH = 8
CANDIDATES_SHOWN = 3


class NotStored(RiftCoachError):
    """No stored game has this player."""


class AmbiguousPlayer(RiftCoachError):
    """Several accounts have played under this name."""


def resolve_player(home: Home, text: str, *, platform: str | None = None, offline: bool = True) -> Player:
    """`text` is a Riot ID or, for a player with stored games, a PUUID or an old summoner name."""
    platform = parse_platform(platform) if platform and not (offline and is_mainland(platform)) else None
    text = clean_id(text)
    riot_id = RiotId.parse(text) if "#" in text else None
    name = str(riot_id or text)
    if offline or (platform is None and plays_on_the_mainland(home, name)):
        return _stored_player(home, name)
    with home.riot() as riot:
        accounts = Accounts(riot, home.settings.owner, home)
        if riot_id:
            return accounts.named(riot_id, platform)
        return accounts.refreshed(_stored_player(home, text), platform)


def plays_on_the_mainland(home: Home, text: str) -> bool:
    """Riot does not know such a player, and may know a stranger by their name."""
    if known := player_by_name(home.database, home.settings.owner, text):
        return is_mainland(known.platform)
    return _is_last_on_the_mainland(games_of(home.lake, find_puuids(home.lake, text), ["match_id"]))


def _is_last_on_the_mainland(games: pl.DataFrame) -> bool:
    return not games.is_empty() and is_mainland(platform_of(games["match_id"][0]))


def name_in(games: pl.DataFrame) -> str:
    """The name in one player's rows, or else the start of their PUUID."""
    names = [*games["riot_id"].drop_nulls(), *games["summoner_name"].drop_nulls()]
    return str(next(filter(None, names), games["puuid"][0][:PLACEHOLDER_LENGTH]))


def _stored_player(home: Home, text: str) -> Player:
    owner, database, lake = home.settings.owner, home.database, home.lake
    is_riot_id = "#" in text
    known = player_by_name(database, owner, text) if is_riot_id else player_by_puuid(database, owner, text)
    if known:
        return known
    puuids = namesakes(lake, text)[:1] or [puuid for puuid in find_puuids(lake, text) if puuid != BOT_PUUID]
    if not puuids:
        raise NotStored(say("players-not_stored" if is_riot_id else "players-not_a_player", text=text))
    players = [player_by_puuid(database, owner, puuid) for puuid in puuids]
    if len(puuids) > 1 and (players[0] is None or any(player != players[0] for player in players)):
        raise AmbiguousPlayer(
            say("players-ambiguous", text=text, puuids=", ".join(puuids[:CANDIDATES_SHOWN]))
        )
    if players[0]:
        return players[0]
    games = games_of(lake, puuids)
    name = name_in(games)
    return save_player(
        database,
        owner,
        name=name,
        platform=platform_of(games["match_id"][0]),
        puuids=puuids,
        # An old game must not take the name from whoever has it now.
        holds_name=player_by_name(database, owner, name) is None,
    )


class Accounts:
    """Brings an owner's players up to date with Riot's accounts."""

    def __init__(self, riot: RiotClient, owner: str, home: Home) -> None:
        self._riot, self._owner, self._database, self._lake = riot, owner, home.database, home.lake

    def named(self, riot_id: RiotId, platform: str | None) -> Player:
        account = self._riot.account(riot_id, platform)
        name, puuids = account.riot_id or str(riot_id), [account.puuid]
        known = player_by_puuid(self._database, self._owner, account.puuid)
        platform = platform or (known.platform if known else None) or self._riot.platform(account.puuid)
        if known is None:
            puuids += self._earlier_puuids(account.puuid, name, platform)
        return save_player(self._database, self._owner, name=name, platform=platform, puuids=puuids)

    def refreshed(self, player: Player, platform: str | None = None) -> Player:
        platform = platform or player.platform
        try:
            account = self._riot.account_of(player.puuids[0], platform)
        except ForeignPuuid:
            if "#" not in player.name:
                raise
            found = self.named(RiotId.parse(player.name), platform)
            if found.id != player.id:
                raise RiftCoachError(say("players-name_passed_on", name=player.name)) from None
            return found
        name = account.riot_id if account else None
        return save_player(
            self._database,
            self._owner,
            name=name or player.name,
            platform=platform,
            puuids=player.puuids,
            holds_name=bool(name) or player_by_name(self._database, self._owner, player.name) == player,
        )

    def _earlier_puuids(self, puuid: str, name: str, platform: str) -> list[str]:
        """A PUUID never seen before is either a new player or an old one under a new API key."""
        listed = self._riot.match_ids(puuid, platform, 1)
        earlier = puuids_in_listed(self._riot, platform, self._lake, listed, [puuid], name)
        holder = player_by_name(self._database, self._owner, name)
        suspects = [holder.puuids] if holder else []
        suspects += [
            [other]
            for other in namesakes(self._lake, name)
            if player_by_puuid(self._database, self._owner, other) is None
        ]
        for theirs in suspects:
            if {puuid, *earlier} & set(theirs) or self._could_be_same(theirs, puuid, platform):
                earlier += [other for other in theirs if other != puuid]
            else:
                # Saving them as another player keeps their games apart in offline reviews too.
                save_player(
                    self._database, self._owner, name=name, platform=None, puuids=theirs, holds_name=False
                )
        return earlier

    def _could_be_same(self, theirs: Sequence[str], puuid: str, platform: str) -> bool:
        """Whether the account that had this Riot ID is the one that has it now, as far as Riot shows."""
        if not self._riot.is_foreign(theirs[0], platform):
            return False
        games = games_of(self._lake, theirs)
        if games.is_empty():
            return True
        # The client's games are often custom ones, which Riot's list would not show.
        if all(map(UNENCRYPTED.fullmatch, theirs)):
            return not _is_last_on_the_mainland(games)
        listed = self._riot.match_ids(puuid, platform, 1, until=games["started_at"][0] + LONGEST_GAME)
        # An empty list proves nothing: Riot forgets games after two years.
        return not listed or not set(listed).isdisjoint(games["match_id"])


def puuids_in_listed(
    riot: RiotClient, platform: str, lake: Lake, listed: Sequence[str], known: Sequence[str], name: str
) -> list[str]:
    """The player's other PUUIDs, given games that Riot lists as theirs.

    In a stored game that has none of the `known` ones, they are whoever has their name or, after
    a rename, the one participant who turns up in more of these games than any other. But Riot's
    list can hold other people's games, so a PUUID that this key can read is somebody else's.
    """
    listed = list(dict.fromkeys(listed))
    rows = pl.DataFrame(
        [
            (m.match_id, p.puuid, riot_id_of(p))
            for m in stored_matches(lake, listed)
            for p in m.info.participants
        ],
        dict.fromkeys(("match_id", "puuid", "riot_id"), pl.String),
        orient="row",
    )
    puuid = pl.col("puuid")
    named = _is_named(name).fill_null(False).any().over("puuid")
    strangers = rows.filter(puuid != BOT_PUUID, ~puuid.is_in(known).any().over("match_id"))
    likeliest = strangers.with_columns(claim=named * len(listed) + pl.len().over("puuid")).filter(
        pl.col("claim") == pl.col("claim").max().over("match_id")
    )
    candidates = likeliest.filter(pl.len().over("match_id") == 1)["puuid"].unique().sort()
    return [candidate for candidate in candidates if riot.is_foreign(candidate, platform)]


def namesakes(lake: Lake, riot_id: str) -> list[str]:
    """The PUUIDs whose latest stored game has this Riot ID, the most recently seen first."""
    games = games_of(lake, find_puuids(lake, riot_id), ["puuid", "riot_id"])
    if games.is_empty():
        return []
    latest = games.drop_nulls("riot_id").unique("puuid", keep="first", maintain_order=True)
    return latest.filter(_is_named(riot_id))["puuid"].to_list()


def with_namesakes(player: Player, database: Database, lake: Lake) -> Player:
    """Offline, PUUIDs last seen under one Riot ID are taken for one player, unless saved as two."""
    found = namesakes(lake, player.name)
    unclaimed = [
        puuid
        for puuid in found
        if puuid not in player.puuids and player_by_puuid(database, player.owner, puuid) is None
    ]
    return with_puuids(player, unclaimed)


def _is_named(riot_id: str) -> pl.Expr:
    return folded(pl.col("riot_id")) == folded(pl.lit(riot_id))
