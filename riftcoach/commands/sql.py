"""`riftcoach sql`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, emit, note
from riftcoach.stopping import interruptible

say = Phrasebook(__file__)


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
    to_stdout = csv == Path("-")
    if (csv and parquet) or (to_stdout and as_json):
        raise RiftCoachError(say("one_format"))

    from resources.lake import Lake
    from resources.settings import Settings
    from riftcoach import exports
    from riftcoach_assets.ingest.tabulate import rebuild_outdated
    from riftcoach_assets.insights.tables import SCHEMAS
    from riftcoach_assets.matches.sql import run_query

    settings = Settings.load()
    lake, lang = Lake.open(settings), settings.lang
    rebuild_outdated(lake, lambda text: note(text.of(lang)))
    schemas = {name: table.dtypes for name, table in SCHEMAS.items()}
    with run_query(lake, schemas, query, interruptible) as result:
        if to_stdout:
            exports.print_csv(result)
        elif path := csv or parquet:
            rows = exports.save(
                result, path.expanduser(), exports.write_csv if csv else exports.write_parquet
            )
            emit(as_json, {"rows": rows, "path": str(path)}, say("saved", rows=rows, path=path).of(lang))
        elif as_json:
            exports.print_json(result)
        else:
            exports.print_table(result, lang)
