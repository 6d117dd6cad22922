"""What the gate is given for a League review: its prompts and its rules."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from resources.messages import say
from riftcoach_assets.gate.assignment import Assignment, material
from riftcoach_assets.gate.draft import Problem, placeholders, template_draft
from riftcoach_assets.gate.prose import Prose, Sentence, render
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.verifying.verifier import Verifier, anti_patterns

PROMPTS = Path(__file__).parent / "prompts"
CHINESE = re.compile(r"[\u4e00-\u9fff]")


def review_assignment(dossier: Dossier, background: Mapping[str, object] | None = None) -> Assignment:
    """`background` is the tone that the player prefers, and what the coach remembers of them."""
    verifier = Verifier(dossier)
    return Assignment(
        dossier=dossier,
        material=material(conclusions_dossier(dossier))
        | {name: part for name, part in (background or {}).items() if part},
        # Asked for weaknesses where the program found none, a model would invent some.
        sections=tuple(section for section, conclusions in dossier.conclusions.items() if conclusions),
        writer_prompt=(PROMPTS / f"writer.{dossier.lang}.md").read_text(encoding="utf-8"),
        judge_prompt=(PROMPTS / f"judge.{dossier.lang}.md").read_text(encoding="utf-8"),
        rules=(lambda text, _: verifier.verify(text),),
        model_rules=(
            lambda prose, _: _typed_figures(prose, verifier),
            _wrong_language,
            lambda prose, dossier: anti_patterns(prose.text, dossier),
        ),
    )


def conclusions_dossier(dossier: Dossier, more: Collection[str] = ()) -> Dossier:
    """Only the facts and names that the conclusions use: a small model goes astray among hundreds."""
    used = {name for said in dossier.conclusions.values() for text in said for name in placeholders(text)}
    used.update(more)
    return Dossier(
        lang=dossier.lang,
        facts=tuple(fact for fact in dossier.facts if fact.id in used),
        names=tuple(name for name in dossier.names if name.id in used),
        evidence=dossier.evidence,
        conclusions=dossier.conclusions,
    )


def _typed_figures(prose: Prose, verifier: Verifier) -> list[Problem]:
    """A figure that the model typed itself leads to no fact, even when its value is right."""
    return [
        Problem(line=line, kind="typed_figure", quote=figure, reason=say("gate-typed_figure"))
        for line, sentence in enumerate(prose.sentences, start=1)
        for figure in verifier.claimed_figures(_typed_text(sentence))
    ]


def _wrong_language(prose: Prose, dossier: Dossier) -> list[Problem]:
    # A user's own note may be in the other language, and the template may quote it.
    given = render(template_draft(dossier), dossier).text
    return [
        Problem(line=line, kind="language", quote=sentence.text, reason=say("gate-language"))
        for line, sentence in enumerate(prose.sentences, start=1)
        if bool(CHINESE.search(_typed_text(sentence))) != (dossier.lang == "zh")
        and sentence.text not in given
    ]


def _typed_text(sentence: Sentence) -> str:
    """What the model wrote itself, without the figures and names that placeholders filled in."""
    return "".join("…" if span.kind in ("fact", "name") else span.text for span in sentence.spans)
