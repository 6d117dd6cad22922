"""A game from the client's match history (LCU), put in the form of match-v5's `info`.

The client's `lane` is left out, since it often has two junglers in a team. So is its count of control
wards, which is of those bought and not of those placed.
"""

import tomllib
from pathlib import Path
from typing import Any

import msgspec

from resources.messages import say
from riftcoach_assets.matches.decode import BadReply
from riftcoach_assets.matches.replies import BOT_PUUID, ReplyStruct

Json = dict[str, Any]

CHAMPION_NAMES = tomllib.loads(Path(__file__).with_name("champions.toml").read_text(encoding="utf-8"))
CLIENT_BOT_PUUID = "00000000-0000-0000-0000-000000000000"
RUNE_SLOTS = {"perkPrimaryStyle": range(4), "perkSubStyle": range(4, 6)}


class Account(ReplyStruct):
    puuid: str | None = None
    game_name: str | None = None
    tag_line: str | None = None
    summoner_name: str | None = None


class Identity(ReplyStruct):
    participant_id: int
    player: Account = msgspec.field(default_factory=Account)


class ClientParticipant(ReplyStruct):
    participant_id: int
    team_id: int
    champion_id: int
    stats: Json
    spell1_id: int = 0
    spell2_id: int = 0


class ClientTeam(ReplyStruct):
    win: str | bool = False


class ClientGame(ReplyStruct):
    participant_identities: list[Identity]
    participants: list[ClientParticipant]
    game_duration: int
    game_creation: int = 0
    teams: tuple[ClientTeam, ...] = ()


def match_info(saved: Json) -> Json:
    game = msgspec.convert(saved, ClientGame, strict=False)
    accounts = {identity.participant_id: identity.player for identity in game.participant_identities}
    if len(game.participants) == 1:
        raise BadReply(say("reply-one_player"))
    # The form is match-v4's, which had no PUUIDs.
    if all(account.puuid is None for account in accounts.values()):
        raise BadReply(say("reply-match_v4"))
    return saved | {
        # Only with an end time is a duration read as seconds.
        "gameEndTimestamp": game.game_creation + 1000 * game.game_duration,
        "teams": [{"win": team.win in ("Win", True)} for team in game.teams],
        "participants": [
            _participant(player, accounts.get(player.participant_id, Account()))
            for player in game.participants
        ],
    }


def _participant(player: ClientParticipant, account: Account) -> Json:
    stats = player.stats
    styles = [
        {"style": stats.get(tree, 0), "selections": [{"perk": stats.get(f"perk{n}", 0)} for n in slots]}
        for tree, slots in RUNE_SLOTS.items()
    ]
    return stats | {
        "participantId": player.participant_id,
        "teamId": player.team_id,
        "championId": player.champion_id,
        "championName": CHAMPION_NAMES.get(str(player.champion_id), ""),
        "puuid": BOT_PUUID if account.puuid == CLIENT_BOT_PUUID else account.puuid,
        "riotIdGameName": account.game_name,
        "riotIdTagline": account.tag_line,
        "summonerName": account.summoner_name,
        "summoner1Id": player.spell1_id,
        "summoner2Id": player.spell2_id,
        "perks": {"styles": styles},
    }
