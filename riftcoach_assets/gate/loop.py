"""The three steps: write, evaluate and revise, decide. A model's failure is a result here, never an error."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from pydantic import BaseModel, ValidationError

from resources.glm import ChatMessage, Glm
from resources.messages import Lang, Message, say
from resources.settings import Settings
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.composing import compose, template_prose
from riftcoach_assets.gate.draft import Draft, Problem
from riftcoach_assets.gate.editor import UNREADABLE, Editor
from riftcoach_assets.gate.judge import Judgement, judge
from riftcoach_assets.gate.outcome import Decision, Evaluation, Round

MOST_DROPPED_SENT = 20


class Cache(Protocol):
    """`write` replaces what the name held."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes) -> None: ...


class CacheEntry:
    """An entry holds the cached answer to one request."""

    def __init__(self, cache: Cache, server: str, model: str, messages: Sequence[ChatMessage]) -> None:
        request = json.dumps([server, model, messages])
        self._cache = cache
        self._name = f"{hashlib.sha256(request.encode()).hexdigest()}.json"

    def read[Cached: BaseModel](self, shape: type[Cached]) -> Cached | None:
        try:
            return shape.model_validate_json(self._cache.read(self._name) or b"")
        except ValidationError:
            return None

    def save(self, answer: BaseModel) -> None:
        """The answer is stored as reused and with no tokens, because reading it back costs nothing."""
        free = answer.model_copy(update={"tokens": 0, "reused": True})
        self._cache.write(self._name, free.model_dump_json().encode())

    def clear(self) -> None:
        self._cache.write(self._name, b"")


class NoCache:
    def read(self, name: str) -> None:
        return None

    def write(self, name: str, data: bytes) -> None:
        pass


@dataclass(frozen=True)
class Gate:
    assignment: Assignment
    settings: Settings
    cache: Cache = field(default_factory=NoCache)

    @cached_property
    def _editor(self) -> Editor:
        return Editor(self.assignment, self.settings)

    def write(self) -> Draft:
        if self.settings.zhipuai_api_key is None or not self.assignment.sections:
            return Draft(writer="template")
        messages = self._editor.first_messages()
        return self._cached(self.settings.model, messages).read(Draft) or self._editor.draft(messages)

    def evaluate(self, draft: Draft) -> Evaluation:
        rounds = [self._assess(draft)]
        while len(rounds) <= self.settings.revisions and _worth_revising(rounds[-1]):
            messages = self._editor.revision_messages(
                rounds[-1].draft, _faults(rounds[-1], self.assignment.dossier.lang)
            )
            rounds.append(self._assess(self._editor.draft(messages)))
        last = rounds[-1]
        if draft.model:
            entry = self._cached(draft.model, self._editor.first_messages())
            if last.passed and not last.draft.reused:
                entry.save(last.draft)
            elif draft.reused and not last.passed:
                entry.clear()
        return Evaluation(rounds=tuple(rounds), pass_score=self.settings.pass_score)

    def decide(self, evaluation: Evaluation, *, fallback: bool = True) -> Decision:
        """The text is composed afresh, so no stored draft brings unchecked words with it."""
        last, template = evaluation.last, template_prose(self.assignment.dossier)
        if last.draft.writer == "template":
            return Decision(status="published", writer="template", prose=template)
        composed = compose(last.draft, self.assignment)
        if last.passed and not composed.is_empty:
            return Decision(status="published", writer="model", prose=composed.prose)
        reason = _why_not_published(evaluation, composed.is_empty)
        if fallback:
            return Decision(status="degraded", writer="template", prose=template, reason=reason)
        return Decision(status="rejected", writer="model", prose=None, reason=reason)

    def _cached(self, model: str, messages: Sequence[ChatMessage]) -> CacheEntry:
        return CacheEntry(self.cache, self.settings.zhipuai_base_url, model, messages)

    def _assess(self, draft: Draft) -> Round:
        if draft.writer == "template":
            return Round(draft=draft, score=100, passed=True)
        if draft.failure:
            return Round(draft=draft)
        composed, settings = compose(draft, self.assignment), self.settings
        if composed.is_empty:
            problem = Problem(line=1, kind="substance", quote="", reason=say("gate-substance"))
            return Round(draft=draft, problems=(problem,), dropped=composed.dropped)
        model, messages = settings.judge_model or settings.model, self._editor.judge_messages(composed.prose)
        entry = self._cached(model, messages)
        judgement = entry.read(Judgement) or judge(Glm(settings), model, messages)
        score = judgement.marks.score if judgement.marks else 0
        passed = judgement.marks is not None and score >= settings.pass_score
        if passed and not judgement.reused:
            entry.save(judgement)
        return Round(draft=draft, dropped=composed.dropped, judgement=judgement, score=score, passed=passed)


def _faults(last: Round, lang: Lang) -> list[object]:
    faults: list[object] = [problem.reason.of(lang) for problem in last.problems]
    faults += [{"dropped": p.quote, "reason": p.reason.of(lang)} for p in last.dropped[:MOST_DROPPED_SENT]]
    if last.failure:
        faults.append(last.failure.reason.of(lang))
    elif last.judgement and (marks := last.judgement.marks):
        faults += [*marks.remarks, say("gate-marks", **dict(marks)).of(lang)]
    return faults


def _worth_revising(last: Round) -> bool:
    outage = last.failure is not None and last.failure.kind != UNREADABLE
    return last.draft.writer == "model" and not last.passed and not outage


def _why_not_published(evaluation: Evaluation, is_empty: bool) -> Message:
    if evaluation.last.failure:
        return evaluation.last.failure.reason
    if is_empty:
        return say("gate-substance")
    return say("gate-low_score", score=evaluation.score, pass_score=evaluation.pass_score)
