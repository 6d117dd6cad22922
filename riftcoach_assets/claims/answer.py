"""What evaluating a claim gives."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import ConfigDict

from resources.frozen import Frozen
from resources.messages import Lang, Message, say
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.gate.statements import Basis, Statement
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.matches.queues import folded

# A name or a figure that is put into a Chinese sentence needs a space beside it.
HAN_BESIDE_LATIN = re.compile(r"(?<=[\u4e00-\u9fff])(?=[A-Za-z\d])|(?<=[A-Za-z\d%])(?=[\u4e00-\u9fff])")


@dataclass(frozen=True)
class Answer:
    sentence: Message
    match_ids: Sequence[str] = ()
    value: float | None = None
    low: float | None = None
    high: float | None = None
    unit: Unit = Unit.NUMBER
    words: Mapping[str, bool] = field(default_factory=dict)
    """Whether each of some one-word answers is right, such as "most" or "better"."""
    note: str | None = None
    at_ms: int | None = None

    def statement(self, lang: Lang, setting: Message | None = None) -> Statement:
        figures = {"value": self.value, "low": self.low, "high": self.high, "at_ms": self.at_ms}
        basis = Basis(sample_size=len(self.match_ids), sources=tuple(self.match_ids), **figures)
        return Statement(
            kind="claim",
            text=HAN_BESIDE_LATIN.sub(" ", self.sentence.of(lang)),
            basis=basis if self.match_ids else None,
            note=self.note,
            setting=setting.of(lang) if setting else None,
        )

    def agrees_with(self, expected: str) -> bool | None:
        """Whether someone's answer, a figure or a word, is right. None if this claim cannot tell."""
        words = {folded(word): is_right for word, is_right in self.words.items()}
        figures = figures_in(spell(expected).text)
        if folded(expected) in words or len(figures) != 1 or self.value is None:
            return words.get(folded(expected))
        [figure] = figures
        if figure.unit is not self.unit:
            return None
        value = self.value * (100 if self.unit is Unit.SHARE else 1)
        if figure.hedge in ("over", "under"):
            bound = figure.size * (figure.sign or 1)
            return value >= bound if figure.hedge == "over" else value <= bound
        return figure.fits(value) and (figure.sign < 0) == (value < 0 and bool(figure.size))


class Claim(Frozen):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    games: Query = ALL

    @abstractmethod
    def answers(self, games: Games) -> list[Answer]:
        """Most claims have one. With no games to go by, it says so."""

    def _nothing(self, games: Games) -> list[Answer]:
        is_empty, scope = self.games.rows(games).is_empty(), self.games.scope(games)
        return [Answer(say("claim-no_games" if is_empty else "claim-not_recorded", scope=scope))]


def sentences(*parts: Message | None) -> Message:
    """Whole sentences, one after another."""
    return Message.listing([part.capitalized for part in parts if part], say("list-sentence_separator"))


def share_words(count: int, total: int) -> dict[str, bool]:
    share = count / total
    return {"none": not count, "some": bool(count), "most": share > 0.5, "all": count == total}
