"""Riot's replies, rewritten as the client's match history (LCU) and Tencent's servers (SGP) give a game."""

from uuid import NAMESPACE_OID, uuid5

from benchmarks.sweep.cases import Json

GAME_KEYS = (
    "gameCreation",
    "gameId",
    "gameMode",
    "gameType",
    "gameVersion",
    "mapId",
    "platformId",
    "queueId",
)
STAT_KEYS = (
    *("win", "kills", "deaths", "assists", "goldEarned", "champLevel", "gameEndedInEarlySurrender"),
    *("totalMinionsKilled", "neutralMinionsKilled", "totalDamageDealtToChampions", "damageDealtToObjectives"),
    *("damageDealtToTurrets", "visionScore", "wardsPlaced", "wardsKilled", "visionWardsBoughtInGame"),
    *("playerSubteamId", "subteamPlacement", "roleBoundItem", *(f"item{slot}" for slot in range(7))),
)
STATE_KEYS = (
    *("participantId", "currentGold", "totalGold", "level", "xp"),
    *("minionsKilled", "jungleMinionsKilled", "position"),
)
EVENT_TYPES = ("CHAMPION_KILL", "BUILDING_KILL", "ELITE_MONSTER_KILL")
BLANK_EVENT = {
    **dict.fromkeys(("type", "buildingType", "laneType", "monsterSubType", "monsterType", "towerType"), ""),
    **dict.fromkeys(
        ("timestamp", "itemId", "killerId", "participantId", "skillSlot", "teamId", "victimId"), 0
    ),
    "assistingParticipantIds": [],
    "position": {"x": 0, "y": 0},
}


def client_puuid(puuid: str) -> str:
    return str(uuid5(NAMESPACE_OID, puuid))


def lcu_match(match: Json) -> Json:
    info = match["info"]
    return _only(info, (*GAME_KEYS, "gameDuration")) | {
        "teams": [{"teamId": t["teamId"], "win": "Win" if t["win"] else "Fail"} for t in info["teams"]],
        "participants": list(map(_lcu_participant, info["participants"])),
        "participantIdentities": list(map(_lcu_identity, info["participants"])),
    }


def lcu_timeline(timeline: Json) -> Json:
    frames = [
        {
            "timestamp": frame["timestamp"],
            "participantFrames": {
                seat: _only(state, STATE_KEYS) for seat, state in (frame["participantFrames"] or {}).items()
            },
            "events": [
                BLANK_EVENT | _only(event, tuple(BLANK_EVENT))
                for event in frame["events"]
                if event["type"] in EVENT_TYPES
            ],
        }
        for frame in timeline["info"]["frames"]
    ]
    return {"frames": frames}


def sgp_reply(reply: Json) -> Json:
    names = {"summoner1Id": "spell1Id", "summoner2Id": "spell2Id"}
    players = [
        {names.get(key, key): value for key, value in player.items()}
        | {"puuid": client_puuid(player["puuid"])}
        for player in reply["info"]["participants"]
    ]
    metadata = {"product": "LoL", "match_id": reply["metadata"]["matchId"]}
    return {"metadata": metadata, "json": reply["info"] | {"participants": players}}


def _lcu_participant(player: Json) -> Json:
    primary, secondary = player["perks"]["styles"]
    runes = [pick["perk"] for style in (primary, secondary) for pick in style["selections"]]
    return _only(player, ("participantId", "teamId", "championId")) | {
        "spell1Id": player["summoner1Id"],
        "spell2Id": player["summoner2Id"],
        "timeline": {"lane": "JUNGLE", "role": "NONE"},
        "stats": _only(player, STAT_KEYS)
        | {f"perk{slot}": rune for slot, rune in enumerate(runes)}
        | {"perkPrimaryStyle": primary["style"], "perkSubStyle": secondary["style"]},
    }


def _lcu_identity(player: Json) -> Json:
    account = {
        "puuid": client_puuid(player["puuid"]),
        "gameName": player.get("riotIdGameName", ""),
        "tagLine": player.get("riotIdTagline", ""),
        "summonerName": "",
    }
    return {"participantId": player["participantId"], "player": account}


def _only(source: Json, keys: tuple[str, ...]) -> Json:
    return {key: source[key] for key in keys if key in source}
