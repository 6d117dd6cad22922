"""The check of finished prose against a review's facts. It uses no model and trusts no writer."""

import re
from collections.abc import Collection, Iterator

from resources.errors import RiftCoachError
from resources.messages import Message, say
from riftcoach_assets.coaching.claims.binding import match_figures, meant_by
from riftcoach_assets.coaching.claims.claim import Claim
from riftcoach_assets.coaching.claims.comparisons import false_comparisons
from riftcoach_assets.coaching.claims.ledger import Ledger
from riftcoach_assets.coaching.claims.names import false_names
from riftcoach_assets.coaching.claims.overreach import overreaching
from riftcoach_assets.coaching.claims.passages import passages, quotable
from riftcoach_assets.coaching.claims.reading import Cue, ParsedSentence, grammar, read
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.facts import Dossier, Unit
from riftcoach_assets.gate.references import bad_references

MAX_CHARACTERS = 200_000
REMEMBERED = ("topic", "when", "rate", "form", "game", "champion", "result", "role", "item", "statistic")

Fault = tuple[str, int, int]


class Verifier:
    """`stated` holds figures that the reader gave, which a reply may repeat."""

    def __init__(self, dossier: Dossier, stated: Collection[float] = ()) -> None:
        self._ledger, self._quotes, self._stated = Ledger(dossier), quotable(dossier), stated
        self.dossier = dossier
        self._notes = {note.id for note in dossier.evidence}

    def verify(self, text: str) -> list[Problem]:
        """Every problem in a text, which may be Markdown, in English or Chinese. Saying nothing is one."""
        problems = self.problems(text)
        if problems or self.says_something(text):
            return problems
        return [Problem(line=1, kind="substance", quote=text.strip()[:80], reason=say("verifier-substance"))]

    def problems(self, text: str) -> list[Problem]:
        if len(text) > MAX_CHARACTERS:
            raise RiftCoachError(say("verifier-too_long", limit=MAX_CHARACTERS))
        found = [
            Problem(line=number, kind=kind, quote=quote, reason=say(f"verifier-{kind}"))
            for number, line in enumerate(text.split("\n"), start=1)
            for kind, quote in bad_references(line, self._notes)
        ]
        heading: list[Cue] = []
        paragraph: list[Cue] = []
        for passage in passages(text, self._quotes):
            reading = read(passage.text, self._ledger.names)
            paragraph = [] if passage.opens_paragraph else paragraph
            remembered = [] if passage.is_heading else [*heading, *paragraph]
            for (kind, start, end), reason in self._faults(reading, remembered):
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

    def _faults(self, reading: ParsedSentence, remembered: list[Cue]) -> Iterator[tuple[Fault, Message]]:
        ledger = self._ledger
        matches = match_figures([Claim(figure, reading, remembered, ledger) for figure in reading.figures])
        for match in matches:
            if match.fault and not self._is_excused(match.claim):
                figure, fact, reason = (
                    match.claim.figure,
                    meant_by(match.claim),
                    say(f"verifier-{match.fault}"),
                )
                if fact:
                    reason = say(
                        "verifier-actual", fault=reason, label=fact.label.capitalized, value=fact.shown
                    )
                yield (match.fault, figure.start, figure.end), reason
        backwards = [
            ("comparison", *reading.clause_span(c.start)) for c in false_comparisons(reading, ledger, matches)
        ]
        for fault in (*backwards, *false_names(reading, ledger), *overreaching(reading, ledger)):
            yield fault, say(f"verifier-{fault[0]}")

    def _is_excused(self, claim: Claim) -> bool:
        figure, reading = claim.figure, claim.reading
        # The time of a moment to watch again is a fact, though watching is advice.
        is_moment = figure.unit is Unit.CLOCK and (
            reading.of("game") or grammar("rewatching").search(reading.text)
        )
        # "For three games, buy a control ward."
        is_a_plan = (
            claim.counts_games(figure)
            and not claim.near("outcome", "topic")
            and reading.is_advice(len(reading.text) - 1)
        )
        return figure.size in self._stated or is_a_plan or (reading.is_advice(figure.start) and not is_moment)


def anti_patterns(text: str, dossier: Dossier) -> list[Problem]:
    """The persona's signals. They are the user's to change, so they never hold back the template."""
    return [
        Problem(line=number, kind="anti_pattern", quote=found[0], reason=say("verifier-anti_pattern"))
        for number, line in enumerate(text.split("\n"), start=1)
        for signal in dossier.forbidden
        if (found := re.search(rf"(?<![a-z]){re.escape(signal)}(?![a-z])", line, re.IGNORECASE))
    ]
