"""`riftcoach chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated
from uuid import uuid4

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, LangOption, PlayerArgument, emit, note, opened

say = Phrasebook(__file__)


def _messages() -> Iterator[tuple[str, str]]:
    """A line may be `{"id": ..., "text": ...}`, so that a program can send it again safely."""
    for line in sys.stdin.buffer:
        text, message_id = line.decode("utf-8-sig", errors="replace").strip(), uuid4().hex
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            given = json.loads(text)
            message_id, text = str(given["id"]), str(given["text"])
        if text:
            yield message_id, text


def chat(
    player: PlayerArgument,
    new: Annotated[bool, typer.Option("--new", help="Start a new conversation.")] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Talk to the coach, one message a line. Type /review for a new review."""
    from resources.lake import Lake
    from riftcoach_assets.chat.conversation import Conversation
    from riftcoach_assets.ingest.identity import resolve_player
    from riftcoach_assets.memory.conversations import BadMessage, open_conversation
    from riftcoach_assets.memory.reviews import ReviewEntry
    from riftcoach_assets.reports.lookups import Lookups
    from riftcoach_assets.runs.review import read_request

    with opened(lang) as (settings, database):
        if settings.zhipuai_api_key is None:
            raise RiftCoachError(say("no_key"))
        lake = Lake.open(settings)
        whose = resolve_player(
            player, platform=None, offline=True, settings=settings, database=database, lake=lake
        )

        def start_review(lang: str) -> ReviewEntry:
            from riftcoach.reviewing import run_review

            request = read_request({"lang": lang, "offline": settings.riot_api_key is None})
            return run_review(whose, request, settings, database, lambda text: note(text.of(settings.lang)))

        conversation = Conversation(
            open_conversation(database, whose, new=new), whose, Lookups(settings, database), start_review
        )
        note(say("opened", id=conversation.id, name=whose.name).of(settings.lang))
        turns, refused = [], []
        try:
            for message_id, text in _messages():
                try:
                    turn = conversation.take_turn(message_id, text)
                except BadMessage as error:
                    refused.append({"message_id": message_id, "reason": error.message.of(settings.lang)})
                    note(refused[-1]["reason"])
                    continue
                turns.append(turn.model_dump(exclude={"conversation_id"}))
                if not as_json:
                    emit(False, None, turns[-1]["reply"])
        finally:
            # However it ends, the turns that were answered are printed whole.
            if as_json:
                emit(True, {"conversation": conversation.id, "turns": turns, "refused": refused}, "")
    raise typer.Exit(bool(refused))
