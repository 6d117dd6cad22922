"""A claim is one figure in its sentence, with the cues around it that say what it is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.ledger import Ledger
from riftcoach_assets.verifying.parsing import Cue, ParsedSentence, grammar, values


@dataclass(frozen=True)
class Claim:
    figure: Figure
    sentence: ParsedSentence
    remembered: Sequence[Cue]
    """These cues are from earlier sentences. They may complete a claim, but never narrow one."""
    ledger: Ledger

    @cached_property
    def span(self) -> tuple[int, int]:
        """The figure's clause, cut at its neighbouring figures. Words between two figures serve both."""
        start, end = self.sentence.clause_span(self.figure.start)
        others = [f for f in self.sentence.figures if start <= f.start < end and not self.counts_games(f)]
        others = [f for f in others if f.unit is not Unit.CLOCK or self.figure.unit is Unit.CLOCK]
        before = [f.end for f in others if f.start < self.figure.start]
        after = [f.start for f in others if f.start > self.figure.start]
        return max([start, *before]), min([end, *after])

    def counts_games(self, figure: Figure) -> bool:
        return figure.unit is Unit.NUMBER and bool(
            grammar("games_after").match(self.sentence.text, figure.end)
        )

    def follows(self, pattern: str) -> re.Match[str] | None:
        return self.sentence.lead_in(pattern, self.figure.start)

    def precedes(self, pattern: str) -> re.Match[str] | None:
        return grammar(pattern).match(self.sentence.text, self.figure.end)

    @property
    def is_denominator(self) -> bool:
        """Whether the figure is a total, like the 20 of "8 of your 20 games"."""
        return bool(self.follows("out_of") or self.precedes("among"))

    def near(self, *kinds: str) -> list[Cue]:
        return self.sentence.of(*kinds, start=self.span[0], end=self.span[1])

    def anywhere(self, *kinds: str) -> set[str]:
        return values(self.sentence.of(*kinds)) | values(cue for cue in self.remembered if cue.kind in kinds)

    def nearest_clause(self, *kinds: str) -> list[Cue]:
        """The cues of the nearest earlier clause that has any, or failing that of a later one."""
        earlier = self.sentence.of(*kinds, end=self.span[0])
        later = self.sentence.of(*kinds, start=self.span[1])
        nearest = [*earlier[-1:], *later[:1]]
        return self.sentence.beside(nearest[0].start, *kinds) if nearest else []

    def text_to(self, cue: Cue) -> str:
        text, figure = self.sentence.text, self.figure
        return text[cue.end : figure.start] if cue.start < figure.start else text[figure.end : cue.start]
