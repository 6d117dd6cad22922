"""A sentence as clauses of typed words. What no cue, name, figure or filler explains is an unknown word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

from knowledge.glossary import HAN
from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.words import FLAGS, Clause, Names, Word, grammar, values, word_list

BLANK = "\x00"
LEFT_OVER = re.compile(r"[a-z]+(?:'s)?|[^\x00 ,.;:()!?。—|'\"“”~-]", FLAGS)
SUMMARIES = {
    "unbeaten": (("quantifier", "none"), ("outcome", "loss")),
    "winless": (("quantifier", "none"), ("outcome", "win")),
    "deathless": (("quantifier", "none"), ("topic", "deaths")),
    "last_few": (("period", "now"), ("streak", "streak")),
}
SMALL_NUMBERS = {"none": "0", "one": "1"} | {numeral: str(n) for n, numeral in enumerate("零一二三四五")}
# A clause with nothing but these opens the next one, as in "Compared with other ADCs, you die less".
OPENING_KINDS = {"topic", "when", "rate", "than", "whose", "quantifier", "extreme", "unit", "span", "period"}
# One with nothing but these closes the last, as in "You had 15 kills, on Draven".
CLOSING_KINDS = {"champion", "role", "result", "when", "game", "last", "span", "zone"}


@cache
def _cues(chinese: bool) -> list[tuple[str, str, re.Pattern[str]]]:
    """Chinese prose has English words in it, and not the other way round."""
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return [
        (kind, value, re.compile(pattern, FLAGS))
        for kind, table in word_list("cues").items()
        for value, (en, zh) in table.items()
        for pattern in [rf"(?<![a-z])(?<!\d[.,])(?:{en})(?![a-z])", f"{edge}(?:{zh}){edge}"][: 1 + chinese]
    ]


@cache
def _filler() -> re.Pattern[str]:
    lists = {name: words.split() for name, words in word_list("grammar")["filler"].items()}
    verbs = [f"{verb.removesuffix('e')}{verb[-1]}?(?:e?s|ed|ing)?" for verb in lists["en_verbs"]]
    en, zh = (sorted(words, key=len, reverse=True) for words in (verbs + lists["en"], lists["zh"]))
    return re.compile(rf"(?<![a-z])(?:{'|'.join(en)})(?![a-z])|{'|'.join(zh)}", FLAGS)


def clauses_of(text: str, names: Names) -> list[Clause]:
    """`text` is as `spell` gives it."""
    text = re.sub(r"(?<=[\u4e00-\u9fff]) | (?=[\u4e00-\u9fff])(?<![,:] )", "", text)
    text = grammar("outdoing").sub("out-", text)
    text = grammar("counting_one").sub("1", text)
    words = _longest_first([*_names(text, names), *_numbered(text)])
    # Chinese has no spaces to keep the 比 of 波比 from reading as "than".
    text = _blanked(text, [w for w in words if w.kind == "champion" and not text[w.start].isascii()], "某")
    cues = (
        Word(kind, value, *found.span())
        for kind, value, pattern in _cues(bool(HAN.search(text)))
        for found in pattern.finditer(text)
        if found[0]
    )
    words = [_in_its_place(word, text) for word in _longest_first([*words, *cues])]
    rest = _blanked(text, [word for word in words if any(map(str.isdigit, text[word.start : word.end]))])
    figures = [Word("figure", "", f.start, f.end, f) for f in figures_in(rest)]
    words = _longest_first([*figures, *words])
    rest = _blanked(text, [word for word in words if word.kind not in ("filler", "figure")])
    breaks = [found for found in grammar("clause_end").finditer(rest) if _ends_a_clause(found, text, words)]
    rest = _blanked(text, [*words, *(Word("break", "", *found.span()) for found in breaks)])
    rest = _filler().sub(lambda found: BLANK * len(found[0]), rest)
    words += [Word("unknown", found[0], *found.span()) for found in LEFT_OVER.finditer(rest)]
    words = [part for word in words for part in _spelled_out(word)]
    words = sorted((word for word in words if word.kind != "filler"), key=lambda word: word.start)
    edges = [0, *(edge for found in breaks for edge in found.span()), len(text)]
    spans = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if any(map(str.isalnum, text[a:b]))]
    return _joined([Clause(text, a, b, [w for w in words if a <= w.start < b]) for a, b in spans])


def _ends_a_clause(found: re.Match[str], text: str, words: list[Word]) -> bool:
    """In "as support (2.58)" the figure belongs to the words before it."""
    if found[0] == ")":
        return not any(grammar("lone_figure").match(text, w.start) for w in words if w.end == found.start())
    return found[0] != "(" or not grammar("lone_figure").match(text, found.end())


def _with_times(clause: Clause) -> Clause:
    """Beside a death or an event, "at 8 minutes" is a time on the clock."""
    if not (clause.has("deaths") or (clause.of("death", "feat") and not clause.of("topic"))):
        return clause
    for word, unit in pairwise(clause.words):
        is_a_time = unit.value == "minutes" and clause.follows("minute_before", word.start)
        if word.figure and is_a_time and clause.sentence[unit.end : unit.end + 1] != "内":
            clock = replace(word.figure, size=60 * word.figure.size + 30, unit=Unit.CLOCK, hedge="about")
            words = [replace(w, figure=clock) if w is word else w for w in clause.words if w is not unit]
            return replace(clause, words=words)
    return clause


def _joined(clauses: list[Clause]) -> list[Clause]:
    clauses = list(map(_with_times, clauses))
    joined = clauses[:1]
    for last, clause in pairwise(clauses):
        if _belong_together(joined[-1], last, clause):
            joined[-1] = replace(clause, start=joined[-1].start, words=joined[-1].words + clause.words)
        else:
            joined.append(clause)
    return joined


def _belong_together(so_far: Clause, last: Clause, clause: Clause) -> bool:
    kinds, figures = {word.kind for word in so_far.words}, clause.of("figure")
    is_opening = kinds <= OPENING_KINDS and so_far.of("topic", "than", "quantifier", "extreme", "span")
    if (is_opening and not last.says("sentence_verb")) or (so_far.says("at_a_figure") and clause.of("topic")):
        return True
    if clause.says("afterthought") and clause.words == clause.of(*CLOSING_KINDS):
        return True
    # "Most of your deaths, 46 of 71, came in fights" is one statement.
    if (_is_a_fraction(clause) and "quantifier" in kinds) or (_is_a_fraction(last) and not figures):
        return True
    # A lone figure completes a clause that has none, as in "You died most in mid, 6 times".
    is_lone = len(figures) == 1 and clause.words == clause.of("figure", "unit", "form", "degree")
    if is_lone and "figure" not in kinds and kinds & {"item", "extreme"}:
        return True
    # "You led by 900 gold and 20 CS" is two leads.
    is_bare = [word.kind for word in clause.words] == ["figure", "topic"] and last.of("figure")
    is_listed = clause.has("xp") or clause.follows("and", clause.start)
    if is_bare and is_listed and values(last.words) & {"ahead", "behind"}:
        return True
    return kinds <= {"whose"} and clause.text.startswith("with")


def _is_a_fraction(clause: Clause) -> bool:
    figures = clause.of("figure")
    return len(figures) == 2 and clause.words == clause.of("figure", "unit") and clause.says("fraction")


def _spelled_out(word: Word) -> list[Word]:
    if word.kind != "summary":
        return [word]
    return [Word(*part, word.start, word.end) for part in SUMMARIES[word.value]]


def _in_its_place(word: Word, text: str) -> Word:
    """A kill suffered is a death, and the peers' value gains the role that they are said to play."""
    if word.value == "kills" and grammar("killed_by").search(text, 0, word.start):
        return replace(word, value="deaths")
    if word.value != "cohort":
        return word
    said = re.sub(r"s\b", "", text[word.start : word.end])
    roles = (role for kind, role, pattern in _cues(True) if kind == "role" and pattern.search(said))
    return replace(word, kind="whose", value=f"cohort {next(roles, '')}".strip())


def _longest_first(words: Iterable[Word]) -> list[Word]:
    taken: set[int] = set()
    kept = []
    for word in sorted(words, key=lambda word: word.start - word.end):
        if taken.isdisjoint(span := range(word.start, word.end)):
            taken.update(span)
            kept.append(word)
    return kept


def _blanked(text: str, words: Iterable[Word], blank: str = BLANK) -> str:
    for word in words:
        text = text[: word.start] + blank * (word.end - word.start) + text[word.end :]
    return text


def _numbered(text: str) -> Iterator[Word]:
    for kind in ("span", "last", "game", "scoreline", "score", "record"):
        for found in grammar(kind).finditer(text):
            numbers = [SMALL_NUMBERS.get(part.lower(), part) for part in found.groups() if part] or ["1"]
            yield Word(kind, " ".join(numbers), *found.span())


def _names(text: str, names: Names) -> Iterator[Word]:
    lowered = "".join(character.lower()[0] for character in text)
    lowered = grammar("not_a_name").sub(lambda found: BLANK * len(found[0]), lowered)
    for name in (name for name in names if name in lowered):
        edges = "(?<![a-z])" * name[0].isascii(), "(?![a-z])" * name[-1].isascii()
        for found in re.finditer(re.escape(name).join(edges), lowered):
            yield Word(*names[name], *found.span())
