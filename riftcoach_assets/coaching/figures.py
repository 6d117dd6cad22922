"""Finding the figures that a line of prose claims, and telling whether a fact bears one out."""

import re
import unicodedata
from dataclasses import dataclass

from riftcoach_assets.gate.facts import Dossier, Fact, Unit

FIGURE = re.compile(
    r"(?:(?<![\da-z%])(?P<sign>[-−+]))?"
    r"(?:(?P<minutes>\d{1,3}):(?P<seconds>[0-5]\d)(?!\d)"
    r"|(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
    r"(?:(?P<percent> ?(?:%|per ?cent\b))|(?P<thousands>k\b))?)",
    re.IGNORECASE,
)
NOT_A_CLAIM = re.compile(
    r"^[\s>#]*\d{1,2}(?:[.)]\s|、)"
    r"|\b(?:next|coming) \d+ (?:ranked )?(?:games|matches|days|weeks)"
    r"|(?:接下来|下|未来|今后)的? ?\d+ ?[场局把天周]"
    r"|(?<!\d)[1-5]v[1-5](?!\d)",
    re.IGNORECASE,
)
# How the minute in a metric's name is written: "CS at 10", "deaths before 15:00", "每 10 分钟".
MINUTE = re.compile(
    r"(?:\b(?:at|before|after|by|per)\s|@ ?)(\d+)(?::00)?(?![.:,]?\d|%)"
    r"|(?<![\d.:])(\d+)(?::00|[ -]?(?:min|分钟))",
    re.IGNORECASE,
)
# A number with the word that it counts: "5 games", "3 局".
COUNTED = re.compile(r"(?<![\d.:])\d[\d.:]*%?[ -]?(?:[a-z]+|[\u4e00-\u9fff])", re.IGNORECASE)
GAMES = re.compile(r" ?(?:games?\b|matches\b|[场局把])")
SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|[。\n]")
# Shorter than this, a passage of a note is too ordinary to count as quoted.
MIN_QUOTE_CHARACTERS = 12


@dataclass(frozen=True)
class Figure:
    quote: str
    size: float
    # Half of the last digit written: how far honest rounding can have moved it.
    slack: float
    sign: str | None
    unit: Unit
    counts_games: bool = False

    def ties_to(self, fact: Fact) -> bool:
        if self.counts_games and self.size == fact.sample_size:
            return True
        if self.sign and fact.value and (self.sign == "+") != (fact.value > 0):
            return False
        size = abs(fact.value) * (100 if fact.unit in (Unit.SHARE, Unit.POINTS) else 1)
        either_way = fact.unit is Unit.POINTS or fact.scope.statistic == "percentile"
        same_unit = self.unit is fact.unit or (either_way and self.unit is not Unit.CLOCK)
        return same_unit and abs(size - self.size) <= self.slack + 1e-9


class FigureReader:
    """Skips digits that claim nothing: in names, metric labels, quoted notes, list numbers and advice."""

    def __init__(self, dossier: Dossier) -> None:
        phrases = [text for name in dossier.names for text in (name.text.en, name.text.zh, *name.aliases)]
        for note in dossier.evidence:
            passages = SENTENCE_END.split(f"{note.title}\n{note.drill or ''}")
            phrases += [f"[{note.id}]", *(p.rstrip(".") for p in passages if len(p) >= MIN_QUOTE_CHARACTERS)]
        folded = {_fold(phrase) for phrase in phrases if re.search(r"\d", phrase)}
        self._phrases = [
            re.compile(rf"(?<!\d){re.escape(phrase)}(?!\.?\d)", re.IGNORECASE)
            for phrase in sorted(folded, key=len, reverse=True)
        ]
        labels = " ; ".join({f"{fact.metric.replace('_', ' ')} ; {fact.label.en}" for fact in dossier.facts})
        self._minutes = {found[1] or found[2] for found in MINUTE.finditer(labels)}
        self._drills = {note.id: set(COUNTED.findall(_fold(note.drill or ""))) for note in dossier.evidence}

    def figures(self, line: str) -> list[Figure]:
        line = _fold(line)
        drilled = {said for note, counted in self._drills.items() if f"[{note}]" in line for said in counted}
        for pattern in (*self._phrases, NOT_A_CLAIM):
            line = pattern.sub(" … ", line)
        line = MINUTE.sub(lambda at: " … " if (at[1] or at[2]) in self._minutes else at[0], line)
        line = COUNTED.sub(lambda said: " … " if said[0] in drilled else said[0], line)
        return [_figure(found) for found in FIGURE.finditer(line)]


def _fold(text: str) -> str:
    # A Chinese comma between two figures must not become a thousands separator.
    return " ".join(unicodedata.normalize("NFKC", text.replace("，", ", ")).split())


def _figure(found: re.Match[str]) -> Figure:
    if found["minutes"]:
        # A clock is cut to the second, not rounded.
        seconds = int(found["minutes"]) * 60 + int(found["seconds"])
        return Figure(found[0], seconds + 0.5, 0.5, found["sign"], Unit.CLOCK)
    digits = found["digits"].replace(",", "")
    scale = 1000 if found["thousands"] else 1
    slack = 0.5 * scale * 0.1 ** len(digits.partition(".")[2])
    unit = Unit.SHARE if found["percent"] else Unit.NUMBER
    counts_games = GAMES.match(found.string, found.end()) is not None
    return Figure(found[0], float(digits) * scale, slack, found["sign"], unit, counts_games)
