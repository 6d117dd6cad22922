"""A finished game, written as Riot's match and timeline replies."""

from operator import itemgetter
from typing import NamedTuple

from riftcoach.samples.catalogue import CATALOGUE, FLASH, RUNES, WARDING_TOTEM
from riftcoach.samples.lineup import puuid_of
from riftcoach.samples.shop import SLOTS, slots
from riftcoach.samples.state import MINUTE, SECOND, Game, Json, Player, Team

LOADING = 30 * SECOND
COUNTED = (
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


class Listing(NamedTuple):
    """What Riot knows of a game before it is played."""

    game_id: int
    platform: str
    queue_id: int
    patch: str
    started_at: int


def match_reply(game: Game, listing: Listing) -> Json:
    picked = {player.champion.id for player in game.players}
    bans = game.rng.sample([one.id for one in CATALOGUE.champions if one.id not in picked], len(game.players))
    info = {
        "endOfGameResult": "GameComplete",
        "gameCreation": listing.started_at - LOADING,
        "gameDuration": game.now // SECOND,
        "gameEndTimestamp": listing.started_at + game.now,
        "gameId": listing.game_id,
        "gameMode": "CLASSIC",
        "gameName": f"riftcoach-generated-{listing.game_id}",
        "gameStartTimestamp": listing.started_at,
        "gameType": "MATCHED_GAME",
        "gameVersion": f"{listing.patch}.700.1000",
        "mapId": 11,
        "participants": [_participant(game, player) for player in game.players],
        "platformId": listing.platform,
        "queueId": listing.queue_id,
        "teams": [_team(game, team, bans) for team in game.teams],
        "tournamentCode": "",
    }
    return {"metadata": _metadata(game, listing), "info": info}


def timeline_reply(game: Game, listing: Listing) -> Json:
    def real_time(kind: str, at: int) -> Json:
        return {"realTimestamp": listing.started_at + at, "timestamp": at, "type": kind}

    winner = next(team.id for team in game.teams if team is game.winner)
    end = {**real_time("GAME_END", game.now), "gameId": listing.game_id, "winningTeam": winner}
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
        "gameId": listing.game_id,
        "participants": [{"participantId": p.id, "puuid": puuid_of(p.riot_id)} for p in game.players],
    }
    return {"metadata": _metadata(game, listing), "info": info}


def _metadata(game: Game, listing: Listing) -> Json:
    return {
        "dataVersion": "2",
        "matchId": f"{listing.platform}_{listing.game_id}",
        "participants": [puuid_of(player.riot_id) for player in game.players],
    }


def _team(game: Game, team: Team, bans: list[int]) -> Json:
    return {
        "bans": [{"championId": bans[player.id - 1], "pickTurn": player.id} for player in team.players],
        "objectives": {
            name: {"first": game.firsts.get(name) is team, "kills": team.taken[name]} for name in OBJECTIVES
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
        **{field: stats[field] for field in COUNTED},
        **{field: bool(stats[field]) for field in FLAGS},
        **{f"item{slot}": item for slot, item in enumerate(items)},
        **_damage(game, player),
        "challenges": {
            "controlWardsPlaced": stats["detectorWardsPlaced"],
            "turretPlatesTaken": player.plates,
        },
        "champExperience": last_frame["xp"],
        "champLevel": player.level,
        "championId": player.champion.id,
        "championName": MATCH_SPELLINGS.get(player.champion.key, player.champion.key),
        "gameEndedInEarlySurrender": False,
        "gameEndedInSurrender": game.surrendered,
        "goldEarned": last_frame["totalGold"],
        "individualPosition": role,
        "inhibitorsLost": enemy.taken["inhibitor"],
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
        "turretsLost": enemy.taken["tower"],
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
