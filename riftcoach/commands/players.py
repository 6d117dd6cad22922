"""`riftcoach players`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, PlayerArgument, emit, note, opened, refresh_roster

if TYPE_CHECKING:
    from riftcoach_assets.memory.players import Player
    from riftcoach_assets.tracking.roster_file import Entry

say = Phrasebook(__file__)

players = typer.Typer(
    help="Who is tracked. While `riftcoach up` runs, each gets a review after every game.",
    no_args_is_help=True,
)


def _row(player: "Player") -> dict[str, Any]:
    return {"player": player.name, **player.model_dump(include={"platform", "relation", "key"})}


def _line(row: dict[str, Any]) -> str:
    return "  ".join(row[column] for column in ("player", "platform", "relation", "error") if row.get(column))


def _entries(given: str) -> list["Entry"]:
    from resources.files import decoded
    from riftcoach_assets.tracking.roster_file import WORKBOOKS, Entry, parse_roster, read_roster

    if given == "-":
        return parse_roster(decoded(sys.stdin.buffer, "stdin"))
    if given.replace("＃", "#").count("#") > 1:
        return parse_roster(given)
    is_file = Path(given).suffix.lower() in (".csv", ".tsv", ".txt", *WORKBOOKS) and "#" not in given
    return read_roster(Path(given)) if is_file or os.access(given, os.F_OK) else [Entry(1, given)]


@players.command()
def add(
    player: Annotated[
        list[str], typer.Argument(help="Name#TAG, a roster file (CSV, text, xlsx), or - to paste a list.")
    ],
    platform: Annotated[str | None, typer.Option(help="Such as euw1 or kr. Default: ask Riot.")] = None,
    relation: Annotated[str | None, typer.Option(help="self, coached (the default) or observed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Track players. A row that fails is named, and the rest go in."""
    from resources.instance import open_instance
    from riftcoach_assets.runs.graph import add_partitions
    from riftcoach_assets.tracking.links import track
    from riftcoach_assets.tracking.roster_file import parse_relation

    entries, chosen = (
        [entry for given in player for entry in _entries(given)],
        relation and parse_relation(relation),
    )
    with opened() as (settings, database):
        added = track(
            entries, platform, chosen or None, settings, database, lambda text: note(text.of(settings.lang))
        )
        with open_instance(settings, database) as instance:
            add_partitions(instance, [player.key for player in added.players.values()])
        refresh_roster(settings, database)
    if len(entries) == len(added.skipped) == 1:
        raise RiftCoachError(added.skipped[0][1])
    rows = [_row(player) for player in added.players.values()]
    skipped = [
        {"sheet": e.sheet, "line": e.line, "text": e.text, "reason": why.of(settings.lang)}
        for e, why in added.skipped
    ]
    emit(as_json, {"added": rows, "skipped": skipped}, "\n".join(map(_line, rows)))
    for row in skipped:
        note(say("skipped_in_sheet" if row["sheet"] else "skipped", **row).of(settings.lang))
    raise typer.Exit(bool(skipped))


@players.command("list")
def list_(as_json: AsJson = False) -> None:
    """List tracked players, each with the error of their last poll, if any."""
    from riftcoach_assets.memory.players import players_of
    from riftcoach_assets.tracking.owed import poll_errors

    with opened() as (settings, database):
        errors = poll_errors(database)
        rows = [
            _row(p) | {"error": errors.get(p.id)} for p in players_of(database, settings.owner) if p.relation
        ]
    emit(as_json, rows, "\n".join(map(_line, rows)) or say("none").of(settings.lang))


@players.command()
def remove(player: PlayerArgument, as_json: AsJson = False) -> None:
    """Stop tracking a player. Their reviews and memory stay; `riftcoach forget` deletes those."""
    from riftcoach_assets.memory.players import known_player
    from riftcoach_assets.tracking.owed import unlink

    with opened() as (settings, database):
        found = known_player(database, settings.owner, player)
        unlink(database, found)
        refresh_roster(settings, database)
    emit(as_json, {"removed": found.name}, say("removed", name=found.name).of(settings.lang))
