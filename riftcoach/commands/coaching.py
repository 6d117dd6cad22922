"""`plan`, `memory`, `chat` and `ask`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any
from uuid import uuid4

import typer

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach.commands.output import AsJson, LangOption, PlayerArgument, action_and_rest, opened

if TYPE_CHECKING:
    from riftcoach.app.memory import PlayerMemory
    from riftcoach_assets.memory.plans import StoredPlan

MEMORY_USAGE = "[PLAYER], or PLAYER and one of: set KEY VALUE, clear KEY, accept ID, reject ID, history."


def plan(
    words: Annotated[
        list[str], typer.Argument(help="PLAYER, and then show, accept, edit, complete or abandon.")
    ],
    metric: Annotated[
        str | None, typer.Option(help="To edit: the goal to change or add. Default: the first.")
    ] = None,
    target: Annotated[str | None, typer.Option(help="To edit: the number to reach.")] = None,
    drill: Annotated[str | None, typer.Option(help="To edit: what to practise.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="To edit: drop that goal.")] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Show or change a player's training plan. Each review proposes one."""
    action, rest = action_and_rest(words, ("show", "accept", "edit", "complete", "abandon"))
    with opened(as_json, lang) as (coach, terminal):
        if len(rest) != 1 or (action == "edit") != bool(metric or target or drill or remove):
            raise RiftCoachError(say("plan-usage"))
        if action == "edit":
            now = coach.plans.edit(rest[0], metric, target, drill, remove=remove)
        else:
            now = coach.plans.of(rest[0]) if action == "show" else coach.plans.decide(rest[0], action)
        done, shown = [say(f"plan-{action}")] if action != "show" else [], now.active or now.proposed
        terminal.show(now, *done, *_plan_lines(shown, terminal.lang) if shown else [say("plan-none")])


def _plan_lines(plan: StoredPlan, lang: str) -> Iterator[Message | str]:
    from riftcoach_assets.analysis.labels import role_name
    from riftcoach_assets.metrics.registry import METRICS

    yield say(f"plan-{plan.status}")
    progress = {so_far.goal.metric: so_far for so_far in plan.progress}
    for goal in plan.goals:
        metric = METRICS[goal.metric]
        names = {"label": metric.label.capitalized, "name": goal.metric, "role": role_name(goal.role)}
        yield say(
            "plan-goal",
            **names,
            baseline=metric.shown(goal.baseline),
            target=metric.shown(goal.target),
            drill=goal.drill,
        )
        if (so_far := progress.get(goal.metric)) and so_far.value is not None:
            bounds = [metric.shown(bound) for bound in (so_far.low, so_far.high) if bound is not None]
            value = metric.shown(so_far.value) + (f" ({bounds[0]} – {bounds[1]})" if bounds else "")
            yield "  " + say(
                "plan-so_far", count=len(so_far.values), value=value, verdict=so_far.description
            ).of(lang)


def memory(
    words: Annotated[list[str] | None, typer.Argument(help=MEMORY_USAGE)] = None, as_json: AsJson = False
) -> None:
    """Show or change what the coach remembers. Keys: language, tone, focus, role, champion_pool."""
    action, rest = action_and_rest(words, ("list", "history", "set", "clear", "accept", "reject"))
    with opened(as_json) as (coach, terminal):
        match action, rest:
            case "set", [player, key, first, *more]:
                coach.memory.set(player, key, " ".join([first, *more]))
            case "clear", [player, key]:
                coach.memory.set(player, key, None)
            case "accept" | "reject", [player, id] if id.isdecimal() and len(id) < 10:
                (coach.memory.accept if action == "accept" else coach.memory.reject)(player, int(id))
            case _ if action not in ("list", "history") or rest[1:]:
                raise RiftCoachError(say("memory-usage", usage=MEMORY_USAGE))
        shown = coach.memory.of(rest[0] if rest else None, history=action == "history")
        text = "\n\n".join(_memory_text(each, terminal.lang) for each in shown)
        terminal.show(shown[0] if rest else shown, text or say("memory-nothing"))


def _memory_text(memory: PlayerMemory, lang: str) -> str:
    def fields(row: Any) -> dict[str, Any]:
        value = row.value.get("verdict") if isinstance(row.value, dict) else row.value
        return dict(vars(row)) | {"value": (", ".join(value) if isinstance(value, list) else value) or "–"}

    lines = [
        *(
            say("memory-record" if row.active else "memory-superseded", **fields(row))
            for row in memory.records
        ),
        *(say("memory-candidate", **fields(row)) for row in memory.candidates),
        *(
            say("memory-conversation", id=c.id, created_at=c.created_at.astimezone().date(), turns=c.turns)
            for c in memory.conversations
        ),
    ]
    return "\n  ".join([memory.player, *(line.of(lang) for line in lines or [say("memory-nothing")])])


def chat(
    player: PlayerArgument,
    new: Annotated[bool, typer.Option("--new", help="Start a new conversation.")] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Talk to the coach, one message a line. Type /review for a new review."""
    from riftcoach_assets.memory.conversations import BadMessage

    with opened(as_json, lang) as (coach, terminal):
        conversation = coach.reviews.chat(player, new=new)
        terminal.note(say("chat-opened", id=conversation.id, name=conversation.player.name))
        turns, refused = [], []
        try:
            for message_id, text in _typed_messages():
                try:
                    turns.append(
                        conversation.take_turn(message_id, text).model_dump(exclude={"conversation_id"})
                    )
                    if not as_json:
                        terminal.show(None, turns[-1]["reply"])
                except BadMessage as error:
                    refused.append({"message_id": message_id, "reason": error.message})
                    terminal.note(error.message)
        finally:
            # However it ends, the turns that were answered are printed whole.
            if as_json:
                terminal.show({"conversation": conversation.id, "turns": turns, "refused": refused})
    raise typer.Exit(bool(refused))


def _typed_messages() -> Iterator[tuple[str, str]]:
    """A line may be `{"id": ..., "text": ...}`, so that a program can send it again safely."""
    for line in sys.stdin.buffer:
        text, message_id = line.decode("utf-8-sig", errors="replace").strip(), uuid4().hex
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            given = json.loads(text)
            message_id, text = str(given["id"]), str(given["text"])
        if text:
            yield message_id, text


def ask(
    question: Annotated[list[str], typer.Argument(help="In English or Chinese.")],
    role: Annotated[str | None, typer.Option(help="Only notes for this role, such as jungle.")] = None,
    patch: Annotated[str | None, typer.Option(help="Only notes that hold for this patch.")] = None,
    source: Annotated[str | None, typer.Option(help="Only notes from this source, such as user.")] = None,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Search the coaching notes. It says so when none of them answers."""
    with opened(as_json, lang) as (coach, terminal):
        asked = coach.settings.review_lang if lang else None
        found = coach.ask(" ".join(question), lang=asked, role=role, patch=patch, source=source)
        answer = found.search
        for skipped in found.skipped:
            terminal.note(say("ask-skipped", path=skipped.path, reason=skipped.reason))
        if answer.vectors_failed:
            terminal.note(say("ask-no_vectors", reason=answer.vectors_failed))
        shown = [
            f"{hit.title} [{hit.id}]\n{hit.text}"
            + ("\n\n" + say("ask-drill", drill=hit.drill).of(hit.lang) if hit.drill else "")
            for hit in answer.hits
        ]
        terminal.show(
            found.result(terminal.lang), "\n\n\n".join(shown) or found.pointer or say("ask-abstained")
        )
