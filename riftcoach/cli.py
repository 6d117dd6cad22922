"""The `riftcoach` command."""

import atexit
import gc
import io
import sys
from contextlib import suppress

import typer

from resources.errors import RiftCoachError
from resources.text import Lang, Phrasebook
from riftcoach.commands.ask import ask
from riftcoach.commands.chat import chat
from riftcoach.commands.demo import demo
from riftcoach.commands.doctor import doctor
from riftcoach.commands.import_ import import_
from riftcoach.commands.mcp import mcp
from riftcoach.commands.memory import memory
from riftcoach.commands.output import note
from riftcoach.commands.plan import plan
from riftcoach.commands.players import players
from riftcoach.commands.privacy import export, forget
from riftcoach.commands.refit import refit
from riftcoach.commands.retro import retro
from riftcoach.commands.review import review
from riftcoach.commands.reviews import reviews
from riftcoach.commands.sql import BareCsv, sql
from riftcoach.commands.up import up
from riftcoach.commands.verify import verify
from riftcoach.commands.worker import worker
from riftcoach.stopping import stopping_quietly

say = Phrasebook(__file__)

app = typer.Typer(
    help="A post-game coach for League of Legends, whose figures are computed from your games.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks print local variables, and one of those can be a key.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo)
app.command()(review)
app.command()(reviews)
app.command("import")(import_)
app.command(cls=BareCsv)(sql)
app.add_typer(players, name="players")
app.command()(up)
app.command()(worker)
app.command()(mcp)
app.command()(plan)
app.command()(chat)
app.command()(memory)
app.command()(export)
app.command()(forget)
app.command()(retro)
app.command()(ask)
app.command()(verify)
app.command()(refit)
app.command()(doctor)


@app.callback()
def commands() -> None:
    pass


def error_lang() -> Lang:
    from resources.settings import Settings, system_lang

    with suppress(RiftCoachError):
        return Settings.load().lang
    return system_lang()


def main() -> None:
    # Imports make a million objects that never die, and by default they are scanned over and over.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to a code page that cannot hold every player's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with stopping_quietly():
            app()
    except RiftCoachError as error:
        note(error.message.of(error_lang()))
        sys.exit(1)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        note(say("system_error", reason=f"{error.strerror or error}{where}").of(error_lang()))
        sys.exit(1)
