"""`riftcoach export` and `riftcoach forget`."""

import sys
from typing import Annotated

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, PlayerArgument, emit, note, opened

say = Phrasebook(__file__)


def export(as_json: AsJson = False) -> None:
    """Print all of your private data as JSON: players, memory, conversations and every review's files."""
    from resources.artifacts import Artifacts
    from riftcoach_assets.privacy.exporting import exported

    with opened() as (settings, database):
        sys.stdout.writelines(exported(database, Artifacts.open(settings), settings.owner))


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
    from riftcoach_assets.memory.conversations import conversations_of
    from riftcoach_assets.memory.players import known_player
    from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_conversation, hide_player

    with opened() as (settings, database):
        whose = known_player(database, settings.owner, player)
        if (derived or conversation is not None) and conversation not in [
            c["id"] for c in conversations_of(database, whose)
        ]:
            raise RiftCoachError(say("no_conversation", name=whose.name))
        scope = "player" if conversation is None else "derived" if derived else "conversation"
        what = say(scope, name=whose.name, id=conversation)
        if not yes:
            note(say("confirm", what=what).of(settings.lang))
            if sys.stdin.readline().strip().lower() not in ("y", "yes", "是"):
                raise RiftCoachError(say("kept"))
        if conversation is None:
            hide_player(database, whose)
        else:
            hide_conversation(database, conversation, derived=derived)
        finish_forgetting(settings, database)
    remains = {"outside_postgres": settings.database_url, "s3": isinstance(settings.lake_root, str)}
    not_erased = [say(place).of(settings.lang) for place, is_used in remains.items() if is_used]
    emit(
        as_json,
        {"forgotten": scope, "player": whose.name, "conversation": conversation, "not_erased": not_erased},
        "\n".join([say("done", what=what).of(settings.lang), *not_erased]),
    )
