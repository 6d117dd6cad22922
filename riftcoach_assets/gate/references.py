"""Links, markup and citations in finished prose."""

import re
from collections.abc import Collection, Iterator

MARKUP = re.compile(
    r"!?\[[^\[\]]*\]\([^()\s/:.#]*[/:.#][^()]*\)|</?[a-z!][^<>]*>|(?:\b(?:https?|ftp)://|\bwww\.)\S+",
    re.IGNORECASE | re.ASCII,
)
# Square brackets always cite, unless they are a task box. Others do when they hold something like an id.
CITATION = re.compile(
    r"[\[【〔［〖⟦]{1,2}\^?(?![ xX]\])([^\[\]【】〔〕［］〖〗⟦⟧]+)[\]】〕］〗⟧]{1,2}"
    r"|[(（{｛《〈「『‹«](?:(?:see|source|note|ref|cf\.|per|from|参?见|参考|来源|出处|笔记|据)[:：]? ?)?"
    r"([a-z]+(?:[_#:][a-z\d_#:-]+|(?:-[a-z\d]+)+)|[A-Z]{1,3}-?\d{1,3})[)）}｝》〉」』›»]"
)
SEPARATOR = re.compile("[,;，；、]")
INTRODUCTION = re.compile(
    r"^(?:(?:see|source|note|ref)[: ]+|(?:参?见|参考|来源|出处)[:：]? ?)", re.IGNORECASE
)


def bad_references(line: str, notes: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yields the kind and quote of each link or tag, and of each citation that is not among the notes."""
    for markup in MARKUP.findall(line):
        yield "markup", markup
    for citation in CITATION.finditer(MARKUP.sub(" ", line)):
        cited = SEPARATOR.split(citation[1] or citation[2])
        if not all(INTRODUCTION.sub("", part.strip()) in notes for part in cited):
            yield "citation", citation[0]


def without_references(line: str) -> str:
    return CITATION.sub(" ", MARKUP.sub(" ", line))
