"""How well each note covers a question's words, and whether the question can be answered at all."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from pydantic import BaseModel

from knowledge.glossary import HAN
from knowledge.notes import Note
from knowledge.terms import (
    CHAMPION,
    CONCEPT,
    GAME_ONLY,
    PREFIXES,
    SPECIFIC,
    UNCOVERED,
    lexicon,
    terms_of,
    words_of,
)

# What one occurrence of a term counts for. A user's note has no example questions and no
# translation, so its body counts for more.
TITLE, EXAMPLE, SYNONYM, BODY, OWN_BODY = 2.0, 1.0, 0.5, 0.2, 1.5
# A term with this count has a strength of one half.
HALF_STRENGTH = 1.5
# A question's terms count by rarity, scaled by their kind.
PLAIN_WORD, LONE_CHARACTER = 0.55, 0.3
EXAMPLE_SHARE = 0.5
MIN_COVERAGE = 0.3
MIN_COVERAGE_WITHOUT_CONCEPT = 0.6
# Beside a word that only players use, an unknown word is mostly colour: "my csing is abysmal".
MAX_UNKNOWN_SHARE, MAX_UNKNOWN_SHARE_IN_GAME = 0.45, 0.7
MIN_TYPO_LETTERS = 4
TYPO_SIMILARITY = 0.8


class NoteTerms(BaseModel):
    """The terms of one note, over all its languages."""

    strengths: dict[str, float]
    examples: list[frozenset[str]]
    own: bool

    def uses_together(self, terms: set[str]) -> bool:
        """Whether two of the terms meet in a title or example question, or anywhere in a user's note."""
        texts = [frozenset(self.strengths)] if self.own else self.examples
        return any(len(terms & text) > 1 for text in texts)


def note_terms(versions: Sequence[Note], examples: Iterable[str], synonyms: Iterable[str]) -> NoteTerms:
    own = versions[0].own
    counts: defaultdict[str, float] = defaultdict(float)
    asked = [frozenset(terms_of(example)) for example in examples]
    titles = [frozenset(terms_of(note.title)) for note in versions]
    fields: list[tuple[float, Iterable[Iterable[str]]]] = [
        (TITLE, titles),
        (EXAMPLE, asked),
        (SYNONYM, [frozenset(terms_of("\n".join(synonyms)))]),
        (OWN_BODY if own else BODY, [terms_of(f"{note.text}\n{note.drill or ''}") for note in versions]),
    ]
    for weight, texts in fields:
        for terms in texts:
            for term in terms:
                counts[term] += weight
    strengths = {term: count / (count + HALF_STRENGTH) for term, count in counts.items()}
    return NoteTerms(strengths=strengths, examples=asked + titles, own=own)


@dataclass(frozen=True)
class QuestionScores:
    """What the words of a question say about the notes."""

    scores: dict[str, float]
    # The notes that cover enough of the question to be an answer on their own.
    answers: set[str]


class Relevance(BaseModel):
    terms_by_note: dict[str, NoteTerms]

    @cached_property
    def _note_frequency(self) -> dict[str, float]:
        """In how many notes each term appears; a passing mention counts as a fraction of one."""
        spread: dict[str, float] = {}
        for note in self.terms_by_note.values():
            for term, strength in note.strengths.items():
                spread[term] = spread.get(term, 0) + strength
        return spread

    @cached_property
    def _vocabulary(self) -> set[str]:
        listed = {word for phrase in lexicon().phrases for word in phrase}
        return {word for word in listed | self._note_frequency.keys() if word.isascii() and word.isalnum()}

    def _respell(self, word: str) -> str:
        if len(word) < MIN_TYPO_LETTERS or not word.isascii() or word in self._vocabulary:
            return word
        # A typo drops, doubles or swaps a letter. A changed letter is more often another word.
        candidates = [
            known
            for known in self._vocabulary
            if known[0] == word[0] and (Counter(known) <= Counter(word) or Counter(word) <= Counter(known))
        ]
        swapped = [known for known in candidates if sorted(known) == sorted(word)]
        return next(iter(sorted(swapped) or get_close_matches(word, candidates, 1, TYPO_SIMILARITY)), word)

    def _weight(self, term: str) -> float:
        rarity = math.log(1 + len(self.terms_by_note) / (1 + self._note_frequency.get(term, 0)))
        if term.startswith(PREFIXES):
            return rarity
        return rarity * (LONE_CHARACTER if HAN.fullmatch(term) else PLAIN_WORD)

    def score(self, question: str, note_ids: Iterable[str]) -> QuestionScores:
        words = words_of(question, self._respell)
        terms = {term for word in words for term in word} - {GAME_ONLY}
        required = _required_terms(terms)
        # A champion that no note names is only background: "how do I farm on Jinx".
        weights = {
            term: self._weight(term)
            for term in sorted(terms)
            if term in self._note_frequency or not term.startswith((CHAMPION, SPECIFIC))
        }
        total = sum(weights.values())
        unknown = sum(weight for term, weight in weights.items() if term not in self._note_frequency)
        about_the_game = any(term.startswith(CONCEPT) for term in terms)
        enough = MIN_COVERAGE if about_the_game else MIN_COVERAGE_WITHOUT_CONCEPT
        in_game = any(GAME_ONLY in word for word in words)
        readable = unknown <= total * (MAX_UNKNOWN_SHARE_IN_GAME if in_game else MAX_UNKNOWN_SHARE)
        # "Freeze bread" borrows its word from the game. Two words that a note uses together are no accident.
        maybe_borrowed = about_the_game and not in_game and self._has_foreign_word(question, terms)
        one_term_a_word = {word[0] for word in words}
        scores, answers = {}, set()
        for note_id in note_ids if total else ():
            note = self.terms_by_note[note_id]
            if required and not (note.own and required <= note.strengths.keys()):
                continue
            coverage = sum(w * note.strengths.get(term, 0) for term, w in weights.items()) / total
            overlap = max(self._overlap(weights, example) for example in note.examples)
            scores[note_id] = coverage + EXAMPLE_SHARE * overlap
            meant = not maybe_borrowed or note.uses_together(one_term_a_word)
            if scores[note_id] >= enough and readable and meant:
                answers.add(note_id)
        return QuestionScores(scores, answers)

    def _has_foreign_word(self, question: str, terms: set[str]) -> bool:
        """Whether a plain word is in no note as it was typed: respelling turns "pain" into "plain"."""
        familiar = self._note_frequency.keys() & terms_of(question)
        return any(not term.startswith(PREFIXES) for term in terms - familiar)

    def _overlap(self, weights: Mapping[str, float], example: frozenset[str]) -> float:
        """Weighted Dice overlap of a question and an example question."""
        shared = sum(weight for term, weight in weights.items() if term in example)
        return shared and 2 * shared / (sum(weights.values()) + sum(map(self._weight, example)))


def _required_terms(terms: set[str]) -> set[str]:
    """The terms that put a question outside the library. Only a user's note that has them can answer it."""
    required = {term for term in terms if term.startswith(UNCOVERED)}
    champions = {term for term in terms if term.startswith(CHAMPION)}
    concepts = {term for term in terms if term.startswith(CONCEPT)}
    if champions and (
        any(term.startswith(SPECIFIC) for term in terms)
        or concepts & CHAMPION_SPECIFIC_CONCEPTS
        or concepts <= BACKGROUND_CONCEPTS
    ):
        return required | champions
    return required


# With a champion's name, these ask for that champion's build or kit, which general notes cannot give.
CHAMPION_SPECIFIC_CONCEPTS = {CONCEPT + name for name in ("item", "rune", "matchup", "ability", "win_rate")}
# These say where a champion is played, and ask nothing themselves.
BACKGROUND_CONCEPTS = {
    CONCEPT + name
    for name in ("top", "jungle", "mid", "adc", "support", "champion", "patch", "season", "win", "rank")
}
