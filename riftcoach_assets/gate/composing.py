"""From a draft to the text that may go out: doubtful words are dropped, and the template fills any gap."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from knowledge.glossary import HAN
from resources.messages import say
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.draft import Draft, Problem
from riftcoach_assets.gate.own_words import doubt_about, quoted_note, sentences_of
from riftcoach_assets.gate.statements import Dossier, Evidence, Prose, Statement

CITATION = re.compile(r"\s*[\[【]([^\[\]【】]{1,200})[\]】]")


@dataclass(frozen=True)
class Composition:
    prose: Prose
    dropped: tuple[Problem, ...]
    is_empty: bool
    """Nothing that the writer chose or wrote is left."""


def template_prose(dossier: Dossier) -> Prose:
    return Prose(sections={name: tuple(_with_settings(said)) for name, said in dossier.template.items()})


def compose(draft: Draft, assignment: Assignment) -> Composition:
    dossier = assignment.dossier
    notes = (*dossier.evidence, *draft.notes)
    sections, dropped, is_empty = dict(dossier.template), list[Problem](), True
    told: set[str] = set()
    for place, name in enumerate(assignment.sections):
        kept = []
        for line, said in enumerate(_split(draft.sections.get(name, ()), notes), start=1):
            if kind := _fault(said, dossier):
                dropped.append(Problem(line=line, kind=kind, quote=said.text, reason=say(f"gate-{kind}")))
            else:
                kept.append(said)
        is_empty &= not kept
        chosen = sum(said.kind != "words" for said in kept)
        # Words that were dropped may have been the answer, so what is left cannot stand alone.
        if chosen < (1 if place else max(assignment.fewest_claims, bool(dropped))):
            default = dossier.template.get(name, ())
            kept = [*default, *kept] if assignment.fewest_claims and not chosen else [*kept, *default]
        fresh = {said.text: said for said in kept if said.text not in told}
        told |= fresh.keys()
        sections[name] = tuple(fresh.values())
    cited = {said.note for section in sections.values() for said in section}
    prose = Prose(
        sections={name: tuple(_with_settings(said)) for name, said in sections.items()},
        notes=tuple(note for note in draft.notes if note.id in cited),
    )
    return Composition(prose, tuple(dropped), is_empty)


def _split(section: Iterable[Statement], notes: Sequence[Evidence]) -> Iterator[Statement]:
    """Own words become one statement a sentence. A sentence of a note is that note's."""
    known = {note.id for note in notes}
    for said in section:
        if said.kind != "words":
            yield said
            continue
        cited = said.note or next((id for id in CITATION.findall(said.text) if id in known), None)
        text = CITATION.sub(lambda found: "" if found[1] in known else found[0], said.text)
        for sentence in (" ".join(sentence.split()) for sentence in sentences_of(text)):
            if note := quoted_note(sentence, notes):
                yield Statement(kind="note", text=sentence, note=note.id)
            else:
                yield Statement(kind="words", text=sentence, note=cited)


def _fault(said: Statement, dossier: Dossier) -> str | None:
    if said.kind != "words":
        return None
    if bool(HAN.search(said.text)) != (dossier.lang == "zh"):
        return "language"
    return "anti_pattern" if dossier.rules_out(said.text) else doubt_about(said.text)


def _with_settings(statements: Iterable[Statement]) -> Iterator[Statement]:
    setting = None
    for said in statements:
        if said.kind == "claim" and said.setting != setting and (setting := said.setting):
            yield Statement(kind="claim", text=setting)
        yield said
