"""What every command shares: the result goes to stdout, and all else to stderr."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from resources.database import Database
    from resources.settings import Settings

PlayerArgument = Annotated[str, typer.Argument(help="Name#TAG.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value instead of text.")]
LangOption = Annotated[str | None, typer.Option("--lang", help="zh or en. Default: RIFTCOACH_LANG.")]


def settings_in(lang: str | None) -> "Settings":
    """The settings, with `--lang` applied to everything that this command says, errors included."""
    from resources.settings import Settings

    if lang:
        os.environ["RIFTCOACH_LANG"] = lang
    return Settings.load()


@contextmanager
def opened(lang: str | None = None) -> Iterator[tuple["Settings", "Database"]]:
    settings = settings_in(lang)
    with open_home(settings) as database:
        yield settings, database


@contextmanager
def open_home(settings: "Settings") -> Iterator["Database"]:
    """The database, with any deletion finished that was cut short, and any review indexed that it lacks."""
    from resources.artifacts import Artifacts
    from resources.database import open_database
    from riftcoach_assets.memory.reviews import unindexed_reviews
    from riftcoach_assets.privacy.forgetting import resume_forgetting

    with open_database(settings) as database:
        resume_forgetting(settings, database)
        if unindexed := unindexed_reviews(database, Artifacts.open(settings), settings.owner):
            from riftcoach_assets.reports.indexing import index_reviews

            index_reviews(settings, database, unindexed)
        yield database


def refresh_roster(settings: "Settings", database: "Database") -> None:
    from resources.artifacts import Artifacts
    from riftcoach_assets.reports.roster import refresh_pages

    refresh_pages(database, Artifacts.open(settings), settings.owner, settings.lang)


def action_and_rest(words: list[str] | None, actions: tuple[str, ...]) -> tuple[str, list[str]]:
    """The action may stand before or after the player. The first of `actions` is the default."""
    rest = list(words or ())
    at = next((at for at, word in enumerate(rest[:2]) if word.lower() in actions), None)
    return actions[0] if at is None else rest.pop(at).lower(), rest


def emit(as_json: bool, value: object, text: str) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str) if as_json else text, flush=True)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
