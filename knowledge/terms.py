"""Text as search sees it: glossary concepts and word stems, the same for a question and a note."""

import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import lancedb

from knowledge import glossary
from knowledge.champions import nicknames

# A term that is not a plain word has a prefix for its kind: a glossary concept, a topic that the library
# does not cover, a champion, or a word that asks about one champion in particular.
CONCEPT = "#"
UNCOVERED = "!"
CHAMPION = "@"
SPECIFIC = "?"
PREFIXES = (CONCEPT, UNCOVERED, CHAMPION, SPECIFIC)
# This stands beside the terms of a word that nobody uses outside the game. It is not a term itself.
GAME_ONLY = "*"
LONGEST_PHRASE_WORDS = 5


@dataclass(frozen=True)
class Lexicon:
    # Each phrase, as stems, maps to its terms. A filler word maps to none.
    phrases: dict[tuple[str, ...], tuple[str, ...]]
    # ICU's dictionary cuts 补刀 and 打野 in two, so known Chinese words are lifted out before it runs.
    chinese: dict[str, tuple[str, ...]]
    chinese_pattern: re.Pattern[str]
    filler_characters: frozenset[str]


def stems(text: str) -> tuple[str, ...]:
    tokens = lancedb.tokenize(text, base_tokenizer="icu", stem=True, remove_stop_words=False)
    return tuple(token.text for token in tokens)


def _entries() -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each known word with the terms that it stands for. A later entry wins."""
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for word in lists["filler"].split():
        yield word, ()
    for words in nicknames():
        for word in words:
            yield word, (CHAMPION + words[0],)
    for prefix, table in ((UNCOVERED, "uncovered"), (SPECIFIC, "specific")):
        for topic, words in lists[table].items():
            for word in words.split():
                yield word.replace("_", " "), (prefix + topic,)
    game_only = {stems(word.replace("_", " ")) for word in lists["game_only"].split()}
    for concept in glossary.concepts().values():
        terms = tuple(CONCEPT + name for name in (concept.id, *concept.broader))
        for word in concept.words:
            yield word, (*terms, GAME_ONLY) if stems(word) in game_only else terms


@cache
def lexicon() -> Lexicon:
    entries = {glossary.fold(word): terms for word, terms in _entries()}
    chinese = {word: terms for word, terms in entries.items() if len(word) > 1 and glossary.HAN.search(word)}
    longest_first = sorted(chinese, key=len, reverse=True)
    return Lexicon(
        phrases={stems(word): terms for word, terms in entries.items() if word not in chinese},
        chinese=chinese,
        chinese_pattern=re.compile(f"({'|'.join(map(re.escape, longest_first))})"),
        filler_characters=frozenset(
            w for w, terms in entries.items() if not terms and glossary.HAN.fullmatch(w)
        ),
    )


def terms_of(text: str, respell: Callable[[str], str] = str) -> list[str]:
    return [term for word in words_of(text, respell) for term in word if term != GAME_ONLY]


def words_of(text: str, respell: Callable[[str], str] = str) -> list[tuple[str, ...]]:
    """The terms of each word or known phrase, its own first. Filler is left out."""
    known = lexicon()
    words: list[tuple[str, ...]] = []
    for position, piece in enumerate(known.chinese_pattern.split(glossary.fold(text))):
        if position % 2:
            words.append(known.chinese[piece])
        elif piece:
            words += _phrase_terms(tuple(map(respell, stems(piece))), known)
    return [word for word in words if word]


def _phrase_terms(words: tuple[str, ...], known: Lexicon) -> Iterator[tuple[str, ...]]:
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LONGEST_PHRASE_WORDS), start, -1)
        end = next((end for end in ends if words[start:end] in known.phrases), None)
        if end is not None:
            yield known.phrases[words[start:end]]
        elif not words[start][0].isdigit():
            yield _plain_terms(words[start], known)
        start = end or start + 1


def _plain_terms(word: str, known: Lexicon) -> tuple[str, ...]:
    """ICU glues particles to a Chinese word (死了, 的眼), which hides the one character that matters."""
    core = "".join(character for character in word if character not in known.filler_characters)
    return known.phrases.get((core,), (word,)) if core else ()
