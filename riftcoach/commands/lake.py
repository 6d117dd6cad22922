"""`import`, `sql` and `refit`."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach.commands.output import AsJson, opened
from riftcoach.stopping import interruptible

if TYPE_CHECKING:
    from riftcoach_assets.lake.importing import Imported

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
    from riftcoach_assets.lake.compaction import GRACE
    from riftcoach_assets.lake.unpacking import printable

    with opened(as_json) as (coach, terminal):
        if not (paths or rebuild or compact):
            raise RiftCoachError(say("import-no_paths"))
        update = coach.lake.import_(*paths or (), rebuild=rebuild) if paths or rebuild else None
        value: dict[str, Any] = {}
        lines: list[Message | str] = []
        if update and rebuild:
            value["rebuilt"] = update.built.matches
            lines.append(say("import-rebuilt", count=update.built.matches))
        if update and (imported := update.imported):
            value |= vars(imported) | {"fruitless": [printable(str(path)) for path in imported.fruitless]}
            lines += _import_lines(imported, terminal.lang)
        if compact:
            coach.lake.compact()
            value["compacted"] = True
            lines.append(say("import-compacted", minutes=GRACE // timedelta(minutes=1)))
        terminal.show(value, *lines)
        if value.get("fruitless"):
            raise RiftCoachError(say("import-fruitless", paths=", ".join(value["fruitless"][:SKIPS_SHOWN])))
        if update and update.built.broken:
            raise RiftCoachError(next(iter(update.built.broken.values())))


def _import_lines(result: Imported, lang: str) -> Iterator[Message | str]:
    yield say("import-counts", **vars(result))
    if result.timelines_waiting:
        yield say("import-waiting", count=result.timelines_waiting)
    if result.skipped:
        yield say("import-skipped", count=len(result.skipped))
        yield from (
            f"  {skipped.name}: {skipped.reason.of(lang)}" for skipped in result.skipped[:SKIPS_SHOWN]
        )
    if len(result.skipped) > SKIPS_SHOWN:
        yield "  " + say("import-more", count=len(result.skipped) - SKIPS_SHOWN).of(lang)


class BareCsv(TyperCommand):
    """`--csv` with no file prints, as `--json` does. Typer has no option whose value may be left out."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--csv" in args:
            after = args.index("--csv") + 1
            if after == len(args) or args[after].startswith("--") or args == ["--csv", args[after]]:
                args.insert(after, "-")
        return super().parse_args(ctx, args)


def sql(
    query: Annotated[str, typer.Argument(help="One DuckDB statement. SHOW TABLES lists the tables.")],
    csv: Annotated[
        Path | None, typer.Option(metavar="[FILE]", help="Save the result as CSV, or with no file print it.")
    ] = None,
    parquet: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the result as Parquet.")] = None,
    as_json: AsJson = False,
) -> None:
    """Run read-only SQL over the stored matches."""
    from riftcoach.commands import query_output

    to_stdout = csv == Path("-")
    with opened(as_json) as (coach, terminal):
        if (csv and parquet) or (to_stdout and as_json):
            raise RiftCoachError(say("sql-one_format"))
        with coach.lake.sql(query, interruptible) as result:
            if to_stdout:
                query_output.print_csv(result)
            elif path := csv or parquet:
                write = query_output.write_csv if csv else query_output.write_parquet
                saved = {"rows": query_output.save(result, path.expanduser(), write), "path": path}
                terminal.show(saved, say("sql-saved", **saved))
            elif as_json:
                query_output.print_json(result)
            else:
                query_output.print_table(result, terminal.lang)


def refit(as_json: AsJson = False) -> None:
    """Refit the win-probability model on your stored games, and adopt it if it is better."""
    with opened(as_json) as (coach, terminal):
        trial = coach.lake.refit()
        terminal.show(trial.figures, trial.outcome)
