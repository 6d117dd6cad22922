"""Markdown in which other people's text stays text."""

import re
from collections.abc import Sequence

SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$]|(?<=www)\.|:(?=//)|(?<![\w])#|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return SYNTAX.sub(lambda found: "\\" + found[0], " ".join(text.split()))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The cells are Markdown already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def quoted(text: str, limit: int = 80) -> str:
    """For an issue: in a code span, with a word joiner after each @, it pings and links nothing."""
    line = " ".join(text.replace("`", "'").split()) or "…"
    line = line if len(line) <= limit else line[: limit - 1] + "…"
    return "`" + re.sub("[@<]|#(?=#)", lambda found: found[0] + "\u2060", line) + "`"


def unpinging(text: str) -> str:
    """The same for a sentence, which would read badly as code."""
    return re.sub("[@#!]", lambda found: found[0] + "\u2060", escaped(text))
