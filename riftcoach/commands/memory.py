"""`riftcoach memory`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from resources.errors import RiftCoachError
from resources.text import Lang, Phrasebook
from riftcoach.commands.output import AsJson, action_and_rest, emit, opened

if TYPE_CHECKING:
    from resources.database import Database
    from riftcoach_assets.memory.players import Player

say = Phrasebook(__file__)

USAGE = "[PLAYER], or PLAYER and one of: set KEY VALUE, clear KEY, accept ID, reject ID, history."


def memory(
    words: Annotated[list[str] | None, typer.Argument(help=USAGE)] = None, as_json: AsJson = False
) -> None:
    """Show or change what the coach remembers. Keys: language, tone, focus, role, champion_pool."""
    from riftcoach_assets.memory import records
    from riftcoach_assets.memory.conversations import conversations_of
    from riftcoach_assets.memory.players import known_player, players_of

    action, rest = action_and_rest(words, ("list", "history", "set", "clear", "accept", "reject"))
    with opened() as (settings, database):
        players = (
            [known_player(database, settings.owner, rest[0])]
            if rest
            else players_of(database, settings.owner)
        )
        if action not in ("list", "history") or rest[1:]:
            if not rest[1:]:
                raise RiftCoachError(say("usage", usage=USAGE))
            _change(database, players[0], action, rest[1:])
        shown = [
            {
                "player": player.name,
                "records": records.records_of(database, player, history=action == "history"),
                "candidates": records.candidates_of(database, player),
                "conversations": conversations_of(database, player),
            }
            for player in players
        ]
    text = "\n\n".join(_described(each, settings.lang) for each in shown)
    emit(as_json, shown[0] if rest else shown, text or say("nothing").of(settings.lang))


def _change(database: "Database", player: "Player", action: str, given: list[str]) -> None:
    from riftcoach_assets.memory import records

    match action, given:
        case "set", [key, _, *_]:
            records.write(
                database,
                player,
                key.lower(),
                records.checked(player, key.lower(), " ".join(given[1:])),
                "user",
            )
        case "clear", [key]:
            records.write(database, player, key.lower(), records.checked(player, key.lower(), None), "user")
        case "accept" | "reject", [id] if id.isdecimal() and len(id) < 10:
            (records.accept if action == "accept" else records.reject)(database, player, int(id))
        case _:
            raise RiftCoachError(say("usage", usage=USAGE))


def _described(shown: dict[str, Any], lang: Lang) -> str:
    def readable(row: dict[str, Any]) -> dict[str, Any]:
        value = row["value"]
        value = (
            value.get("verdict")
            if isinstance(value, dict)
            else ", ".join(value)
            if isinstance(value, list)
            else value
        )
        return row | {"value": value or "–"}

    lines = [say("record" if row["active"] else "superseded", **readable(row)) for row in shown["records"]]
    lines += [say("candidate", **readable(row)) for row in shown["candidates"]]
    lines += [say("conversation", **row) for row in shown["conversations"]]
    return "\n  ".join([shown["player"], *(line.of(lang) for line in lines or [say("nothing")])])
