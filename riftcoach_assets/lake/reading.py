"""Reading stored games, and the rule that says which rows count as stored.

A commit covers one table. So each build of a match has a stamp, its rows go to the other tables first,
and its row in `matches` goes last. A row is visible when `matches` holds its match id with its stamp.
Columns that start with an underscore are bookkeeping and never leave the lake.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from threading import Lock
from typing import Any, Concatenate

import polars as pl
from cachetools import LRUCache, cached

from resources.lake import Lake, Layout, one_of
from riftcoach_assets.lake.tables import SCHEMAS

MATCHES = "matches"
PLAYER_GAMES = "player_games"
STAMP = "_stamp"
BUILD = ["match_id", STAMP]
# Each name column of `player_games` has a folded twin, so that an index can find any spelling.
NAME_KEYS = {"riot_id": "_riot_id", "summoner_name": "_summoner_name"}
CACHE_BYTES = 64_000_000
# A key can hold hundreds of match ids, so even no rows take room.
KEY_BYTES = 32_000

type Reader[**P] = Callable[Concatenate[Lake, P], pl.DataFrame]

_ROWS = LRUCache[Hashable, pl.DataFrame](CACHE_BYTES, lambda rows: KEY_BYTES + rows.estimated_size())
_LOCK = Lock()


def until_next_commit[**P](read: Reader[P]) -> Reader[P]:
    """For a function of the visible rows and its hashable arguments alone.

    Only a commit to `matches` changes which rows are visible, and every call looks for one, by any process.
    """

    def key(lake: Lake, *args: Any, **kwargs: Any) -> Hashable:
        return read, lake.uri, lake.version(MATCHES), args, tuple(kwargs.items())

    kept = cached(_ROWS, key, _LOCK)(read)

    @wraps(read)
    def reader(lake: Lake, /, *args: P.args, **kwargs: P.kwargs) -> pl.DataFrame:
        # A clone shares the data, but not what a caller changes in place.
        return kept(lake, *args, **kwargs).clone()

    return reader


def layout_of(table: str) -> Layout:
    if table == MATCHES:
        return Layout(table, key=("match_id",), lookups=("match_id",))
    lookups = ("puuid", *NAME_KEYS.values()) if table == PLAYER_GAMES else ()
    return Layout(table, lookups=lookups, ascending=(STAMP,))


def folded(name: pl.Expr) -> pl.Expr:
    """Riot ignores letter case and spaces in a name. NFKC turns a Chinese keyboard's ＃ into #."""
    return name.str.normalize("NFKC").str.to_lowercase().str.replace_all(r"\s", "")


def read_games(
    lake: Lake,
    table: str,
    match_ids: Iterable[str],
    columns: Sequence[str] | None = None,
    where: str | None = None,
) -> pl.DataFrame:
    """The table's rows for those of the matches that are stored, each match's in the order built.

    `where` narrows the rows of any table but `matches`.
    """
    if table == MATCHES:
        rows = lake.read(MATCHES, one_of("match_id", match_ids), columns)
    else:
        builds = _builds(lake, frozenset(match_ids))
        needed = list(dict.fromkeys([*columns, *BUILD])) if columns else None
        chosen = " AND ".join(filter(None, (one_of(STAMP, builds[STAMP]), where)))
        rows = _within(lake.read(table, chosen, needed), builds)
    return rows.select(columns) if columns else _public(rows) if rows.width else SCHEMAS[table].create_empty()


@until_next_commit
def players_in(lake: Lake, match_ids: frozenset[str], columns: tuple[str, ...]) -> pl.DataFrame:
    """Everyone's rows of `player_games` in matches that are likely to be read again."""
    return read_games(lake, PLAYER_GAMES, match_ids, columns)


def games_of(lake: Lake, puuids: Iterable[str], columns: Sequence[str] | None = None) -> pl.DataFrame:
    """These players' rows of `player_games`, newest first."""
    needed = tuple(dict.fromkeys([*columns, *BUILD, "started_at"])) if columns else None
    return _public(_player_games(lake, one_of("puuid", sorted(puuids)), needed))


def find_puuids(lake: Lake, text: str) -> list[str]:
    """Who played under this PUUID, Riot ID or old summoner name, the most recently seen first."""
    name = pl.select(folded(pl.lit(text))).item()
    if not name:
        return []
    searches = [one_of("puuid", [text.strip()]), *(one_of(key, [name]) for key in NAME_KEYS.values())]
    rows = _player_games(lake, " OR ".join(searches), (*BUILD, "puuid", "started_at"))
    return rows["puuid"].drop_nulls().unique(maintain_order=True).to_list()


@until_next_commit
def _builds(lake: Lake, match_ids: frozenset[str]) -> pl.DataFrame:
    return lake.read(MATCHES, one_of("match_id", match_ids), BUILD)


@until_next_commit
def _player_games(lake: Lake, where: str, columns: tuple[str, ...] | None) -> pl.DataFrame:
    rows = lake.read(PLAYER_GAMES, where, columns)
    if rows.is_empty():
        return rows
    builds = _builds(lake, frozenset(rows["match_id"]))
    if not builds.join(rows, on=BUILD, how="anti").is_empty():
        # A match was rebuilt between the two reads.
        rows = lake.read(PLAYER_GAMES, where, columns)
    return _within(rows, builds).sort("started_at", "match_id", descending=True, nulls_last=True)


def _within(rows: pl.DataFrame, builds: pl.DataFrame) -> pl.DataFrame:
    if rows.is_empty() or builds.is_empty():
        return rows.clear()
    return rows.join(builds, on=BUILD, how="semi", maintain_order="left")


def _public(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.drop(name for name in rows.columns if name.startswith("_"))
