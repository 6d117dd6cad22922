"""Claims of direction: higher or lower, better or worse, up or down."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.registry import HABITS, METRICS
from riftcoach_assets.verifying.binding import FigureMatch
from riftcoach_assets.verifying.ledger import Entry, Ledger
from riftcoach_assets.verifying.parsing import Cue, ParsedSentence, grammar, values
from riftcoach_assets.verifying.scopes import TREND_WORDS
from riftcoach_assets.verifying.topics import NARROWER_TOPICS

# A size word says which figure is larger. What a quality word says of the figures depends on the metric.
SIZE_WORDS = {"up": 1, "down": -1, "rose": 1, "fell": -1}
QUALITY_WORDS = {"good": 1, "bad": -1, "ahead": 1, "behind": -1, "improved": 1, "worsened": -1}
SIDE_KINDS = ("whose", "game", "champion", "result", "role", "period")
OTHER_RESULT = {"wins": "losses", "losses": "wins"}
# How far past a comma "than" still belongs to the comparison before it.
THAN_REACH = 16


class Side(NamedTuple):
    """One side of a comparison says whose figure it is, and over which games."""

    whose: str
    within: dict[str, str]


def false_comparisons(
    sentence: ParsedSentence, ledger: Ledger, matches: Sequence[FigureMatch]
) -> Iterator[Cue]:
    for cue in sentence.of("direction"):
        comparison = Comparison(cue, sentence, ledger, matches)
        verdicts = list(comparison.verdicts()) if comparison.is_asserted else []
        if verdicts and not any(verdicts):
            yield cue


@dataclass(frozen=True)
class Comparison:
    cue: Cue
    sentence: ParsedSentence
    ledger: Ledger
    matches: Sequence[FigureMatch]

    @property
    def word(self) -> str:
        return self.sentence.text[self.cue.start : self.cue.end].lower()

    @cached_property
    def denied(self) -> bool:
        """Whether it is worded like "not as high as" or 没有别人多, which assert the opposite."""
        return bool(self.sentence.lead_in("not_as", self.cue.start))

    @property
    def is_asserted(self) -> bool:
        cue, sentence = self.cue, self.sentence
        negated = sentence.of("negation", start=sentence.clause_span(cue.start)[0], end=cue.start + 1)
        is_a_bound = any(
            match.claim.figure.hedge in ("over", "under") and 0 <= match.claim.figure.start - cue.end <= 6
            for match in self.matches
            if not any(entry.whose == "cohort" or "period" in entry.within for entry in match.entries)
        )
        return (self.denied or not negated) and not is_a_bound and not sentence.is_advice(cue.start)

    def agrees(self, metric: str, difference: float) -> bool:
        value = self.cue.value
        sign = SIZE_WORDS.get(value) or QUALITY_WORDS[value] * (
            METRICS[metric].sign if metric in METRICS else 1
        )
        return sign * difference * (-1 if self.denied else 1) > 0

    def _matched_entries(self, *positions: int) -> list[Entry]:
        clauses = set(map(self.sentence.clause_of, positions))
        matches = (m for m in self.matches if self.sentence.clause_of(m.claim.figure.start) in clauses)
        return [entry for match in matches for entry in match.entries]

    def verdicts(self) -> Iterator[bool]:
        """Yields whether the claim holds for each metric that it could be about, if there is any."""
        matched = self._matched_entries(self.cue.start)
        if change := self._change():
            yield self.agrees(*change)
        elif (kinds := self.sentence.beside(self.cue.start, "death")) and len(values(kinds)) == 2:
            first, second = (
                self.ledger.find("deaths", statistic="count", death=kind.value) for kind in kinds[:2]
            )
            if first and second and first != second and self.cue.value in SIZE_WORDS:
                yield self.agrees("deaths", first.value - second.value)
        elif not any(
            e.statistic in ("percentile", "effect")
            or (e.signature.is_lead and self.cue.value in ("ahead", "behind"))
            for e in matched
        ):
            left, right = _sides_of(self.cue, self.sentence, self.ledger, denied=self.denied)
            for metric in self._metrics():
                yield from self._holds(metric, left, right)

    def _change(self) -> tuple[str, float] | None:
        """The metric and its change, as given by "from 43% to 24%" or by the swing at a time on the clock."""
        if self.cue.value not in TREND_WORDS:
            return None
        stated = [(match.claim, match.entries[0]) for match in self.matches if match.entries]
        for claim, origin in stated:
            ends = [e for other, e in stated if other is not claim and e.metric == origin.metric]
            if ends and claim.follows("from") and origin.metric != "games":
                return origin.metric, ends[0].value - origin.value
        if "win_chance" in values(self.sentence.of("topic")):
            moments = [e.within for match in self.matches for e in match.entries if e.unit is Unit.CLOCK]
            swings = filter(None, (self.ledger.find("swing", **within) for within in moments))
            return next((("swing", swing.value) for swing in swings), None)
        return None

    def _holds(self, metric: str, left: Side, right: Side | None) -> Iterator[bool]:
        ledger, is_trend = self.ledger, self.cue.value in TREND_WORDS
        mine = _entry_for(ledger, metric, left, right)
        if grammar("superlative").search(self.word) and left.within and (right is None or not right.within):
            yield from self._is_extreme(metric, left)
        elif mine and mine.signature.is_lead and not is_trend and (right is None or right.whose != "player"):
            lead = -mine.value if ledger.is_about_the_enemy(self.sentence, self.cue) else mine.value
            yield self.agrees(metric, lead)
        elif right is None:
            # With no other side named, the player is compared with their peers, in the peers' role.
            peers = Side("cohort", {})
            usual = None if left.within.keys() - {"role"} else _entry_for(ledger, metric, peers, left)
            mine = _entry_for(ledger, metric, left, peers)
            if mine and usual:
                yield self.agrees(metric, mine.value - usual.value)
        elif right.whose != "opponent":
            theirs = _entry_for(ledger, metric, right, left)
            if (mine and theirs) or (
                metric in METRICS and (is_trend or metric not in HABITS or right.whose != "player")
            ):
                yield bool(mine and theirs and self.agrees(metric, mine.value - theirs.value))

    def _metrics(self) -> list[str]:
        cue, sentence = self.cue, self.sentence
        start, end = sentence.clause_span(cue.start)
        beside = sentence.beside(cue.start, "topic")
        if not beside and (outcomes := sentence.beside(cue.start, "outcome")):
            return ["win_rate" if outcomes[0].value == "wins" else "loss_rate"]
        if not (
            beside
            or sentence.beside(cue.start, "whose", "period", "result", "champion")
            or grammar("verdict").search(self.word)
        ):
            return []
        topics = beside or sentence.of("topic", end=start)[-1:] or sentence.of("topic", start=end)[:1]
        named = values(topics)
        named -= {broad for broad, narrow in NARROWER_TOPICS.items() if named & narrow}
        variants = [entry for topic in named for entry in self.ledger.variants(topic)]
        if not variants:
            return []
        matched = {entry.metric for entry in self._matched_entries(topics[0].start, cue.start)}
        for keep in (lambda entry: entry.metric in matched, *self._preferences(topics[0].start)):
            variants = [entry for entry in variants if keep(entry)] or variants
        return [entry.metric for entry in variants]

    def _preferences(self, at: int) -> list[Callable[[Entry], bool]]:
        """Which of a topic's metrics the words point to, the strongest hint first."""
        sentence = self.sentence
        when, rate = (
            values(sentence.beside(at, kind) or sentence.of(kind, end=at)) for kind in ("when", "rate")
        )
        owners, forms = values(sentence.of("whose")), values(sentence.beside(at, "form"))
        is_lead = (
            "opponent" in owners
            or "lead" in forms
            or (self.cue.value in ("ahead", "behind") and "cohort" not in owners)
        )
        minutes = {"at_10", "at_15"} if when == {"early"} else when
        return [
            lambda e: e.signature.when in minutes,
            lambda e: e.signature.rate in rate or (rate == {"per_game"} and not e.signature.rate),
            lambda e: e.signature.is_lead == is_lead,
            lambda e: e.metric.endswith("_share") == ("share" in forms),
            lambda e: bool(when) or not e.signature.when,
        ]

    def _is_extreme(self, metric: str, side: Side) -> Iterator[bool]:
        """A superlative compares a champion with the other champions, and a game with the other games."""
        mine = self.ledger.find(metric, **side.within)
        if mine and len(side.within) == 1:
            yield not any(
                self.agrees(metric, rival.value - mine.value)
                for rival in self.ledger.by_topic[mine.signature.topics[0]]
                if (rival.metric, rival.statistic, rival.whose) == (metric, "value", "player")
                and rival.within.keys() == side.within.keys()
                and rival.fact.sample_size >= min(mine.fact.sample_size, 3)
            )


def _sides_of(
    cue: Cue, sentence: ParsedSentence, ledger: Ledger, *, denied: bool
) -> tuple[Side, Side | None]:
    """The subject, and what it is compared with if the sentence says."""
    start, end = sentence.clause_span(cue.start)
    first, last = _object_span(cue, sentence, denied)
    theirs = sentence.of(*SIDE_KINDS, start=first, end=last)
    if cue.value in ("ahead", "behind"):
        theirs = [c for c in theirs if c.value in ("cohort", "opponent", "earlier")]
        if not theirs and "cohort" in values(sentence.of("whose", start=start, end=cue.start)):
            return Side("cohort", {}), Side("player", {})
    mine = [c for c in sentence.of(*SIDE_KINDS, start=start, end=end) if c not in theirs]
    if all(c.value in ("you", "overall") for c in mine):
        opening = sentence.of(*SIDE_KINDS, end=sentence.breaks[0] if start else 0)
        mine += [c for c in opening if c not in theirs and c.kind != "whose"]
    left, right = _side(mine, ledger) or Side("player", {}), _side(theirs, ledger)
    if left.whose != "player" and not (right and right.whose == "player"):
        own = _side([c for c in mine if c.kind != "whose"], ledger)
        left, right = own or Side("player", {}), right or left
    if right is None and "result" in left.within and cue.value not in ("ahead", "behind"):
        right = Side("player", {"result": OTHER_RESULT[left.within["result"]]})
    elif cue.value in TREND_WORDS and right in (None, left) and not left.within.keys() - {"role", "period"}:
        if values(sentence.of("period")) & {"planned", "baseline"}:
            return Side("player", {"period": "planned"}), Side("player", {"period": "baseline"})
        return Side("player", {}), Side("player", {"period": "earlier"})
    return left, None if right == left else right


def _object_span(cue: Cue, sentence: ParsedSentence, denied: bool) -> tuple[int, int]:
    text, (start, end) = sentence.text, sentence.clause_span(cue.start)
    than, fronted = grammar("than_word").search(text, start, end + THAN_REACH), grammar("fronted").match(text)
    if denied and (denial := sentence.lead_in("not_as", cue.start)):
        return (cue.end, end) if text[cue.start].isascii() else (denial.start(), cue.start)
    if than and than.start() >= cue.start:
        return than.end(), sentence.clause_span(than.end() + 1)[1]
    if fronted and fronted.end() <= cue.start and not (than and than.start() >= fronted.end()):
        return 0, fronted.end()
    if than:
        return than.end(), cue.start
    return (cue.start, end) if sentence.lead_in("takes_object", cue.end) else (end, end)


def _side(cues: Sequence[Cue], ledger: Ledger) -> Side | None:
    within = {}
    for cue in cues:
        if cue.kind == "game":
            game = ledger.game_ids.get(cue.value, "")
            return Side("player", {"game": game}) if len(cues) == 1 or not ledger.only_game else None
        if cue.kind == "result" or cue.value in ledger.linked("champion"):
            within[cue.kind] = cue.value
        elif cue.kind == "role":
            within["role"] = f"role.{cue.value}"
        elif cue.value in ("earlier", "baseline", "planned"):
            within["period"] = cue.value
    said = values(cues)
    if "cohort" in said:
        return Side("cohort", {name: part for name, part in within.items() if name == "role"})
    if "opponent" in said:
        return Side("opponent", {})
    return Side("player", within) if within or said & {"you", "overall", "now"} else None


def _entry_for(ledger: Ledger, metric: str, side: Side, other: Side | None) -> Entry | None:
    """The cohort and earlier games are of one role, so what is compared with them is of that role too."""
    by_role = any(s and (s.whose == "cohort" or s.within.get("period") == "earlier") for s in (side, other))
    rest = dict(side.within)
    role = rest.pop("role", None) or (
        ((other and other.within.get("role")) or ledger.main_role) if by_role else None
    )
    in_role = ledger.find(metric, side.whose, **rest, role=role) if role else None
    return in_role or (ledger.find(metric, side.whose, **rest) if rest or "role" not in side.within else None)
