"""What every command shares: the result goes to stdout, and all else to stderr."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from resources.errors import RiftCoachError
from resources.messages import Message, say

if TYPE_CHECKING:
    from riftcoach.app import RiftCoach

PlayerArgument = Annotated[str, typer.Argument(help="Name#TAG.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value instead of text.")]
PlatformOption = Annotated[str | None, typer.Option(help="Such as euw1 or kr. Default: ask Riot.")]
OfflineOption = Annotated[bool, typer.Option("--offline", help="Use stored games only.")]
QueueOption = Annotated[str | None, typer.Option(help="A number or a name, such as solo, flex or aram.")]
ChampionOption = Annotated[str | None, typer.Option(help="Only games on this champion.")]
RoleOption = Annotated[str | None, typer.Option(help="Only games in this role, such as jungle.")]
SinceOption = Annotated[
    str | None, typer.Option(help="The first day, in local time: 2026-03-04, or 2026-03.")
]
UntilOption = Annotated[str | None, typer.Option(help="The last day.")]
LangOption = Annotated[str | None, typer.Option("--lang", help="zh or en. Default: RIFTCOACH_LANG.")]


@dataclass
class Terminal:
    as_json: bool
    lang: str

    def show(self, value: object, *lines: Message | str) -> None:
        """Prints the result: `value` as JSON, or else the lines."""
        if self.as_json:
            print(json.dumps(plain(value, self.lang), ensure_ascii=False, default=str), flush=True)
        else:
            print(*plain(lines, self.lang), sep="\n", flush=True)

    def note(self, message: Message) -> None:
        print(message.of(self.lang), file=sys.stderr, flush=True)


@contextmanager
def opened(as_json: bool = False, lang: str | None = None) -> Iterator[tuple[RiftCoach, Terminal]]:
    """The app and the terminal. A failure is printed as one sentence, and ends the command with 1."""
    from resources.settings import Settings, system_lang
    from riftcoach.app import RiftCoach

    terminal = Terminal(as_json, system_lang())
    try:
        settings = Settings.load(lang=lang) if lang else Settings.load()
        terminal.lang = settings.lang
        with RiftCoach(settings, terminal.note) as coach:
            yield coach, terminal
    except RiftCoachError as error:
        terminal.note(error.message)
        raise typer.Exit(1) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        terminal.note(say("cli-system_error", reason=f"{error.strerror or error}{where}"))
        raise typer.Exit(1) from None


def plain(value: Any, lang: str) -> Any:
    """A result as lists and dictionaries. A stored model keeps its messages in every language."""
    if isinstance(value, Message):
        return value.of(lang)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if isinstance(value, dict) or is_dataclass(value):
        return {
            name: plain(part, lang)
            for name, part in (value if isinstance(value, dict) else vars(value)).items()
        }
    return [plain(part, lang) for part in value] if isinstance(value, list | tuple) else value


def aligned(
    header: Sequence[str], rows: Sequence[Sequence[str]], to_the_right: Sequence[bool]
) -> Iterator[str]:
    """A table's lines. A Chinese character takes two columns."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, ["-" * width for width in widths], *rows):
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (g + c if right else c + g for c, g, right in zip(row, gaps, to_the_right, strict=True))
        yield "  ".join(cells).rstrip()


def action_and_rest(words: list[str] | None, actions: tuple[str, ...]) -> tuple[str, list[str]]:
    """The action may stand before or after the player. The first of `actions` is the default."""
    rest = list(words or ())
    at = next((at for at, word in enumerate(rest[:2]) if word.lower() in actions), None)
    return actions[0] if at is None else rest.pop(at).lower(), rest
