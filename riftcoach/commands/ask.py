"""`riftcoach ask`."""

from typing import Annotated

import typer

from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, LangOption, emit, note, settings_in

say = Phrasebook(__file__)


def ask(
    question: Annotated[list[str], typer.Argument(help="In English or Chinese.")],
    role: Annotated[str | None, typer.Option(help="Only notes for this role, such as jungle.")] = None,
    patch: Annotated[str | None, typer.Option(help="Only notes that hold for this patch.")] = None,
    source: Annotated[str | None, typer.Option(help="Only notes from this source, such as user.")] = None,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Search the coaching notes. It says so when none of them answers."""
    from riftcoach_assets.coaching.evidence import coaching_index

    settings = settings_in(lang)
    index = coaching_index(settings)
    answer = index.search(
        " ".join(question), lang=settings.lang if lang else None, role=role, patch=patch, source=source
    )
    for skipped in index.skipped:
        note(say("skipped", path=skipped.path, reason=skipped.reason).of(settings.lang))
    if answer.vectors_failed:
        note(say("no_vectors", reason=answer.vectors_failed).of(settings.lang))
    shown = [
        f"{hit.title} [{hit.id}]\n{hit.text}"
        + (say("drill", drill=hit.drill).of(hit.lang) if hit.drill else "")
        for hit in answer.hits
    ]
    emit(as_json, answer.result, "\n\n\n".join(shown) or say("abstained").of(settings.lang))
