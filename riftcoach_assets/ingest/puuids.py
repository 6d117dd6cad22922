"""What the stored games say about which PUUIDs are one person: each API key sees different ones."""

from collections.abc import Sequence

import polars as pl

from resources.database import Database
from resources.lake import Lake
from resources.riot import RiotClient
from riftcoach_assets.ingest.tabulate import tabulate
from riftcoach_assets.matches.replies import BOT_PUUID
from riftcoach_assets.matches.stored import PLAYER_GAMES, find_puuids, folded, games_of, read_games
from riftcoach_assets.memory.players import Player, player_by_puuid, with_puuids


def puuids_in_listed(
    riot: RiotClient, platform: str, lake: Lake, listed: Sequence[str], known: Sequence[str], name: str
) -> list[str]:
    """The player's other PUUIDs, given games that Riot lists as theirs.

    In a stored game that has none of the `known` ones, they are whoever has their name or, after
    a rename, the one participant who turns up in more of these games than any other. But Riot's
    list can hold other people's games, so a PUUID that this key can read is somebody else's.
    """
    listed = list(dict.fromkeys(listed))
    tabulate(lake, listed)
    rows = read_games(lake, PLAYER_GAMES, listed, ["match_id", "puuid", "riot_id"])
    if rows.is_empty():
        return []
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
    games = games_of(lake, find_puuids(lake, riot_id))
    if games.is_empty():
        return []
    latest = games.drop_nulls("riot_id").unique("puuid", keep="first", maintain_order=True)
    return latest.filter(_is_named(riot_id))["puuid"].to_list()


def with_namesakes(player: Player, database: Database, lake: Lake) -> Player:
    """With no Riot to ask, PUUIDs that end on one Riot ID are one player, unless known to be two."""
    found = namesakes(lake, player.name)
    unclaimed = [
        puuid
        for puuid in found
        if puuid not in player.puuids and player_by_puuid(database, player.owner, puuid) is None
    ]
    return with_puuids(player, unclaimed)


def _is_named(riot_id: str) -> pl.Expr:
    return folded(pl.col("riot_id")) == folded(pl.lit(riot_id))
