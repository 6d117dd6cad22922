"""One player's counted games, with the columns that a query can choose them by."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import polars as pl

from knowledge.champions import official_name
from resources.clock import local_zone
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.messages import Message
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Standing
from riftcoach_assets.analysis.sessions import LENGTH, with_sessions
from riftcoach_assets.analysis.summary import MODES_OFF_THE_RIFT
from riftcoach_assets.claims.measures import OF_THE_GAME, RIFT_COLUMNS
from riftcoach_assets.claims.milestones import EVENT_COLUMNS, MILESTONES, milestones_of
from riftcoach_assets.lake.reading import PLAYER_GAMES, games_of, read_games, until_next_commit
from riftcoach_assets.lake.tables import SCHEMAS, PlayerGames
from riftcoach_assets.matches.replies import BOT_PUUID
from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.timeline import PLAYER

FIRST_SEASONS_YEAR = 2011
# Someone who was on the team only once is a stranger.
FEWEST_GAMES_TOGETHER = 2
EVERYONE = (*PLAYER, "puuid", "riot_id", "summoner_name", "team_id", "subteam_id", "role")
CHAMPION = ("champion_id", "champion_name")


@dataclass(frozen=True)
class Games:
    rows: pl.DataFrame
    """The player's rows of `player_games`, newest first."""
    everyone: pl.DataFrame
    lake: Lake
    ddragon: DataDragon
    are_reviewed: bool = False
    """They are one review's games, and not all that are stored."""
    are_chosen: bool = False
    """That review left out games between them, so its newest are not the player's."""
    left_out: int = 0
    """How many stored games that review does not cover."""
    standings: Sequence[Standing] = ()

    @classmethod
    def stored(cls, lake: Lake, ddragon: DataDragon, puuids: Iterable[str]) -> Self:
        player = frozenset(puuids)
        return cls(_counted(lake, player, local_zone()), _everyone(lake, player), lake, ddragon)

    @classmethod
    def reviewed(cls, lake: Lake, ddragon: DataDragon, analysis: Analysis) -> Self:
        """Sessions are still those of all the stored games."""
        listed = {(game.match_id, game.participant_id): game.number for game in analysis.summary.listed}
        players = read_games(lake, PLAYER_GAMES, [match_id for match_id, _ in listed], [*PLAYER, "puuid"])
        games = cls.stored(lake, ddragon, {row[2] for row in players.rows() if row[:2] in listed})
        numbers = {match_id: number for (match_id, _), number in listed.items()}
        rows = games.rows.with_columns(game=pl.col("match_id").replace_strict(numbers, default=None))
        return replace(
            games,
            rows=rows.drop_nulls("game"),
            are_reviewed=True,
            are_chosen=bool(analysis.narrowed_to),
            left_out=rows["game"].null_count(),
            standings=analysis.assessment.standings,
        )

    @cached_property
    def champions(self) -> dict[str, Message]:
        """The name of every champion in these games, by its key in `champion` and `opponent`."""
        if self.rows.is_empty():
            return {}
        static = self.ddragon.for_patch(self.rows["patch"][0])
        named = self.everyone.group_by("champion").agg(pl.min(*CHAMPION))
        return {key: static.champion(id, name) for key, id, name in named.rows()}

    @cached_property
    def allies(self) -> pl.DataFrame:
        """Everyone else on the player's team in each game. Only a regular has a `teammate` name, the newest.

        A review's games name nobody.
        """
        own = self.rows.select(*PLAYER, "team_id", "subteam_id", "mode", "started_at")
        name = pl.coalesce("riot_id", "summoner_name", pl.col("puuid").str.head(8))
        team = pl.when(mode="arena").then(pl.col("subteam_id") == pl.col("subteam_id_right"))
        is_regular = (pl.len().over("puuid") >= FEWEST_GAMES_TOGETHER) & (pl.col("puuid") != BOT_PUUID)
        teammate = pl.when(is_regular & (not self.are_reviewed)).then(
            name.sort_by("started_at").last().over("puuid")
        )
        return (
            self.everyone.join(own, "match_id")
            .filter(team.otherwise(pl.col("team_id") == pl.col("team_id_right")))
            .filter(pl.col("participant_id") != pl.col("participant_id_right"))
            .select(*PLAYER, "champion", teammate=teammate)
        )

    @cached_property
    def teammates(self) -> pl.DataFrame:
        return self.allies.select("match_id", "teammate").drop_nulls()

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        """Teammates are known to a model by number, the most regular first."""
        counts = self.teammates.group_by("teammate").len().sort(-pl.col("len").cast(pl.Int64), "teammate")
        return {name: f"Teammate {number}" for number, name in enumerate(counts["teammate"], start=1)}

    @cached_property
    def deaths(self) -> pl.DataFrame:
        deaths = read_games(self.lake, "deaths", self.rows["match_id"])
        killers = self.everyone.select(
            "match_id", killer_id="participant_id", killer="champion", killer_role="role"
        )
        own = deaths.join(self.rows, PLAYER, "semi", maintain_order="left")
        return own.join(killers, ["match_id", "killer_id"], "left", maintain_order="left")

    @cached_property
    def _milestones(self) -> pl.DataFrame:
        return milestones_of(self.rows, _read(self.lake, "events", self.rows, EVENT_COLUMNS))

    def joined(self, field: str) -> pl.DataFrame | None:
        """Each game's values of a field that is not in `rows`, since it costs a read or can have several."""
        if field in MILESTONES:
            return self._milestones.select("match_id", field).drop_nulls()
        return self.teammates if field == "teammate" else None


def _own(lake: Lake, puuids: frozenset[str]) -> pl.DataFrame:
    own = games_of(lake, puuids)
    return (
        own.unique("match_id", keep="first", maintain_order=True)
        if own.height
        else PlayerGames.create_empty()
    )


@until_next_commit
def _everyone(lake: Lake, puuids: frozenset[str]) -> pl.DataFrame:
    everyone = _read(lake, PLAYER_GAMES, _own(lake, puuids), [*EVERYONE, *CHAMPION])
    return everyone.with_columns(champion=_champion_key(everyone))


@until_next_commit
def _counted(lake: Lake, puuids: frozenset[str], zone: str) -> pl.DataFrame:
    own = _own(lake, puuids)
    champions = _everyone(lake, puuids).select(*PLAYER, "champion")
    opponents = champions.rename({"participant_id": "opponent_id", "champion": "opponent"})
    rows = (
        with_sessions(own)
        .join(champions, PLAYER, "left", maintain_order="left")
        .join(opponents, ["match_id", "opponent_id"], "left", maintain_order="left")
    )
    return _with_groups(rows, zone)


def _read(lake: Lake, table: str, games: pl.DataFrame, columns: Sequence[str]) -> pl.DataFrame:
    """With no games, the table itself may not exist yet."""
    rows = read_games(lake, table, games["match_id"], columns) if games.height else None
    return SCHEMAS[table].create_empty().select(columns) if rows is None or rows.is_empty() else rows


def _champion_key(rows: pl.DataFrame) -> pl.Expr:
    """By name, since before patch 11.4 a champion's id can be corrupt."""
    keys = {name: official_name(name) for name in rows["champion_name"].unique() if name}
    return pl.col("champion_name").replace_strict(keys, default=pl.col("champion_id").cast(pl.String))


def _with_groups(rows: pl.DataFrame, zone: str) -> pl.DataFrame:
    on_the_rift = ~pl.col("mode").is_in(MODES_OFF_THE_RIFT)
    side = pl.when(team_id=BLUE).then(pl.lit("blue")).otherwise(pl.lit("red"))
    return rows.with_columns(pl.col("started_at").dt.convert_time_zone(zone)).with_columns(
        *(pl.when(on_the_rift).then(column).alias(column) for column in (*RIFT_COLUMNS, "role", "opponent")),
        *(measure.expression for measure in OF_THE_GAME),
        game=pl.int_range(1, pl.len() + 1),
        queue=pl.col("queue_id").cast(pl.String),
        season=pl.col("season") + FIRST_SEASONS_YEAR - 1,
        month=pl.col("started_at").dt.strftime("%Y-%m"),
        side=pl.when(pl.col("mode") != "arena").then(side),
        lane=pl.when(on_the_rift).then(
            pl.col("gold_diff_at_15").sign().replace_strict({1: "ahead", -1: "behind"}, default=None)
        ),
        length=LENGTH,
    )
