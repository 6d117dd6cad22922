"""Read-only DuckDB SQL over the committed rows of the match tables."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from typing import Any

import duckdb
import polars as pl
import pyarrow as pa

from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.messages import say
from riftcoach_assets.lake.reading import BUILD, MATCHES, STAMP
from riftcoach_assets.lake.tables import SCHEMAS

WaitFor = Callable[[Callable[[], Any]], Any]

ROWS_PER_BATCH = 100_000
# In this order. With a temp_directory, a query could spill into the working folder and read files there.
SEAL = """
    SET autoinstall_known_extensions = false;
    SET autoload_known_extensions = false;
    SET python_enable_replacements = false;
    SET enable_progress_bar = false;
    SET TimeZone = 'UTC';
    SET temp_directory = '';
    SET enable_external_access = false;
    SET lock_configuration = true;
"""
# DESCRIBE, SHOW and SUMMARIZE are SELECT statements to DuckDB.
READING = duckdb.StatementType.SELECT


class BadQuery(RiftCoachError):
    """The query is wrong, or does more than read."""


@contextmanager
def run_query(
    lake: Lake, query: str, wait_for: WaitFor = lambda work: work()
) -> Iterator[pa.RecordBatchReader]:
    """The result as a stream, so that exporting a whole table takes little memory.

    Each wait on DuckDB goes through `wait_for`, and the query stops if that is interrupted.
    """
    with duckdb.connect() as connection:
        connection.execute(SEAL)
        try:
            _refuse_changes(connection, query)
            _create_views(connection, lake)
            result = wait_for(lambda: connection.sql(query).to_arrow_reader(ROWS_PER_BATCH))
            schema = _distinctly_named(result.schema)
            yield pa.RecordBatchReader.from_batches(schema, _renamed(result, schema, wait_for))
        except KeyboardInterrupt:
            connection.interrupt()
            raise
        except duckdb.PermissionException as error:
            raise BadQuery(say("sql-sealed")) from error
        except duckdb.Error as error:
            # What follows a blank line repeats the query.
            reason = " ".join(str(error).partition("\n\n")[0].split())[:400]
            raise BadQuery(say("sql-failed", reason=reason, tables=", ".join(SCHEMAS))) from error


def _distinctly_named(schema: pa.Schema) -> pa.Schema:
    """A self-join repeats names, and an object or a Parquet file can hold each only once."""
    fields: dict[str, pa.Field] = {}
    for field in schema:
        names = chain([field.name], (f"{field.name}_{number}" for number in count(1)))
        name = next(name for name in names if name not in fields)
        fields[name] = field.with_name(name)
    return pa.schema(fields.values())


def _renamed(result: pa.RecordBatchReader, schema: pa.Schema, wait_for: WaitFor) -> Iterator[pa.RecordBatch]:
    batches = iter(result)
    try:
        while (batch := wait_for(lambda: next(batches, None))) is not None:
            yield batch.rename_columns(schema.names)
    except (OSError, pa.ArrowException) as error:
        # A query that fails after its first rows does so through Arrow.
        raise duckdb.Error(str(error)) from error


def _refuse_changes(connection: duckdb.DuckDBPyConnection, query: str) -> None:
    types = [statement.type for statement in connection.extract_statements(query)]
    if types == [duckdb.StatementType.MULTI]:
        # Any statement with a PIVOT has this type. Only one that reads can follow AS, and none is run here.
        with suppress(duckdb.ParserException):
            connection.extract_statements(f"CREATE TABLE parsed AS {query}")
            return
    if types != [READING]:
        raise BadQuery(say("sql-read_only"))


def _create_views(connection: duckdb.DuckDBPyConnection, lake: Lake) -> None:
    # `matches` is opened first, so every later table already holds the rows that it vouches for.
    for table in SCHEMAS:
        dataset = lake.dataset(table)
        if dataset is None:
            empty = pl.DataFrame(schema={**SCHEMAS[table].dtypes(), STAMP: pl.Int64})
            rows = connection.from_arrow(empty.to_arrow())
        else:
            rows = connection.from_arrow(dataset)
        public = [f'"{column}"' for column in SCHEMAS[table].column_names() if column in rows.columns]
        if table == MATCHES:
            builds = rows.select(*BUILD).set_alias("builds")
        else:
            rows = rows.set_alias(table).join(builds, ", ".join(BUILD), how="semi")
        rows.select(", ".join(public)).create_view(table)
