"""The check of finished prose against a review's facts. It uses no model and trusts no writer."""

import re
from collections.abc import Collection, Iterator

from resources.errors import RiftCoachError
from resources.text import Phrasebook, Text
from riftcoach_assets.coaching.claims.binding import Claim, Context
from riftcoach_assets.coaching.claims.comparisons import false_comparisons
from riftcoach_assets.coaching.claims.ledger import Entry, Ledger
from riftcoach_assets.coaching.claims.names import false_names
from riftcoach_assets.coaching.claims.overreach import overreaching
from riftcoach_assets.coaching.claims.passages import passages, quotable
from riftcoach_assets.coaching.claims.reading import Cue, Reading, read
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.gate.references import bad_references

say = Phrasebook(__file__)

MAX_CHARACTERS = 200_000
REMEMBERED = ("topic", "when", "rate", "form", "game", "champion", "result", "role", "item", "statistic")

Fault = tuple[str, int, int]


class Verifier:
    """`stated` holds figures that the reader gave, which a reply may repeat."""

    def __init__(self, dossier: Dossier, stated: Collection[float] = ()) -> None:
        self._ledger, self._quotes, self._stated = Ledger(dossier), quotable(dossier), stated
        self._notes = {note.id for note in dossier.evidence}

    def problems(self, text: str) -> list[Problem]:
        if len(text) > MAX_CHARACTERS:
            raise RiftCoachError(say("too_long", limit=MAX_CHARACTERS))
        found = [
            Problem(line=number, kind=kind, quote=quote, reason=say(kind))
            for number, line in enumerate(text.split("\n"), start=1)
            for kind, quote in bad_references(line, self._notes)
        ]
        heading: list[Cue] = []
        paragraph: list[Cue] = []
        for passage in passages(text, self._quotes):
            reading = read(passage.text, self._ledger.names)
            paragraph = [] if passage.opens_paragraph else paragraph
            context = Context([] if passage.is_heading else [*heading, *paragraph])
            for (kind, start, end), reason in self._faults(reading, context):
                found.append(
                    Problem(line=passage.line, kind=kind, quote=passage.quote(start, end), reason=reason)
                )
            said = reading.of(*REMEMBERED)
            if passage.is_heading:
                heading, paragraph = said, []
            else:
                # A new metric takes its minute and rate with it, and a new game its champion.
                new = {cue.kind for cue in said} | (
                    {"when", "rate", "form"} if reading.of("topic") else set()
                )
                paragraph = [cue for cue in paragraph if cue.kind not in new] + said
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line)

    def says_something(self, text: str) -> bool:
        """Whether it speaks of any metric, name or figure, or gives any advice."""
        for passage in passages(text, ()):
            reading = read(passage.text, self._ledger.names)
            telling = reading.figures or reading.of("topic", "champion", "item", "game", "death", "outcome")
            advising = any(cue.value != "fact" for cue in reading.of("advice")) and len(passage.text) > len(
                "Keep it up, well done!"
            )
            if (telling or advising) and not passage.is_heading:
                return True
        return any(quote in text for quote in self._quotes)

    def claimed_figures(self, text: str) -> list[str]:
        """The figures that state something, as opposed to those in a metric's name, a quotation or advice."""
        readings = (
            (passage, read(passage.text, self._ledger.names)) for passage in passages(text, self._quotes)
        )
        return [
            passage.quote(figure.start, figure.end)
            for passage, reading in readings
            for figure in reading.figures
            if not reading.is_advice(figure.start) and figure.size not in self._stated
        ]

    def _faults(self, reading: Reading, context: Context) -> Iterator[tuple[Fault, Text]]:
        ties: dict[Figure, list[Entry]] = {}
        for figure in reading.figures:
            claim = Claim(figure, reading, context, self._ledger)
            ties[figure], fault = claim.tie()
            if fault and not self._is_excused(claim):
                yield (fault, figure.start, figure.end), self._explained(fault, claim)
        reversed_ = false_comparisons(reading, context, self._ledger, ties)
        faults = [("comparison", *reading.clause_span(cue.start)) for cue in reversed_]
        for other in (*faults, *false_names(reading, self._ledger), *overreaching(reading, self._ledger)):
            yield other, say(other[0])

    def _is_excused(self, claim: Claim) -> bool:
        figure, reading = claim.figure, claim.reading
        # The time of a moment to watch again is a fact, though watching is advice.
        is_moment = figure.unit == "clock" and (
            reading.of("game") or re.search("watch|回看", reading.text, re.IGNORECASE)
        )
        return figure.size in self._stated or (reading.is_advice(figure.start) and not is_moment)

    def _explained(self, fault: str, claim: Claim) -> Text:
        """With the figure that the sentence should have had, when only one fits its words."""
        checks = (claim.is_of_metric, claim.is_of_statistic, claim.is_of_owner, claim.is_of_scope)
        meant = [
            entry.fact
            for entry in claim.candidates()
            if (entry.statistic, entry.metric, entry.unit) == ("value", entry.fact.metric, claim.figure.unit)
            and all(check(entry) for check in checks)
        ]
        if not 0 < len(meant) <= 2:
            return say(fault)
        return say("actual", fault=say(fault), label=meant[0].label.capitalized, value=meant[0].shown)


def verify(text: str, dossier: Dossier) -> list[Problem]:
    """Every problem in a text, which may be Markdown, in English or Chinese."""
    verifier = Verifier(dossier)
    problems = verifier.problems(text)
    if problems or verifier.says_something(text):
        return problems
    return [Problem(line=1, kind="substance", quote=text.strip()[:80], reason=say("substance"))]
