"""The collected on which a review's facts and names are written down, each with a readable id and a label."""

from collections.abc import Iterable, Sequence

from resources.messages import Message, say
from riftcoach_assets.gate.facts import Fact, Name, Scope, Unit
from riftcoach_assets.metrics.registry import METRICS

# Figures that are about games or moments, and so are no column of `player_games`.
MEASURES = {
    "games": (Unit.NUMBER, 0),
    "wins": (Unit.NUMBER, 0),
    "losses": (Unit.NUMBER, 0),
    "win_rate": (Unit.SHARE, 0),
    "duration": (Unit.CLOCK, 0),
    "death": (Unit.CLOCK, 0),
    "first_item_time": (Unit.CLOCK, 0),
    "second_item_time": (Unit.CLOCK, 0),
    "item_time": (Unit.CLOCK, 0),
    "players": (Unit.NUMBER, 0),
    "moment": (Unit.CLOCK, 0),
    "win_chance": (Unit.SHARE, 0),
    "swing": (Unit.POINTS, 0),
    "fight_kills": (Unit.NUMBER, 0),
    "unspent_gold": (Unit.NUMBER, 0),
    "shutdown_gold": (Unit.NUMBER, 0),
}


ENEMIES = ("opponent", "killer")


def fact_id(metric: str, whose: str = "player", statistic: str = "value", **within: str) -> str:
    """`kda.wins`, `cs_at_10.cohort.BOTTOM`, `deaths.game3`."""
    parts = [part for part in (whose, statistic) if part not in ("player", "value")]
    parts += [name for name in ENEMIES if name in within]
    parts += [part.removeprefix("role.").replace(".", "") for part in within.values()]
    return ".".join([metric, *parts])


def label_of(metric: str) -> Message:
    return METRICS[metric].label if metric in METRICS else say(f"label-{metric}")


def role_name(role: str) -> Message:
    return say(f"label-role_{role}")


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

    def metric(self, metric: str) -> str:
        return self.name("metric", metric, label_of(metric))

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
        unit, decimals = _format(metric, statistic, one_game=sample_size == 1 and value == int(value))
        qualifiers = [say(f"label-{part}") for part in (whose, statistic) if part not in ("player", "value")]
        qualifiers += [say(f"label-{name}") for name in ENEMIES if name in within]
        qualifiers += [
            self.names[part].text if part in self.names else _word(part) for part in within.values()
        ]
        label = label_of(metric)
        fact = Fact(
            id=fact_id(metric, whose, statistic, **within),
            metric=metric,
            scope=Scope(whose=whose, statistic=statistic, within=within),
            value=value,
            unit=unit,
            decimals=decimals,
            sample_size=sample_size,
            label=say("label-qualified", label=label, qualifiers=Message.listing(qualifiers))
            if qualifiers
            else label,
            sources=tuple(sources),
        )
        self.facts[fact.id] = fact


def _word(part: str) -> Message:
    """A plain word of a scope, which may end in a number: `wins`, `death3`."""
    word = part.rstrip("0123456789")
    return say(f"label-in_{word}", number=part[len(word) :])


def _format(metric: str, statistic: str, *, one_game: bool) -> tuple[Unit, int]:
    if statistic in ("count", "percentile"):
        return Unit.NUMBER, 0
    if statistic == "effect":
        return Unit.POINTS, 1
    if statistic == "share":
        return Unit.SHARE, 0
    if metric in MEASURES:
        return MEASURES[metric]
    declared = METRICS[metric]
    return declared.unit, 0 if one_game and declared.formula.dtype.is_integer() else declared.decimals
