"""One piece of writing: its facts, sections, prompts and rules, and the messages that a model gets for it."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from resources.glm import ChatMessage
from resources.messages import say
from riftcoach_assets.gate.draft import Draft, Problem, Rule, placeholders
from riftcoach_assets.gate.prose import Prose, render
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.verifying.fact_types import Fact

MAX_PROBLEMS_SENT = 20


@dataclass(frozen=True)
class Assignment:
    dossier: Dossier
    # The model is shown this. It is usually `material(...)` of the dossier, or of the part that matters.
    material: dict[str, Any]
    sections: tuple[str, ...]
    writer_prompt: str
    judge_prompt: str
    # Every text must pass these, the template's too.
    rules: tuple[Rule, ...]
    # A model's text must also pass these, which see what it typed and what code filled in.
    model_rules: tuple[Callable[[Prose, Dossier], Iterable[Problem]], ...] = ()

    def check(self, draft: Draft) -> tuple[Prose, tuple[Problem, ...]]:
        """Returns the draft's prose and every problem that the rules find in it. No model is asked."""
        prose = render(draft, self.dossier)
        problems = [*prose.problems, *_missing_substance(prose, self.dossier)]
        problems += [problem for rule in self.rules for problem in rule(prose.text, self.dossier)]
        if draft.writer == "model":
            reported = {(problem.line, problem.quote) for problem in problems}
            found = [problem for rule in self.model_rules for problem in rule(prose, self.dossier)]
            problems += [problem for problem in found if (problem.line, problem.quote) not in reported]
        return prose, tuple(sorted(problems, key=lambda problem: problem.line))

    def writer_messages(self) -> list[ChatMessage]:
        return first_messages(self.writer_prompt, {**self.material, "sections": self.sections})

    def revision_messages(
        self, draft: Draft, problems: Sequence[Problem], remarks: Sequence[str]
    ) -> list[ChatMessage]:
        lang = self.dossier.lang
        written = [sentence for section in draft.sections.values() for sentence in section]
        listed = [
            {"sentence": "".join(written[p.line - 1 : p.line]), "quote": p.quote, "reason": p.reason.of(lang)}
            for p in problems[:MAX_PROBLEMS_SENT]
        ]
        feedback = fenced({"problems": listed + [{"reason": remark} for remark in remarks]})
        return [
            *self.writer_messages(),
            {"role": "assistant", "content": json.dumps(draft.sections, ensure_ascii=False)},
            {"role": "user", "content": f"{say('gate-revise').of(lang)}\n{feedback}"},
        ]

    def judge_messages(self, prose: Prose) -> list[ChatMessage]:
        text = {section: [sentence.text for sentence in said] for section, said in prose.sections.items()}
        return first_messages(self.judge_prompt, {**self.material, "text": text})


def material(dossier: Dossier) -> dict[str, Any]:
    """Returns what a model may see of a dossier. A fact's sources and a name's aliases are left out."""
    lang = dossier.lang
    return {
        "facts": {fact.id: f"{fact.label.of(lang)} = {fact.shown}" for fact in dossier.facts},
        "names": {name.id: name.text.of(lang) for name in dossier.names},
        "notes": {
            note.id: note.model_dump(include={"title", "text", "drill"}, exclude_none=True)
            for note in dossier.evidence
        },
        "conclusions": {section: said for section, said in dossier.conclusions.items() if said},
    }


def first_messages(prompt: str, data: dict[str, Any]) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt}, {"role": "user", "content": fenced(data)}]


def fenced(data: dict[str, Any]) -> str:
    # With no "<" inside, a note or a name cannot close the fence and pose as an instruction.
    body = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f"<data>\n{body}\n</data>"


def _missing_substance(prose: Prose, dossier: Dossier) -> Iterator[Problem]:
    """A section with conclusions must be written, and keep the first fact of its first conclusion."""
    for section, conclusions in dossier.conclusions.items():
        if not conclusions:
            continue
        sentences = prose.sections.get(section, ())
        used = {span.id for sentence in sentences for span in sentence.spans if span.kind == "fact"}
        facts = [name for name in placeholders(conclusions[0]) if isinstance(dossier.by_id.get(name), Fact)]
        if not sentences:
            reason = say("gate-empty_section", section=section)
            yield Problem(line=1, kind="substance", quote=section, reason=reason)
        elif facts and facts[0] not in used:
            line = prose.sentences.index(sentences[0]) + 1
            reason = say("gate-dropped_fact", section=section, placeholder="{{" + facts[0] + "}}")
            yield Problem(line=line, kind="substance", quote=section, reason=reason)
