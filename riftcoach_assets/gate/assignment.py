"""One piece of writing: its facts, sections, prompts and rules, and the messages that a model gets for it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from resources.glm import ChatMessage
from resources.messages import say
from riftcoach_assets.gate.draft import Draft, Problem, Rule, placeholders
from riftcoach_assets.gate.facts import Dossier, Fact
from riftcoach_assets.gate.prose import Prose, render

MAX_PROBLEMS_SENT = 20


@dataclass(frozen=True)
class Assignment:
    dossier: Dossier
    # What the model is shown: usually `material(...)` of the dossier, or of the part that matters.
    material: dict[str, Any]
    sections: tuple[str, ...]
    writer_prompt: str
    judge_prompt: str
    # Every text must pass these, the template's too.
    rules: tuple[Rule, ...]
    # A model's text must also pass these, which see what it typed and what code filled in.
    model_rules: tuple[Callable[[Prose, Dossier], Sequence[Problem]], ...] = ()

    def check(self, draft: Draft) -> tuple[Prose, tuple[Problem, ...]]:
        """The draft's prose and all that is wrong with it, found with no model."""
        prose = render(draft, self.dossier)
        problems = [*prose.problems, *missing_substance(prose, self.dossier)]
        problems += [problem for rule in self.rules for problem in rule(prose.text, self.dossier)]
        if draft.writer == "model":
            reported = {(problem.line, problem.quote) for problem in problems}
            found = [problem for rule in self.model_rules for problem in rule(prose, self.dossier)]
            problems += [problem for problem in found if (problem.line, problem.quote) not in reported]
        return prose, tuple(sorted(problems, key=lambda problem: problem.line))

    def to_writer(self) -> list[ChatMessage]:
        return _opening(self.writer_prompt, {**self.material, "sections": self.sections})

    def to_reviser(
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
            *self.to_writer(),
            {"role": "assistant", "content": json.dumps(draft.sections, ensure_ascii=False)},
            {"role": "user", "content": f"{say('gate-revise').of(lang)}\n{feedback}"},
        ]

    def to_judge(self, prose: Prose) -> list[ChatMessage]:
        text = {section: [sentence.text for sentence in said] for section, said in prose.sections.items()}
        return _opening(self.judge_prompt, {**self.material, "text": text})


def material(dossier: Dossier) -> dict[str, Any]:
    """What a model may see of a dossier. A fact's sources and a name's aliases stay on this machine."""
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


def _opening(prompt: str, data: dict[str, Any]) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt}, {"role": "user", "content": fenced(data)}]


def fenced(data: dict[str, Any]) -> str:
    # With no "<" inside, a note or a name cannot close the fence and pose as an instruction.
    body = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f"<data>\n{body}\n</data>"


def missing_substance(prose: Prose, dossier: Dossier) -> list[Problem]:
    """A section with conclusions must be written, and keep the first fact of its first conclusion."""
    problems = []
    for section, conclusions in dossier.conclusions.items():
        if not conclusions:
            continue
        sentences = prose.sections.get(section, ())
        used = {span.id for sentence in sentences for span in sentence.spans if span.kind == "fact"}
        facts = [name for name in placeholders(conclusions[0]) if isinstance(dossier.by_id.get(name), Fact)]
        if not sentences:
            line, reason = 1, say("gate-empty_section", section=section)
        elif facts and facts[0] not in used:
            line = prose.sentences.index(sentences[0]) + 1
            reason = say("gate-dropped_fact", section=section, placeholder="{{" + facts[0] + "}}")
        else:
            continue
        problems.append(Problem(line=line, kind="substance", quote=section, reason=reason))
    return problems
