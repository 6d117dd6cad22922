"""A sentence as the verifier sees it: cues, names and figures, each in its clause."""

import re
import tomllib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from knowledge.glossary import HAN
from riftcoach_assets.gate.figures import Figure, figures_in

BLANK = "\x00"
FLAGS = re.IGNORECASE | re.ASCII
# How far back the words that lead in to a figure or a name can start.
LEAD_IN_REACH = 48
# These say something about words that another cue also reads.
OVERLAPPING = ("rate", "form", "direction", "advice", "negation", "role", "statistic", "place")


@dataclass(frozen=True)
class Cue:
    kind: str
    value: str
    start: int
    end: int

    def overlaps(self, other: "Cue") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class ParsedSentence:
    text: str
    cues: list[Cue]
    figures: list[Figure]
    breaks: list[int]

    def clause_of(self, position: int) -> int:
        return bisect_right(self.breaks, position)

    def clause_span(self, position: int) -> tuple[int, int]:
        clause = self.clause_of(position)
        return [0, *self.breaks][clause], [*self.breaks, len(self.text)][clause]

    def of(self, *kinds: str, start: int = 0, end: int | None = None) -> list[Cue]:
        end = len(self.text) if end is None else end
        return [cue for cue in self.cues if cue.kind in kinds and start <= cue.start < end]

    def beside(self, position: int, *kinds: str) -> list[Cue]:
        start, end = self.clause_span(position)
        return self.of(*kinds, start=start, end=end)

    def lead_in(self, pattern: str, position: int) -> re.Match[str] | None:
        return grammar(pattern).search(self.text, max(position - LEAD_IN_REACH, 0), position)

    def is_advice(self, position: int) -> bool:
        """Advice runs from its cue to the end of the sentence, or to a word that turns back to the facts."""
        end = self.clause_span(position)[1]
        before = [c for c in self.of("advice", end=end) if c.start <= position or c.value == "advice"]
        if not before:
            return False
        last = max(before, key=lambda cue: (cue.start <= position, cue.start))
        if last.value != "fact":
            return True
        # In "from 61 to 68", the first figure is a fact and the second is still advice.
        passed = any(last.start <= figure.start and figure.end <= position for figure in self.figures)
        return (
            passed
            and any(cue.value != "fact" for cue in before)
            and position < self.clause_span(last.start)[1]
        )


def values(cues: Iterable[Cue]) -> set[str]:
    return {cue.value for cue in cues}


@cache
def _word_list(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def grammar(name: str) -> re.Pattern[str]:
    return re.compile(_word_list("grammar")[name], FLAGS)


@cache
def _patterns(chinese: bool) -> list[tuple[str, str, re.Pattern[str]]]:
    """Chinese prose has English words in it, and not the other way round."""
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return [
        (kind, value, re.compile(pattern, FLAGS))
        for kind, table in _word_list("cues").items()
        for value, (en, zh) in table.items()
        for pattern in [rf"(?<![a-z])(?:{en})(?![a-z])", f"{edge}(?:{zh}){edge}"][: 1 + chinese]
    ]


def _longest_first(cues: Iterable[Cue]) -> Iterator[Cue]:
    taken: set[int] = set()
    for cue in sorted(cues, key=lambda cue: cue.start - cue.end):
        if taken.isdisjoint(span := range(cue.start, cue.end)):
            taken.update(span)
            yield cue


def _blanked(text: str, cues: Iterable[Cue], blank: str = BLANK) -> str:
    for cue in cues:
        text = text[: cue.start] + blank * (cue.end - cue.start) + text[cue.end :]
    return text


def _games(text: str) -> Iterator[Cue]:
    for found in grammar("match_id").finditer(text):
        yield Cue("game", found[0].upper(), *found.span())
    for found in grammar("game").finditer(text):
        yield Cue("game", f"game.{int(found[1] or found[2] or found[3] or 1)}", *found.span())
    for found in grammar("games").finditer(text):
        for number in re.finditer(r"\d+", found[0]):
            yield Cue(
                "game", f"game.{int(number[0])}", found.start() + number.start(), found.start() + number.end()
            )


def _names(text: str, names: Mapping[str, tuple[str, str]]) -> Iterator[Cue]:
    lowered = "".join(character.lower()[0] for character in text)
    lowered = grammar("not_a_name").sub(lambda found: BLANK * len(found[0]), lowered)
    for word in (word for word in names if word in lowered):
        edges = "(?<![a-z])" * word[0].isascii(), "(?![a-z])" * word[-1].isascii()
        for found in re.finditer(re.escape(word).join(edges), lowered):
            yield Cue(*names[word], *found.span())


def read(text: str, names: Mapping[str, tuple[str, str]]) -> ParsedSentence:
    """`text` is plainly spelled. `names` gives each name's kind and id, by its lower-case spelling."""
    named = list(_longest_first([*_names(text, names), *_games(text)]))
    # The "top jungle" in the name of a zone must not read as a role.
    rest = _blanked(text, named)
    # Nor must the 比 of 波比 read as "than": Chinese has no spaces to keep a name apart from the grammar.
    text = _blanked(
        text, [c for c in named if c.kind == "champion" and HAN.search(text, c.start, c.end)], "某"
    )
    found = [
        Cue(kind, value, *match.span())
        for kind, value, pattern in _patterns(bool(HAN.search(text)))
        for match in pattern.finditer(rest)
        if match[0]
    ]
    per_ten = [cue for cue in found if cue.value == "per_10"]
    found = [cue for cue in found if cue.kind != "when" or not any(cue.overlaps(rate) for rate in per_ten)]
    main = list(_longest_first(cue for cue in found if cue.kind not in OVERLAPPING))
    cues = named + main
    for kind in OVERLAPPING:
        of_kind = _longest_first(cue for cue in found if cue.kind == kind)
        cues += [cue for cue in of_kind if not _swallowed(cue, main, text)]
    # The digits in "CS at 10" and "a 1v1" are part of a word.
    worded = [
        c for c in cues if c.kind in ("when", "rate", "skip", "statistic") or c.value in ("solo", "duo")
    ]
    plain = _blanked(rest, [cue for cue in main if cue.kind in ("topic", "death")])
    ends = [at.end() for at in grammar("clause_end").finditer(plain)]
    return ParsedSentence(
        text=text,
        cues=sorted(cues, key=lambda cue: cue.start),
        figures=figures_in(_blanked(rest, worded)),
        # In "as support (2.58)" the figure belongs to the words before it.
        breaks=[
            end for end in ends if text[end - 1].isalpha() or not grammar("lone_figure").match(text, end)
        ],
    )


def _swallowed(cue: Cue, main: list[Cue], text: str) -> bool:
    """A word inside a longer term means nothing alone: the 助 of 辅助, the "average" of "the average"."""
    inside = [
        c for c in main if c.start <= cue.start and cue.end <= c.end and c.end - c.start > cue.end - cue.start
    ]
    if cue.kind == "direction" and cue.end - cue.start == 1:
        compares = grammar("than_word").search(text, 0, cue.start) or grammar("not_as").search(
            text, 0, cue.start
        )
        return bool(inside) or not compares
    in_a_term = any(c.kind in ("topic", "death") or cue.kind == "form" for c in inside)
    return in_a_term and cue.kind != "rate" and cue.value != "share"
