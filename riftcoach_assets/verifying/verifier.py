"""The check of finished prose against a review's facts. It uses no model and trusts no writer."""

import re
from collections.abc import Collection, Iterator

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.references import bad_references
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.binding import described_fact, match_figures
from riftcoach_assets.verifying.claim import Claim
from riftcoach_assets.verifying.comparisons import false_comparisons
from riftcoach_assets.verifying.fact_types import Fact
from riftcoach_assets.verifying.ledger import Ledger
from riftcoach_assets.verifying.names import false_names
from riftcoach_assets.verifying.overreach import unsupported_claims
from riftcoach_assets.verifying.parsing import Cue, ParsedSentence, grammar, read, values
from riftcoach_assets.verifying.passages import Passage, passages, quotable

MAX_CHARACTERS = 200_000
# Cues of these kinds carry over from a heading, and from earlier sentences of the same paragraph.
REMEMBERED_KINDS = (
    "topic",
    "when",
    "rate",
    "form",
    "game",
    "champion",
    "result",
    "role",
    "item",
    "statistic",
)
# Advice no longer than this is only encouragement.
SHORTEST_ADVICE = len("Keep it up, well done!")


class Verifier:
    """`stated` holds figures that the reader gave, which a reply may repeat."""

    def __init__(self, dossier: Dossier, stated: Collection[float] = ()) -> None:
        self._ledger, self._quotes, self._stated = Ledger(dossier), quotable(dossier), stated
        self._notes = {note.id for note in dossier.evidence}

    def verify(self, text: str) -> list[Problem]:
        """The text may be Markdown, in English or Chinese. A text that says nothing is a problem too."""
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
            sentence = read(passage.text, self._ledger.names)
            paragraph = [] if passage.opens_paragraph else paragraph
            remembered = [] if passage.is_heading else [*heading, *paragraph]
            found += self._sentence_problems(passage, sentence, remembered)
            said = sentence.of(*REMEMBERED_KINDS)
            if passage.is_heading:
                heading, paragraph = said, []
            else:
                # A cue replaces earlier ones of its kind. A new metric also drops the old minute and rate.
                replaced = {cue.kind for cue in said}
                if "topic" in replaced:
                    replaced |= {"when", "rate", "form"}
                paragraph = [cue for cue in paragraph if cue.kind not in replaced] + said
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line)

    def says_something(self, text: str) -> bool:
        """Whether it speaks of any metric, name or figure, or gives any advice."""
        for passage in passages(text, ()):
            sentence = read(passage.text, self._ledger.names)
            informs = sentence.figures or sentence.of("topic", "champion", "item", "game", "death", "outcome")
            advises = values(sentence.of("advice")) - {"fact"} and len(passage.text) > SHORTEST_ADVICE
            if (informs or advises) and not passage.is_heading:
                return True
        return any(quote in text for quote in self._quotes)

    def claimed_figures(self, text: str) -> list[str]:
        """The figures that state something, as opposed to those in a metric's name, a quotation or advice."""
        parsed = (
            (passage, read(passage.text, self._ledger.names)) for passage in passages(text, self._quotes)
        )
        return [
            passage.quote(figure.start, figure.end)
            for passage, sentence in parsed
            for figure in sentence.figures
            if not sentence.is_advice(figure.start) and figure.size not in self._stated
        ]

    def _sentence_problems(
        self, passage: Passage, sentence: ParsedSentence, remembered: list[Cue]
    ) -> Iterator[Problem]:
        def problem(kind: str, start: int, end: int, actual: Fact | None = None) -> Problem:
            reason = say(f"verifier-{kind}")
            if actual:
                reason = say(
                    "verifier-actual", fault=reason, label=actual.label.capitalized, value=actual.shown
                )
            return Problem(line=passage.line, kind=kind, quote=passage.quote(start, end), reason=reason)

        ledger = self._ledger
        matches = match_figures([Claim(figure, sentence, remembered, ledger) for figure in sentence.figures])
        for claim, _, fault in matches:
            if fault and not self._is_excused(claim):
                yield problem(fault, claim.figure.start, claim.figure.end, described_fact(claim))
        for cue in false_comparisons(sentence, ledger, matches):
            yield problem("comparison", *sentence.clause_span(cue.start))
        for kind, start, end in (*false_names(sentence, ledger), *unsupported_claims(sentence, ledger)):
            yield problem(kind, start, end)

    def _is_excused(self, claim: Claim) -> bool:
        figure, sentence = claim.figure, claim.sentence
        # The time of a moment to watch again is a fact, though watching is advice.
        is_moment = figure.unit is Unit.CLOCK and (
            sentence.of("game") or grammar("rewatching").search(sentence.text)
        )
        # The count in "For three games, buy a control ward" is part of a plan, and claims nothing.
        is_a_plan = (
            claim.counts_games(figure)
            and not claim.near("outcome", "topic")
            and sentence.is_advice(len(sentence.text) - 1)
        )
        return (
            figure.size in self._stated or is_a_plan or (sentence.is_advice(figure.start) and not is_moment)
        )


def anti_patterns(text: str, dossier: Dossier) -> list[Problem]:
    """Finds the phrases that the persona forbids. Users edit those, so they never block the template."""
    return [
        Problem(line=number, kind="anti_pattern", quote=found[0], reason=say("verifier-anti_pattern"))
        for number, line in enumerate(text.split("\n"), start=1)
        for signal in dossier.forbidden
        if (found := re.search(rf"(?<![a-z]){re.escape(signal)}(?![a-z])", line, re.IGNORECASE))
    ]
