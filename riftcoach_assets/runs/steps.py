"""What every step of a run does, and how it shows its result in the UI."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from typing import Any, ParamSpec, TypedDict

import dagster as dg
import polars as pl

from resources.home import Home
from riftcoach_assets.players.store import Player, is_being_forgotten
from riftcoach_assets.runs.heartbeat import heartbeat
from riftcoach_assets.runs.outputs import RunFolder, explaining

P = ParamSpec("P")
Result = dg.MaterializeResult[Any] | dg.AssetCheckResult | dg.Output[None]

# Checks on partitioned assets are a preview feature of Dagster, and the gate is made of them.
warnings.filterwarnings("ignore", category=dg.PreviewWarning)

PLAYER_PARTITIONS = dg.DynamicPartitionsDefinition(name="players")
PARTITION_TAG = "dagster/partition"
# For runs that Dagster must not retry by itself: a command's, and those that the sensor retries.
NO_RETRIES = {"dagster/max_retries": "0"}
# A retry is a new review or retro, so it starts from the top.
FROM_THE_TOP = {"dagster/retry_strategy": "ALL_STEPS"}
PREVIEW_ROWS = 20


class AssetOptions(TypedDict, total=False):
    partitions_def: dg.PartitionsDefinition[str]
    group_name: str
    io_manager_key: str


def step[**P](compute: Callable[P, Result | list[Result] | None]) -> Callable[P, Iterator[Result]]:
    """While it runs, the run has a heartbeat. An error of ours fails it with that sentence as the headline.

    One of its arguments must be the home, or a `RunFolder`.
    """

    @wraps(compute)
    def run(*args: P.args, **inputs: P.kwargs) -> Iterator[Result]:
        homes = (given.home if isinstance(given, RunFolder) else given for given in inputs.values())
        home = next(home for home in homes if isinstance(home, Home))
        context = dg.OpExecutionContext.get()
        is_unwanted = partial(_is_unwanted, home, context.instance, context.run)
        with explaining(home), heartbeat(home.database, context.run.run_id, is_unwanted):
            result = compute(*args, **inputs)
        yield from result if isinstance(result, list) else [result or dg.Output(None)]

    return run


def _is_unwanted(home: Home, instance: dg.DagsterInstance, run: dg.DagsterRun) -> bool:
    cancelled = dg.RunsFilter(
        [run.run_id], statuses=[dg.DagsterRunStatus.CANCELING, dg.DagsterRunStatus.CANCELED]
    )
    return is_being_forgotten(home.database, run.tags.get(PARTITION_TAG)) or bool(
        instance.get_runs_count(cancelled)
    )


def add_partitions(instance: dg.DagsterInstance, players: Iterable[Player]) -> None:
    instance.add_dynamic_partitions(str(PLAYER_PARTITIONS.name), [player.key for player in players])


def preview(rows: pl.DataFrame | Sequence[dict[str, Any]]) -> dg.TableMetadataValue:
    """The first rows as a table in the UI, where a Markdown table would read names as markup."""
    first = rows.head(PREVIEW_ROWS).to_dicts() if isinstance(rows, pl.DataFrame) else rows[:PREVIEW_ROWS]
    records = [dg.TableRecord({name: _cell(value) for name, value in row.items()}) for row in first]
    columns = [dg.TableColumn(name) for name in (first[0] if first else ())]
    return dg.MetadataValue.table(records, dg.TableSchema(columns))


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
