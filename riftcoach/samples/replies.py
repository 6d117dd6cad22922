"""A finished game, written as Riot's match and timeline replies."""

import tomllib
from functools import cache
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

from riftcoach.samples.catalogue import CATALOGUE, FLASH, RUNES, WARDING_TOTEM
from riftcoach.samples.lineup import puuid_of
from riftcoach.samples.shop import SLOTS, slots
from riftcoach.samples.state import MINUTE, SECOND, Game, Json, Player, Team

LOADING = 30 * SECOND
COUNTED_STATS = (
    "assists", "baronKills", "consumablesPurchased", "damageDealtToTurrets", "deaths", "detectorWardsPlaced",
    "doubleKills", "dragonKills", "goldSpent", "inhibitorKills", "inhibitorTakedowns", "itemsPurchased",
    "killingSprees", "kills", "largestKillingSpree", "largestMultiKill", "nexusKills", "pentaKills",
    "quadraKills", "totalTimeSpentDead", "tripleKills", "turretKills", "turretTakedowns", "visionScore",
    "visionWardsBoughtInGame", "wardsKilled", "wardsPlaced",
)  # fmt: skip
FLAGS = ("firstBloodAssist", "firstBloodKill", "firstTowerAssist", "firstTowerKill")
OBJECTIVES = ("atakhan", "baron", "champion", "dragon", "horde", "inhibitor", "riftHerald", "tower")
OLD_ROLE_NAMES = {"TOP": "SOLO", "JUNGLE": "NONE", "MIDDLE": "SOLO", "BOTTOM": "CARRY", "UTILITY": "SUPPORT"}
# Matches spell this one differently from Data Dragon.
MATCH_SPELLINGS = {"Fiddlesticks": "FiddleSticks"}
MAIN_DAMAGE_SHARE, TRUE_DAMAGE_SHARE = 0.82, 0.06
SPELL_SLOTS = 4


class GameHeader(NamedTuple):
    """What Riot knows of a game before it is played."""

    game_id: int
    platform: str
    queue_id: int
    patch: str
    started_at: int


def match_reply(game: Game, header: GameHeader) -> Json:
    picked = {player.champion.id for player in game.players}
    bans = game.rng.sample([one.id for one in CATALOGUE.champions if one.id not in picked], len(game.players))
    info = {
        "endOfGameResult": "GameComplete",
        "gameCreation": header.started_at - LOADING,
        "gameDuration": game.now // SECOND,
        "gameEndTimestamp": header.started_at + game.now,
        "gameId": header.game_id,
        "gameMode": "CLASSIC",
        "gameName": f"riftcoach-generated-{header.game_id}",
        "gameStartTimestamp": header.started_at,
        "gameType": "MATCHED_GAME",
        "gameVersion": f"{header.patch}.700.1000",
        "mapId": 11,
        "participants": [_participant(game, player) for player in game.players],
        "platformId": header.platform,
        "queueId": header.queue_id,
        "teams": [_team(game, team, bans) for team in game.teams],
        "tournamentCode": "",
    }
    return {"metadata": _metadata(game, header), "info": info}


def timeline_reply(game: Game, header: GameHeader) -> Json:
    def real_time(kind: str, at: int) -> Json:
        return {"realTimestamp": header.started_at + at, "timestamp": at, "type": kind}

    assert game.winner
    end = {**real_time("GAME_END", game.now), "gameId": header.game_id, "winningTeam": game.winner.id}
    frames = iter(game.frames)
    frame = next(frames)
    for event in (real_time("PAUSE_END", 0), *sorted(game.events, key=itemgetter("timestamp"))):
        while event["timestamp"] > frame["timestamp"]:
            frame = next(frames)
        frame["events"].append(event)
    game.frames[-1]["events"].append(end)
    info = {
        "endOfGameResult": "GameComplete",
        "frameInterval": MINUTE,
        "frames": game.frames,
        "gameId": header.game_id,
        "participants": [{"participantId": p.id, "puuid": puuid_of(p.riot_id)} for p in game.players],
    }
    return {"metadata": _metadata(game, header), "info": info}


def _metadata(game: Game, header: GameHeader) -> Json:
    return {
        "dataVersion": "2",
        "matchId": f"{header.platform}_{header.game_id}",
        "participants": [puuid_of(player.riot_id) for player in game.players],
    }


def _team(game: Game, team: Team, bans: list[int]) -> Json:
    return {
        "bans": [{"championId": bans[player.id - 1], "pickTurn": player.id} for player in team.players],
        "objectives": {
            name: {"first": game.firsts.get(name) is team, "kills": team.objectives[name]}
            for name in OBJECTIVES
        },
        "teamId": team.id,
        "win": team is game.winner,
    }


def _participant(game: Game, player: Player) -> Json:
    stats, role, enemy = player.stats, player.role.name, game.enemy(player.team)
    last_frame = game.frames[-1]["participantFrames"][str(player.id)]
    name, _, tag = player.riot_id.rpartition("#")
    items = [*(slots(player) + [0] * SLOTS)[:SLOTS], WARDING_TOTEM]
    won = player.team is game.winner
    return {
        **{field: stats[field] for field in COUNTED_STATS},
        **{field: bool(stats[field]) for field in FLAGS},
        **{f"item{slot}": item for slot, item in enumerate(items)},
        **_damage(game, player),
        "challenges": {
            "controlWardsPlaced": stats["detectorWardsPlaced"],
            "turretPlatesTaken": stats["turretPlatesTaken"],
        },
        "champExperience": last_frame["xp"],
        "champLevel": player.level,
        "championId": player.champion.id,
        "championName": MATCH_SPELLINGS.get(player.champion.key, player.champion.key),
        "gameEndedInEarlySurrender": False,
        "gameEndedInSurrender": game.surrendered,
        "goldEarned": last_frame["totalGold"],
        "individualPosition": role,
        "inhibitorsLost": enemy.objectives["inhibitor"],
        "lane": "BOTTOM" if role == "UTILITY" else role,
        "neutralMinionsKilled": last_frame["jungleMinionsKilled"],
        "nexusLost": int(not won),
        "participantId": player.id,
        "perks": _perks(player),
        "puuid": puuid_of(player.riot_id),
        "riotIdGameName": name,
        "riotIdTagline": tag,
        "role": OLD_ROLE_NAMES[role],
        "summoner1Id": FLASH,
        "summoner2Id": player.spell,
        "summonerName": "",
        "teamEarlySurrendered": False,
        "teamId": player.team.id,
        "teamPosition": role,
        "timePlayed": game.now // SECOND,
        "totalMinionsKilled": last_frame["minionsKilled"],
        "turretsLost": enemy.objectives["tower"],
        "win": won,
    }


def _damage(game: Game, player: Player) -> Json:
    total, stats = int(player.damage), player.stats
    main, true = int(total * MAIN_DAMAGE_SHARE), int(total * TRUE_DAMAGE_SHARE)
    other_kind = "magic" if player.kit.damage == "physical" else "physical"
    enemies = game.enemy(player.team).players
    share_taken = (stats["deaths"] + 5) / sum(ally.stats["deaths"] + 5 for ally in player.team.players)
    return {
        f"{player.kit.damage}DamageDealtToChampions": main,
        f"{other_kind}DamageDealtToChampions": total - main - true,
        "trueDamageDealtToChampions": true,
        "totalDamageDealtToChampions": total,
        "totalDamageTaken": int(1.3 * share_taken * sum(enemy.damage for enemy in enemies)),
        "damageDealtToBuildings": stats["damageDealtToTurrets"],
        "damageDealtToObjectives": stats["damageDealtToObjectives"] + stats["damageDealtToTurrets"],
    }


def _perks(player: Player) -> Json:
    pages = {"primaryStyle": player.kit.runes[:4], "subStyle": player.kit.runes[4:]}
    styles = [
        {
            "description": description,
            "selections": [{"perk": rune, "var1": 0, "var2": 0, "var3": 0} for rune in runes],
            "style": RUNES[runes[0]].tree,
        }
        for description, runes in pages.items()
    ]
    return {"statPerks": {"defense": 5001, "flex": 5008, "offense": 5008}, "styles": styles}


@cache
def _padding_fields() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("padding.toml").read_text(encoding="utf-8"))


def pad(rng: Random, match: Json, timeline: Json) -> None:
    """Fill the replies to real size and shape, for benchmarks. The added numbers mean nothing."""

    def filler(group: str, bits: int) -> Json:
        return {field: rng.getrandbits(bits) for field in _padding_fields()[group]}

    participants = match["info"]["participants"]
    names = {participant["participantId"]: participant["championName"] for participant in participants}
    for participant in participants:
        # These are zero, because some of them mark a game as Arena.
        participant.update(dict.fromkeys(_padding_fields()["participant"], 0))
        participant["challenges"].update(filler("challenges", 3))
    for frame in timeline["info"]["frames"]:
        for state in frame["participantFrames"].values():
            state["championStats"] = filler("championStats", 7)
            state["damageStats"] = filler("damageStats", 14) | state["damageStats"]
        for event in frame["events"]:
            if event["type"] == "CHAMPION_KILL":
                attackers = [event["killerId"], *event.get("assistingParticipantIds", ())]
                event["victimDamageDealt"] = _damage_entries(rng, attackers[:1], names)
                event["victimDamageReceived"] = _damage_entries(rng, attackers, names)


def _damage_entries(rng: Random, attackers: list[int], names: dict[int, str]) -> list[Json]:
    return [
        {
            "basic": slot == 0,
            "magicDamage": rng.getrandbits(8),
            "name": names[attacker],
            "participantId": attacker,
            "physicalDamage": rng.getrandbits(8),
            "spellName": f"{names[attacker].lower()}spell{slot}",
            "spellSlot": slot,
            "trueDamage": 0,
            "type": "OTHER",
        }
        for attacker in attackers
        for slot in range(SPELL_SLOTS)
    ]
