"""Opening, reading and writing tables. Each write is one atomic commit to one table, and takes no lock."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import lance
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
from lance import Session  # type: ignore[attr-defined]

from resources.errors import RiftCoachError
from resources.messages import say
from resources.settings import Settings

FORMAT_VERSION = 1
FORMAT_KEY = "riftcoach:format"
# Without it, writers that insert the same key at the same time all succeed.
PRIMARY_KEY = {"lance-schema:unenforced-primary-key": "true"}
CONFLICT_RETRIES = 50
CONFLICT_TIMEOUT = timedelta(minutes=10)
CACHE_BYTES = 64_000_000
SESSION_BYTES = 32_000_000
# Lance ends a message with the place in its own source where it arose.
SOURCE_LOCATION = re.compile(r",? (location: )?\S+\.rs:\d+:\d+")


# Ctrl-C while Lance is reading from Python comes back as the text of an error of its own.
INTERRUPTION = re.compile(r"\bKeyboardInterrupt\b|InterruptedError\b")


class LakeError(RiftCoachError):
    """The lake cannot be read or written."""


@dataclass(frozen=True)
class Layout:
    """How a table is kept."""

    name: str
    key: tuple[str, ...] = ()
    # Columns searched for a few values, and columns that also grow with the order of writing.
    lookups: tuple[str, ...] = ()
    ascending: tuple[str, ...] = ()
    rows_per_file: int = 1_000_000


def one_of(column: str, values: Iterable[str | int]) -> str:
    """A filter that an index can answer, in which text stays text."""
    literals = [str(v) if isinstance(v, int) else "'" + v.replace("'", "''") + "'" for v in values]
    return f"`{column}` IN ({', '.join(literals)})" if literals else "false"


class Lake:
    def __init__(self, uri: str) -> None:
        self.uri = uri
        # It keeps the indexes and the files' layouts that reads have loaded. Those files never change.
        self._session = Session(SESSION_BYTES, SESSION_BYTES)

    @classmethod
    def open(cls, settings: Settings) -> Lake:
        """Nothing is created before the first write. S3 takes the usual AWS_* variables."""
        return cls(str(settings.lake_root))

    @contextmanager
    def explaining(self, table: str) -> Iterator[None]:
        """Turns a failure of the storage into an error that a user can act on."""
        try:
            yield
        except (OSError, ValueError, RuntimeError) as error:
            if INTERRUPTION.search(str(error)):
                raise KeyboardInterrupt from error
            reason = SOURCE_LOCATION.sub("", str(error)).partition("\n")[0][:300]
            raise LakeError(say("lake-failed", table=table, uri=self.uri, reason=reason)) from error

    def dataset(self, table: str) -> lance.LanceDataset | None:
        """The table as it is now, unaffected by later writes. None before its first write."""
        return self._opened(table, Session(CACHE_BYTES, CACHE_BYTES))

    def version(self, table: str) -> Hashable:
        """It changes with every commit. The time tells a table from a deleted one of the same name."""
        if (dataset := self._opened(table, self._session)) is None:
            return None
        return dataset.version, dataset.get_version()["timestamp"]

    def _opened(self, table: str, session: Session) -> lance.LanceDataset | None:
        with self.explaining(table):
            try:
                dataset = lance.dataset(self.uri_of(table), session=session)
            except ValueError as error:
                if "was not found" in str(error):
                    return None
                raise
        found = int(dataset.schema_metadata.get(FORMAT_KEY, FORMAT_VERSION))
        if found > FORMAT_VERSION:
            raise LakeError(say("lake-newer_format", uri=self.uri, found=found, known=FORMAT_VERSION))
        return dataset

    def read(
        self, table: str, where: pc.Expression | str | None = None, columns: Sequence[str] | None = None
    ) -> pl.DataFrame:
        """The rows that pass the filter. A table that was never written has none, and untyped columns."""
        dataset = self._opened(table, self._session)
        if dataset is None:
            return pl.DataFrame(schema=dict.fromkeys(columns or (), pl.Null))
        with self.explaining(table):
            return pl.DataFrame(dataset.to_table(list(columns) if columns else None, filter=where))

    def count(self, table: str) -> int:
        dataset = self.dataset(table)
        return 0 if dataset is None else dataset.count_rows()

    def append(self, layout: Layout, rows: pl.DataFrame) -> None:
        dataset, data = self._prepared(layout, rows)
        if data.num_rows:
            with self.explaining(layout.name):
                dataset.insert(data)

    def insert(self, layout: Layout, rows: pl.DataFrame, *, replace_if: str | None = None) -> None:
        """Adds rows with new keys. A stored row stays, unless `replace_if` holds of `source` and `target`."""
        dataset, data = self._prepared(layout, rows)
        # Lance detects rival inserts of one key only on the path that uses no index.
        merge = dataset.merge_insert(list(layout.key)).use_index(False).when_not_matched_insert_all()
        if replace_if:
            merge = merge.when_matched_update_all(replace_if)
        with self.explaining(layout.name):
            merge.conflict_retries(CONFLICT_RETRIES).retry_timeout(CONFLICT_TIMEOUT).execute(data)

    def delete(self, table: str, where: str) -> None:
        if (dataset := self.dataset(table)) is not None:
            with self.explaining(table):
                dataset.delete(where, conflict_retries=CONFLICT_RETRIES, retry_timeout=CONFLICT_TIMEOUT)

    def uri_of(self, table: str) -> str:
        return f"{self.uri}/{table}.lance"

    def _prepared(self, layout: Layout, rows: pl.DataFrame) -> tuple[lance.LanceDataset, pa.Table]:
        """The table, created or altered to have the columns of `rows`, and those rows in its order."""
        data = rows.to_arrow(compat_level=pl.CompatLevel.oldest())
        schema = pa.schema(
            [_stored_field(field, layout) for field in data.schema], {FORMAT_KEY: str(FORMAT_VERSION)}
        )
        dataset = self.dataset(layout.name)
        if dataset is None or _columns(dataset.schema) != _columns(schema):
            dataset = self._shaped(layout.name, schema)
        return dataset, data.select(dataset.schema.names).cast(dataset.schema)

    def _shaped(self, table: str, schema: pa.Schema) -> lance.LanceDataset:
        """Rival writers make the same change at once, so a step that fails is looked at afresh."""
        failures = 0
        while True:
            dataset = self.dataset(table)
            if dataset is not None and _columns(dataset.schema) == _columns(schema):
                return dataset
            try:
                with self.explaining(table):
                    self._reshape(table, dataset, schema)
            except LakeError:
                failures += 1
                if failures > 3:
                    raise

    def _reshape(self, table: str, dataset: lance.LanceDataset | None, schema: pa.Schema) -> None:
        if dataset is None:
            if "://" not in self.uri:
                # An import can be the first command, and private reviews will be kept in these folders too.
                for folder in (Path(self.uri).parent, Path(self.uri)):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # With retries, the loser of a race to create would overwrite the winner's table.
            empty = lance.LanceOperation.Overwrite(schema, [])
            lance.LanceDataset.commit(self.uri_of(table), empty, read_version=0, max_retries=0)
        elif obsolete := _columns(dataset.schema) - _columns(schema):
            dataset.drop_columns([name for name, _ in obsolete])
        else:
            dataset.add_columns([field for field in schema if field.name not in dataset.schema.names])


def _columns(schema: pa.Schema) -> set[tuple[str, pa.DataType]]:
    return {(field.name, field.type) for field in schema}


def _stored_field(field: pa.Field, layout: Layout) -> pa.Field:
    # Each file would have a dictionary of its own, and Lance encodes repeated text that way anyway.
    is_text = pa.types.is_dictionary(field.type) or pa.types.is_large_string(field.type)
    dtype = pa.string() if is_text else field.type
    if field.name in layout.key:
        return pa.field(field.name, dtype, nullable=False, metadata=PRIMARY_KEY)
    return pa.field(field.name, dtype)
