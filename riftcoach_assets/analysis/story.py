"""Each game's story, from one player's side: the curve, its turning points, the fights and the deaths."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby
from typing import Any

import polars as pl

from resources.ddragon import StaticData
from resources.messages import Message, say
from riftcoach_assets.analysis.story_types import (
    CurvePoint,
    Death,
    Fight,
    GameStory,
    Involvement,
    LaneMinute,
    Objective,
    TurningPoint,
)
from riftcoach_assets.analysis.summary import StaticFor
from riftcoach_assets.deaths.table import kills_in_fights, objectives_in
from riftcoach_assets.deaths.zones import MODES_ON_THE_MAP, territory, zone, zone_name
from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.timeline import MINUTE_MS, PLAYER, at_minutes
from riftcoach_assets.win_probability.model import WinModel
from riftcoach_assets.win_probability.states import States

Row = Mapping[str, Any]
Rows = Sequence[Row]

TURNING_POINTS = 3
SMALLEST_SWING = 0.05
# A play is a kill or an objective. It joins the current passage of play if it follows within these gaps.
KILL_GAP_MS, OBJECTIVE_GAP_MS, LONGEST_PASSAGE_MS = 20_000, 45_000, 120_000
BUILDINGS = ("tower", "inhibitor")
# After these phrases, whose subject is one team in both languages, that team need not be named again.
SUBJECT_IS_OURS = {
    "fight_won": True,
    "pick_won": True,
    "picks_won": True,
    "pick_lost": False,
    "picks_lost": False,
}
TIME = pl.col("timestamp_ms")


def stories_of(
    own: pl.DataFrame, tables: Mapping[str, pl.DataFrame], model: WinModel, static_for: StaticFor
) -> dict[str, GameStory]:
    """Each counted game with a whole timeline gets a story. They are keyed by match id, newest first."""
    own = own.filter("counted", timeline_status="available").sort("started_at", "match_id", descending=True)
    players, frames, events = tables["player_games"], tables["frames"], tables["events"]
    sides = own.select("match_id", side="team_id")
    kills = kills_in_fights(events).join(sides, "match_id", maintain_order="left").with_columns(zone=zone())
    kills = kills.with_columns(territory=territory(pl.col("side")))
    plays = pl.concat([kills, objectives_in(events)], how="diagonal").sort("match_id", "event_index")
    killers = players.select("match_id", killer_id="participant_id", killer_champion_name="champion_name")
    deaths = (
        tables["deaths"]
        .join(own, PLAYER, "semi")
        .join(killers, ["match_id", "killer_id"], "left")
        .sort("match_id", "event_index")
    )
    curves = _curves(States(players, frames, events), frames, plays, model)
    lanes = _lanes(own, frames)
    by_match = [
        rows.rows_by_key("match_id", named=True, include_key=True) for rows in (plays, curves, deaths, lanes)
    ]
    return {
        game["match_id"]: _story(
            game, static_for(game["patch"]), *(rows[game["match_id"]] for rows in by_match)
        )
        for game in own.iter_rows(named=True)
    }


def _curves(states: States, frames: pl.DataFrame, plays: pl.DataFrame, model: WinModel) -> pl.DataFrame:
    instants = [rows.select("match_id", TIME) for rows in (frames, plays)]
    instants.append(plays.select("match_id", (TIME - 1).clip(lower_bound=0)))
    moments = states.keyed(pl.concat(instants).unique().sort("match_id", TIME))
    return moments.select("match_id", TIME, blue=pl.Series(model.blue_wins(states, moments)).round(4))


def _lanes(own: pl.DataFrame, frames: pl.DataFrame) -> pl.DataFrame:
    last_minute = max(own["duration_s"], default=0) * 1000 // MINUTE_MS
    frames = at_minutes(frames.lazy(), range(last_minute + 1)).collect()
    theirs = frames.rename({"participant_id": "opponent_id"})
    return (
        frames.join(own.select(*PLAYER, "opponent_id"), PLAYER)
        .join(theirs, ["match_id", "opponent_id", "minute"], "left")
        .select(
            *("match_id", "minute", "cs"),
            gold_diff=pl.col("total_gold") - pl.col("total_gold_right"),
            xp_diff=pl.col("xp") - pl.col("xp_right"),
            cs_diff=pl.col("cs") - pl.col("cs_right"),
        )
        .sort("match_id", "minute")
    )


def _story(game: Row, static: StaticData, plays: Rows, curve: Rows, deaths: Rows, lane: Rows) -> GameStory:
    blue = game["team_id"] == BLUE
    chances = {row["timestamp_ms"]: row["blue"] if blue else round(1 - row["blue"], 4) for row in curve}
    monsters = [play for play in plays if play["objective"] and play["objective"] not in BUILDINGS]
    kills = sorted((play for play in plays if not play["objective"]), key=lambda kill: kill["fight_id"])
    fights = (list(fight) for _, fight in groupby(kills, lambda kill: kill["fight_id"]))
    swings = [_turning_point(game, passage, chances) for passage in _passages(plays)] if chances else []
    largest = sorted(swings, key=lambda point: -abs(point.swing))[:TURNING_POINTS]
    on_the_map = game["mode"] in MODES_ON_THE_MAP
    return GameStory(
        match_id=game["match_id"],
        side="blue" if blue else "red",
        curve=[CurvePoint(*point) for point in chances.items()],
        turning_points=[point for point in swings if point in largest and abs(point.swing) >= SMALLEST_SWING],
        fights=[
            _fight(game, fight, chances)
            for fight in fights
            if on_the_map and sum(_kill_score(game, fight)) > 1
        ],
        deaths=[_death(number, death, static) for number, death in enumerate(deaths, start=1)],
        missed_objectives=[
            _objective(play["timestamp_ms"], play["objective"], ours=play["team_id"] == game["team_id"])
            for play in monsters
            if not _involvement(game, [play]).took_objective
        ],
        lane=[LaneMinute(*(row[name] for name in LaneMinute._fields)) for row in lane],
    )


def _passages(plays: Rows) -> Iterator[list[Row]]:
    """Plays are grouped by time alone, whatever their place, so that no swing is counted twice."""
    passage: list[Row] = []
    for play in plays:
        time, gap = play["timestamp_ms"], OBJECTIVE_GAP_MS if play["objective"] else KILL_GAP_MS
        if passage and (
            time - passage[-1]["timestamp_ms"] > gap or time - passage[0]["timestamp_ms"] > LONGEST_PASSAGE_MS
        ):
            yield passage
            passage = []
        passage.append(play)
    if passage:
        yield passage


def _involvement(game: Row, plays: Rows) -> Involvement:
    me = game["participant_id"]
    credited = [play for play in plays if me == play["participant_id"] or me in (play["assist_ids"] or ())]
    takedowns = [play for play in credited if not play["objective"]]
    kills = sum(play["participant_id"] == me for play in takedowns)
    return Involvement(
        kills=kills,
        assists=len(takedowns) - kills,
        died=any(play["victim_id"] == me for play in plays),
        took_objective=len(credited) > len(takedowns),
    )


def _kill_score(game: Row, plays: Rows) -> tuple[int, int]:
    """The kills for and against the player's team. As on the scoreboard, an execution is nobody's kill."""
    kills = (play for play in plays if not play["objective"] and play["participant_id"])
    ours = [kill["team_id"] == game["team_id"] for kill in kills]
    return sum(ours), len(ours) - sum(ours)


def _kill_phrases(game: Row, passage: Rows) -> list[str]:
    """The catalogue keys that describe the kills. Kills far apart on the map are picks, not a fight."""
    deaths = [play for play in passage if not play["objective"]]
    won, lost = _kill_score(game, deaths)
    if not (won or lost):
        sides = {death["team_id"] == game["team_id"] for death in deaths}
        return [
            phrase for ours, phrase in ((True, "enemy_executed"), (False, "ally_executed")) if ours in sides
        ]
    if won == lost:
        return ["fight_even"]
    result = "won" if won > lost else "lost"
    if won + lost == 1:
        return [f"pick_{result}"]
    if len({death["fight_id"] for death in deaths}) < len(deaths):
        return [f"fight_{result}"]
    return ["fight_even" if won and lost else f"picks_{result}"]


def _objective(timestamp_ms: int, kind: Any, *, ours: bool) -> Objective:
    return Objective(timestamp_ms=timestamp_ms, kind=kind, name=say(f"story-{kind}"), ours=ours)


def _turning_point(game: Row, passage: Rows, chances: Mapping[int, float]) -> TurningPoint:
    start, end = passage[0]["timestamp_ms"], passage[-1]["timestamp_ms"]
    won, lost = _kill_score(game, passage)
    part = _involvement(game, passage)
    kills = _kill_phrases(game, passage)
    clauses = [say(f"story-{phrase}") for phrase in kills]
    for ours, phrase in ((True, "took_ours"), (False, "took_theirs")):
        taken = [
            p["objective"] for p in passage if p["objective"] and (p["team_id"] == game["team_id"]) == ours
        ]
        if taken:
            same_side = len(clauses) == len(kills) == 1 and SUBJECT_IS_OURS.get(kills[0]) == ours
            names = Message.series([say(f"story-{kind}") for kind in dict.fromkeys(taken)])
            clauses.append(say("story-took_too" if same_side else f"story-{phrase}", objectives=names))
    what = reduce(lambda first, second: say("story-then", first=first, second=second), clauses)
    return TurningPoint(
        start_ms=start,
        end_ms=end,
        before=chances[max(start - 1, 0)],
        after=chances[end],
        kills_for=won,
        kills_against=lost,
        part=part,
        description=say("story-with_part", what=what, part=involvement_name(part)),
    )


def involvement_name(part: Involvement) -> Message:
    if part.died:
        return say("story-part_traded" if part.kills or part.assists else "story-part_died")
    return say("story-part_helped" if part.involved else "story-part_none")


def _fight(game: Row, kills: Rows, chances: Mapping[int, float]) -> Fight:
    first, end = kills[0], kills[-1]["timestamp_ms"]
    won, lost = _kill_score(game, kills)
    return Fight(
        start_ms=first["timestamp_ms"],
        end_ms=end,
        zone_name=zone_name(first["zone"], first["territory"]) if first["zone"] else None,
        kills_for=won,
        kills_against=lost,
        part=_involvement(game, kills),
        before=chances.get(first["timestamp_ms"] - 1),
        after=chances.get(end),
    )


def death_kind_name(kind: str) -> Message:
    return say(f"story-{kind}")


def _death(number: int, row: Row, static: StaticData) -> Death:
    killer = row["killer_champion_id"]
    lost = row["objective_lost"] and _objective(row["objective_lost_ms"], row["objective_lost"], ours=False)
    return Death(
        **{name: row[name] for name in Death.model_fields if name in row and name != "objective_lost"},
        number=number,
        zone_name=zone_name(row["zone"], row["territory"]) if row["zone"] else None,
        killer=None if killer is None else static.champion(killer, row["killer_champion_name"]),
        objective_lost=lost,
        cost=row["win_probability_cost"],
    )
