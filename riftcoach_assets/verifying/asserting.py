"""Which parts of a sentence say that something is so. Advice does not, but may hold a part that does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.words import Clause, Word, grammar, values

FIGURE_KINDS = ("figure", "scoreline", "record", "balance")
NARROWING_KINDS = {"champion", "role", "game", "when", "rate", "result", "period", "than", "quantifier"}
NARROWING_KINDS |= {"whose", "death", "zone"}
# The next clause may go on about these, even when they were named in an aside.
CARRIED_KINDS = ("champion", "role", "game", "topic", "when")


def asserting(clauses: list[Clause], notes: Sequence[Evidence]) -> tuple[list[Clause], bool]:
    """The clauses to check, and whether the sentence says more than they do, such as a target or a cause."""
    kept: list[Clause] = []
    has_gaps = in_advice = gives_a_reason = False
    has_figures = any(clause.of(*FIGURE_KINDS) for clause in clauses)
    for clause in clauses:
        is_a_reason = bool(grammar("cause").search(clause.sentence[: clause.start].rstrip(" ,")))
        turns_to_facts = is_a_reason or values(clause.words) & {"you", "now"} or clause.says("past")
        in_advice = bool(clause.of("advice")) or (in_advice and not turns_to_facts)
        rest = [w for w in clause.words if w.kind not in ("advice", "degree") and w.value != "you"]
        is_empty = rest == clause.of("opinion")
        # Such as "Oddly," or "so be proud of that", or a word of praise for a figure.
        is_small_talk = clause.says("small_talk") or not (clause.start or clause.words)
        is_aside = has_figures or (is_small_talk and not rest)
        aside = replace(clause, words=clause.of(*CARRIED_KINDS), is_aside=True)
        if not (in_advice or is_empty or clause.of("unknown")):
            kept.append(clause)
        elif (is_empty and is_aside) or doubt_about(clause.text.strip(), notes) is None:
            kept.append(aside)
        elif phrase := next(_phrases(clause, in_advice), None):
            kept.append(phrase)
            around = (clause.sentence[clause.start : phrase.start], clause.sentence[phrase.end : clause.end])
            stand_in = " it " if clause.text.isascii() else "这个"
            has_gaps |= not in_advice or doubt_about(stand_in.join(around).strip(), notes) is not None
        else:
            kept.append(aside if in_advice or is_empty else clause)
            has_gaps = True
        gives_a_reason |= is_a_reason and not kept[-1].is_aside and not any(c.is_aside for c in kept[-2:])
    return kept, has_gaps or (gives_a_reason and sum(not clause.is_aside for clause in kept) > 1)


def _phrases(clause: Clause, in_advice: bool) -> Iterator[Clause]:
    """Runs of known words that stand by themselves, as "your 85% win rate" does whatever is said of it."""
    if "unknown" in values(clause.words):
        return
    for is_known, group in groupby(clause.words, lambda word: word.kind not in ("unknown", "advice")):
        run = list(group)
        starts = (n for n, word in enumerate(run) if is_known and _can_open(clause, run[n:], in_advice))
        if (start := next(starts, None)) is not None and _can_close(clause, run[-1]):
            words = run[start:]
            opening = grammar("determiner").search(clause.sentence, clause.start, words[0].start)
            if _has_substance(clause, words):
                begins = opening.start() if opening else words[0].start
                yield Clause(clause.sentence, begins, words[-1].end, words)


def _can_open(clause: Clause, words: list[Word], in_advice: bool) -> bool:
    first, said = words[0], clause.sentence[words[0].start : words[0].end].lower()
    before = [word for word in clause.words if word.start < first.start]
    if any(word.kind in NARROWING_KINDS and word.value != "you" for word in before):
        return False
    if before and before[-1].figure and clause.precedes("partitive", before[-1].end):
        return False
    if before and not in_advice and clause.says("sets_a_scene"):
        return False
    # In "keep your 85% win rate" the figure is said to be so. In "get your win rate to 85%" it is not.
    figures = [word for word in words if word.kind == "figure"]
    is_stated = not figures or clause.follows("stated", figures[0].start)
    if is_stated and (said == "your" or clause.follows("determiner", first.start)):
        return bool(figures) or not any(word.kind in ("direction", "quantifier") for word in words)
    if in_advice:
        return is_stated and not said.isascii() and bool(figures or "game" in values(words))
    # What follows "12 deaths" at the start of a clause is likely to say which twelve.
    is_a_count = first.figure and first.figure.unit is Unit.NUMBER and first.figure.step == 1
    is_owned = clause.text.isascii() or clause.sentence[: first.start].endswith(("的", "被"))
    is_subject = not is_owned and (first.value == "you" or first.kind in ("champion", "game"))
    return not (before or is_a_count) or is_subject or clause.precedes("subject", first.start)


def _can_close(clause: Clause, last: Word) -> bool:
    """What follows must not go on to say what the figure counts, or in which games."""
    after = next((word for word in clause.words if word.start >= last.end), None)
    if not after or (clause.precedes("copula", last.end) and last.kind in ("rate", "when", "topic")):
        return True
    is_open = last.kind in ("figure", "quantifier", "than") or last.value == "times"
    later = [word for word in clause.words if word.start >= last.end]
    is_narrowed = any(word.kind in (*NARROWING_KINDS, "figure") and word.value != "you" for word in later)
    return not (is_open or is_narrowed or grammar("narrowing").search(clause.sentence, last.end, after.end))


def _has_substance(clause: Clause, words: list[Word]) -> bool:
    kinds = {word.kind for word in words}
    is_a_pick = [w.kind for w in words] == ["whose", "champion"] and clause.follows("owned", words[1].start)
    # Any unknown word may say which games a count is of.
    counted = {"topic", "death"} | ({"outcome", "unit"} if clause.of("advice") else set())
    return bool(
        kinds & {"scoreline", "record", "streak", "than"}
        or (any(w.figure and w.figure.unit is not Unit.CLOCK for w in words) and kinds & counted)
        or (is_a_pick and not clause.of("advice"))
        or ("outcome" in kinds and kinds & {"champion", "game"})
        or any(word.kind == "feat" and not word.value.isupper() for word in words)
    )
