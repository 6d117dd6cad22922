"""Whether each moment is what it says, and a fair instance of its habit, by the raw timeline alone."""

import re
from collections.abc import Iterator
from math import dist

from benchmarks.sweep.cases import Json
from benchmarks.sweep.plain_count import PlainGame, plain_games
from benchmarks.sweep.reviewing import Outcome
from riftcoach_assets.analysis.story_types import Moment

MINUTE_MS = 60_000
FIGURES = {
    **dict.fromkeys(
        ("cs_at_10", "cs_diff_at_15", "gold_diff_at_15", "cs_per_min", "cs_per_min_after_15"),
        lambda state: state["minionsKilled"] + state["jungleMinionsKilled"],
    ),
    "xp_diff_at_10": lambda state: state["xp"],
    "damage_diff_at_10": lambda state: state["damageStats"]["totalDamageDoneToChampions"],
}
AT_MONSTERS = ("objective_wards", "objective_participation")
NOT_THEIRS = {"DRAGON": ("TOP", "MIDDLE"), "RIFTHERALD": ("MIDDLE", "BOTTOM", "UTILITY")}

# Each check gives a name and whether that held.
Checks = Iterator[tuple[str, object]]


def moments_are_instances(outcome: Outcome) -> Iterator[str]:
    games = {game.match_id: game for game in plain_games(outcome.case)}
    for moment in outcome.analysis.moments:
        game, text = games[moment.match_id], moment.why.of(outcome.dossier.lang)
        checks = (
            _stretch if moment.metric in FIGURES else _monster if moment.metric in AT_MONSTERS else _death
        )
        is_inside = 0 <= moment.start_ms < moment.end_ms <= 1000 * game.seconds + MINUTE_MS
        for name, held in (("inside the game", is_inside), *checks(moment, game, text)):
            if not held:
                yield f"{moment.match_id}, {moment.metric}, not {name}: {text}"


def _clock(ms: int) -> str:
    return f"{ms // MINUTE_MS}:{ms // 1000 % 60:02}"


def _are_near(one: Json, other: Json) -> bool:
    places = ([event["position"][axis] for axis in "xy"] for event in (one, other))
    return abs(one["timestamp"] - other["timestamp"]) <= 20_000 and dist(*places) <= 3_500


def _death(moment: Moment, game: PlainGame, text: str) -> Checks:
    at, metric = moment.end_ms, moment.metric
    deaths = game.deaths(at, at)
    yield "a death to a champion, at the time given", deaths and deaths[0]["killerId"] and _clock(at) in text
    near = [
        kill
        for kill in game.events("CHAMPION_KILL")
        if deaths and kill != deaths[0] and _are_near(kill, deaths[0])
    ]
    yield "untraded", all(game.is_ally(kill["victimId"]) for kill in near)
    yield (
        "apart from any objective of theirs",
        not any(map(game.credits_me, game.events("BUILDING_KILL", at - 30_000, at))),
    )
    if at > 15 * MINUTE_MS:
        gains = game.gains(at - 30_000, at + 45_000)
        yield "the first to fall", all(kill["timestamp"] >= at for kill in near)
        yield (
            "apart from any push",
            not any(ours for ours, kind in gains if kind not in ("kill", "execution")),
        )
    yield "before the end", at < 1000 * game.seconds - MINUTE_MS
    if metric == "deaths_before_15":
        yield "early", at <= 15 * MINUTE_MS
    elif metric == "picked_off_per_10":
        yield "alone", not near
    elif metric == "repeat_deaths_per_10":
        yield (
            "soon after another",
            any(_clock(d["timestamp"]) in text for d in game.deaths(at - 2 * MINUTE_MS, at - 1)),
        )
    elif metric == "control_wards_per_10":
        yield "without a control ward", not any(w["wardType"] == "CONTROL_WARD" for w in game.wards(0, at))
    elif metric in ("wards_placed_per_10", "vision_per_min"):
        yield "without a ward", not game.wards(at - 4 * MINUTE_MS + 1, at)
    elif metric == "gold_wait_s" and (states := game.states_at(at // MINUTE_MS)):
        bought = game.events("ITEM_PURCHASED", at // MINUTE_MS * MINUTE_MS + 5_000, at)
        yield "with that gold", str(states[0]["currentGold"]) in text
        yield "unspent", all(event["participantId"] != game.me["participantId"] for event in bought)


def _stretch(moment: Moment, game: PlainGame, text: str) -> Checks:
    start, end = moment.start_ms, moment.end_ms
    yield "alive", not game.deaths(start - MINUTE_MS, end)
    yield "without a takedown", not any(map(game.credits_me, game.events("CHAMPION_KILL", start, end)))
    yield (
        "apart from any push",
        not any(ours for ours, kind in game.gains(start, end) if kind not in ("kill", "execution")),
    )
    if (now := game.states_at(start // MINUTE_MS)) and (then := game.states_at(end // MINUTE_MS)):
        mine, theirs = (
            FIGURES[moment.metric](b) - FIGURES[moment.metric](a) for a, b in zip(now, then, strict=True)
        )
        yield "behind", mine < theirs
        yield "those figures", re.findall(r"\d+", re.sub(r"\d+:\d\d", "", text)) == [str(mine), str(theirs)]


def _monster(moment: Moment, game: PlainGame, _: str) -> Checks:
    monsters = game.events("ELITE_MONSTER_KILL", moment.start_ms, moment.end_ms)
    lost = [
        monster
        for monster in monsters
        if not game.is_ally(monster["killerId"])
        and monster["monsterType"] != "HORDE"
        and (
            monster.get("monsterSubType") == "ELDER_DRAGON"
            or game.me["teamPosition"] not in NOT_THEIRS.get(monster["monsterType"], ())
        )
    ]
    yield "a monster that the enemy took and this role attends", lost
    if moment.metric == "objective_wards":
        yield "without a ward", lost and not game.wards(moment.start_ms, lost[0]["timestamp"])
    else:
        yield "alive", not game.deaths(moment.start_ms, moment.end_ms)
