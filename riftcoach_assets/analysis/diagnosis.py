"""Where the reviewed games were won and lost. These are counts of what happened, and no habits."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import polars as pl

from resources.frozen import Frozen
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.sessions import LENGTH
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import CLEAR_LEAD, DEATH_KINDS
from riftcoach_assets.metrics.timeline import FRAME_TOLERANCE_MS, LANING_ENDS_MS, MINUTE_MS, PLAYER, involved

Situation = Literal["lane_ahead", "lane_behind", "led", "trailed", "short", "medium", "long"]
PhaseName = Literal["early", "mid", "late"]
PHASE_ENDS: dict[PhaseName, int] = {"early": LANING_ENDS_MS, "mid": 25 * MINUTE_MS, "late": 2**31 - 1}
# A lead that first comes with the last push is the result, and not a step towards it.
LAST_PUSH_MS = 180_000


class Record(Frozen):
    match_ids: list[str] = []
    wins: int = 0
    usual_wins: float | None = None
    """What the win-probability model expects of teams in the same positions."""

    @property
    def games(self) -> int:
        return len(self.match_ids)

    @property
    def losses(self) -> int:
        return self.games - self.wins


class Impact(Frozen):
    """Win probability a game. A death is charged whole, and a kill is shared among those credited."""

    lost: float = 0
    gained: float = 0

    @property
    def net(self) -> float:
        return self.gained - self.lost


class Phase(Frozen):
    own: Impact
    opponents: Impact


class Diagnosis(Frozen):
    records: dict[Situation, Record] = {}
    lane_role: str | None = None
    """The records in lane are of this role alone, if several were played and it has enough games."""
    match_ids: list[str] = []
    """The games behind the rest: those that have a curve and a lane opponent."""
    phases: dict[PhaseName, Phase] = {}
    deaths: dict[str, tuple[int, int]] = {}
    """By kind, the player's and their lane opponents'."""

    def record(self, situation: Situation) -> Record:
        return self.records.get(situation, Record())


def diagnose(
    own: pl.DataFrame, replays: Sequence[Replay], tables: Mapping[str, pl.DataFrame], role: str | None
) -> Diagnosis:
    curved = [replay for replay in replays if replay.story.curve]
    in_role = [replay for replay in curved if replay.game["role"] == role]
    laned = in_role if FEWEST_GAMES <= len(in_role) < len(curved) else curved
    lane_role = role if laned is in_role else None
    records: dict[Situation, Record] = {
        "lane_ahead": _in_lane(laned, 1),
        "lane_behind": _in_lane(laned, -1),
        "led": _at_first_lead(curved, ours=True),
        "trailed": _at_first_lead(curved, ours=False),
    }
    by_length = (
        own.filter("counted")
        .sort("started_at", "match_id", descending=True)
        .group_by(LENGTH.alias("length"))
        .agg("match_id", pl.sum("win"))
    )
    records |= {
        length: Record(match_ids=games, wins=wins) for length, games, wins in sorted(by_length.rows())
    }
    match_ids = [replay.story.match_id for replay in curved if replay.game["opponent_id"]]
    if not match_ids:
        return Diagnosis(records=records, lane_role=lane_role)
    opposed = own.filter(pl.col("match_id").is_in(match_ids))
    sides = opposed.select(PLAYER), opposed.select("match_id", participant_id="opponent_id")
    deaths = tables["deaths"].select(
        *PLAYER, "event_index", "timestamp_ms", "kind", "attackers", "win_probability_cost"
    )
    takedowns = _takedowns(deaths, tables["events"])
    died, scored = ([rows.join(side, PLAYER, "semi") for side in sides] for rows in (deaths, takedowns))
    phases, start = {}, -1
    for name, end in PHASE_ENDS.items():
        within = pl.col("timestamp_ms").is_between(start, end, closed="right")
        total = (pl.col("win_probability_cost").filter(within).sum() / len(match_ids)).round(4)
        mine, theirs = (
            Impact(lost=lost.select(total).item(), gained=gained.select(total).item())
            for lost, gained in zip(died, scored, strict=True)
        )
        phases[name], start = Phase(own=mine, opponents=theirs), end
    kinds = {
        kind: (int((died[0]["kind"] == kind).sum()), int((died[1]["kind"] == kind).sum()))
        for kind in DEATH_KINDS
    }
    return Diagnosis(records=records, lane_role=lane_role, match_ids=match_ids, phases=phases, deaths=kinds)


def _takedowns(deaths: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    kill, cost = ["match_id", "event_index"], pl.col("win_probability_cost")
    credited = involved(events.lazy().filter(type="CHAMPION_KILL")).collect(engine="in-memory")
    return credited.join(
        deaths.filter(pl.col("attackers") > 0).select(*kill, cost / pl.col("attackers")), kill
    )


def _record(chances: Iterable[tuple[Replay, float | None]]) -> Record:
    known = [(replay.game, chance) for replay, chance in chances if chance is not None]
    return Record(
        match_ids=[game["match_id"] for game, _ in known],
        wins=sum(game["win"] for game, _ in known),
        usual_wins=round(sum(chance for _, chance in known), 2),
    )


def _in_lane(replays: Sequence[Replay], sign: int) -> Record:
    """A game that ends as the fifteenth minute does is taken as it last stood."""
    return _record(
        (replay, replay.story.chance_at(min(LANING_ENDS_MS + FRAME_TOLERANCE_MS, replay.story.curve[-1][0])))
        for replay in replays
        if sign * (replay.game["gold_diff_at_15"] or 0) > 0
    )


def _at_first_lead(replays: Sequence[Replay], *, ours: bool) -> Record:
    def first(replay: Replay) -> float | None:
        end = 1000 * replay.game["duration_s"] - LAST_PUSH_MS
        chances = (chance for at, chance in replay.story.curve if at <= end)
        return next((chance for chance in chances if (chance if ours else 1 - chance) >= CLEAR_LEAD), None)

    return _record((replay, first(replay)) for replay in replays)
