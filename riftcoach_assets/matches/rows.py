"""The two quick ways from Python rows to Polars columns."""

from collections.abc import Sequence
from struct import Struct

import numpy as np
import polars as pl
import pyarrow as pa

from riftcoach_assets.matches.game import Game


class IntegerRows:
    """Rows of 32-bit integers, packed to bytes one at a time and then read as columns all at once.

    This costs a fraction of handing Polars the same numbers as Python objects.
    """

    def __init__(self, *names: str) -> None:
        self.names = names
        self.pack = Struct(f"={len(names)}i").pack

    def frame(self, games: Sequence[Game], packed: Sequence[bytes]) -> pl.DataFrame:
        """`packed` has each game's rows, joined. The result also has `match_id`."""
        table = np.frombuffer(b"".join(packed), np.int32).reshape(-1, len(self.names))
        heights = [len(rows) // (table.itemsize * len(self.names)) for rows in packed]
        match_ids = pl.Series("match_id", [game.match.match_id for game in games], pl.String)
        columns = [pl.Series(name, table[:, index].copy()) for index, name in enumerate(self.names)]
        return pl.DataFrame(
            [match_ids.gather(np.arange(len(games), dtype=np.uint32).repeat(heights)), *columns]
        )


def mixed_rows(rows: Sequence[object], dtypes: pl.Schema) -> pl.DataFrame:
    """Dicts, or tuples in the schema's order. Arrow converts them, above all lists, faster than Polars."""
    row_type = pa.struct(dtypes.to_arrow(compat_level=pl.CompatLevel.oldest()))
    return pl.DataFrame(pa.RecordBatch.from_struct_array(pa.array(rows, row_type)))
