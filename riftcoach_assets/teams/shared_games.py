"""Which games a team played together, and fetching those that the lake lacks."""

from collections import Counter

import polars as pl

from resources.home import Home
from resources.riot import ForeignPuuid, RiotClient, is_mainland
from resources.riot.client import PAGE
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.identity import Accounts, with_namesakes
from riftcoach_assets.lake.building import build_matches, rebuild_outdated
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.lake.tables import PlayerGames
from riftcoach_assets.players.store import Player
from riftcoach_assets.teams.store import Team

SIDE = ["match_id", "team_id"]


def members_rows(home: Home, team: Team) -> pl.DataFrame:
    """The members' rows in their shared Rift games, newest first, each with the `member`'s name.

    Where members met on both sides, the side with more of them is the team, or else that of the first.
    """
    rebuild_outdated(home)
    members = [with_namesakes(member, home.database, home.lake) for member in team.members]
    places = {puuid: place for place, member in enumerate(members) for puuid in member.puuids}
    rows = games_of(home.lake, places)
    rows = (rows if rows.height else PlayerGames.create_empty()).filter("counted", mode="rift")
    rows = rows.with_columns(place=pl.col("puuid").replace_strict(places, return_dtype=pl.Int32))
    sides = (
        rows.group_by(SIDE)
        .agg(together=pl.col("place").n_unique(), first=pl.min("place"))
        .filter(pl.col("together") >= team.fewest_together)
        .sort("together", "first", descending=[True, False])
        .unique("match_id", keep="first")
    )
    names = dict(enumerate(member.name for member in members))
    shared = rows.join(sides, SIDE, "semi", maintain_order="left")
    return shared.with_columns(member=pl.col("place").replace_strict(names, return_dtype=pl.String))


def fetch_shared(home: Home, team: Team, count: int, queue_id: int | None) -> None:
    """Only games that enough members' lists have in common are fetched, so solo games cost no quota."""
    members = [member for member in team.members if not is_mainland(member.platform)]
    if len(members) < team.fewest_together:
        return
    with home.riot() as riot:
        lists = [_listed(home, riot, member, max(count, PAGE), queue_id) for member in members]
        together = Counter(match_id for _, match_ids in lists for match_id in match_ids)
        shared = [match_id for match_id, members in together.items() if members >= team.fewest_together]
        # A platform numbers its games in order.
        newest = sorted(shared, key=lambda match_id: int(match_id.rpartition("_")[2]), reverse=True)[:count]
        for member, match_ids in lists:
            if theirs := [match_id for match_id in newest if match_id in match_ids]:
                Downloads(riot, member.puuids[0], str(member.platform), home).fetch(theirs, timelines=True)
    build_matches(home.lake, newest)


def _listed(
    home: Home, riot: RiotClient, member: Player, count: int, queue_id: int | None
) -> tuple[Player, list[str]]:
    def listed(player: Player) -> tuple[Player, list[str]]:
        platform = player.platform or riot.platform(player.puuids[0])
        match_ids = riot.match_ids(player.puuids[0], platform, count, queue_id=queue_id)
        return player.model_copy(update={"platform": platform}), match_ids

    try:
        return listed(member)
    except ForeignPuuid:
        return listed(Accounts(riot, member.owner, home).refreshed(member))
