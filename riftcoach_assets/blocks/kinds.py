"""The blocks that a report is made of. The Markdown and HTML renderers lay them out in one language."""

from collections.abc import Sequence
from dataclasses import dataclass

from resources.messages import Message
from riftcoach_assets.blocks.replay import Curves, Point, Replay
from riftcoach_assets.gate.statements import Statement

# A string is the same in every language, as a figure or a date is.
Text = Message | str


@dataclass(frozen=True)
class Named:
    """A cell that leads to a game or has pictures, where the page can show those."""

    text: Text
    match_id: str | None = None
    champion_id: int | None = None
    items: Sequence[tuple[int, Message]] = ()


Cell = Text | Named


@dataclass(frozen=True)
class CoachText:
    sentences: Sequence[Statement]
    as_list: bool


@dataclass(frozen=True)
class Table:
    header: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    tones: Sequence[str] = ()
    """Each row's CSS class, which is `good`, `bad`, `me` or empty."""
    wraps: bool = False
    """Its words may run over several lines."""
    anchors: Sequence[str] = ()


@dataclass(frozen=True)
class PercentileBar:
    label: Message
    value: str
    baseline: str
    percentile: int | None
    """It is left out where it would contradict the two means."""
    tone: str
    tag: Text


@dataclass(frozen=True)
class PercentileBars:
    header: Sequence[Message]
    bars: Sequence[PercentileBar]


@dataclass(frozen=True)
class Chart:
    """Only HTML shows a chart. `svg` is not escaped, so it must hold no text of the user's."""

    title: Message
    svg: str
    axis: Message
    """What runs from left to right."""
    remarks: Sequence[Message] = ()


@dataclass(frozen=True)
class Charts:
    charts: Sequence[Chart]


@dataclass(frozen=True)
class DeathDot:
    place: Point
    match_id: str
    kind: str
    title: Message


@dataclass(frozen=True)
class DeathMap:
    dots: Sequence[DeathDot]
    legend: dict[str, Message]


@dataclass(frozen=True)
class CoachingNote:
    id: str
    title: str
    paragraphs: Sequence[str]


@dataclass(frozen=True)
class Links:
    links: Sequence[tuple[str, str]]
    """Each link is its text and its relative address. Only HTML shows them."""


# A message on its own is shown as a remark in small print.
Block = (
    CoachText | Message | Table | PercentileBars | Charts | Curves | Replay | DeathMap | CoachingNote | Links
)


@dataclass(frozen=True)
class Section:
    id: str
    title: Message
    blocks: Sequence[Block]
    html_only: bool = False
