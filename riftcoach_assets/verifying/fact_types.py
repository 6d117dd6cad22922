"""What a writer may say: typed facts, the names they mention, and the evidence that explains them."""

from functools import cached_property

from resources.frozen import Frozen
from resources.messages import Lang, Message
from riftcoach_assets.gate.units import Unit, show


class Scope(Frozen):
    """A scope says whose figure it is, which statistic of the metric, and what data it covers."""

    whose: str
    statistic: str = "value"
    # This maps a dimension to a `Name`'s id or a plain word. If empty, it covers everything reviewed.
    within: dict[str, str] = {}


class Fact(Frozen):
    id: str
    metric: str
    scope: Scope
    value: float
    unit: Unit = Unit.NUMBER
    decimals: int = 1
    sample_size: int
    # The label says in words what the figure is: "your CS at 10 minutes as bot laner".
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
    # Links say what is true of it: a game's `result` is ("wins",), and its `champion` is a name's id.
    links: dict[str, tuple[str, ...]] = {}


class Evidence(Frozen):
    """A passage of the knowledge base, cited as `[id]`."""

    id: str
    title: str
    text: str
    drill: str | None = None
    metrics: tuple[str, ...] = ()


class Dossier(Frozen):
    """A dossier holds all that a writer sees, and all that a text is checked against."""

    lang: Lang
    facts: tuple[Fact, ...]
    names: tuple[Name, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    # What the program concluded, as sentences with `{{id}}` placeholders, by the section they belong to.
    conclusions: dict[str, tuple[str, ...]] = {}
    # Sentences that the program prints beside the text, and that a text may therefore repeat word for word.
    statements: tuple[str, ...] = ()
    # These real names play no part in this review, so a text must not use them. They are listed by kind.
    absent: dict[str, tuple[str, ...]] = {}
    # Phrases that a writer must not use.
    forbidden: tuple[str, ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Fact | Name]:
        entries: tuple[Fact | Name, ...] = (*self.facts, *self.names)
        return {entry.id: entry for entry in entries}
