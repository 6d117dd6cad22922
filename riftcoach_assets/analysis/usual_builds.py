"""What the player usually builds on a champion and when, beside other people on that champion."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

import polars as pl

from resources.frozen import Frozen
from resources.lake import Lake, one_of
from resources.messages import Message
from riftcoach_assets.analysis.summary import ChampionSplit, StaticFor
from riftcoach_assets.builds.build import BUILD_COLUMNS, Build, builds_of
from riftcoach_assets.builds.purchases import SHOP_EVENTS
from riftcoach_assets.lake.reading import PLAYER_GAMES, read_games
from riftcoach_assets.metrics.timeline import PLAYER

MOST_CHAMPIONS, MOST_GAMES, FEWEST_GAMES = 3, 20, 3
OF_A_BUILD = (
    *PLAYER,
    "started_at",
    "patch",
    "champion_name",
    "level",
    "items",
    "runes",
    "rune_styles",
    "shards",
    "spells",
)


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
        .select(*PLAYER, "champion_id", is_own=is_own)
        .filter(pl.int_range(pl.len()).over(group) < MOST_GAMES, pl.len().over(group) >= FEWEST_GAMES)
    )
    # Without recipes no item is known to be complete.
    if chosen.is_empty() or not static_for(rows["patch"][0]).recipes:
        return []
    match_ids = chosen["match_id"].unique()
    games = (
        read_games(lake, PLAYER_GAMES, match_ids, OF_A_BUILD)
        .join(chosen, PLAYER)
        .sort("started_at", "match_id")
    )
    shopping = read_games(lake, "events", match_ids, BUILD_COLUMNS, one_of("type", SHOP_EVENTS))
    grouped: dict[tuple[int, bool], dict[str, Build]] = defaultdict(dict)
    keys = games.select("match_id", *group).rows()
    for (match_id, champion_id, own), build in zip(keys, builds_of(games, shopping, static_for), strict=True):
        grouped[champion_id, own][match_id] = build

    def usual(champion_id: int, *, own: bool) -> Usual | None:
        return _usual(grouped[champion_id, own])

    builds = (
        UsualBuild(
            champion=c.champion, own=usual(c.champion_id, own=True), peers=usual(c.champion_id, own=False)
        )
        for c in champions
    )
    return [build for build in builds if build.own or build.peers]


def _usual(builds: dict[str, Build]) -> Usual | None:
    firsts = {
        match_id: (build.completed_items[0].name, build.first_item_s)
        for match_id, build in builds.items()
        if build.completed_items and build.first_item_s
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
