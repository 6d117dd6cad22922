"""A query's result as a table to read, JSON, CSV or Parquet, written a batch at a time."""

import codecs
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

import duckdb
import msgspec
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.commands.output import aligned

ROWS_SHOWN = 200
ROWS_PER_WRITE = 5_000
JSON_BYTES_IN_MEMORY = 64_000_000
DECIMALS_SHOWN = 4
# A spreadsheet runs a cell that starts so, even in quotes. A leading apostrophe keeps it text.
FORMULA = r"^(\s*[=+\-@＝＋－＠]|[\t\r\n])"
CSV_TIME = "%Y-%m-%d %H:%M:%S%.f"

# Sums of integers are decimals in DuckDB. NaN and infinity become null, as JSON has neither.
_encode = msgspec.json.Encoder(decimal_format="number").encode


def print_table(result: pa.RecordBatchReader, lang: str) -> None:
    rows: list[list[str]] = []
    total = 0
    for batch in result:
        shown = _plain(batch.slice(0, ROWS_SHOWN - len(rows)))
        rows += [[_cell(value) for value in row] for row in zip(*shown, strict=True)]
        total += batch.num_rows
    header = [_cell(name) for name in result.schema.names]
    print(*aligned(header, rows, [_is_number(field.type) for field in result.schema]), sep="\n")
    print(say("sql-cut" if total > len(rows) else "sql-rows", total=total, shown=len(rows)).of(lang))


def print_json(result: pa.RecordBatchReader) -> None:
    """All of it or none, so that a query that fails late leaves no half of a value."""
    lead = b"["
    with SpooledTemporaryFile(JSON_BYTES_IN_MEMORY) as held:
        for batch in result:
            for start in range(0, batch.num_rows, ROWS_PER_WRITE):
                values = zip(*_plain(batch.slice(start, ROWS_PER_WRITE)), strict=True)
                held.write(
                    lead + _encode([dict(zip(result.schema.names, row, strict=True)) for row in values])[1:-1]
                )
                lead = b","
        held.write(b"[]\n" if lead == b"[" else b"]\n")
        held.seek(0)
        shutil.copyfileobj(held, sys.stdout.buffer)


def print_csv(result: pa.RecordBatchReader) -> None:
    """With no byte-order mark, which the next program in a pipe would take for part of a name."""
    _write_rows(result, sys.stdout.buffer)


def write_csv(result: pa.RecordBatchReader, file: IO[bytes]) -> int:
    # Without the mark, Excel reads UTF-8 in the system's code page.
    file.write(codecs.BOM_UTF8)
    return _write_rows(result, file)


def write_parquet(result: pa.RecordBatchReader, file: IO[bytes]) -> int:
    rows = 0
    with pq.ParquetWriter(file, result.schema, compression="zstd") as writer:
        for batch in result:
            writer.write_batch(batch)
            rows += batch.num_rows
    return rows


def save(
    result: pa.RecordBatchReader, path: Path, write: Callable[[pa.RecordBatchReader, IO[bytes]], int]
) -> int:
    """A query that fails half-way leaves an earlier file of that name as it was."""
    if path.name in ("", "-") or (path.exists() and not path.is_file()):
        raise RiftCoachError(say("sql-not_a_file", path=path))
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            rows = write(result, file)
        partial.replace(path)
    except OSError as error:
        raise RiftCoachError(say("sql-unwritable", path=path, reason=error.strerror or error)) from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return rows


def _write_rows(result: pa.RecordBatchReader, file: IO[bytes]) -> int:
    names = pl.select(_as_text(pl.lit(pl.Series(result.schema.names)))).to_series()
    # Through Python, since Polars would hide which error a closed pipe or a full disk gave.
    file.write(pl.DataFrame([list(names)], orient="row").write_csv(include_header=False).encode())
    rows = 0
    for batch in result:
        frame = pl.DataFrame(list(_csv_columns(batch))).with_columns(_as_text(pl.col(pl.String)))
        file.write(frame.write_csv(include_header=False, datetime_format=CSV_TIME).encode())
        rows += batch.num_rows
    return rows


def _csv_columns(batch: pa.RecordBatch) -> Iterator[pl.Series]:
    for name, column in zip(batch.schema.names, map(_within_range, batch.columns), strict=True):
        kind = column.type
        if pa.types.is_dictionary(kind):
            yield pl.Series(name, column.dictionary_decode())
        elif pa.types.is_nested(kind) or pa.types.is_interval(kind) or pa.types.is_binary(kind):
            values = column.to_pylist()
            yield pl.Series(name, [None if v is None else _encode(v).decode() for v in values], pl.String)
        else:
            yield pl.Series(name, column)


def _as_text(cells: pl.Expr) -> pl.Expr:
    return cells.str.replace(FORMULA, "'$1")


def _plain(batch: pa.RecordBatch) -> list[list[object]]:
    return [_within_range(column).to_pylist() for column in batch.columns]


def _within_range(column: pa.Array) -> pa.Array:
    """DuckDB has times that Python has not, such as infinity. A column with one is given as DuckDB's text."""
    try:
        if pa.types.is_timestamp(column.type) or pa.types.is_date(column.type):
            pc.min_max(column).as_py()
        elif pa.types.is_nested(column.type) and re.search("timestamp|date", str(column.type)):
            column.to_pylist()
    except OverflowError, ValueError:
        with duckdb.connect() as connection:
            connection.execute("SET TimeZone = 'UTC'")
            as_text = connection.from_arrow(pa.table({"value": column})).select("value::VARCHAR")
            return as_text.to_arrow_table().column(0).combine_chunks()
    return column


def _is_number(kind: pa.DataType) -> bool:
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return str(round(value, DECIMALS_SHOWN) or value)
    text = value if isinstance(value, str) else _encode(value).decode().strip('"')
    # Other people choose these names, and a terminal obeys control characters.
    return "".join(c if c.isprintable() else " " for c in text)
