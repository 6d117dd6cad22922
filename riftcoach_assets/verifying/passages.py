"""Splits a Markdown text into the sentences that the verifier checks, each with its line number."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from riftcoach_assets.gate.references import without_references
from riftcoach_assets.gate.spelling import Spelled, spell
from riftcoach_assets.gate.statements import Dossier

LINE_OPENER = re.compile(r"^[\s>#]*(?:[-+*•] +)?(?:\[[ xX]\] )?(?:\d{1,2}(?:[.)] |、))?")
SENTENCE = re.compile(r"(?:[^.!?。]|\.(?! |$)|(?<=\bvs)\.|(?<=\bDr)\.|(?<=\b[BF])\.|(?<=e\.g)\.)+[.!?。]*")
CELL_BORDER = re.compile(r"(?<!\\)\|")
RULER = re.compile(r"^[\s|:-]+$")
# A date and a patch say when, and claim nothing.
DATE_OR_PATCH = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d)?|(?<=[Pp]atch )\d+\.\d+|(?<=版本 )\d+\.\d+")
# Shorter than this, a passage of a note is too ordinary to count as quoted.
MIN_QUOTE_CHARACTERS = 10
# A run-on line is read in pieces, so that the time taken grows no faster than the text.
MAX_SENTENCE_CHARACTERS = 1_000


@dataclass(frozen=True)
class Passage:
    line: int
    spelled: Spelled
    start: int
    end: int
    is_heading: bool
    opens_paragraph: bool

    @property
    def text(self) -> str:
        return self.spelled.text[self.start : self.end]

    def quote(self, start: int, end: int) -> str:
        return self.spelled.quote(self.start + start, self.start + end)


def quotable(dossier: Dossier) -> list[str]:
    """What a text may repeat word for word: the notes' sentences, and the program's own statements."""
    notes = (
        part for note in dossier.evidence for part in (note.title, note.drill or "", *note.text.splitlines())
    )
    sentences = {s for text in (*notes, *dossier.statements) for s in _sentences(spell(text).text)}
    quotes = {s for s in sentences if len(s) >= MIN_QUOTE_CHARACTERS} | {
        spell(s).text for s in (*dossier.statements, *(note.title for note in dossier.evidence))
    }
    return sorted(filter(None, quotes), key=len, reverse=True)


def _sentences(text: str) -> Iterator[str]:
    return (found[0].strip(" .!?。") for found in SENTENCE.finditer(text))


def passages(text: str, quotes: Iterable[str]) -> Iterator[Passage]:
    header: list[str] = []
    lines = text.split("\n")
    new_paragraph = True
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), start=1):
        is_row, is_heading = line.lstrip().startswith("|"), line.lstrip().startswith("#")
        if not line.strip() or RULER.match(line):
            new_paragraph = True
            continue
        if is_row and RULER.match(following):
            header = _cells(line)
            continue
        body = _row(header, _cells(line)) if is_row else LINE_OPENER.sub("", line, count=1)
        spelled = spell(without_references(body))
        for quote in (quote for quote in quotes if quote in spelled.text):
            whole = rf"(?<![\dA-Za-z]){re.escape(quote)}(?![\dA-Za-z])"
            spelled = spelled.rewritten(re.compile(whole), lambda _: "…")
        spelled = spelled.rewritten(DATE_OR_PATCH, lambda _: " ")
        for found in SENTENCE.finditer(spelled.text):
            first = found.start() + len(found[0]) - len(found[0].lstrip())
            for start in range(first, found.end(), MAX_SENTENCE_CHARACTERS):
                end = min(start + MAX_SENTENCE_CHARACTERS, found.end())
                yield Passage(number, spelled, start, end, is_heading, new_paragraph or is_row)
                new_paragraph = is_row = False


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in CELL_BORDER.split(row.strip().strip("|"))]


def _row(header: list[str], cells: list[str]) -> str:
    """A row reads as a sentence whose first cell is the subject, and whose headings label the rest."""
    labels = header + [""] * len(cells)
    first = f"{labels[0]} {cells[0]}" if cells[0].isdigit() else cells[0]
    rest = [f"{label} {cell}" for label, cell in zip(labels[1:], cells[1:], strict=False) if cell.strip("–-")]
    return ", ".join([first, *rest])
