"""One figure in its sentence, and the cues within its reach."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from riftcoach_assets.coaching.claims.ledger import Ledger
from riftcoach_assets.coaching.claims.reading import Cue, ParsedSentence, grammar, values
from riftcoach_assets.gate.facts import Unit
from riftcoach_assets.gate.figures import Figure


@dataclass(frozen=True)
class Claim:
    figure: Figure
    reading: ParsedSentence
    remembered: Sequence[Cue]
    """From earlier sentences. They may complete a claim, and never narrow one."""
    ledger: Ledger

    @cached_property
    def span(self) -> tuple[int, int]:
        """Its clause. Where a clause has several figures, words between two of them may serve either."""
        start, end = self.reading.clause_span(self.figure.start)
        others = [f for f in self.reading.figures if start <= f.start < end and not self.counts_games(f)]
        others = [f for f in others if f.unit is not Unit.CLOCK or self.figure.unit is Unit.CLOCK]
        before = [f.end for f in others if f.start < self.figure.start]
        after = [f.start for f in others if f.start > self.figure.start]
        return max([start, *before]), min([end, *after])

    def counts_games(self, figure: Figure) -> bool:
        return figure.unit is Unit.NUMBER and bool(
            grammar("games_after").match(self.reading.text, figure.end)
        )

    def follows(self, pattern: str) -> re.Match[str] | None:
        return self.reading.lead_in(pattern, self.figure.start)

    def precedes(self, pattern: str) -> re.Match[str] | None:
        return grammar(pattern).match(self.reading.text, self.figure.end)

    def near(self, *kinds: str) -> list[Cue]:
        return self.reading.of(*kinds, start=self.span[0], end=self.span[1])

    def anywhere(self, *kinds: str) -> set[str]:
        return values(self.reading.of(*kinds)) | values(cue for cue in self.remembered if cue.kind in kinds)

    def leading(self, *kinds: str) -> list[Cue]:
        """The cues of the nearest earlier clause that has any, or failing that of a later one."""
        earlier, later = (
            self.reading.of(*kinds, end=self.span[0]),
            self.reading.of(*kinds, start=self.span[1]),
        )
        nearest = [*earlier[-1:], *later[:1]]
        return self.reading.beside(nearest[0].start, *kinds) if nearest else []

    def between(self, cue: Cue) -> str:
        text, figure = self.reading.text, self.figure
        return text[cue.end : figure.start] if cue.start < figure.start else text[figure.end : cue.start]
