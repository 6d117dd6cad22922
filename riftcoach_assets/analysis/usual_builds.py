"""What the player usually builds on a champion and when, beside other people on that champion."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from statistics import median
from threading import Lock
from typing import NamedTuple

import polars as pl
from cachetools import LRUCache

from resources.frozen import Frozen
from resources.lake import Lake, one_of
from resources.messages import Message
from riftcoach_assets.analysis.summary import ChampionSplit, StaticFor
from riftcoach_assets.builds.build import BUILD_COLUMNS, builds_of
from riftcoach_assets.builds.purchases import SHOP_EVENTS
from riftcoach_assets.lake.reading import MATCHES, PLAYER_GAMES, read_games
from riftcoach_assets.metrics.timeline import PLAYER

MOST_CHAMPIONS, MOST_GAMES, FEWEST_GAMES = 3, 20, 3
OF_A_BUILD = (
    *PLAYER,
    "patch",
    "champion_id",
    "champion_name",
    "level",
    "items",
    "runes",
    "rune_styles",
    "shards",
    "spells",
)


class FirstItems(NamedTuple):
    """The first two items that one player completed in one game."""

    first_item: Message | None
    first_item_s: int | None
    second_item_s: int | None


_KNOWN = LRUCache[Hashable, FirstItems](10_000)
_LOCK = Lock()


class Usual(Frozen):
    match_ids: list[str]
    """The games in which a first item was completed."""
    first_item: Message
    """The commonest."""
    first_item_games: int
    first_item_s: float
    second_item_s: float | None
    """Both times are medians, whichever the item."""


class UsualBuild(Frozen):
    champion: Message
    own: Usual | None
    peers: Usual | None


def usual_builds(
    lake: Lake, champions: Sequence[ChampionSplit], rows: pl.DataFrame, is_own: pl.Expr, static_for: StaticFor
) -> list[UsualBuild]:
    """`rows` is everyone's comparable games in one role, newest first."""
    champions = champions[:MOST_CHAMPIONS]
    group = ["champion_id", "is_own"]
    chosen = (
        rows.filter(pl.col("champion_id").is_in([split.champion_id for split in champions]))
        .select(*PLAYER, "started_at", "patch", "champion_id", is_own=is_own)
        .filter(pl.int_range(pl.len()).over(group) < MOST_GAMES, pl.len().over(group) >= FEWEST_GAMES)
    )
    # Without recipes no item is known to be complete.
    if chosen.is_empty() or not static_for(rows["patch"][0]).recipes:
        return []
    first_items = _first_items(lake, chosen, static_for)
    grouped: dict[tuple[int, bool], dict[str, FirstItems]] = defaultdict(dict)
    in_order = chosen.sort("started_at", *PLAYER).select(*PLAYER, *group)
    for match_id, participant_id, champion_id, own in in_order.rows():
        grouped[champion_id, own][match_id] = first_items[match_id, participant_id]

    def usual(champion_id: int, *, own: bool) -> Usual | None:
        return _usual(grouped[champion_id, own])

    builds = (
        UsualBuild(
            champion=c.champion, own=usual(c.champion_id, own=True), peers=usual(c.champion_id, own=False)
        )
        for c in champions
    )
    return [build for build in builds if build.own or build.peers]


def _first_items(
    lake: Lake, players: pl.DataFrame, static_for: StaticFor
) -> dict[tuple[str, int], FirstItems]:
    """Only those not yet known are read, since one game's earlier games are mostly the next one's too."""
    stored = lake.uri, lake.version(MATCHES)
    keys = {
        (match_id, participant_id): (stored, static_for(patch), match_id, participant_id)
        for match_id, participant_id, patch in players.select(*PLAYER, "patch").rows()
    }
    with _LOCK:
        found = {player: _KNOWN[key] for player, key in keys.items() if key in _KNOWN}
    if (missing := players.filter(pl.Series([player not in found for player in keys]))).height:
        games = read_games(lake, PLAYER_GAMES, missing["match_id"], OF_A_BUILD).join(missing, PLAYER, "semi")
        shopping = read_games(lake, "events", missing["match_id"], BUILD_COLUMNS, one_of("type", SHOP_EVENTS))
        for player, build in zip(
            games.select(PLAYER).rows(), builds_of(games, shopping, static_for), strict=True
        ):
            name = build.completed_items[0].name if build.completed_items else None
            found[player] = FirstItems(name, build.first_item_s, build.second_item_s)
        with _LOCK:
            _KNOWN.update({keys[player]: items for player, items in found.items()})
    return found


def _usual(builds: dict[str, FirstItems]) -> Usual | None:
    firsts = {
        match_id: (build.first_item, build.first_item_s)
        for match_id, build in builds.items()
        if build.first_item and build.first_item_s
    }
    if len(firsts) < FEWEST_GAMES:
        return None
    seconds = [build.second_item_s for build in builds.values() if build.second_item_s]
    [(item, games)] = Counter(name for name, _ in firsts.values()).most_common(1)
    return Usual(
        match_ids=list(firsts),
        first_item=item,
        first_item_games=games,
        first_item_s=median(time for _, time in firsts.values()),
        second_item_s=median(seconds) if len(seconds) >= FEWEST_GAMES else None,
    )
