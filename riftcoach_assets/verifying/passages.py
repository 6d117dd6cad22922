"""Splits a Markdown text into sentences, headings and table rows, each with its line number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from riftcoach_assets.gate.references import without_references
from riftcoach_assets.gate.spelling import spell

LINE_OPENER = re.compile(r"^[\s>#]*(?:[-+*•] +)?(?:\[[ xX]\] )?(?:\d{1,2}(?:[.)] |、))?")
SENTENCE = re.compile(
    r"(?:[^.!?。]|\.(?! |$)|(?<=\bvs)\.|(?<=\bDr)\.|(?<=\b[BF])\.|(?<=e\.g)\.)+[.!?。]*[\"”)]?"
)
CELL_BORDER = re.compile(r"(?<!\\)\|")
RULER = re.compile(r"^[\s|:-]+$")
# A longer run of words is not read, so that the time taken grows no faster than the text.
MAX_SENTENCE_CHARACTERS = 600


@dataclass(frozen=True)
class Passage:
    line: int
    written: str
    text: str
    """As `spell` gives it. A table's row reads as a sentence, with each cell after its column's heading."""
    is_heading: bool = False
    opens_paragraph: bool = True
    header: tuple[str, ...] = ()

    @property
    def wording(self) -> tuple[str, ...]:
        """Two passages with the same wording say the same."""
        return self.text.strip(" .!。"), *self.header


def passages(text: str) -> Iterator[Passage]:
    header: tuple[str, ...] = ()
    lines = text.split("\n")
    opens = True
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), start=1):
        if not line.strip() or RULER.match(line):
            header, opens = header if line.strip() else (), True
        elif not line.lstrip().startswith("|"):
            spelled = spell(without_references(LINE_OPENER.sub("", line, count=1)).rstrip())
            is_heading = line.lstrip().startswith("#")
            for found in SENTENCE.finditer(spelled.text):
                if any(map(str.isalnum, found[0])):
                    yield Passage(number, spelled.quote(*found.span()), found[0].strip(), is_heading, opens)
                    opens = is_heading
        elif "-" in following and RULER.match(following):
            header = _cells(line)
            yield Passage(number, line.strip(), ", ".join(header), is_heading=True, opens_paragraph=False)
        else:
            yield Passage(number, line.strip(), _row(header, _cells(line)), header=header)


def _cells(row: str) -> tuple[str, ...]:
    return tuple(spell(without_references(c)).text.strip() for c in CELL_BORDER.split(row.strip().strip("|")))


def _row(header: tuple[str, ...], cells: tuple[str, ...]) -> str:
    labels = header + ("",) * len(cells)
    first = f"{labels[0]} {cells[0]}" if cells[0].isdigit() else cells[0]
    rest = [f"{label} {cell}" for label, cell in zip(labels[1:], cells[1:], strict=False) if cell.strip("-")]
    return ", ".join([first, *rest])
