"""The lake as assets: the raw replies, the six tables and the win-probability model."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.messages import say
from resources.settings import working_folder
from riftcoach_assets.lake.archive import REPLIES
from riftcoach_assets.lake.building import Built, build_matches, builds, rebuild, rebuild_outdated
from riftcoach_assets.lake.importing import Imported, cache_names, import_paths
from riftcoach_assets.lake.reading import STAMP, read_games
from riftcoach_assets.lake.refitting import Trial, try_refit
from riftcoach_assets.lake.tables import SCHEMAS, violations
from riftcoach_assets.lake.unpacking import Skipped, printable
from riftcoach_assets.matches.schema import TableSchema
from riftcoach_assets.runs.steps import Result, preview, step
from riftcoach_assets.win_probability.model import model_of, save_model

GROUP = "lake"
SCHEMA_CHECK, PATHS_CHECK = "fits_schema", "paths_hold_replies"
MODELLED = ("deaths", "win_probability")
# The check of a whole table would read it all after every import. Each row was checked as it was written.
MATCHES_CHECKED = 200


class LakeRequest(dg.Config):
    paths: list[str] = Field([], description="Files, folders or archives to import.")
    rebuild: bool = Field(
        False, description="Build every match's rows afresh, not only those that are behind."
    )


@dataclass(frozen=True)
class LakeUpdate:
    built: Built
    imported: Imported | None


def _table_spec(name: str, schema: type[TableSchema]) -> dg.AssetSpec:
    columns = [
        dg.TableColumn(
            column_name,
            str(column.dtype),
            column.description,
            dg.TableColumnConstraints(nullable=column.nullable),
        )
        for column_name, column in schema.columns().items()
    ]
    return dg.AssetSpec(
        name,
        deps=["raw_replies", "win_model"] if name in MODELLED else ["raw_replies"],
        description=schema.__doc__,
        group_name=GROUP,
        kinds={"polars", "lance"},
        metadata={"dagster/column_schema": dg.TableSchema(columns), "primary_key": schema.primary_key()},
    ).with_io_manager_key("io_manager")


def lake_metadata(lake: Lake) -> dict[str, dict[str, Any]]:
    """What the UI shows of the raw replies and of each table, by asset."""
    stored = {"raw_replies": REPLIES.name} | {name: name for name in SCHEMAS}
    return {
        asset: {"rows_on_disk": lake.count(table), "uri": lake.uri_of(table)}
        for asset, table in stored.items()
    }


def schema_check(lake: Lake, table: str, match_ids: Iterable[str], **identity: Any) -> dg.AssetCheckResult:
    rows = read_games(lake, table, match_ids)
    faults = violations(table, rows)
    return dg.AssetCheckResult(
        passed=not faults, metadata={"rows": rows.height, "faults": faults}, **identity
    )


@dg.multi_asset(
    specs=[
        dg.AssetSpec(
            "raw_replies",
            description="One row for each match or timeline, as Riot sent it. Reviews add to it too.",
            group_name=GROUP,
            kinds={"riot", "lance"},
        ).with_io_manager_key("io_manager"),
        *(_table_spec(name, schema) for name, schema in SCHEMAS.items()),
    ],
    check_specs=[
        dg.AssetCheckSpec(PATHS_CHECK, asset="raw_replies", description="Each path held a usable reply.")
    ]
    + [
        dg.AssetCheckSpec(
            SCHEMA_CHECK,
            asset=name,
            description=f"The last {MATCHES_CHECKED} matches built fit the declared columns.",
        )
        for name in SCHEMAS
    ],
    can_subset=True,
    description="Imports any files that are named, and builds the rows that are missing or outdated.",
)
@step
def lake(
    context: dg.AssetExecutionContext, config: LakeRequest, home: dg.ResourceParam[Home]
) -> list[Result]:
    """One step makes them all, so that a reply is decoded once and a match's rows appear together."""
    if config.paths and dg.AssetKey("raw_replies") not in context.selected_asset_keys:
        raise RiftCoachError(say("run-option_unused", option="paths", asset="raw_replies"))
    imported, settings = None, home.settings
    built = rebuild(home.lake) if config.rebuild else None
    if config.paths:
        # Under `up`, this process works in another folder than the user does.
        start = Path() if working_folder() == Path.cwd() else working_folder()
        paths = [start / Path(path).expanduser() for path in config.paths]
        imported = import_paths(
            home.lake, paths, allow_generated=settings.allow_generated, progress=home.progress
        )
        if settings.ddragon_url and not cache_names(home.lake, DataDragon.open(settings)):
            home.progress(say("import-no_names"))
    update = LakeUpdate(built or (Built() if imported else build_matches(home.lake)), imported)

    problems = [
        *(imported.skipped if imported else ()),
        *(Skipped(*pair) for pair in update.built.broken.items()),
    ]
    about: dict[str, Any] = {
        "matches_built": update.built.matches + (imported.imported if imported else 0),
        "skipped": preview([{"name": p.name, "reason": p.reason.of(settings.lang)} for p in problems]),
    }
    newest = builds(home.lake).sort(STAMP).tail(MATCHES_CHECKED)["match_id"]
    fruitless = [printable(str(path)) for path in imported.fruitless] if imported else []
    return [
        *(
            dg.MaterializeResult(asset_key=asset, metadata=metadata | about, value=update)
            for asset, metadata in lake_metadata(home.lake).items()
            if dg.AssetKey(asset) in context.selected_asset_keys
        ),
        *(
            schema_check(home.lake, check.asset_key.to_user_string(), newest, asset_key=check.asset_key)
            if check.name == SCHEMA_CHECK
            else dg.AssetCheckResult(
                asset_key=check.asset_key, passed=not fruitless, metadata={"empty": fruitless}
            )
            for check in context.selected_asset_check_keys
        ),
    ]


@dg.asset(
    group_name=GROUP,
    kinds={"numpy"},
    check_specs=[
        dg.AssetCheckSpec(
            "wins_on_held_out_games",
            asset="win_model",
            description="A refitted model beats the current one on later games. If not, nothing changes.",
        )
    ],
)
@step
def win_model(home: dg.ResourceParam[Home]) -> dg.MaterializeResult[Trial]:
    """The win-probability model: the one that ships, until one refitted on this lake beats it."""
    rebuild_outdated(home)
    trial = try_refit(home.lake, model_of(home.lake))
    if trial.winner:
        save_model(home.lake, trial.winner)
    check = dg.AssetCheckResult(passed=bool(trial.winner), severity=dg.AssetCheckSeverity.WARN)
    metadata = trial.figures | {"outcome": trial.outcome.of(home.settings.lang)}
    return dg.MaterializeResult(value=trial, metadata=metadata, check_results=[check])


TABLE_ASSETS = dg.AssetSelection.assets(*SCHEMAS)
IMPORT = dg.define_asset_job(
    "import_matches",
    TABLE_ASSETS | dg.AssetSelection.assets("raw_replies"),
    description="Import the files named in `ops.lake.config.paths`, and build their rows.",
)
BUILD_TABLES = dg.define_asset_job(
    "build_tables",
    TABLE_ASSETS,
    description="Build the rows that are missing or outdated, from the raw replies.",
)
REFIT = dg.define_asset_job(
    "refit_win_model",
    TABLE_ASSETS | dg.AssetSelection.assets("win_model"),
    description="Refit the win-probability model, and rebuild the tables if the new one is adopted.",
)
