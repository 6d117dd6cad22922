"""The collector of a review's facts and names, which gives each a readable id and a label."""

from collections.abc import Collection, Iterable, Sequence

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.fact_types import Fact, Name, Scope

# These figures are about games or moments, so they are not in the registry. None is shown with decimals.
MEASURE_UNITS = {
    "games": Unit.NUMBER,
    "wins": Unit.NUMBER,
    "losses": Unit.NUMBER,
    "win_rate": Unit.SHARE,
    "duration": Unit.CLOCK,
    "death": Unit.CLOCK,
    "first_item_time": Unit.CLOCK,
    "second_item_time": Unit.CLOCK,
    "item_time": Unit.CLOCK,
    "players": Unit.NUMBER,
    "moment": Unit.CLOCK,
    "win_chance": Unit.SHARE,
    "swing": Unit.POINTS,
    "fight_kills": Unit.NUMBER,
    "unspent_gold": Unit.NUMBER,
    "shutdown_gold": Unit.NUMBER,
}


def fact_id(metric: str, whose: str = "player", statistic: str = "value", **within: str) -> str:
    """Ids look like `kda.wins`, `cs_at_10.cohort.BOTTOM` and `deaths.game3`."""
    parts = _qualifiers(whose, statistic, within)
    parts += [part.removeprefix("role.").replace(".", "") for part in within.values()]
    return ".".join([metric, *parts])


def _qualifiers(whose: str, statistic: str, within: Collection[str]) -> list[str]:
    """The words that tell a fact apart from the player's own plain value."""
    words = [word for word in (whose, statistic) if word not in ("player", "value")]
    return words + [enemy for enemy in ("opponent", "killer") if enemy in within]


class FactCollector:
    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}
        self.names: dict[str, Name] = {}

    def name(
        self, kind: str, key: object, text: Message, aliases: Sequence[str] = (), **links: Iterable[str]
    ) -> str:
        related = {relation: tuple(ids) for relation, ids in links.items()}
        name = Name(id=f"{kind}.{key}", kind=kind, text=text, aliases=tuple(aliases), links=related)
        return self.names.setdefault(name.id, name).id

    def role(self, role: str) -> str:
        return self.name("role", role, role_name(role))

    def fact(
        self,
        metric: str,
        value: float | None,
        sample_size: int,
        sources: Sequence[str],
        /,
        whose: str = "player",
        statistic: str = "value",
        **within: str,
    ) -> None:
        """A value that is missing leaves no fact, so nothing can be said about it."""
        if value is None:
            return
        unit, decimals = _unit_and_decimals(
            metric, statistic, one_game=sample_size == 1 and value == int(value)
        )
        qualifiers = [say(f"label-{word}") for word in _qualifiers(whose, statistic, within)]
        qualifiers += map(self._scope_name, within.values())
        label = label_of(metric)
        if qualifiers:
            label = say("label-qualified", label=label, qualifiers=Message.listing(qualifiers))
        fact = Fact(
            id=fact_id(metric, whose, statistic, **within),
            metric=metric,
            scope=Scope(whose=whose, statistic=statistic, within=within),
            value=value,
            unit=unit,
            decimals=decimals,
            sample_size=sample_size,
            label=label,
            sources=tuple(sources),
        )
        self.facts[fact.id] = fact

    def _scope_name(self, part: str) -> Message:
        """A part of a scope is a name's id or a plain word, which may end in a number, as `death3` does."""
        if part in self.names:
            return self.names[part].text
        word = part.rstrip("0123456789")
        return say(f"label-in_{word}", number=part[len(word) :]) if word != part else say(f"label-in_{word}")


def _unit_and_decimals(metric: str, statistic: str, *, one_game: bool) -> tuple[Unit, int]:
    if statistic in ("count", "percentile"):
        return Unit.NUMBER, 0
    if statistic == "effect":
        return Unit.POINTS, 1
    if statistic == "share":
        return Unit.SHARE, 0
    if metric in MEASURE_UNITS:
        return MEASURE_UNITS[metric], 0
    declared = METRICS[metric]
    return declared.unit, 0 if one_game and declared.formula.dtype.is_integer() else declared.decimals
