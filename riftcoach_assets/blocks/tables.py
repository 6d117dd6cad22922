"""Building a report's tables."""

from collections.abc import Iterator, Sequence

from resources.messages import Message, say
from riftcoach_assets.analysis.summary import GameSummary
from riftcoach_assets.blocks.kinds import Cell, Table

MISSING = "–"


Row = Sequence[Cell | None]


def result_name(game: GameSummary) -> Message:
    if game.counted and game.placement:
        return say("table-placed", place=game.placement)
    return say("table-uncounted" if not game.counted else "table-won" if game.win else "table-lost")


def result_tone(game: GameSummary) -> str:
    return "" if not game.counted else "good" if game.win else "bad"


def scoreline(game: GameSummary) -> str:
    return "/".join(f"{game.metrics[name]:.0f}" for name in ("kills", "deaths", "assists"))


def headings(*names: str) -> list[Message]:
    return [say(f"table-{name}") for name in names]


def table_of(
    header: Sequence[Message],
    rows: Sequence[Row],
    *,
    tones: Sequence[str] = (),
    wraps: bool = False,
    anchors: Sequence[str] = (),
) -> Iterator[Table]:
    """An empty column is left out, and so is a table with no rows."""
    kept = [at for at in range(len(header)) if any(row[at] is not None for row in rows)]
    cells = [[MISSING if (cell := row[at]) is None else cell for at in kept] for row in rows]
    if rows:
        yield Table([header[at].capitalized for at in kept], cells, tones, wraps, anchors)
