"""The three steps: write, evaluate and revise, decide. A model's failure is a result here, never an error."""

import hashlib
import json
from collections.abc import Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from resources.glm import ChatMessage, Glm
from resources.glm_replies import GlmError
from resources.messages import Message, say
from resources.settings import Settings
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.draft import Draft, Failure, template_draft
from riftcoach_assets.gate.judge import Judgement, judge
from riftcoach_assets.gate.outcome import Decision, Evaluation, Round
from riftcoach_assets.gate.replies import UnreadableReply, read_sections

Cached = TypeVar("Cached", bound=BaseModel)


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

    def read(self, shape: type[Cached]) -> Cached | None:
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


# A draft that breaks a rule scores this much times its share of clean sentences, and never passes.
FLAWED_CEILING = 50
# This is the only failure that asking again with an explanation can cure.
UNREADABLE = "format"


def write(assignment: Assignment, settings: Settings, cache: Cache) -> Draft:
    if settings.zhipuai_api_key is None or not assignment.sections:
        return template_draft(assignment.dossier)
    messages = assignment.writer_messages()
    cached = CacheEntry(cache, settings.zhipuai_base_url, settings.model, messages).read(Draft)
    return cached or _ask(messages, assignment, settings)


def evaluate(draft: Draft, assignment: Assignment, settings: Settings, cache: Cache) -> Evaluation:
    rounds = [_assess(draft, assignment, settings, cache)]
    while len(rounds) <= settings.revisions and _worth_revising(rounds[-1]):
        revised = _ask(_revision_request(rounds[-1], assignment), assignment, settings)
        rounds.append(_assess(revised, assignment, settings, cache))
    last = rounds[-1]
    if draft.model:
        entry = CacheEntry(cache, settings.zhipuai_base_url, draft.model, assignment.writer_messages())
        if last.passed and not last.draft.reused:
            entry.save(last.draft)
        elif draft.reused and not last.passed:
            entry.clear()
    return Evaluation(rounds=tuple(rounds), pass_score=settings.pass_score)


def decide(evaluation: Evaluation, assignment: Assignment, fallback: bool) -> Decision:
    """The text to publish is checked once more here, against the facts that it is published with."""
    last = evaluation.last
    reason = None
    if last.draft.writer == "model":
        prose, problems = assignment.check(last.draft)
        if last.passed and not problems:
            return Decision(status="published", writer="model", prose=prose)
        reason = _why_not_published(evaluation, len(problems))
        if not fallback:
            return Decision(status="rejected", writer="model", prose=None, reason=reason)
    prose, problems = assignment.check(template_draft(assignment.dossier))
    if problems:
        reason = say("gate-template_failed", quote=problems[0].quote, reason=problems[0].reason)
        return Decision(status="rejected", writer="template", prose=None, reason=reason)
    return Decision(
        status="degraded" if reason else "published", writer="template", prose=prose, reason=reason
    )


def _ask(messages: Sequence[ChatMessage], assignment: Assignment, settings: Settings) -> Draft:
    try:
        reply = Glm(settings).chat(messages, json=True)
        sections = read_sections(reply.text, assignment.sections)
    except GlmError as error:
        failure, tokens = Failure(kind=error.kind, reason=error.message), error.tokens
    except UnreadableReply as error:
        failure, tokens = Failure(kind=UNREADABLE, reason=error.message), reply.tokens
    else:
        return Draft(writer="model", model=settings.model, sections=sections, tokens=reply.tokens)
    return Draft(writer="model", model=settings.model, failure=failure, tokens=tokens)


def _assess(draft: Draft, assignment: Assignment, settings: Settings, cache: Cache) -> Round:
    if draft.failure:
        return Round(draft=draft)
    prose, problems = assignment.check(draft)
    if problems:
        flawed = len({problem.line for problem in problems})
        clean_share = 1 - flawed / max(len(prose.sentences), flawed)
        return Round(draft=draft, problems=problems, score=int(FLAWED_CEILING * clean_share))
    if draft.writer == "template":
        return Round(draft=draft, score=100, passed=True)

    model, messages = settings.judge_model or settings.model, assignment.judge_messages(prose)
    entry = CacheEntry(cache, settings.zhipuai_base_url, model, messages)
    judgement = entry.read(Judgement) or judge(Glm(settings), model, messages)
    score = judgement.marks.score if judgement.marks else 0
    passed = judgement.marks is not None and score >= settings.pass_score
    if passed and not judgement.reused:
        entry.save(judgement)
    return Round(draft=draft, judgement=judgement, score=score, passed=passed)


def _worth_revising(last: Round) -> bool:
    outage = last.failure is not None and last.failure.kind != UNREADABLE
    return last.draft.writer == "model" and not last.passed and not outage


def _revision_request(last: Round, assignment: Assignment) -> list[ChatMessage]:
    remarks: tuple[str, ...] = ()
    if last.failure:
        remarks = (last.failure.reason.of(assignment.dossier.lang),)
    elif last.judgement and last.judgement.marks:
        marks = last.judgement.marks
        remarks = (*marks.remarks, say("gate-marks", **dict(marks)).of(assignment.dossier.lang))
    return assignment.revision_messages(last.draft, last.problems, remarks)


def _why_not_published(evaluation: Evaluation, problems: int) -> Message:
    if evaluation.last.failure:
        return evaluation.last.failure.reason
    if problems:
        return say("gate-problems", count=problems)
    return say("gate-low_score", score=evaluation.score, pass_score=evaluation.pass_score)
