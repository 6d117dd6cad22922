"""Generated games, rewritten to look as Riot sends each mode and each odd ending."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.sweep.cases import Json
from riftcoach.samples import generate, static_files

Change = Callable[[Json], None]


def _off_the_rift(game_mode: str, map_id: int, info: Json) -> None:
    info.update(gameMode=game_mode, mapId=map_id)
    for player in info["participants"]:
        player.update(teamPosition="", wardsPlaced=0, detectorWardsPlaced=0, visionScore=0)


def _arena(info: Json, *, subteams: bool = True) -> None:
    _off_the_rift("CHERRY", 30, info)
    for place, player in enumerate(info["participants"]):
        player["playerSubteamId"] = place // 2 + 1 if subteams else 0


def _bots(info: Json) -> None:
    people = next(player["teamId"] for player in info["participants"] if player["riotIdTagline"] == "DEMO")
    for player in info["participants"]:
        player.update({} if player["teamId"] == people else {"puuid": "BOT"})


def _everyone(info: Json, **fields: object) -> None:
    for player in info["participants"]:
        player.update(fields)


# Each one's queue, and what else differs. The queues from 9,000 on are ones that Riot has yet to invent.
MODES: dict[str, tuple[int, Change]] = {
    "solo": (420, lambda info: None),
    "ranked_fives": (710, lambda info: None),
    "new_rift": (9_000, lambda info: None),
    "tournament": (0, lambda info: info.update(gameType="CUSTOM_GAME", tournamentCode="NA04-code")),
    "custom_aram": (0, partial(_off_the_rift, "ARAM", 12)),
    "no_roles": (430, partial(_everyone, teamPosition="")),
    "swiftplay": (480, lambda info: info.update(gameMode="SWIFTPLAY")),
    "aram": (450, partial(_off_the_rift, "ARAM", 12)),
    "new_aram": (9_001, partial(_off_the_rift, "ARAM", 14)),
    "arena": (1700, _arena),
    "new_arena": (9_002, partial(_arena, subteams=False)),
    "bots": (890, _bots),
    "new_bots": (9_003, _bots),
    "urf": (900, partial(_off_the_rift, "URF", 11)),
    "new_mode": (9_004, partial(_off_the_rift, "UNHEARD_OF", 99)),
    "new_season": (420, lambda info: info.update(gameVersion="16.1.700.1000")),
    "remake": (420, partial(_everyone, gameEndedInEarlySurrender=True)),
    "griefing_vote": (420, partial(_everyone, gameEndedInIGNBSurrender=True)),
}


def games_in_mode(mode: str, count: int, seed: int = 1, first_index: int = 0) -> list[tuple[Json, Json]]:
    queue_id, change = MODES[mode]
    roles = ("BOTTOM", "BOTTOM", "UTILITY")
    games = list(generate(seed, count, queue_id=queue_id, role=roles, first_index=first_index))
    for game in games:
        change(game.match["info"])
    return [(game.match, game.timeline) for game in games]


def write_every_mode(folder: Path, seed: int) -> None:
    """One player's games, laid out as the real sets are."""
    files = {f"ddragon/{path}": body for path, body in static_files().items()}
    for place, mode in enumerate(MODES):
        for match, timeline in games_in_mode(mode, 12 if mode == "solo" else 2, seed, first_index=20 * place):
            name = f"{match['metadata']['matchId']}.json"
            files[f"generated/matches/{name}"] = json.dumps(match).encode()
            files[f"generated/timelines/{name}"] = json.dumps(timeline).encode()
    for path, body in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(body)
