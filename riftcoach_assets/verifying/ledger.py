"""A dossier's facts, arranged for testing claims: by topic, with the gaps and ratios that follow."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from knowledge.champions import letters_and_digits, nicknames, official_name
from resources.messages import LANGS, Message
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.gate.spelling import spell_name
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.fact_types import Fact, Name
from riftcoach_assets.verifying.parsing import Cue, ParsedSentence, read, values

# The topics under which prose speaks of each measure that is not a metric. ANY needs none.
ANY = "any"
MEASURE_TOPICS = {
    "games": ("games",),
    "wins": ("wins",),
    "losses": ("losses",),
    "win_rate": ("win_rate", "wins"),
    "loss_rate": ("losses",),
    "duration": ("duration", "wins", "losses", ANY),
    "death": ("deaths", ANY),
    "first_item_time": ("item", ANY),
    "second_item_time": ("item", ANY),
    "item_time": ("item", ANY),
    "moment": (ANY,),
    "win_chance": ("win_chance", "win_rate", "wins"),
    "swing": ("win_chance", "win_rate"),
    "fight_kills": ("fight_kills", "kills", "deaths"),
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
    label = read(METRICS[metric].label.of("en"), {})
    if _names_without_a_cue(metric):
        return Signature((metric,), is_lead=METRICS[metric].is_lead)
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

    @property
    def topics(self) -> tuple[str, ...]:
        if self.statistic == "effect":
            return "win_rate", "wins"
        return ("deaths", "kills") if "killer" in self.within else self.signature.topics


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
        self.entries = entries = [_entry(fact) for fact in dossier.facts]
        entries += [
            replace(e, metric="loss_rate", value=100 - e.value) for e in entries if e.metric == "win_rate"
        ]
        for entry in entries:
            if entry.statistic in ("value", "percentile", "count"):
                scope = {name: part for name, part in entry.within.items() if name != "season"}
                self._values[entry.metric, entry.whose, entry.statistic, *sorted(scope.items())] = entry
        for entry in (*entries, *(derived for given in entries for derived in self._derived(given))):
            for topic in entry.topics:
                self.by_topic[topic].append(entry)
        self.only_game = next(iter(self.games)) if len(self.games) == 1 else None
        self.moments = {
            (entry.within["game"], entry.within["moment"]): entry.value
            for entry in entries
            if entry.unit is Unit.CLOCK and "moment" in entry.within
        }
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

    def champions_in(self, game: str) -> set[str]:
        return {id for relation in ("champion", "opponent", "killer") for id in self.linked(relation, game)}

    def is_about_the_enemy(self, reading: ParsedSentence, cue: Cue) -> bool:
        """Whether the subject before a word such as "ahead" is the lane opponent."""
        start = reading.clause_span(cue.start)[0]
        subjects = reading.of("whose", "champion", start=start, end=cue.start)
        if (
            not subjects
            or reading.lead_in("opposed", subjects[0].start)
            or reading.lead_in("than", subjects[0].start)
        ):
            return False
        games = [self.game_ids.get(game) for game in values(reading.of("game"))]
        own = self.linked("champion", games[0] if len(games) == 1 else None)
        first = subjects[0]
        is_enemy = first.value == "opponent" or (first.kind == "champion" and first.value not in own)
        return is_enemy and "you" not in values(subjects) and "被" not in reading.text[start : cue.end]

    def variants(self, topic: str) -> list[Entry]:
        """One entry for each metric that goes by this topic."""
        if topic not in self._variants:
            entries = self.by_topic.get(topic, ())
            comparable = {
                e.metric: e for e in entries if e.metric in (*METRICS, "win_rate") and e.statistic == "value"
            }
            self._variants[topic] = list(comparable.values())
        return self._variants[topic]

    def text_of(self, name_id: str) -> Message | None:
        name = self.dossier.by_id.get(name_id)
        return name.text if isinstance(name, Name) else None

    def has_word(self, word: str) -> bool:
        """Whether it is part of a name in the review, as "Kraken" is, or is in one of its notes."""
        named = any(word in name.text.of(lang) for name in self.dossier.names for lang in LANGS)
        return named or any(word in note.text for note in self.dossier.evidence)

    def _derived(self, entry: Entry) -> Iterator[Entry]:
        if entry.statistic != "value" or ("game" in entry.within and entry.unit is not Unit.CLOCK):
            return
        if entry.unit is Unit.CLOCK:
            yield replace(entry, value=entry.value / 60, unit=Unit.NUMBER, statistic="minutes")
        role = {name: part for name, part in entry.within.items() if name == "role"}
        if entry.whose == "cohort" or entry.within.get("period") == "earlier":
            other = self.find(entry.metric, **role)
        else:
            other = self.find(entry.metric, result="losses") if entry.within == {"result": "wins"} else None
        if other and entry.metric in METRICS and not (entry.signature.is_lead and entry.whose == "cohort"):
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
        spellings |= {word: ("topic", name) for name in METRICS for word in _names_without_a_cue(name)}
        plain = {
            spell_name(word).lower(): named for word, named in spellings.items() if len(word) > 1 or named[1]
        }
        return {word: named for word, named in plain.items() if word and word not in TOO_COMMON}


def _spellings(name: Name) -> set[str]:
    words = {*(name.text.of(lang) for lang in LANGS), *name.aliases}
    if name.kind == "champion":
        official = official_name(name.text.of("en"))
        words |= {word for known in nicknames() if letters_and_digits(known[0]) == official for word in known}
    if name.kind == "zone":
        lanes = {role_name(role).of(lang) for role in ROLES for lang in LANGS}
        words = {word.removeprefix("the ") for word in words} - lanes
    return words


@cache
def _names_without_a_cue(metric: str) -> list[str]:
    """A metric whose name holds no known topic is a topic of its own, so that it needs no cue."""
    names = list(METRICS[metric].label.translations().values())
    return [] if all(read(name, {}).of("topic") for name in names) else names
