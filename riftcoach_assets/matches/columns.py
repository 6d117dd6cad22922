"""How a table is declared, and how a frame is checked against its declaration."""

from dataclasses import dataclass
from functools import cached_property

import polars as pl


@dataclass(frozen=True)
class Column:
    name: str
    dtype: pl.DataType
    description: str
    nullable: bool = False
    low: float | None = None
    high: float | None = None
    values: tuple[str, ...] = ()

    def bounded(self, value: float) -> float:
        value = value if self.low is None else max(value, self.low)
        return value if self.high is None else min(value, self.high)

    def faults(self) -> dict[str, pl.Expr]:
        """What can be wrong with the column, each with the rows that it is true of."""
        column = pl.col(self.name)
        found = {}
        if not self.nullable:
            found["is null"] = column.is_null()
        if self.dtype.is_float():
            found["is not finite"] = ~column.is_finite()
        if self.low is not None:
            found[f"is below {self.low}"] = column < self.low
        if self.high is not None:
            found[f"is above {self.high}"] = column > self.high
        if self.values:
            found["has an unknown value"] = ~column.is_in(self.values)
        return {f"{self.name} {fault}": rows for fault, rows in found.items()}


@dataclass(frozen=True)
class TableSchema:
    name: str
    description: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]

    @cached_property
    def dtypes(self) -> pl.Schema:
        return pl.Schema({column.name: column.dtype for column in self.columns})

    def empty(self) -> pl.DataFrame:
        return self.dtypes.to_frame()

    def violations(self, frame: pl.DataFrame) -> list[str]:
        """Every way in which the frame departs from the declaration. Empty when it conforms."""
        found = frame.schema
        misshapen = [f"{name} is not declared" for name in found if name not in self.dtypes] + [
            f"{name} is {found.get(name, 'missing')}, not {dtype}"
            for name, dtype in self.dtypes.items()
            if name not in found or found[name] != dtype
        ]
        if misshapen:
            return misshapen
        faults = {fault: rows for column in self.columns for fault, rows in column.faults().items()}
        counts = frame.select(rows.sum().alias(fault) for fault, rows in faults.items()).row(0, named=True)
        counts[f"the key ({', '.join(self.key)}) repeats"] = frame.height - frame.n_unique(self.key)
        return [f"{fault} in {count} of {frame.height} rows" for fault, count in counts.items() if count]
