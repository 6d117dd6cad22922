"""The check of finished prose against a review's facts. It uses no model and trusts no writer."""

import re

from resources.text import Phrasebook
from riftcoach_assets.coaching.figures import FigureReader
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.facts import Dossier

say = Phrasebook(__file__)

MARKUP = re.compile(
    r"!?\[[^\[\]]*\]\([^()\s/:.#]*[/:.#][^()]*\)|</?[a-z!][^<>]*>|(?:\b(?:https?|ftp)://|\bwww\.)\S+",
    re.IGNORECASE | re.ASCII,
)
# Square brackets always cite, unless they are a task box. Round ones do when they hold something like an id.
CITATION = re.compile(
    r"[\[【〔［〖]\^?(?![ xX]\])([^\[\]【】〔〕［］〖〗]+)[\]】〕］〗]"
    r"|[(（](?:see |source: ?|见 ?|来源[:：] ?)?([a-z]+(?:[_#:][a-z\d_#:-]+|(?:-[a-z\d]+){2,}))[)）]"
)
SEPARATOR = re.compile("[,;，；、]")


def verify(text: str, dossier: Dossier) -> list[Problem]:
    """Every problem in a text, which may be Markdown, in English or Chinese."""
    reader = FigureReader(dossier)
    notes = {note.id for note in dossier.evidence}
    problems = []
    for number, line in enumerate(text.split("\n"), start=1):
        found = [("markup", markup) for markup in MARKUP.findall(line)]
        line = MARKUP.sub(" ", line)
        found += [("citation", at[0]) for at in CITATION.finditer(line) if not notes.issuperset(_cited(at))]
        line = CITATION.sub(lambda at: "".join(f"[{n}]" for n in _cited(at) if n in notes) or " ", line)
        found += [
            ("number", figure.quote)
            for figure in reader.figures(line)
            if not any(figure.ties_to(fact) for fact in dossier.facts)
        ]
        problems += [Problem(line=number, kind=kind, quote=quote, reason=say(kind)) for kind, quote in found]
    return problems


def _cited(citation: re.Match[str]) -> list[str]:
    return [part.strip() for part in SEPARATOR.split(citation[1] or citation[2])]
