"""Decides one sentence with no model. A clause counts only when every word of it is accounted for."""

from collections.abc import Sequence
from dataclasses import replace

from riftcoach_assets.claims.query import Query
from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.verifying.comparisons import check_comparison, check_superlative
from riftcoach_assets.verifying.counting import check_counts, check_none, check_streak
from riftcoach_assets.verifying.deaths import check_deaths
from riftcoach_assets.verifying.events import (
    check_build,
    check_feat,
    check_line_up,
    check_moment,
    check_result,
    clocks_in,
)
from riftcoach_assets.verifying.measuring import check_figures
from riftcoach_assets.verifying.parsing import Clause, Word, grammar, values
from riftcoach_assets.verifying.reading import (
    HOLDS,
    UNDECIDED,
    Context,
    Moment,
    Reading,
    Ruling,
    Side,
    all_of,
    any_of,
)
from riftcoach_assets.verifying.review import Review

# Each takes the words that it understands, so the narrower come first.
CHECKS = (
    check_feat,
    check_build,
    check_moment,
    check_streak,
    check_superlative,
    check_deaths,
    check_none,
    check_counts,
    check_figures,
    check_comparison,
    check_result,
)
SCOPE_KINDS = ("game", "last", "champion", "role", "result", "period")
TITLE_KINDS = (*SCOPE_KINDS, "topic", "when", "rate", "form", "whose")
# These need no check of their own.
PLAIN = {"you", "cohort", "average", "games", "game"}


def decide(clauses: list[Clause], review: Review, notes: Sequence[Evidence], context: Context) -> Ruling:
    if not clauses or any(c.of("doubt") for c in clauses) or grammar("question").search(clauses[0].sentence):
        return UNDECIDED
    asserting, has_gaps = _asserting(clauses, notes)
    ruling = _in_any_game(asserting, review, context) if asserting else UNDECIDED
    return UNDECIDED if ruling.holds and has_gaps else ruling


def context_after(clauses: list[Clause], review: Review, context: Context) -> Context:
    for clause in clauses:
        context = Reading(clause, review, context).following()
    return Context(Side(games=context.side.games), label=context.label)


def is_a_title(clauses: list[Clause], review: Review) -> bool:
    """Whether it only names metrics, or games that exist."""
    words = [word for clause in clauses for word in clause.words]
    is_plain = all(word.kind in TITLE_KINDS or word.value == "games" for word in words)
    has_a_verb = any(clause.says("past") or clause.says("played_verb") and clause.of("whose") for clause in clauses)
    return is_plain and not has_a_verb and all(check_line_up(Reading(c, review, Context())).holds for c in clauses)


def _asserting(clauses: list[Clause], notes: Sequence[Evidence]) -> tuple[list[Clause], bool]:
    """The clauses to check, and whether the sentence says more than they do, such as a target or a cause."""
    kept: list[Clause] = []
    has_gaps = in_advice = gives_a_reason = False
    for clause in clauses:
        advice, figures = clause.of("advice"), clause.of("figure", "scoreline", "record")
        opening = clause.sentence[: clause.start].rstrip(" ,")
        is_a_reason = bool(grammar("cause").search(opening))
        in_advice = bool(advice) or (in_advice and not (is_a_reason or values(clause.words) & {"you", "now"}))
        is_empty = values(clause.words) <= {"you", "degree"}
        # In "keep your 85% win rate" the figure is said to be so. In "aim for 85%" it is not.
        is_stated = figures and clause.follows("stated", figures[0].start) and not clause.of("quantifier")
        if in_advice and is_stated and "target" not in values(w for w in advice if w.start < figures[0].start):
            clause = replace(clause, words=[word for word in clause.words if word not in advice])
        elif in_advice or is_empty or clause.of("unknown"):
            is_harmless = doubt_about(clause.text.strip(), notes) is None or (is_empty and clause.says("praise"))
            if is_harmless or in_advice or is_empty:
                # It is not checked, but the next clause may go on about the games and the metric that it names.
                has_gaps |= not is_harmless
                kept.append(replace(clause, words=clause.of("champion", "role", "game", "topic", "when"), is_aside=True))
                continue
        gives_a_reason |= is_a_reason and bool(kept) and not kept[-1].is_aside or (is_a_reason and not kept)
        kept.append(clause)
    return kept, has_gaps or (gives_a_reason and sum(not clause.is_aside for clause in kept) > 1)


def _in_any_game(clauses: list[Clause], review: Review, context: Context) -> Ruling:
    """A sentence about "the Sivir game" holds if all of it is true of some game."""
    words = [word for clause in clauses for word in clause.words]
    numbers = {word.numbers[0] for word in words if word.kind == "game"}
    if review.only_game or len(numbers) == 1 or (context.side.games.game and not numbers):
        known = review.only_game or next(iter(numbers), context.side.games.game)
        ruling = _in_game(clauses, review, context, known)
        return ruling if ruling.holds is not False or review.only_game else _unless_pooled(ruling, clauses, review)
    pooled = _in_order(clauses, review, context)
    kinds = {word.kind for word in words}
    is_counted = kinds & {"streak", "record", "last", "span", "than"} or values(words) & {"games", "win_rate", "average", "percentile"}
    is_named = "champion" in kinds and any(clause.says("one_game") for clause in clauses)
    is_one = "scoreline" in kinds or clocks_in(words) or is_named or {"extreme", "figure"} <= kinds
    if numbers or (is_counted and "scoreline" not in kinds) or pooled.holds:
        return pooled
    if not is_one and not (pooled.holds is False and "figure" in kinds and ("champion" in kinds or context.side != Side())):
        return pooled
    if "single" in values(words) and "quantifier" in kinds and not is_named:
        return pooled
    by_game = [_in_game(clauses, review, context, number) for number in review.rows]
    one = any_of(by_game)
    if not is_one:
        return UNDECIDED if one.holds else pooled
    if one.holds is False and len(values(w for w in words if w.kind == "champion")) > 2:
        return UNDECIDED
    return one if one.holds is not False else Ruling(False, pooled.answer)


def _unless_pooled(ruling: Ruling, clauses: list[Clause], review: Review) -> Ruling:
    """Beside a clause about one game, another may be about all of them."""
    others = [clause for clause in clauses if not clause.of("game") and clause.of("figure", "quantifier", "direction")]
    return UNDECIDED if any(_in_order([clause], review, Context()).holds for clause in others) else ruling


def _in_game(clauses: list[Clause], review: Review, context: Context, number: int | None) -> Ruling:
    context = replace(context, side=Side(games=Query(game=number or 1) if number else Query().narrowed(game=-1)))
    words = [word for clause in clauses for word in clause.words]
    stories = review.stories(context.side.games)
    if not (stories and _is_of_a_moment(words)):
        return _in_order(clauses, review, context)
    deadly = [clause for clause in clauses if Reading(clause, review, Context()).is_of_deaths]
    is_death = any("team" not in values(clause.words) for clause in deadly[:1]) and not ("team" in values(words) and "kills" in values(words))
    story = stories[0]
    moments: list[Moment] = [*story.deaths] if is_death else [*story.fights, *story.turning_points]
    ruling = any_of(_in_order(clauses, review, context, moment) for moment in moments)
    if not moments or (ruling.holds is False and not is_death and not _is_timed(words, moments)):
        line_up = check_line_up(Reading(clauses[0], review, context))
        return line_up if line_up.holds is False else UNDECIDED
    return ruling


def _is_timed(words: list[Word], moments: list[Moment]) -> bool:
    """Much happens in a game besides its fights, so a time at which there was none refutes nothing."""
    starts = {getattr(moment, "start_ms", 0) // 1000 for moment in moments}
    return any(word.figure and word.figure.size in starts for word in clocks_in(words))


def _is_of_a_moment(words: list[Word]) -> bool:
    kinds, said = {word.kind for word in words}, values(words)
    if kinds & {"item", "feat", "extreme"} or "duration" in said or len(clocks_in(words)) > 1:
        return False
    is_timed = clocks_in(words) and (kinds & {"death", "score"} or said & {"deaths", "win_chance", "win_rate"})
    return bool(is_timed or said & {"unspent_gold", "shutdown_gold"} or ("ordinal" in kinds and "deaths" in said))


def _in_order(clauses: list[Clause], review: Review, context: Context, moment: Moment | None = None) -> Ruling:
    rulings, asserts = [], False
    for clause in clauses:
        reading = Reading(clause, review, context, moment)
        if clause.is_aside:
            context = reading.following()
            continue
        ruling, has_checks = _check_clause(reading)
        if ruling.holds is False and context.side != Side() and not context.side.games.game:
            # What an earlier clause named may no longer be meant.
            alone = _check_clause(Reading(clause, review, replace(context, side=Side()), moment))[0]
            ruling = UNDECIDED if alone.holds else ruling
        rulings.append(ruling)
        asserts |= has_checks
        context = reading.following()
        if ruling.holds is None:
            # The next clause may go on about whatever this one brought up.
            later = clauses[clauses.index(clause) + 1 :]
            stands_alone = any(c.of("whose", "game", "pronoun") or c.of("topic") and c.of("rate", "when") for c in later[:1])
            if not stands_alone or clause.says("sets_a_scene") or (not moment and (clocks_in(clause.words) or "fight" in values(clause.words))):
                break
    ruling = all_of(rulings)
    return UNDECIDED if ruling.holds and not asserts else ruling


def _check_clause(reading: Reading) -> tuple[Ruling, bool]:
    """The ruling, and whether the clause says anything beyond naming some games."""
    clause = reading.clause
    if clause.of("unknown") or _is_ambiguous(reading):
        return UNDECIDED, True
    rulings = [ruling for check in CHECKS for ruling in check(reading)]
    if not rulings:
        reading.take("when")
    if clause.of("figure", "scoreline", "record", "score"):
        reading.take("degree")
    if reading.side.games.game:
        reading.take("unit", only=[] if reading.is_of_deaths and not clause.of("figure") else ["single"])
    elif reading.side.games.champion:
        reading.take("pronoun")
    left = [w for w in reading.unread if w.kind not in SCOPE_KINDS and w.value.split(" ")[0] not in PLAIN]
    left += [w for w in reading.left("champion") if reading.part_of(w) == "killer"]
    left += [w for w in reading.left("role") if reading.is_place(w)]
    if left or (clause.of("quantifier") and len(rulings) > 1 + len(clause.of("figure"))):
        return UNDECIDED, True
    line_up, is_one_game = check_line_up(reading), reading.side.games.game
    if line_up.holds is None and is_one_game and not clause.of("figure", "quantifier", "direction"):
        return all_of([line_up, *rulings]) if reading.side.games.opponent else line_up, True
    if line_up.holds is None or (line_up.holds is False and is_one_game and not clause.of("quantifier")):
        return line_up, True
    if line_up.holds is False and not clause.of("quantifier") and (rulings or clause.says("played_verb")):
        return line_up, True
    says_played = clause.of("champion", "role", "result") and clause.says("played_verb")
    return all_of(rulings or [HOLDS if line_up.holds else UNDECIDED]), bool(rulings or says_played)


def _is_ambiguous(reading: Reading) -> bool:
    """Two champions, roles or owners on one side of a comparison, with nothing to say which has what."""
    for words in (reading.own_words, reading.rival_words):
        parts = [reading.part_of(w) if w.kind == "champion" else w.kind for w in words if w.kind in SCOPE_KINDS[:5]]
        owners = {word.value.split(" ")[0] for word in words} & {"you", "cohort"}
        if len(parts) > len(set(parts)) or len(owners) > 1:
            return True
    return len(reading.clause.of("quantifier")) > 1 and "none" in values(reading.clause.of("quantifier"))
