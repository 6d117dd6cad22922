"""Each opponent's roles, champions and early game, and the bans that follow. No rank is estimated."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import polars as pl

from resources.ddragon import DataDragon
from resources.frozen import Frozen
from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.analysis.patterns import mean_is_clear
from riftcoach_assets.deaths.zones import LANES
from riftcoach_assets.fetching.identity import name_in
from riftcoach_assets.lake.reading import PLAYER_GAMES, games_of, read_games
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS, PLAYER, involved
from riftcoach_assets.scouting.opponents import Found

MOST_GAMES, MOST_BANS, FEWEST_FOR_A_BAN = 50, 10, 2
# A champion's win rate starts from this many even games, and a player's pool from this many unseen ones.
EVEN_GAMES, UNSEEN_GAMES = 10, 5
# A game counts half towards a ban once this many newer ones have been played.
HALF_LIFE_GAMES = 25
HABITS = ("gold_diff_at_15", "deaths_before_15", "takedowns_before_15")


class Pick(Frozen):
    champion_id: int
    champion: Message
    games: int
    wins: int
    threat: float
    """The chance that they pick it, times its shrunk win rate."""


class Habit(Frozen):
    """Before 15 minutes, in their main role, beside whoever faced them."""

    games: int
    own: float
    opponents: float
    is_clear: bool


class Opponent(Frozen):
    player: str
    games: int = 0
    wins: int = 0
    first_game: datetime | None = None
    last_game: datetime | None = None
    roles: dict[str, int] = {}
    """Games in each, the most played first."""
    champions: list[Pick] = []
    habits: dict[str, Habit] = {}
    early_takedowns: dict[str, int] = {}
    """How many were in each lane, and `elsewhere`, in their main role."""
    fault: Message | None = None


class Ban(Frozen):
    champion_id: int
    champion: Message
    picks: dict[str, Pick]
    """By who plays it."""

    @property
    def threat(self) -> float:
        return sum(pick.threat for pick in self.picks.values())


class ScoutingFacts(Frozen):
    players: list[Opponent]
    bans: list[Ban]
    generated: bool
    scouted_at: datetime


def scout(home: Home, found: Sequence[Found], *, offline: bool) -> ScoutingFacts:
    ddragon = DataDragon.open(home.settings, offline=offline)
    games = [_public_games(home, each) for each in found]
    players = [
        _opponent(home, name_in(rows) if each.name in each.puuids else each.name, rows, ddragon)
        if rows.height
        else Opponent(player=each.name, fault=each.fault or say("scouting-no_games"))
        for each, rows in zip(found, games, strict=True)
    ]
    generated = any(rows["generated"].any() for rows in games if rows.height)
    return ScoutingFacts(
        players=players, bans=_bans(players), generated=generated, scouted_at=datetime.now(UTC)
    )


def _public_games(home: Home, found: Found) -> pl.DataFrame:
    rows = games_of(home.lake, found.puuids)
    if rows.is_empty():
        return rows
    rows = rows.filter("counted", mode="rift", custom=False).unique(
        "match_id", keep="first", maintain_order=True
    )
    return rows.head(MOST_GAMES)


def _opponent(home: Home, name: str, rows: pl.DataFrame, ddragon: DataDragon) -> Opponent:
    static = ddragon.for_patch(rows["patch"][0])
    recency = 0.5 ** (pl.int_range(pl.len()) / HALF_LIFE_GAMES)
    share = pl.col("weight") / (pl.sum("weight") + UNSEEN_GAMES)
    picks = (
        rows.with_columns(weight=recency)
        .group_by("champion_id", maintain_order=True)
        .agg(pl.first("champion_name"), pl.sum("weight"), games=pl.len(), wins=pl.sum("win"))
        .with_columns(
            threat=(share * (pl.col("wins") + EVEN_GAMES / 2) / (pl.col("games") + EVEN_GAMES)).round(4)
        )
        .sort("games", descending=True, maintain_order=True)
    )
    roles = dict(Counter(rows["role"].drop_nulls()).most_common())
    in_role = rows.filter(pl.col("role").is_in(list(roles)[:1]), timeline_status="available").drop_nulls(
        "opponent_id"
    )
    habits, places = _early_game(home, in_role) if in_role.height else ({}, {})
    return Opponent(
        player=name,
        games=rows.height,
        wins=rows["win"].sum(),
        first_game=rows["started_at"][-1],
        last_game=rows["started_at"][0],
        roles=roles,
        champions=[
            Pick(**row, champion=static.champion(row["champion_id"], row["champion_name"]))
            for row in picks.to_dicts()
        ],
        habits=habits,
        early_takedowns=places,
    )


def _early_game(home: Home, own: pl.DataFrame) -> tuple[dict[str, Habit], dict[str, int]]:
    match_ids, early = own["match_id"], f"timestamp_ms <= {LANING_ENDS_MS}"
    kills = read_games(home.lake, "events", match_ids, where=f"type = 'CHAMPION_KILL' AND {early}")
    zones = read_games(home.lake, "deaths", match_ids, ["match_id", "event_index", "zone"], early)
    takedowns = involved(kills.lazy()).collect().join(zones, ["match_id", "event_index"])
    everyone = (
        read_games(home.lake, PLAYER_GAMES, match_ids, [*PLAYER, *HABITS[:2]])
        .join(takedowns.group_by(PLAYER).agg(takedowns_before_15=pl.len()), PLAYER, "left")
        .with_columns(pl.col("takedowns_before_15").fill_null(0))
    )
    faced = own.select(*PLAYER, "opponent_id").join(everyone, PLAYER)
    faced = faced.join(everyone.rename({"participant_id": "opponent_id"}), ["match_id", "opponent_id"])
    places = Counter(
        zone if zone in LANES else "elsewhere" for zone in takedowns.join(own, PLAYER, "semi")["zone"]
    )
    return dict(_habits(faced)), dict(sorted(places.items(), key=lambda place: (-place[1], place[0])))


def _habits(faced: pl.DataFrame) -> Iterator[tuple[str, Habit]]:
    for name in HABITS:
        if pairs := faced.select(pl.col(name, f"{name}_right").cast(pl.Float64)).drop_nulls().rows():
            own, theirs = (round(sum(side) / len(pairs), 4) for side in zip(*pairs, strict=True))
            is_clear = mean_is_clear([mine - other for mine, other in pairs], len(HABITS))
            yield name, Habit(games=len(pairs), own=own, opponents=theirs, is_clear=is_clear)


def _bans(players: Sequence[Opponent]) -> list[Ban]:
    """A champion that was played once, or only lost on, is left out unless there is nothing else."""
    by_champion: dict[int, dict[str, Pick]] = defaultdict(dict)
    for player in players:
        for pick in player.champions:
            by_champion[pick.champion_id][player.player] = pick
    bans = [
        Ban(
            champion_id=id,
            champion=next(iter(picks.values())).champion,
            picks=dict(sorted(picks.items(), key=lambda p: -p[1].threat)),
        )
        for id, picks in by_champion.items()
    ]
    played = [ban for ban in bans if any(p.games >= FEWEST_FOR_A_BAN and p.wins for p in ban.picks.values())]
    return sorted(played or bans, key=lambda ban: (-ban.threat, ban.champion_id))[:MOST_BANS]
