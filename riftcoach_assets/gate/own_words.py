"""Which of a writer's own sentences may go out. Only forms known to assert nothing about the data do.

Every clause must be small talk, an order, or a condition on an order. `own_words.toml` has the words.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from knowledge.champions import champions_in, whole_words
from knowledge.glossary import HAN
from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.gate.statements import Evidence

Doubt = Literal["figure", "name", "assertion"]
SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?!\s|$))+[.!?。！？]*[”\"’')）]*")
CLAUSE_BREAK = re.compile(r"[,;:()—…。!?]|\.(?!\w)| - ")
# Anything else, such as an emoji, a link's punctuation or a letter that only looks Latin, is unread.
READABLE = re.compile(r"[a-z\d\u4e00-\u9fff ,;:()—…。!?.'-]*")
SHORTEST_QUOTE_BYTES = 30
QUOTATION_MARKS = re.compile('["“”「」]')


@dataclass(frozen=True)
class Wording:
    small_talk: re.Pattern[str]
    agreement: re.Pattern[str]
    order: re.Pattern[str]
    further_order: re.Pattern[str]
    condition: re.Pattern[str]
    harmless: re.Pattern[str]
    hypothetical: re.Pattern[str]
    stating: re.Pattern[str]
    presupposing: re.Pattern[str]


def sentences_of(text: str) -> Iterator[str]:
    return (sentence for found in SENTENCE.finditer(text) if (sentence := found[0].strip()))


def quoted_note(sentence: str, notes: Sequence[Evidence]) -> Evidence | None:
    """The note that holds this whole sentence."""
    return next((note for note in notes if sentence.strip() in _sentences_in(note)), None)


def doubt_about(sentence: str, notes: Sequence[Evidence] = ()) -> Doubt | None:
    if quoted_note(sentence, notes):
        return None
    text = QUOTATION_MARKS.sub("", spell(sentence).text.lower())
    wording = _wording("zh" if HAN.search(text) else "en")
    clauses = [clause.strip(" '-") for clause in CLAUSE_BREAK.split(text) if clause.strip(" '-")]
    rest = [clause for clause in clauses if not _is_small_talk(clause, wording)]
    unexplained = [wording.harmless.sub(" ", clause) for clause in rest]
    if any(figures_in(clause) for clause in unexplained):
        return "figure"
    if any(any(champions_in(clause)) for clause in unexplained):
        return "name"
    if not READABLE.fullmatch(text) or any(wording.presupposing.search(clause) for clause in unexplained):
        return "assertion"
    if any(wording.stating.search(wording.harmless.sub(" ", wording.hypothetical.sub(" ", c))) for c in rest):
        return "assertion"
    return None if not rest or _is_advice(rest, wording) else "assertion"


def _is_small_talk(clause: str, wording: Wording) -> bool:
    return not (wording.small_talk.sub("", clause).strip(" '-") or wording.agreement.search(clause))


def _is_advice(clauses: Sequence[str], wording: Wording) -> bool:
    has_order = False
    for clause in clauses:
        if wording.order.search(clause):
            has_order = True
        elif not (wording.condition.search(clause) or (has_order and wording.further_order.search(clause))):
            return False
    return has_order


@cache
def _sentences_in(note: Evidence) -> set[str]:
    """A short sentence could be taken for an answer about the reader, as "It does." could."""
    sentences = sentences_of("\n".join([*note.paragraphs, note.drill or ""]))
    return {sentence for sentence in sentences if len(sentence.encode()) >= SHORTEST_QUOTE_BYTES}


@cache
def _wording(lang: str) -> Wording:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))[lang]
    verbs = "|".join(table.pop("verbs").split())
    small_talk = whole_words(tuple(word.replace("_", " ") for word in table.pop("small_talk").split()))
    patterns = {
        name: re.compile("|".join(parts).replace("VERB", f"(?:{verbs})")) for name, parts in table.items()
    }
    return Wording(small_talk=small_talk, **patterns)
