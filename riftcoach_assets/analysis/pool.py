"""Results by champion, lane opponent, partner and place in a session, over a queue's stored games."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np
import polars as pl

from resources.ddragon import StaticData
from resources.frozen import Frozen
from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.sessions import LATE_IN_SESSION, with_sessions
from riftcoach_assets.lake.reading import PLAYER_GAMES, read_games
from riftcoach_assets.matches.replies import BOT_PUUID
from riftcoach_assets.win_probability.states import Floats

Kind = Literal["champion", "opponent", "partner", "session"]
Verdict = Literal["better", "worse"]
MOST_GAMES, ROWS_SHOWN, FEWEST_GAMES = 400, 6, 3
FEWEST_WITH_A_PARTNER = FEWEST_TO_ADVISE = 5
# A group is advised on when its gap is this likely to be real, and this many true spreads wide once shrunk.
SURE, WIDE = 0.9, 0.8
OTHERS = ("match_id", "participant_id", "team_id", "role", "puuid", "riot_id", "champion_id", "champion_name")
# Partners change roles, so one is named only if they played it in this share of the games.
COMMONEST = pl.col("role").drop_nulls().mode().min()
USUAL_ROLE = pl.when((pl.col("role") == COMMONEST).mean() >= 0.8).then(COMMONEST).alias("role")


class Yardstick(NamedTuple):
    column: str
    true_spread: float
    """How far such groups are taken to differ really, which is what their gaps are shrunk by."""
    game_spread: float
    par: float = 0.5


YARDSTICKS: dict[Kind, Yardstick] = {
    "champion": Yardstick("win", 0.07, 0.5),
    "opponent": Yardstick("gold_diff_at_15", 400, 1_300, 0),
    "partner": Yardstick("win", 0.05, 0.5),
    "session": Yardstick("win", 0.03, 0.5),
}


class Group(Frozen):
    kind: Kind
    name: Message
    """A partner is called by their usual role."""
    riot_id: str | None = None
    """A partner's. It is shown in the table, and no sentence holds it, since a model may read those."""
    games: int
    wins: int
    lane_gold: float | None
    """The mean lead over the lane opponent at 15:00."""
    other_games: int
    other_wins: int
    other_lane_gold: float | None
    verdict: Verdict | None
    """Than the player's other games, if the gap survives shrinkage."""


class Pool(Frozen):
    match_ids: list[str]
    role: str | None
    """Champions and opponents are of this role."""
    groups: list[Group]

    def of(self, kind: Kind) -> list[Group]:
        return [group for group in self.groups if group.kind == kind]


def pool_of(
    lake: Lake, stored: pl.DataFrame, newest: pl.DataFrame, role: str | None, static: StaticData
) -> Pool:
    """`stored` is all the player's rows, newest first. Those like the row `newest`, and no later, count."""
    is_alike = (pl.col(name) == newest[name][0] for name in ("queue_id", "mode", "custom", "generated"))
    games = (
        with_sessions(stored)
        .filter(*is_alike, pl.col("started_at") <= newest["started_at"][0])
        .head(MOST_GAMES)
    )
    everyone = read_games(lake, PLAYER_GAMES, games["match_id"], OTHERS)
    in_role = games.filter(role=role) if role else games
    names = dict(everyone.select("champion_id", "champion_name").unique().sort("champion_name").rows())
    groups = []
    by_champion: dict[Kind, str] = {"champion": "champion_id", "opponent": "opponent_champion_id"}
    for kind, column in by_champion.items():
        counts = in_role[column].drop_nulls().value_counts().sort("count", column, descending=[True, False])
        found = [
            _group(kind, static.champion(id, names[id]), in_role, pl.col(column).eq_missing(id))
            for id, count in counts.rows()
            if count >= FEWEST_GAMES
        ]
        groups += [group for place, group in enumerate(found) if place < ROWS_SHOWN or group.verdict]
    groups += [*_partners(games, everyone), *_sessions(games)]
    return Pool(match_ids=games["match_id"].to_list(), role=role, groups=groups)


def _partners(games: pl.DataFrame, everyone: pl.DataFrame) -> Iterator[Group]:
    allies = (
        games.select("match_id", "team_id", me="participant_id")
        .filter(games["mode"] != "arena")
        .join(everyone, ["match_id", "team_id"], maintain_order="left_right")
        .filter(pl.col("participant_id") != pl.col("me"), pl.col("puuid") != BOT_PUUID)
        .group_by("puuid", maintain_order=True)
        .agg("match_id", pl.first("riot_id"), USUAL_ROLE, games=pl.len())
        .filter(pl.col("games") >= FEWEST_WITH_A_PARTNER)
        .sort("games", descending=True, maintain_order=True)
    )
    for ally in allies.head(ROWS_SHOWN).iter_rows(named=True):
        name = say("pool-partner_in", role=role_name(ally["role"])) if ally["role"] else say("pool-partner")
        group = _group("partner", name, games, pl.col("match_id").is_in(ally["match_id"]))
        yield group.model_copy(update={"riot_id": ally["riot_id"]})


def _sessions(games: pl.DataFrame) -> Iterator[Group]:
    for name, condition in (
        (say("group-previous_result_none"), pl.col("previous_result") == "none"),
        (say("group-previous_result_win"), pl.col("previous_result") == "win"),
        (say("group-previous_result_loss"), pl.col("previous_result") == "loss"),
        (say("pool-late", game=LATE_IN_SESSION), pl.col("session_game") == f"{LATE_IN_SESSION}+"),
    ):
        if FEWEST_GAMES <= games.select(condition.sum()).item() <= games.height - FEWEST_GAMES:
            yield _group("session", name, games, condition)


def _group(kind: Kind, name: Message, games: pl.DataFrame, is_in: pl.Expr) -> Group:
    inside = games.select(is_in).to_series().to_numpy()
    values = {name: games[name].cast(pl.Float64).to_numpy() for name in ("win", "gold_diff_at_15")}
    wins, leads, judged = (
        [part[~np.isnan(part)] for part in (values[name][inside], values[name][~inside])]
        for name in (*values, YARDSTICKS[kind].column)
    )
    lane_gold, other_lane_gold = (float(part.mean()) if len(part) else None for part in leads)
    return Group(
        kind=kind,
        name=name,
        games=len(wins[0]),
        wins=int(wins[0].sum()),
        lane_gold=lane_gold,
        other_games=len(wins[1]),
        other_wins=int(wins[1].sum()),
        other_lane_gold=other_lane_gold,
        verdict=_verdict(YARDSTICKS[kind], *judged),
    )


def _verdict(yardstick: Yardstick, these: Floats, others: Floats) -> Verdict | None:
    if min(len(these), len(others)) < FEWEST_TO_ADVISE:
        return None
    noise = yardstick.game_spread**2 * (1 / len(these) + 1 / len(others))
    believed = yardstick.true_spread**2 / (yardstick.true_spread**2 + noise)
    gap = believed * (these.mean() - others.mean())
    if NormalDist().cdf(abs(gap) / sqrt(believed * noise)) < SURE or abs(gap) < WIDE * yardstick.true_spread:
        return None
    # A lane is not hard for being less easy than the others, nor a champion poor for winning less often.
    if (these.mean() - yardstick.par) / gap < 0 or abs(these.mean() - yardstick.par) < yardstick.true_spread:
        return None
    return "better" if gap > 0 else "worse"
