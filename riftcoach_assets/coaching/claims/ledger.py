"""A dossier's facts, arranged for testing claims: by topic, with the gaps and ratios that follow from them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from knowledge.champions import nicknames
from resources.text import LANGS, Text
from riftcoach_assets.coaching.claims.reading import read, values
from riftcoach_assets.gate.facts import Dossier, Fact, Name, Unit
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.insights.sheet import role_name
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS

# The topics under which prose speaks of each measure that is not a metric. ANY needs none.
ANY = "any"
MEASURE_TOPICS = {
    "games": ("games",),
    "wins": ("wins",),
    "losses": ("losses",),
    "win_rate": ("win_rate", "wins"),
    "loss_rate": ("losses",),
    "duration": ("duration", "wins", "losses", "games"),
    "death": ("deaths", ANY),
    "first_item_time": ("item",),
    "second_item_time": ("item",),
    "item_time": ("item", ANY),
    "moment": (ANY,),
    "win_chance": ("win_chance", "win_rate", "wins"),
    "swing": ("win_chance", "win_rate"),
    "fight_kills": ("kills",),
}
NAMED_KINDS = ("champion", "item", "zone", "setup", "rank", "queue")
# Names that are also everyday words, or that say too little to be told from them.
TOO_COMMON = {
    "boots",
    "cull",
    "heal",
    "flash",
    "ghost",
    "barrier",
    "smite",
    "precision",
    "ward",
    "gold",
    "control ward",
    "控制守卫",
    "鞋子",
}


@dataclass(frozen=True)
class Signature:
    """How prose tells a metric from the others."""

    topics: tuple[str, ...]
    when: str | None = None
    rate: str | None = None
    is_lead: bool = False


@cache
def signature(metric: str) -> Signature:
    if metric not in METRICS:
        return Signature(MEASURE_TOPICS.get(metric, (metric,)))
    label = read(METRICS[metric].label.en, {})
    when, rate = (next(iter(values(label.of(kind))), None) for kind in ("when", "rate"))
    topics = values(label.of("topic"))
    # "Wards cleared" and "control wards" are each one topic, though they hold the word of another.
    return Signature(tuple(topics - {"wards"} or topics), when, rate, METRICS[metric].is_lead)


@dataclass(frozen=True)
class Entry:
    """A fact, or something that follows from one or two. `value` is in the unit that prose uses."""

    fact: Fact
    metric: str
    value: float
    unit: Unit
    statistic: str
    whose: str
    within: dict[str, str]

    @property
    def signature(self) -> Signature:
        return signature(self.metric)


def _entry(fact: Fact) -> Entry:
    value = fact.value * (100 if fact.unit in (Unit.SHARE, Unit.POINTS) else 1)
    return Entry(
        fact, fact.metric, value, fact.unit, fact.scope.statistic, fact.scope.whose, fact.scope.within
    )


class Ledger:
    def __init__(self, dossier: Dossier) -> None:
        self.dossier = dossier
        self.games = {name.id: name for name in dossier.names if name.kind == "game"}
        self.game_ids = {alias: game.id for game in self.games.values() for alias in (game.id, *game.aliases)}
        self.by_topic: dict[str, list[Entry]] = defaultdict(list)
        self._variants: dict[str, list[Entry]] = {}
        self._values: dict[tuple[object, ...], Entry] = {}
        entries = [_entry(fact) for fact in dossier.facts]
        for entry in entries:
            if entry.statistic in ("value", "percentile"):
                scope = {name: part for name, part in entry.within.items() if name != "season"}
                self._values[entry.metric, entry.whose, entry.statistic, *sorted(scope.items())] = entry
        for entry in (*entries, *(derived for given in entries for derived in self._derived(given))):
            for topic in ("win_rate", "wins") if entry.statistic == "effect" else entry.signature.topics:
                self.by_topic[topic].append(entry)
        self.main_role = next(
            (entry.within.get("role") for entry in entries if entry.whose == "cohort"), None
        )

    def find(
        self, metric: str, whose: str = "player", statistic: str = "value", **within: str
    ) -> Entry | None:
        return self._values.get((metric, whose, statistic, *sorted(within.items())))

    def linked(self, relation: str, game: str | None = None) -> set[str]:
        games = [self.games[game]] if game else self.games.values()
        return {id for name in games for id in name.links.get(relation, ())}

    def variants(self, topic: str) -> list[Entry]:
        """One entry for each metric that goes by this topic."""
        if topic not in self._variants:
            entries = self.by_topic.get(topic, ())
            comparable = {e.metric: e for e in entries if e.metric in METRICS or e.metric == "win_rate"}
            self._variants[topic] = list(comparable.values())
        return self._variants[topic]

    def text_of(self, name_id: str) -> Text | None:
        name = self.dossier.by_id.get(name_id)
        return name.text if isinstance(name, Name) else None

    def has_word(self, word: str) -> bool:
        """Whether it is part of a name in the review, as "Kraken" is, or is in one of its notes."""
        named = any(word in name.text.of(lang) for name in self.dossier.names for lang in LANGS)
        return named or any(word in note.text for note in self.dossier.evidence)

    def _derived(self, entry: Entry) -> Iterator[Entry]:
        if entry.statistic != "value" or ("game" in entry.within and entry.unit is not Unit.CLOCK):
            return
        if entry.metric == "win_rate":
            yield replace(entry, metric="loss_rate", value=100 - entry.value)
        if entry.unit is Unit.CLOCK:
            yield replace(entry, value=entry.value / 60, unit=Unit.NUMBER, statistic="minutes")
        role = {name: part for name, part in entry.within.items() if name == "role"}
        if entry.whose == "cohort" or entry.within.get("period") == "earlier":
            other = self.find(entry.metric, **role)
        else:
            other = self.find(entry.metric, result="losses") if entry.within == {"result": "wins"} else None
        if other and entry.metric in METRICS:
            gap = replace(other, statistic="gap", value=abs(other.value - entry.value), within=role)
            yield replace(gap, unit=Unit.POINTS) if entry.unit is Unit.SHARE else gap
            for first, second in ((other.value, entry.value), (entry.value, other.value)):
                if first > 0 and second > 0:
                    yield replace(gap, value=100 * gap.value / second, unit=Unit.SHARE)
                    yield replace(gap, value=first / second, unit=Unit.NUMBER, statistic="ratio")

    @cached_property
    def names(self) -> dict[str, tuple[str, str]]:
        """Each spelling of a name, with its kind and id. A name that is not in the review has no id."""
        spellings = {word: (kind, "") for kind, words in self.dossier.absent.items() for word in words}
        spellings |= {word: ("champion", "") for words in nicknames() for word in words}
        for name in self.dossier.names:
            if name.kind in NAMED_KINDS:
                spellings |= dict.fromkeys(_spellings(name), (name.kind, name.id))
        plain = {
            spell(word).text.lower(): named for word, named in spellings.items() if len(word) > 1 or named[1]
        }
        return {word: named for word, named in plain.items() if word and word not in TOO_COMMON}


def _spellings(name: Name) -> set[str]:
    words = {*(name.text.of(lang) for lang in LANGS), *name.aliases}
    if name.kind == "champion":
        bare = {"".join(filter(str.isalnum, word.lower())) for word in words}
        words |= {
            word for known in nicknames() if bare & {w.replace(" ", "") for w in known} for word in known
        }
    if name.kind == "zone":
        lanes = {role_name(role).of(lang) for role in ROLES for lang in LANGS}
        words = {word.removeprefix("the ") for word in words} - lanes
    return words
