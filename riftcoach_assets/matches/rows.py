"""The two quick ways from Python rows to Polars columns."""

from collections.abc import Sequence
from struct import Struct

import numpy as np
import polars as pl
import pyarrow as pa
from numpy.typing import NDArray

Integers = NDArray[np.int32]


class IntegerRows:
    """Rows of 32-bit integers, packed to bytes one at a time and then read as columns all at once.

    This costs a fraction of handing Polars the same numbers as Python objects.
    """

    def __init__(self, *names: str) -> None:
        self.names = names
        self.pack = Struct(f"={len(names)}i").pack

    def unpack(self, packed: Sequence[bytes]) -> tuple[Integers, dict[str, Integers]]:
        """`packed` has each game's rows, joined. Gives the number of each row's game, and the columns."""
        table = np.frombuffer(b"".join(packed), np.int32).reshape(-1, len(self.names))
        heights = [len(rows) // (table.itemsize * len(self.names)) for rows in packed]
        game_of_row = np.arange(len(packed), dtype=np.int32).repeat(heights)
        return game_of_row, {name: table[:, index].copy() for index, name in enumerate(self.names)}


def mixed_rows(rows: Sequence[object], dtypes: pl.Schema) -> pl.DataFrame:
    """Dicts, or tuples in the schema's order. Arrow converts them, above all lists, faster than Polars."""
    row_type = pa.struct(dtypes.to_arrow(compat_level=pl.CompatLevel.oldest()))
    return pl.DataFrame(pa.RecordBatch.from_struct_array(pa.array(rows, row_type)))
