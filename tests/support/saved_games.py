"""Generated games in the forms that people save them in."""

import json

from benchmarks.client_files import lcu_match, lcu_timeline
from riftcoach.samples import generate


def riot_game(index=0, *, platform=None, **info):
    """A match and its timeline as Riot sends them, with `info` changed in the match."""
    match, timeline = next(generate(1, 1, first_index=index))
    match["info"].update(info)
    if platform:
        match["info"]["platformId"] = platform
        for reply in (match, timeline):
            reply["metadata"]["matchId"] = f"{platform}_{match['info']['gameId']}"
    return match, timeline


def id_of(game):
    return game[0]["metadata"]["matchId"]


def encoded(*replies):
    return tuple(json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode() for reply in replies)


def lcu_files(game, name=None):
    name = name or game[0]["info"]["gameId"]
    return {f"games/{name}.json": lcu_match(game[0]), f"game-timelines/{name}.json": lcu_timeline(game[1])}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else encoded(content)[0])
    return folder
