"""What a page is made of, in its own language. Markdown and HTML only lay these out."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from riftcoach_assets.gate.prose import Sentence


@dataclass(frozen=True)
class Words:
    """The coach's checked sentences."""

    sentences: Sequence[Sentence]
    as_list: bool = False


@dataclass(frozen=True)
class Remark:
    text: str


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    anchors: Sequence[str] = ()
    tones: Sequence[str] = ()
    """`good` or `bad`, for each row."""


@dataclass(frozen=True)
class Bar:
    label: str
    value: str
    baseline: str
    percentile: int
    tone: str
    tag: str


@dataclass(frozen=True)
class Bars:
    header: Sequence[str]
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Chart:
    """Only HTML shows one. `svg` holds no text of the user's."""

    title: str
    svg: str
    captions: Sequence[str] = ()
    tone: str = ""
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class Charts:
    charts: Sequence[Chart]


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    kind: str
    title: str


@dataclass(frozen=True)
class DeathMap:
    """From 0 to 100, with the player's base at the bottom left."""

    dots: Sequence[Dot]
    legend: dict[str, str]
    caption: str


@dataclass(frozen=True)
class NoteText:
    """A coaching note, in full."""

    id: str
    title: str
    paragraphs: Sequence[str]


@dataclass(frozen=True)
class Links:
    links: Sequence[tuple[str, str]]
    """Each one's text and relative address. Only HTML shows them."""


Block = Words | Remark | Table | Bars | Charts | DeathMap | NoteText | Links


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: Sequence[Block]
    html_only: bool = False


class Headline(BaseModel):
    """What a list of reviews shows without opening each."""

    games: int
    wins: int
    role: str | None = None
    verdict: str
    to_work_on: str | None = None
    is_lead: bool = False
