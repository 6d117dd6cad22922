"""Whom a player is compared with. Matchmaking put these people in the same games, so no rank is needed."""

from collections.abc import Sequence

import polars as pl

from resources.lake import Lake
from riftcoach_assets.matches.stored import PLAYER_GAMES, games_of, read_games
from riftcoach_assets.metrics.registry import METRICS

# More would hardly narrow a baseline, and would slow every review of a large lake.
MOST_OWN_MATCHES, MOST_MATCHES = 200, 1_000
SETTING = ("queue_id", "mode", "custom", "season", "generated")
DESCRIBING = ("match_id", "puuid", "role", "champion_id", "started_at", "counted", "win", *SETTING)
COLUMNS = sorted({*DESCRIBING, *METRICS}.union(*(m.pooled.meta.root_names() for m in METRICS.values())))


def comparable_games(lake: Lake, puuids: Sequence[str], reviewed: pl.DataFrame) -> pl.DataFrame:
    """Everyone's rows in the player's games, and in the other stored games of the people they met there.

    `reviewed` is the player's rows, all of one queue and season. A stranger's games never join in,
    since a coach's lake holds players of every rank.
    """
    like = pl.all_horizontal("counted", *(pl.col(name) == reviewed[name][0] for name in SETTING))
    described = ["match_id", "started_at", "counted", *SETTING]

    def newest(people: Sequence[str], count: int) -> pl.Series:
        games = games_of(lake, people, described).filter(like)
        return games["match_id"].unique(maintain_order=True).head(count)

    own = {*reviewed["match_id"], *newest(puuids, MOST_OWN_MATCHES)}
    rows = read_games(lake, PLAYER_GAMES, own, COLUMNS)
    met = rows.filter(pl.col("match_id").is_in(reviewed["match_id"].implode()))["puuid"].unique()
    wider = set(newest([puuid for puuid in met if puuid not in puuids], MOST_MATCHES)) - own
    if wider:
        rows = pl.concat([rows, read_games(lake, PLAYER_GAMES, wider, COLUMNS)])
    return rows.drop_nulls("role").sort("started_at", "match_id", "puuid", descending=True)
