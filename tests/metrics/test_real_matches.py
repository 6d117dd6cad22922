"""Every real match, against a plain calculation from its JSON that shares no code with the product."""

import json
from collections import Counter, defaultdict
from itertools import pairwise
from math import dist, isclose
from statistics import fmean

import pytest

from riftcoach_assets.lake.tables import build_base_tables, violations
from riftcoach_assets.matches.decode import decode_reply
from riftcoach_assets.metrics.registry import METRICS

SETS = {"history-2025": 100, "season-2026": 13, "mixed-queues-2025": 20, "ladder-2023": 715, "odd": 121}
PER_MINUTE = {
    "cs_per_min": ("cs", 1),
    "gold_per_min": ("gold", 1),
    "damage_per_min": ("damage", 1),
    "vision_per_min": ("vision_score", 1),
    "turret_damage_per_min": ("turret_damage", 1),
    "deaths_per_10": ("deaths", 10),
    "picked_off_per_10": ("pick_offs", 10),
    "repeat_deaths_per_10": ("repeats", 10),
    "wards_placed_per_10": ("wards_placed", 10),
    "wards_killed_per_10": ("wards_killed", 10),
    "control_wards_per_10": ("control_wards", 10),
}
WARDS = {"YELLOW_TRINKET", "SIGHT_WARD", "CONTROL_WARD", "BLUE_TRINKET"}


def over(part, whole):
    return part / whole if part is not None and whole else None


def share(part, whole):
    return min(1, part / whole) if whole else None


def less(mine, theirs):
    return None if mine is None or theirs is None else mine - theirs


def scoreboard(info, me):
    everyone = info["participants"]
    seconds = info["gameDuration"] if "gameEndTimestamp" in info else info["gameDuration"] // 1000
    side = "playerSubteamId" if info["gameMode"] == "CHERRY" else "teamId"
    team = [p for p in everyone if p[side] == me[side]]
    remake = any(p["gameEndedInEarlySurrender"] for p in everyone)
    warded = any(p["wardsPlaced"] for p in everyone)
    takedowns = me["kills"] + me["assists"]
    row = {
        "puuid": me["puuid"],
        "queue_id": info["queueId"],
        "champion_id": me["championId"],
        "win": me["win"],
        "role": me["teamPosition"] or None,
        "duration_s": seconds,
        "counted": not remake and seconds >= 300 and any(t["win"] for t in info["teams"]),
        "kills": me["kills"],
        "deaths": me["deaths"],
        "assists": me["assists"],
        "kda": takedowns / max(1, me["deaths"]),
        "cs": me["totalMinionsKilled"] + me["neutralMinionsKilled"],
        "gold": me["goldEarned"],
        "damage": me["totalDamageDealtToChampions"],
        "turret_damage": me["damageDealtToTurrets"],
        "vision_score": me["visionScore"],
        "wards_placed": me["wardsPlaced"] if warded else None,
        "control_wards": me["detectorWardsPlaced"] if warded else None,
        "wards_killed": me["wardsKilled"],
        "plates": me.get("challenges", {}).get("turretPlatesTaken"),
        "time_dead_share": share(me["totalTimeSpentDead"], seconds),
        "kill_participation": share(takedowns, sum(p["kills"] for p in team)),
        "spells": [spell for spell in (me["summoner1Id"], me["summoner2Id"]) if spell],
        "runes": [s["perk"] for style in me["perks"]["styles"] for s in style["selections"] if s["perk"]],
    }
    for name, field in (
        ("damage_share", "totalDamageDealtToChampions"),
        ("gold_share", "goldEarned"),
        ("objective_damage_share", "damageDealtToObjectives"),
    ):
        row[name] = share(me[field], sum(p[field] for p in team))
    return row


def state_at(frames, minute, player):
    near = [frame for frame in frames if abs(frame["timestamp"] - minute * 60_000) <= 5_000]
    if not near or player is None:
        return dict.fromkeys(("cs", "gold", "xp", "damage"))
    state = near[0]["participantFrames"][str(player["participantId"])]
    cs = state["minionsKilled"] + state["jungleMinionsKilled"]
    damage = state.get("damageStats", {}).get("totalDamageDoneToChampions")
    return {"cs": cs, "gold": state["totalGold"], "xp": state["xp"], "damage": damage}


def gold_wait(frames, me):
    shopping = {
        f["timestamp"]: f["participantFrames"] for f in frames if 240_000 <= f["timestamp"] < 1_260_000
    }
    states = [states[str(me["participantId"])] for states in shopping.values()]
    if not states or not (earned := states[-1]["totalGold"] - states[0]["totalGold"]):
        return None
    wait = fmean(state["currentGold"] for state in states) * (max(shopping) - min(shopping)) / 1000 / earned
    return max(round(wait), 0)


def is_near(one, other, milliseconds):
    places = ([event["position"][axis] for axis in "xy"] for event in (one, other))
    first, second = sorted((one, other), key=lambda event: event["timestamp"])
    is_revenge = "victimId" in first and first["killerId"] == second.get("victimId")
    return second["timestamp"] - first["timestamp"] <= milliseconds and (dist(*places) <= 3_500 or is_revenge)


def laning(info, frames, me, row):
    same_role = [p for p in info["participants"] if row["role"] and p["teamPosition"] == row["role"]]
    enemies = [p for p in same_role if p["teamId"] != me["teamId"]]
    opponent = enemies[0] if len(enemies) == 1 and len(same_role) == 2 else None
    found = {}
    for minute in (10, 15):
        mine, theirs = state_at(frames, minute, me), state_at(frames, minute, opponent)
        for figure in mine.keys() - ({"damage"} if minute == 15 else set()):
            found[f"{figure}_at_{minute}"] = mine[figure]
            found[f"{figure}_diff_at_{minute}"] = less(mine[figure], theirs[figure])
    late_cs = less(row["cs"], found["cs_at_15"]) if row["duration_s"] >= 18 * 60 else None
    found["gold_wait_s"] = gold_wait(frames, me)
    return found | {"cs_per_min_after_15": over(late_cs, row["duration_s"] / 60 - 15)}


def fighting(events, me, seconds):
    number = me["participantId"]

    def took_part(event):
        return number in (event["killerId"], *event.get("assistingParticipantIds", []))

    deaths = [kill["timestamp"] for kill in events["CHAMPION_KILL"] if kill["victimId"] == number]
    early = [kill for kill in events["CHAMPION_KILL"] if kill["timestamp"] <= 900_000]
    monsters = [kill for kill in events["ELITE_MONSTER_KILL"] if kill["killerTeamId"] == me["teamId"]]
    wards = [e for e in events["WARD_PLACED"] if e.get("creatorId") == number and e["wardType"] in WARDS]
    starts = range(0, seconds * 1000, 300_000)
    buckets = Counter(max(start for start in starts if start < time) for time in deaths)
    taken = [kill for kill in events["ELITE_MONSTER_KILL"] if kill["killerTeamId"] in (100, 200)]
    big = [kill["timestamp"] for kill in taken if kill["monsterType"] != "HORDE"]
    picks = [
        death
        for death in events["CHAMPION_KILL"]
        if death["victimId"] == number
        and death["killerId"]
        and sum(is_near(death, kill, 20_000) for kill in events["CHAMPION_KILL"]) == 1
        and not any(is_near(death, monster, 45_000) for monster in taken)
    ]
    return {
        "pick_offs": len(picks),
        "repeats": sum(later - earlier <= 120_000 for earlier, later in pairwise(deaths)),
        "big_monsters": len(big),
        "setup_wards": sum(0 <= fell - ward["timestamp"] <= 90_000 for fell in big for ward in wards),
        "death_times_ms": deaths,
        "death_buckets": [buckets[start] for start in starts],
        "deaths_before_15": sum(time <= 900_000 for time in deaths),
        "takedowns_before_15": sum(map(took_part, early)),
        "objective_participation": share(sum(map(took_part, monsters)), len(monsters)),
        "first_ward_ms": wards[0]["timestamp"] if wards else None,
    }


def expected_rows(match, timeline):
    info, frames = match["info"], timeline["info"]["frames"] if timeline else []
    events = defaultdict(list)
    for frame in frames:
        for event in frame["events"]:
            events[event["type"]].append(event)
    lost = Counter((plate["teamId"], plate["laneType"]) for plate in events["TURRET_PLATE_DESTROYED"])
    too_many_plates = int(info["gameVersion"].split(".")[0]) < 16 and max(lost.values(), default=0) > 5
    for me in info["participants"]:
        row = {"match_id": match["metadata"]["matchId"], "participant_id": me["participantId"]}
        row |= scoreboard(info, me)
        row |= laning(info, frames, me, row)
        fights = fighting(events, me, row["duration_s"])
        row |= fights if timeline else dict.fromkeys(fights)
        for name, (amount, minutes) in PER_MINUTE.items():
            row[name] = over(row[amount], row["duration_s"] / 60 / minutes)
        warded = row["wards_placed"] is not None
        row["objective_wards"] = over(row["setup_wards"], row["big_monsters"]) if warded else None
        row["timeline_status"] = "available" if timeline else "missing"
        yield row | ({"plates": None} if too_many_plates else {})


@pytest.fixture(scope="module", params=SETS)
def real(request, real_data):
    folder = real_data(request.param)
    games, expected = [], []
    for path in sorted(folder.glob("matches/*.json")):
        other = folder / "timelines" / path.name
        match, timeline = path.read_bytes(), other.read_bytes() if other.exists() else None
        games.append((decode_reply(match), timeline and decode_reply(timeline)))
        expected += expected_rows(json.loads(match), timeline and json.loads(timeline))
    assert len(games) == SETS[request.param]
    return build_base_tables(games), expected


def agree(found, expected):
    return found == expected or (isinstance(found, float) and expected and isclose(found, expected))


def test_the_tables_keep_to_their_declarations(real):
    assert [fault for name, table in real[0].items() for fault in violations(name, table)] == []


def test_every_metric_of_every_player_agrees(real):
    tables, expected = real
    assert METRICS.keys() <= expected[0].keys()
    wrong = [
        (row["match_id"], row["participant_id"], name, found[name], value)
        for found, row in zip(tables["player_games"].iter_rows(named=True), expected, strict=True)
        for name, value in row.items()
        if name != "repeats" and not agree(found[name], value)
    ]
    assert not wrong, (Counter(fault[2] for fault in wrong), wrong[:20])


def test_every_metric_pools_over_games_as_described(real):
    tables, rows = real

    def known(name):
        return [row for row in rows if row[name] is not None]

    expected = {name: fmean(row[name] for row in known(name)) for name in METRICS}
    expected["kda"] = sum(r["kills"] + r["assists"] for r in rows) / sum(r["deaths"] for r in rows)
    for name, (amount, minutes) in PER_MINUTE.items():
        seconds = sum(row["duration_s"] for row in known(name))
        expected[name] = sum(row[amount] for row in known(name)) / (seconds / 60 / minutes)
    setups = known("objective_wards")
    expected["objective_wards"] = sum(r["setup_wards"] for r in setups) / sum(
        r["big_monsters"] for r in setups
    )
    late = known("cs_per_min_after_15")
    late_minutes = sum(row["duration_s"] / 60 - 15 for row in late)
    expected["cs_per_min_after_15"] = sum(row["cs"] - row["cs_at_15"] for row in late) / late_minutes
    found = tables["player_games"].select(metric.pooled for metric in METRICS.values()).row(0, named=True)
    assert found == pytest.approx(expected)
