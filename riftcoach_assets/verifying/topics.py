"""Which metrics a topic's word can mean, given the minute, the rate and the form that go with it."""

from dataclasses import dataclass
from functools import cache

from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.parsing import clauses_of
from riftcoach_assets.verifying.words import Word

# "Cleared 3 wards" holds the words of two topics, and means the narrower.
NARROWER = {"wards": {"wards_killed", "control_wards"}, "gold": {"unspent_gold", "shutdown_gold"}}
NARROWER |= {"kills": {"participation"}, "damage": {"turret_damage"}}
WARD_TOPICS = {"wards", "wards_killed", "control_wards"}
COUNTED_TOPICS = {"kills", "deaths", "assists", "takedowns", "plates", *WARD_TOPICS}


@dataclass(frozen=True)
class Label:
    """What prose says of a metric. It may leave out any part but the topic."""

    topic: str
    when: str | None = None
    rate: str | None = None
    is_lead: bool = False
    is_share: bool = False


def topics_in(words: list[Word]) -> list[Word]:
    """Each once, though "farm 7 CS" has two words for it."""
    topics = {word.value: word for word in words if word.kind == "topic"}
    return [word for word in topics.values() if not NARROWER.get(word.value, set()) & topics.keys()]


def _words_of(label: str) -> list[Word]:
    return [word for clause in clauses_of(label, {}) for word in clause.words]


@cache
def names_without_a_cue() -> dict[str, str]:
    """A metric with a word in its name that no cue knows is a topic of its own, under that name."""
    return {
        label: name
        for name, metric in METRICS.items()
        for words in [_words_of(metric.label.of("en"))]
        if len(topics_in(words)) != 1 or any(word.kind in ("unknown", "figure") for word in words)
        for label in metric.label.translations().values()
    }


@cache
def labels() -> dict[str, Label]:
    found = {"win_rate": Label("win_rate", is_share=True), "duration": Label("duration")}
    for name, metric in METRICS.items():
        words = [] if name in names_without_a_cue().values() else _words_of(metric.label.of("en"))
        said = {word.kind: word.value for word in words}
        topic = topics_in(words)[0].value if words else name
        found[name] = Label(
            topic, said.get("when"), said.get("rate"), metric.is_lead, metric.unit is Unit.SHARE
        )
    return found


def metrics_for(said: Label) -> list[str]:
    """Those that fit all that was said. With no minute named, only a lead may be at some minute."""
    of_topic = {name: label for name, label in labels().items() if label.topic == said.topic}
    is_share = said.is_share or all(label.is_share for label in of_topic.values())
    whens = {"early": ("at_10", "at_15")}.get(said.when or "", (said.when,))
    fitting = {
        name: label
        for name, label in of_topic.items()
        if (label.is_lead, label.is_share) == (said.is_lead, is_share)
        and (not said.when or label.when in whens)
        and (not said.rate or label.rate == (None if said.rate == "per_game" else said.rate))
    }
    return [name for name, label in fitting.items() if said.when or said.is_lead or not label.when]
