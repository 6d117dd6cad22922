"""Markdown in which other people's text stays text."""

import re
from collections.abc import Sequence

SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$]|(?<=www)\.|:(?=//)|(?<![\w])#|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return SYNTAX.sub(lambda found: "\\" + found[0], " ".join(text.split()))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
