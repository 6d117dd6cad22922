"""What every command shares: the result goes to stdout, and all else to stderr."""

import json
import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from resources.settings import Settings

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value instead of text.")]
LangOption = Annotated[str | None, typer.Option("--lang", help="zh or en. Default: RIFTCOACH_LANG.")]


def settings_in(lang: str | None) -> "Settings":
    """The settings, with `--lang` applied to everything that this command says, errors included."""
    from resources.settings import Settings

    if lang:
        os.environ["RIFTCOACH_LANG"] = lang
    return Settings.load()


def emit(as_json: bool, value: object, text: str) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str) if as_json else text)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
