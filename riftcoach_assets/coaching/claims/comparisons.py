"""Claims of direction: higher or lower, better or worse, up or down."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from riftcoach_assets.coaching.claims.binding import FigureMatch
from riftcoach_assets.coaching.claims.ledger import Entry, Ledger
from riftcoach_assets.coaching.claims.reading import Cue, ParsedSentence, grammar, values
from riftcoach_assets.coaching.claims.scopes import TRENDS
from riftcoach_assets.coaching.claims.sides import Side, look_up, sides_of
from riftcoach_assets.coaching.claims.topics import NARROWER
from riftcoach_assets.gate.facts import Unit
from riftcoach_assets.metrics.registry import HABITS, METRICS

RAW = {"up": 1, "down": -1, "rose": 1, "fell": -1}
JUDGING = {"good": 1, "bad": -1, "ahead": 1, "behind": -1, "improved": 1, "worsened": -1}


def false_comparisons(
    reading: ParsedSentence, ledger: Ledger, matches: Sequence[FigureMatch]
) -> Iterator[Cue]:
    for cue in reading.of("direction"):
        comparison = Comparison(cue, reading, ledger, matches)
        verdicts = list(comparison.verdicts()) if comparison.is_asserted else []
        if verdicts and not any(verdicts):
            yield cue


@dataclass(frozen=True)
class Comparison:
    cue: Cue
    reading: ParsedSentence
    ledger: Ledger
    matches: Sequence[FigureMatch]

    @property
    def word(self) -> str:
        return self.reading.text[self.cue.start : self.cue.end].lower()

    @cached_property
    def denied(self) -> bool:
        """As in "not as high as" and 没有别人多, which assert the opposite."""
        return bool(self.reading.lead_in("not_as", self.cue.start))

    @property
    def is_asserted(self) -> bool:
        cue, reading = self.cue, self.reading
        negated = reading.of("negation", start=reading.clause_span(cue.start)[0], end=cue.start + 1)
        is_a_bound = any(
            match.claim.figure.hedge in ("over", "under") and 0 <= match.claim.figure.start - cue.end <= 6
            for match in self.matches
            if not any(entry.whose == "cohort" or "period" in entry.within for entry in match.entries)
        )
        return (self.denied or not negated) and not is_a_bound and not reading.is_advice(cue.start)

    def agrees(self, metric: str, difference: float) -> bool:
        value = self.cue.value
        sign = RAW.get(value) or JUDGING[value] * (METRICS[metric].sign if metric in METRICS else 1)
        return sign * difference * (-1 if self.denied else 1) > 0

    def _tied(self, *positions: int) -> list[Entry]:
        clauses = set(map(self.reading.clause_of, positions))
        return [
            e
            for match in self.matches
            for e in match.entries
            if self.reading.clause_of(match.claim.figure.start) in clauses
        ]

    def verdicts(self) -> Iterator[bool]:
        """Whether the claim holds, for each metric that it could be about. Nothing if it claims nothing."""
        tied = self._tied(self.cue.start)
        if change := self._change():
            yield self.agrees(*change)
        elif (kinds := self.reading.beside(self.cue.start, "death")) and len(values(kinds)) == 2:
            first, second = (
                self.ledger.find("deaths", statistic="count", death=kind.value) for kind in kinds[:2]
            )
            if first and second and first != second and self.cue.value in RAW:
                yield self.agrees("deaths", first.value - second.value)
        elif not any(
            e.statistic in ("percentile", "effect")
            or (e.signature.is_lead and self.cue.value in ("ahead", "behind"))
            for e in tied
        ):
            left, right = sides_of(self.cue, self.reading, self.ledger, denied=self.denied)
            for metric in self._metrics():
                yield from self._holds(metric, left, right)

    def _change(self) -> tuple[str, float] | None:
        """Of "from 43% to 24%", or of the swing at a time on the clock."""
        if self.cue.value not in TRENDS:
            return None
        stated = [(match.claim, match.entries[0]) for match in self.matches if match.entries]
        for claim, origin in stated:
            ends = [e for other, e in stated if other is not claim and e.metric == origin.metric]
            if ends and claim.follows("from") and origin.metric != "games":
                return origin.metric, ends[0].value - origin.value
        if "win_chance" in values(self.reading.of("topic")):
            moments = [e.within for match in self.matches for e in match.entries if e.unit is Unit.CLOCK]
            swings = filter(None, (self.ledger.find("swing", **within) for within in moments))
            return next((("swing", swing.value) for swing in swings), None)
        return None

    def _holds(self, metric: str, left: Side, right: Side | None) -> Iterator[bool]:
        ledger, is_trend = self.ledger, self.cue.value in TRENDS
        mine = look_up(ledger, metric, left, right)
        if grammar("superlative").search(self.word) and left.within and (right is None or not right.within):
            yield from self._is_extreme(metric, left)
        elif mine and mine.signature.is_lead and not is_trend and (right is None or right.whose != "player"):
            yield self.agrees(
                metric, -mine.value if ledger.is_about_the_enemy(self.reading, self.cue) else mine.value
            )
        elif right is None:
            # A strength is one against the player's peers, who are of one role: so the figure is that role's.
            peers = Side("cohort", {})
            usual = None if left.within.keys() - {"role"} else look_up(ledger, metric, peers, left)
            mine = look_up(ledger, metric, left, peers)
            if mine and usual:
                yield self.agrees(metric, mine.value - usual.value)
        elif right.whose != "opponent":
            theirs = look_up(ledger, metric, right, left)
            if (mine and theirs) or (
                metric in METRICS and (is_trend or metric not in HABITS or right.whose != "player")
            ):
                yield bool(mine and theirs and self.agrees(metric, mine.value - theirs.value))

    def _metrics(self) -> list[str]:
        cue, reading = self.cue, self.reading
        start, end = reading.clause_span(cue.start)
        beside = reading.beside(cue.start, "topic")
        if not beside and (outcomes := reading.beside(cue.start, "outcome")):
            return ["win_rate" if outcomes[0].value == "wins" else "loss_rate"]
        if not (
            beside
            or reading.beside(cue.start, "whose", "period", "result", "champion")
            or grammar("verdict").search(self.word)
        ):
            return []
        topics = beside or reading.of("topic", end=start)[-1:] or reading.of("topic", start=end)[:1]
        named = values(topics)
        named -= {broad for broad, narrow in NARROWER.items() if named & narrow}
        variants = [entry for topic in named for entry in self.ledger.variants(topic)]
        if not variants:
            return []
        tied = {entry.metric for entry in self._tied(topics[0].start, cue.start)}
        for keep in (lambda entry: entry.metric in tied, *self._preferences(topics[0].start)):
            variants = [entry for entry in variants if keep(entry)] or variants
        return [entry.metric for entry in variants]

    def _preferences(self, at: int) -> list[Callable[[Entry], bool]]:
        """Which of a topic's metrics the words point to, the strongest hint first."""
        reading = self.reading
        when, rate = (
            values(reading.beside(at, kind) or reading.of(kind, end=at)) for kind in ("when", "rate")
        )
        owners, forms = values(reading.of("whose")), values(reading.beside(at, "form"))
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
        """Among its like: a champion among champions, a game among games."""
        mine = self.ledger.find(metric, **side.within)
        if mine and len(side.within) == 1:
            yield not any(
                self.agrees(metric, rival.value - mine.value)
                for rival in self.ledger.by_topic[mine.signature.topics[0]]
                if (rival.metric, rival.statistic, rival.whose) == (metric, "value", "player")
                and rival.within.keys() == side.within.keys()
                and rival.fact.sample_size >= min(mine.fact.sample_size, 3)
            )
