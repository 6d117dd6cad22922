"""The check of other people's text against one review, with a verdict for each sentence."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from resources.errors import RiftCoachError
from resources.messages import Message, say
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.claims.games import Games
from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.gate.references import bad_references
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.gate.statements import Dossier, Evidence
from riftcoach_assets.verifying.deciding import context_after, decide, is_a_title
from riftcoach_assets.verifying.parsing import clauses_of
from riftcoach_assets.verifying.passages import MAX_SENTENCE_CHARACTERS, Passage, passages
from riftcoach_assets.verifying.reach import may_mean_other_games
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Context, Ruling
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.translating import ask_model
from riftcoach_assets.verifying.words import Clause

MAX_CHARACTERS = 200_000
QUOTED_CHARACTERS = 80

Verdict = Literal["confirmed", "false", "unchecked", "other"]
VERDICTS: dict[bool | None, Verdict] = {True: "confirmed", False: "false", None: "unchecked"}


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
    checker = _Checker(Review(analysis, games), notes, ours=_wordings([own_report]) - by_model)
    found = list(passages(text))
    rulings = checker.rulings(found)
    undecided = [p for p, ruling in zip(found, rulings, strict=True) if ruling == UNDECIDED]
    asked, notice = ask_model(undecided, checker.review, settings) if settings.zhipuai_api_key else ({}, None)
    sentences, problems = [], []
    for passage, own in zip(found, rulings, strict=True):
        ruling = checker.within_reach(passage, asked.get(passage, own))
        sentences.append(
            Sentence(passage.line, passage.written, VERDICTS[ruling.holds] if ruling else "other")
        )
        if ruling and not ruling.holds:
            problems.append(_problem(passage, ruling))
    # The persona rules the coach's talk, and never the program's own lines.
    lines_by_model = {passage.line for passage in found if passage.wording in by_model}
    rules = {phrase: Dossier(lang="en", forbidden=(phrase,)) for phrase in forbidden}
    own_lines = set(own_report.splitlines())
    for number, line in enumerate(text.split("\n"), start=1):
        if line.rstrip("\r") not in own_lines or number in lines_by_model:
            ruled_out = [("anti_pattern", phrase) for phrase, rule in rules.items() if rule.rules_out(line)]
            faults = [*bad_references(line, {note.id for note in notes}), *ruled_out]
            problems += [Problem(number, kind, quote, say(f"verifier-{kind}")) for kind, quote in faults]
    if not (
        problems
        or any(s.verdict == "confirmed" for s in sentences)
        or any(checker.quotes_a_note(p) for p in found if not p.is_heading)
    ):
        problems.append(Problem(1, "substance", text.strip()[:QUOTED_CHARACTERS], say("verifier-substance")))
    return Verification(not problems, sorted(problems, key=lambda problem: problem.line), sentences, notice)


class _Checker:
    def __init__(self, review: Review, notes: Sequence[Evidence], ours: set[tuple[str, ...]]) -> None:
        self.review, self._notes, self._ours = review, notes, ours
        self._quoted = _wordings(part for note in notes for part in (note.title, note.drill or "", note.text))

    def quotes_a_note(self, passage: Passage) -> bool:
        return passage.wording in self._quoted

    def within_reach(self, passage: Passage, ruling: Ruling | None) -> Ruling | None:
        if not ruling or ruling.holds is None or passage.wording in self._ours:
            return ruling
        return UNDECIDED if may_mean_other_games(passage.text, ruling.holds, self.review) else ruling

    def rulings(self, found: Sequence[Passage]) -> list[Ruling | None]:
        """None for a passage that says nothing of the games."""
        rulings: list[Ruling | None] = []
        heading = paragraph = Context()
        # The review's own sentences are read only when one that follows needs them for its context.
        unread: list[Passage] = []
        for passage in found:
            if passage.opens_paragraph:
                unread = [earlier for earlier in unread if _heads_a_section(earlier)][-1:]
            unread.append(passage)
            if passage.wording in self._ours:
                rulings.append(None if passage.is_heading or self.quotes_a_note(passage) else HOLDS)
                continue
            for read in unread:
                paragraph = heading if read.opens_paragraph else paragraph
                is_readable = len(read.text) <= MAX_SENTENCE_CHARACTERS
                clauses = clauses_of(read.text, self.review.names) if is_readable else []
                if read is passage:
                    rulings.append(
                        self._ruling(read, clauses, heading, paragraph) if is_readable else UNDECIDED
                    )
                if _heads_a_section(read):
                    heading = context_after(clauses, self.review, Context())
                paragraph = context_after(clauses, self.review, paragraph)
            unread = []
        return rulings

    def _ruling(
        self, passage: Passage, clauses: list[Clause], heading: Context, paragraph: Context
    ) -> Ruling | None:
        if self.quotes_a_note(passage):
            return None
        if doubt_about(passage.text if passage.header else passage.written, self._notes) is None:
            return None
        if passage.is_heading:
            is_title = is_a_title(clauses, self.review)
            return None if is_title else decide(clauses, self.review, self._notes, Context())
        # A sentence may go on about the games of the last one, or return to its heading's, or to all.
        contexts = dict.fromkeys([heading, paragraph, Context()])
        rulings = {context: decide(clauses, self.review, self._notes, context) for context in contexts}
        if rulings[heading].holds or (rulings[paragraph].holds and any(c.of("figure") for c in clauses)):
            return HOLDS
        is_refuted = rulings[heading].holds is False and not any(r.holds for r in rulings.values())
        return rulings[heading] if is_refuted else UNDECIDED


def _heads_a_section(passage: Passage) -> bool:
    return passage.is_heading and not passage.written.startswith("|")


def _problem(passage: Passage, ruling: Ruling) -> Problem:
    if ruling.holds is None:
        return Problem(passage.line, "unchecked", passage.written, say("verifier-unchecked"))
    reason = say("verifier-refuted", answer=ruling.answer or "")
    spelled, size = spell(passage.written), ruling.figure and ruling.figure.size
    wrong = [spelled.quote(f.start, f.end) for f in figures_in(spelled.text) if f.size == size]
    quote = wrong[0] if len(wrong) == 1 else passage.written
    return Problem(passage.line, "false", quote, Message(lambda lang: " ".join(reason.of(lang).split())))


def _wordings(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {passage.wording for text in texts for passage in passages(text)}
