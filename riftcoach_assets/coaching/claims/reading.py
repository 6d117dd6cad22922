"""A sentence as the verifier sees it: cues, names and figures, each in its clause."""

import re
import tomllib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from riftcoach_assets.gate.figures import Figure, figures_in

BLANK = "\x00"
GAME = re.compile(
    r"\b(?:game|match) ?(?:#|no\. ?|number )?(\d{1,4})(?![.:,]?\d|%| (?:times|kills|deaths|cs|min))"
    r"|\b(\d{1,4})(?:st|nd|rd|th) (?:game|match)\b|第 ?(\d{1,4}) ?[场局把盘]"
    r"|\b(?:last|latest|most recent|newest) (?:game|match)\b|(?:最近的?|最新的?|上)一[场局把盘]|上[场局把]",
    re.IGNORECASE | re.ASCII,
)
MORE_GAMES = re.compile(
    r"\bgames \d+(?:(?:, and |, | and | & )\d+)+\b|第 ?\d+(?:(?:, |和|与)\d+)+ ?[场局把]", re.IGNORECASE
)
MATCH_ID = re.compile(r"(?<![a-z\d])[a-z]{2,4}\d?_\d+", re.IGNORECASE)
CLAUSE_END = re.compile(
    r", |[;()—|]|:(?!\d\d)|: | - |\b(?:but|while|whereas|although|though|which|versus|vs|compared (?:to|with))\b"
    r"|\band\b(?! [-+]?[\d.]+%?[).,])|\bagainst\b(?= (?:an? |the |about |just |only )?[-+]?\d)|而|但是?|对比|相比之下",
    re.IGNORECASE | re.ASCII,
)
# These say something about words that another cue also reads.
OVERLAPPING = ("rate", "form", "direction", "advice", "negation", "role", "statistic")


@dataclass(frozen=True)
class Cue:
    kind: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Reading:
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

    def is_advice(self, position: int) -> bool:
        """From a word of advice to the end of the sentence, or to a word that turns back to the facts."""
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
def _patterns() -> list[tuple[str, str, re.Pattern[str]]]:
    tables = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
    return [
        (kind, value, re.compile(pattern, re.IGNORECASE | re.ASCII))
        for kind, table in tables.items()
        for value, (english, chinese) in table.items()
        for pattern in (
            rf"(?<![a-z])(?:{english})(?![a-z])",
            rf"(?:(?<![a-z])|(?![a-z]))(?:{chinese})(?:(?![a-z])|(?<![a-z]))",
        )
    ]


def _longest_first(cues: Iterable[Cue]) -> Iterator[Cue]:
    taken: set[int] = set()
    for cue in sorted(cues, key=lambda cue: cue.start - cue.end):
        if taken.isdisjoint(span := range(cue.start, cue.end)):
            taken.update(span)
            yield cue


def _blanked(text: str, cues: Iterable[Cue]) -> str:
    for cue in cues:
        text = text[: cue.start] + BLANK * (cue.end - cue.start) + text[cue.end :]
    return text


def _games(text: str) -> Iterator[Cue]:
    for found in MATCH_ID.finditer(text):
        yield Cue("game", found[0].upper(), *found.span())
    for found in GAME.finditer(text):
        yield Cue("game", f"game.{int(found[1] or found[2] or found[3] or 1)}", *found.span())
    for found in MORE_GAMES.finditer(text):
        for number in re.finditer(r"\d+", found[0]):
            yield Cue(
                "game", f"game.{int(number[0])}", found.start() + number.start(), found.start() + number.end()
            )


def _names(text: str, names: Mapping[str, tuple[str, str]]) -> Iterator[Cue]:
    lowered = "".join(character.lower()[0] for character in text)
    for word in (word for word in names if word in lowered):
        edges = "(?<![a-z])" * word[0].isascii(), "(?![a-z])" * word[-1].isascii()
        for found in re.finditer(re.escape(word).join(edges), lowered):
            yield Cue(*names[word], *found.span())


def read(text: str, names: Mapping[str, tuple[str, str]]) -> Reading:
    """`text` is plainly spelled. `names` gives the kind and id of each name, by its spelling in lower case."""
    named = list(_longest_first([*_names(text, names), *_games(text)]))
    # "Jinx" is no cue, but "top jungle" in the name of a zone must not read as a role.
    rest = _blanked(text, named)
    found = [
        Cue(kind, value, *match.span())
        for kind, value, pattern in _patterns()
        for match in pattern.finditer(rest)
        if match[0]
    ]
    main = list(_longest_first(cue for cue in found if cue.kind not in OVERLAPPING))
    cues = named + main
    for kind in OVERLAPPING:
        cues += [
            cue
            for cue in _longest_first(c for c in found if c.kind == kind)
            if not _swallowed(cue, main, text)
        ]
    per_ten = [cue for cue in cues if cue.value == "per_10"]
    cues = [
        c
        for c in cues
        if not (c.kind == "when" and any(r.start < c.end and c.start < r.end for r in per_ten))
    ]
    worded = [
        c
        for c in [*cues, *per_ten]
        if c.kind in ("when", "rate", "skip", "statistic") or c.value in ("solo", "duo")
    ]
    return Reading(
        text=text,
        cues=sorted(cues, key=lambda cue: cue.start),
        figures=figures_in(_blanked(rest, worded)),
        breaks=[
            at.end()
            for at in CLAUSE_END.finditer(_blanked(rest, [c for c in main if c.kind in ("topic", "death")]))
        ],
    )


def _swallowed(cue: Cue, main: list[Cue], text: str) -> bool:
    """A word inside a longer term means nothing alone: the 多 of 差不多, the "average" of "the average"."""
    inside = [
        c for c in main if c.start <= cue.start and cue.end <= c.end and c.end - c.start > cue.end - cue.start
    ]
    if cue.kind == "direction" and cue.end - cue.start == 1:
        return bool(inside) or "比" not in text[: cue.start].replace("占比", "").replace("对比", "")
    return (
        any(c.kind in ("topic", "death") or cue.kind == "form" for c in inside)
        and cue.kind != "rate"
        and cue.value != "share"
    )
