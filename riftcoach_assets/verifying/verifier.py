"""The check of other people's text against one review, with a verdict for each sentence."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from resources.errors import RiftCoachError
from resources.messages import Message, say
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.claims.games import Games
from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.gate.references import bad_references
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.verifying.passages import Passage, passages

MAX_CHARACTERS = 200_000
QUOTED_CHARACTERS = 80

Verdict = Literal["confirmed", "false", "unchecked", "other"]


@dataclass(frozen=True)
class Problem:
    line: int
    kind: str
    quote: str
    reason: Message


@dataclass(frozen=True)
class Sentence:
    line: int
    text: str
    verdict: Verdict


@dataclass(frozen=True)
class Verification:
    passed: bool
    problems: list[Problem]
    sentences: list[Sentence]
    notice: Message | None = None
    """Why the model could not be asked."""


def verify(
    text: str,
    *,
    analysis: Analysis,
    games: Games,
    notes: Sequence[Evidence],
    forbidden: Sequence[str],
    own_report: str,
    models_words: Collection[str],
    settings: Settings,
) -> Verification:
    """The text may be Markdown, in English or Chinese.

    `own_report` is the review's Markdown, and `models_words` are the texts in it that a model wrote.
    """
    if len(text) > MAX_CHARACTERS:
        raise RiftCoachError(say("verifier-too_long", limit=MAX_CHARACTERS))
    by_model = _wordings(models_words)
    ours = _wordings([own_report]) - by_model
    quoted = _wordings(part for note in notes for part in (note.title, note.drill or "", note.text))
    sentences = []
    for p in passages(text):
        verdict: Verdict = "other" if doubt_about(p.written, notes) is None else "unchecked"
        if p.wording in ours:
            verdict = "other" if p.is_heading or p.wording in quoted else "confirmed"
        sentences.append(Sentence(p.line, p.written, verdict))
    problems = [
        Problem(s.line, "unchecked", s.text, say("verifier-unchecked"))
        for s in sentences
        if s.verdict == "unchecked"
    ]
    return Verification(not problems, problems, sentences)


def _wordings(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {passage.wording for text in texts for passage in passages(text)}
