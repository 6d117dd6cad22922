"""`players`, `export` and `forget`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.commands.output import AsJson, PlatformOption, PlayerArgument, opened

if TYPE_CHECKING:
    from riftcoach.app.players import Forgetting, ListedPlayer
    from riftcoach_assets.tracking.roster_file import RosterRow

players = typer.Typer(
    help="Who is tracked. While `riftcoach up` runs, each gets a review after every game.",
    no_args_is_help=True,
)


def _line(listed: ListedPlayer) -> str:
    return "  ".join(filter(None, (listed.player, listed.platform, listed.relation, listed.error)))


@players.command()
def add(
    player: Annotated[
        list[str],
        typer.Argument(help="Name#TAG, a multi-search link, a roster file (CSV, text, xlsx), or - to paste."),
    ],
    platform: PlatformOption = None,
    relation: Annotated[str | None, typer.Option(help="self, coached (the default) or observed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Track players. A row that fails is named, and the rest go in."""
    from riftcoach.app.players import ListedPlayer

    with opened(as_json) as (coach, terminal):
        rows = roster_rows(player)
        result = coach.players.add(rows, platform, relation)
        if len(rows) == len(result.skipped) == 1:
            raise RiftCoachError(result.skipped[0][1])
        added = list(map(ListedPlayer.of, result.players))
        skipped = [
            {"sheet": r.sheet, "line": r.line, "text": r.text, "reason": why} for r, why in result.skipped
        ]
        terminal.show({"added": added, "skipped": skipped}, *map(_line, added))
        for row in skipped:
            terminal.note(say("players-skipped_in_sheet" if row["sheet"] else "players-skipped", **row))
    raise typer.Exit(bool(skipped))


@players.command("list")
def list_(as_json: AsJson = False) -> None:
    """List tracked players, each with the error of their last poll, if any."""
    with opened(as_json) as (coach, terminal):
        tracked = [listed for listed in coach.players.listed() if listed.relation]
        terminal.show(tracked, "\n".join(map(_line, tracked)) or say("players-none"))


@players.command()
def remove(player: PlayerArgument, as_json: AsJson = False) -> None:
    """Stop tracking a player. Their reviews and memory stay; `riftcoach forget` deletes those."""
    with opened(as_json) as (coach, terminal):
        name = coach.players.remove(player).player
        terminal.show({"removed": name}, say("players-removed", name=name))


def export(as_json: AsJson = False) -> None:
    """Print all of your private data as JSON: players, memory, conversations and every review's files."""
    with opened(as_json) as (coach, _):
        sys.stdout.writelines(coach.players.export())


def forget(
    player: PlayerArgument,
    conversation: Annotated[
        int | None, typer.Option(help="Only this conversation; `riftcoach memory` lists them.")
    ] = None,
    derived: Annotated[
        bool, typer.Option("--derived", help="Also the records that you accepted from that conversation.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Delete everything private about a player, or one conversation. Public matches stay."""

    def ask(forgetting: Forgetting) -> bool:
        terminal.note(say("forget-confirm", what=forgetting.what))
        return sys.stdin.readline().strip().lower() in ("y", "yes", "是")

    with opened(as_json) as (coach, terminal):
        done = coach.players.forget(
            player, conversation, derived=derived, confirm=lambda what: yes or ask(what)
        )
        terminal.show(done, say("forget-done", what=done.what), *done.not_erased)


def roster_rows(arguments: Sequence[str] | None) -> list[RosterRow]:
    from riftcoach_assets.tracking.roster_file import rows_in

    return [row for argument in arguments or () for row in rows_in(argument)]
