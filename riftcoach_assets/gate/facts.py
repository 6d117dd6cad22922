"""What a writer may say: typed facts, the names they mention, and the evidence that explains them."""

from enum import StrEnum
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from resources.messages import Lang, Message


class Unit(StrEnum):
    NUMBER = "number"
    SHARE = "share"  # 0 to 1, shown as a percentage
    POINTS = "points"  # a difference of two shares, shown in percentage points
    CLOCK = "clock"  # seconds, shown as mm:ss


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Scope(Frozen):
    """Whose figure it is, which statistic of the metric, and over which part of the data."""

    whose: str
    statistic: str = "value"
    # A dimension to the id of a `Name`, or to a plain word. Empty means everything under review.
    within: dict[str, str] = {}


class Fact(Frozen):
    id: str
    metric: str
    scope: Scope
    value: float
    unit: Unit = Unit.NUMBER
    decimals: int = 1
    sample_size: int
    # What the figure is, in words: "your CS at 10 minutes as bot laner".
    label: Message
    # The records behind the figure, such as match ids.
    sources: tuple[str, ...] = ()

    @property
    def shown(self) -> str:
        return show(self.value, self.unit, self.decimals)


class Name(Frozen):
    """Something that a text may name, such as a champion, an item or a game."""

    id: str
    kind: str
    text: Message
    aliases: tuple[str, ...] = ()
    # What is true of it, by relation: a game's `result` is ("wins",), and its `champion` the id of a name.
    links: dict[str, tuple[str, ...]] = {}


class Evidence(Frozen):
    """A passage of the knowledge base, cited as `[id]`."""

    id: str
    title: str
    text: str
    drill: str | None = None
    metrics: tuple[str, ...] = ()


class Dossier(Frozen):
    """All that a writer sees, and all that a text is checked against."""

    lang: Lang
    facts: tuple[Fact, ...]
    names: tuple[Name, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    # What the program concluded, as sentences with `{{id}}` placeholders, by the section they belong to.
    conclusions: dict[str, tuple[str, ...]] = {}
    # Sentences that the program prints beside the text, and that a text may therefore repeat word for word.
    statements: tuple[str, ...] = ()
    # Real names that play no part in this review, by kind.
    absent: dict[str, tuple[str, ...]] = {}
    # Phrases that a writer must not use.
    forbidden: tuple[str, ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Fact | Name]:
        entries: tuple[Fact | Name, ...] = (*self.facts, *self.names)
        return {entry.id: entry for entry in entries}


def show(value: float, unit: Unit, decimals: int) -> str:
    """A figure as every report prints it."""
    if unit is Unit.CLOCK:
        minutes, seconds = divmod(int(abs(value)), 60)
        return f"{'-' if value < 0 else ''}{minutes}:{seconds:02}"
    # One mean, summed in two orders, can fall on either side of a half.
    scaled = round(value if unit is Unit.NUMBER else value * 100, 9)
    return f"{scaled:z.{decimals}f}{'%' if unit is Unit.SHARE else ''}"
