"""Writing Markdown, with other people's text escaped so that it is never read as markup."""

import re
from collections.abc import Sequence

MAX_QUOTED_CHARS = 80
SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$]|(?<=www)\.|:(?=//)|(?<![\w])#|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return SYNTAX.sub(lambda found: "\\" + found[0], " ".join(text.split()))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The cells are not escaped, so they must be Markdown already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def quoted(text: str) -> str:
    """The text as a code span for an issue. A word joiner after each @ keeps it from pinging anyone."""
    line = " ".join(text.replace("`", "'").split()) or "…"
    line = line if len(line) <= MAX_QUOTED_CHARS else line[: MAX_QUOTED_CHARS - 1] + "…"
    return "`" + re.sub("[@<]|#(?=#)", lambda found: found[0] + "\u2060", line) + "`"


def without_mentions(text: str) -> str:
    """The text as escaped prose for an issue, in which @, # and ! ping and link nothing."""
    return re.sub("[@#!]", lambda found: found[0] + "\u2060", escaped(text))
