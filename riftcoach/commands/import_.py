"""`riftcoach import`."""

from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from resources.errors import RiftCoachError
from resources.text import Lang, Phrasebook
from riftcoach.commands.output import AsJson, emit, note

if TYPE_CHECKING:
    from riftcoach_assets.ingest.importing import Imported

say = Phrasebook(__file__)

SKIPS_SHOWN = 20


def import_(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files, folders or archives.", readable=False)
    ] = None,
    rebuild: Annotated[
        bool, typer.Option("--rebuild", help="Build every table afresh from the stored replies.")
    ] = False,
    compact: Annotated[
        bool, typer.Option("--compact", help="Merge small files and free what was replaced.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Import match and timeline JSON from files, folders or archives.

    To repair damaged tables, delete the lake's *.lance folders, but never its `raw` folder, and run
    `riftcoach import --rebuild`.
    """
    if not (paths or rebuild or compact):
        raise RiftCoachError(say("no_paths"))

    from resources.ddragon import DataDragon
    from resources.lake import Lake
    from resources.settings import Settings
    from riftcoach_assets.ingest import importing, tabulate, upkeep

    settings = Settings.load()
    lake, lang = Lake.open(settings), settings.lang
    value: dict[str, object] = {}
    lines = []
    if rebuild:
        value["rebuilt"] = tabulate.rebuild(lake)
        upkeep.index(lake)
        lines.append(say("rebuilt", count=value["rebuilt"]).of(lang))
    result = None
    if paths:
        result = importing.import_paths(
            lake,
            [path.expanduser() for path in paths],
            allow_generated=settings.allow_generated,
            progress=lambda text: note(text.of(lang)),
        )
        skipped = [{"name": _shown(name), "reason": reason.of(lang)} for name, reason in result.skipped]
        fruitless = [_shown(str(path)) for path in result.fruitless]
        value |= vars(result) | {"skipped": skipped, "fruitless": fruitless}
        lines += _summary(result, lang)
        if settings.ddragon_url and not importing.cache_names(lake, DataDragon.open(settings)):
            note(say("no_names").of(lang))
    if compact:
        upkeep.compact(lake)
        value["compacted"] = True
        lines.append(say("compacted", minutes=upkeep.GRACE // timedelta(minutes=1)).of(lang))
    emit(as_json, value, "\n".join(lines))
    if result and result.fruitless:
        raise RiftCoachError(say("fruitless", paths=", ".join(fruitless[:SKIPS_SHOWN])))


def _summary(result: "Imported", lang: Lang) -> list[str]:
    lines = [say("counts", **vars(result)).of(lang)]
    if result.timelines_waiting:
        lines.append(say("waiting", count=result.timelines_waiting).of(lang))
    if result.skipped:
        lines.append(say("skipped", count=len(result.skipped)).of(lang))
        lines += [f"  {_shown(name)}: {reason.of(lang)}" for name, reason in result.skipped[:SKIPS_SHOWN]]
    if len(result.skipped) > SKIPS_SHOWN:
        lines.append(say("more", count=len(result.skipped) - SKIPS_SHOWN).of(lang))
    return lines


def _shown(name: str) -> str:
    """A file's name can hold terminal escapes, or bytes that are no text at all."""
    return "".join(c if c.isprintable() or c == "\u3000" else "\ufffd" for c in name)
