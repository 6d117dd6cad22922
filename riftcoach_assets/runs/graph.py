"""What the declarations of review assets have in common."""

import warnings
from collections.abc import Sequence
from typing import Any, TypedDict

import dagster as dg
import polars as pl

# Checks on partitioned assets are a preview feature of Dagster, and the gate is made of them.
warnings.filterwarnings("ignore", category=dg.PreviewWarning)

PLAYER_PARTITIONS = dg.DynamicPartitionsDefinition(name="players")
REVIEW_GROUP = "review"
REFERENCE_GROUP = "reference"


class AssetOptions(TypedDict):
    partitions_def: dg.PartitionsDefinition[str]
    group_name: str
    io_manager_key: str


PER_REVIEW: AssetOptions = {
    "partitions_def": PLAYER_PARTITIONS,
    "group_name": REVIEW_GROUP,
    "io_manager_key": "review_outputs",
}
PREVIEW_ROWS = 20


def add_partitions(instance: dg.DagsterInstance, player_keys: Sequence[str]) -> None:
    instance.add_dynamic_partitions(str(PLAYER_PARTITIONS.name), player_keys)


def review_check(name: str, asset: str, description: str, *, blocking: bool) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec(
        name, asset=asset, description=description, blocking=blocking, partitions_def=PLAYER_PARTITIONS
    )


def preview(rows: pl.DataFrame | Sequence[dict[str, Any]]) -> dg.TableMetadataValue:
    """The first rows as a table in the UI, where a Markdown table would read names as markup."""
    first = rows.head(PREVIEW_ROWS).to_dicts() if isinstance(rows, pl.DataFrame) else rows[:PREVIEW_ROWS]
    records = [dg.TableRecord({name: _cell(value) for name, value in row.items()}) for row in first]
    columns = [dg.TableColumn(name) for name in (first[0] if first else ())]
    return dg.MetadataValue.table(records, dg.TableSchema(columns))


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
