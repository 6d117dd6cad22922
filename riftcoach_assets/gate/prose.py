"""A draft turned into finished prose: code fills in every number, name and time."""

import re
from typing import Literal

from resources.frozen import Frozen
from resources.messages import say
from riftcoach_assets.gate.draft import PLACEHOLDER, Draft, Problem
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.verifying.fact_types import Fact

REFERENCE = re.compile(
    rf"{PLACEHOLDER.pattern}(?P<percent>[%％])?|[\[【](?P<cited>[^\[\]【】]*)[\]】]|[{{}}]+[\w.]*[{{}}]*"
)


class Span(Frozen):
    """A span is part of a sentence. `id` names the fact, name or note that a page links it to."""

    text: str
    kind: Literal["text", "fact", "name", "citation"] = "text"
    id: str | None = None


class Sentence(Frozen):
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Prose(Frozen):
    sections: dict[str, tuple[Sentence, ...]]
    # Each of these is a placeholder or citation that could not be filled in.
    problems: tuple[Problem, ...] = ()

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for section in self.sections.values() for sentence in section]

    @property
    def text(self) -> str:
        """Each sentence is on its own line, so a problem's line is the number of its sentence."""
        return "\n".join(sentence.text for sentence in self.sentences)


def render(draft: Draft, dossier: Dossier) -> Prose:
    sections: dict[str, tuple[Sentence, ...]] = {}
    problems: list[Problem] = []
    line = 0
    for section, written in draft.sections.items():
        sentences = []
        for source in written:
            line += 1
            sentence, unfilled = _fill(_one_line(source), dossier)
            sentences.append(sentence)
            problems += [
                Problem(line=line, kind=kind, quote=at, reason=say(f"gate-{kind}")) for kind, at in unfilled
            ]
        sections[section] = tuple(sentences)
    return Prose(sections=sections, problems=tuple(problems))


def _fill(source: str, dossier: Dossier) -> tuple[Sentence, list[tuple[str, str]]]:
    """Returns the sentence, and the kind and quote of each reference that could not be filled in."""
    spans: list[Span] = []
    unfilled = []
    position = 0
    for found in REFERENCE.finditer(source):
        spans.append(Span(text=source[position : found.start()]))
        position = found.end()
        if found["id"] is not None:
            filled, fault = (
                _placeholder_spans(found["id"].strip(), bool(found["percent"]), dossier),
                "unknown_id",
            )
        elif found["cited"] is not None:
            filled, fault = _citation_spans(found["cited"], dossier), "unknown_citation"
        else:
            filled, fault = [], "broken_placeholder"
        spans += filled
        if not filled:
            unfilled.append((fault, found[0]))
    spans.append(Span(text=source[position:]))
    return Sentence(spans=tuple(span for span in spans if span.text)), unfilled


def _placeholder_spans(entry_id: str, percent_follows: bool, dossier: Dossier) -> list[Span]:
    entry = dossier.by_id.get(entry_id)
    if entry is None:
        return []
    if isinstance(entry, Fact):
        span = Span(text=entry.shown, kind="fact", id=entry_id)
    else:
        span = Span(text=_one_line(entry.text.of(dossier.lang)), kind="name", id=entry_id)
    # Models write "{{win_rate}}%" though a share brings its own sign.
    return [span, Span(text="%")] if percent_follows and not span.text.endswith("%") else [span]


def _citation_spans(cited: str, dossier: Dossier) -> list[Span]:
    known = {note.id for note in dossier.evidence}
    ids = [cited] if cited in known else [part.strip() for part in re.split("[,;，；、]", cited)]
    if not known.issuperset(ids):
        return []
    return [Span(text=f"[{note_id}]", kind="citation", id=note_id) for note_id in ids]


def _one_line(text: str) -> str:
    return " ".join(text.split())
