"""Each game from one player's side: its story, which is stored, and the rows that it was told from."""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from resources.ddragon import StaticData
from resources.messages import Message, say
from riftcoach_assets.analysis.passages import Row, Rows, objective_names, passages_of
from riftcoach_assets.analysis.story_types import CurvePoint, Death, GameStory, LaneMinute, Objective
from riftcoach_assets.analysis.summary import StaticFor
from riftcoach_assets.deaths.table import objectives_in
from riftcoach_assets.deaths.zones import territory, zone, zone_name
from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.fights import IS_A_PICK, kills_in_fights
from riftcoach_assets.metrics.timeline import MINUTE_MS, PLAYER, at_minutes
from riftcoach_assets.win_probability.model import WinModel
from riftcoach_assets.win_probability.states import States

TIME = pl.col("timestamp_ms")
BY_MINUTE = ("cs", "total_gold", "xp", "damage", "current_gold", "x", "y")


@dataclass(frozen=True)
class Replay:
    game: Row
    """The player's row of `player_games`."""
    story: GameStory
    plays: Rows
    """Everyone's kills and objectives, in order."""
    minutes: Mapping[int, Row]
    """The player's `BY_MINUTE`, and the lane opponent's under names that end in `_opponent`."""
    wards: Rows

    @property
    def has_every_ward(self) -> bool:
        """Only then does a gap between two of them show that none was placed."""
        return self.game["wards_placed"] is not None and len(self.wards) >= self.game["wards_placed"]


def replays_of(
    own: pl.DataFrame, tables: Mapping[str, pl.DataFrame], model: WinModel, static_for: StaticFor
) -> list[Replay]:
    """Each counted game with a whole timeline has one. The newest comes first."""
    own = own.filter("counted", timeline_status="available").sort("started_at", "match_id", descending=True)
    players, frames, events = tables["player_games"], tables["frames"], tables["events"]
    kills = (
        kills_in_fights(events)
        .join(own.select("match_id", side="team_id"), "match_id", maintain_order="left")
        .with_columns(zone=zone(), pick=IS_A_PICK)
        .with_columns(territory=territory(pl.col("side")))
    )
    objectives = objectives_in(events).select(
        *(name for name in kills.columns if name in events), "objective"
    )
    plays = pl.concat([kills, objectives], how="diagonal").sort("match_id", "event_index")
    killers = players.select("match_id", killer_id="participant_id", killer_champion_name="champion_name")
    deaths = (
        tables["deaths"]
        .join(own, PLAYER, "semi")
        .join(killers, ["match_id", "killer_id"], "left")
        .sort("match_id", "event_index")
    )
    wards = events.filter(type="WARD_PLACED").select(*PLAYER, TIME, "kind").join(own, PLAYER, "semi")
    curves = _curves(States(players, frames, events), frames, plays, model)
    by_match = [
        rows.rows_by_key("match_id", named=True, include_key=True)
        for rows in (plays, curves, deaths, _minutes(own, frames), wards)
    ]
    return [
        _replay(game, static_for(game["patch"]), *(rows[game["match_id"]] for rows in by_match))
        for game in own.iter_rows(named=True)
    ]


def _curves(states: States, frames: pl.DataFrame, plays: pl.DataFrame, model: WinModel) -> pl.DataFrame:
    instants = [rows.select("match_id", TIME) for rows in (frames, plays)]
    instants.append(plays.select("match_id", (TIME - 1).clip(lower_bound=0)))
    moments = states.keyed(pl.concat(instants).unique().sort("match_id", TIME))
    return moments.select("match_id", TIME, blue=pl.Series(model.blue_wins(states, moments)).round(4))


def _minutes(own: pl.DataFrame, frames: pl.DataFrame) -> pl.DataFrame:
    last_minute = max(own["duration_s"], default=0) * 1000 // MINUTE_MS
    laners = pl.concat([own.select(PLAYER), own.select("match_id", participant_id="opponent_id")])
    frames = frames.join(laners, PLAYER, "semi", maintain_order="left")
    # The streaming engine takes four times as long to start a branch for each minute.
    frames = (
        at_minutes(frames.lazy(), range(last_minute + 1), BY_MINUTE)
        .drop_nulls("cs")
        .collect(engine="in-memory")
    )
    theirs = frames.rename({"participant_id": "opponent_id"})
    return (
        frames.join(own.select(*PLAYER, "opponent_id"), PLAYER)
        .join(theirs, ["match_id", "opponent_id", "minute"], "left", suffix="_opponent")
        .sort("match_id", "minute")
    )


def _replay(
    game: Row, static: StaticData, plays: Rows, curve: Rows, deaths: Rows, minutes: Rows, wards: Rows
) -> Replay:
    blue = game["team_id"] == BLUE
    chances = {row["timestamp_ms"]: row["blue"] if blue else round(1 - row["blue"], 4) for row in curve}
    story = GameStory(
        match_id=game["match_id"],
        side="blue" if blue else "red",
        curve=[CurvePoint(*point) for point in chances.items()],
        passages=passages_of(game, plays, chances),
        deaths=[_death(number, death, static) for number, death in enumerate(deaths, start=1)],
        lane=[
            LaneMinute(row["minute"], row["cs"], *(_lead(row, name) for name in ("total_gold", "xp", "cs")))
            for row in minutes
        ],
    )
    return Replay(game, story, plays, {row["minute"]: row for row in minutes}, wards)


def _lead(minute: Row, figure: str) -> int | None:
    theirs = minute[f"{figure}_opponent"]
    return None if theirs is None else minute[figure] - theirs


def death_kind_name(kind: str) -> Message:
    return say(f"story-{kind}")


def _death(number: int, row: Row, static: StaticData) -> Death:
    killer, lost = row["killer_champion_id"], row["objective_lost"]
    return Death(
        **{name: row[name] for name in Death.model_fields if name in row and name != "objective_lost"},
        number=number,
        zone_name=zone_name(row["zone"], row["territory"]) if row["zone"] else None,
        killer=None if killer is None else static.champion(killer, row["killer_champion_name"]),
        objective_lost=lost
        and Objective(
            timestamp_ms=row["objective_lost_ms"], kind=lost, name=objective_names([lost]), ours=False
        ),
        cost=row["win_probability_cost"],
    )
