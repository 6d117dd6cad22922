"""The `riftcoach` command."""

import atexit
import gc
import io
import sys

import typer

from riftcoach.commands.coaching import ask, chat, memory, plan
from riftcoach.commands.lake import BareCsv, import_, refit, sql
from riftcoach.commands.operating import doctor, mcp, up, worker
from riftcoach.commands.players import export, forget, players
from riftcoach.commands.reviews import demo, retro, review, reviews, verify
from riftcoach.commands.stats import stats
from riftcoach.commands.teams import scout, team
from riftcoach.stopping import stopping_quietly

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
app.command()(stats)
app.command("import")(import_)
app.command(cls=BareCsv)(sql)
app.add_typer(players, name="players")
app.add_typer(team, name="team")
app.command()(scout)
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


def main() -> None:
    # Imports make a million objects that never die, and by default they are scanned over and over.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to a code page that cannot hold every player's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with stopping_quietly():
        app()
