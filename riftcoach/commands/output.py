"""What every command shares: the result goes to stdout, and all else to stderr."""

import json
import sys
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value instead of text.")]


def emit(as_json: bool, value: object, text: str) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str) if as_json else text)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
