"""Decides one sentence with no model: which games it is about, and whether each clause holds there."""

from collections.abc import Sequence
from dataclasses import replace

from riftcoach_assets.analysis.story_types import GameStory
from riftcoach_assets.claims.query import ALL
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.verifying.asserting import asserting
from riftcoach_assets.verifying.checking import SCOPE_KINDS, check_clauses
from riftcoach_assets.verifying.reading import UNDECIDED, Context, Moment, Reading, Ruling, Side, any_of
from riftcoach_assets.verifying.results import check_line_up
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.words import Clause, Word, clocks_in, grammar, values

TITLE_KINDS = (*SCOPE_KINDS, "topic", "when", "rate", "form", "whose")
# Words of these kinds, or with these values, are about several games.
POOLING = {"streak", "record", "last", "span", "than", "result", "games", "win_rate", "average", "percentile"}
# These are about this player.
PERSONAL = {"whose", "champion", "game", "last", "span", "scoreline", "record", "balance", "streak", "feat"}


def decide(clauses: list[Clause], review: Review, notes: Sequence[Evidence], context: Context) -> Ruling:
    if not clauses or any(map(_is_conditional, clauses)) or grammar("question").search(clauses[0].sentence):
        return UNDECIDED
    claimed, has_gaps = asserting(clauses, notes)
    ruling = _about_its_games(claimed, review, context)
    if ruling.holds:
        return UNDECIDED if has_gaps else ruling
    # "A KDA of 5 is great" and "mid is the shortest lane" are about nobody.
    words = [word for c in claimed if not (c.is_aside or c.of("unknown")) for word in c.words]
    if any({word.kind, word.value} & PERSONAL for word in words):
        return ruling
    is_specific = any(word.figure and word.figure.size not in (1, 2) for word in words)
    return UNDECIDED if (has_gaps and not is_specific) or clauses[0].precedes("generic", 0) else ruling


def context_after(clauses: list[Clause], review: Review, context: Context) -> Context:
    for clause in clauses:
        context = Reading(clause, review, context).following()
    return Context(Side(games=context.side.games), label=context.label)


def is_a_title(clauses: list[Clause], review: Review) -> bool:
    """Whether it only names metrics, or games that exist."""
    return all(
        all(word.kind in TITLE_KINDS or word.value == "games" for word in clause.words)
        and not (clause.says("happened") or clause.says("being"))
        and check_line_up(Reading(clause, review, Context())).holds
        for clause in clauses
    )


def _is_conditional(clause: Clause) -> bool:
    """As "when you are ahead" and "the games where" are, which choose games in a way that no query can."""
    is_plural = clause.has("games") or (
        clause.words and clause.words[-1].figure and clause.says("the_number")
    )
    is_narrowed = is_plural and clause.sentence[clause.end :].startswith("where")
    return bool(clause.of("doubt") or is_narrowed or (clause.says("condition") and clause.of("direction")))


def _about_its_games(clauses: list[Clause], review: Review, context: Context) -> Ruling:
    numbers = {word.numbers[0] for clause in clauses for word in clause.of("game")}
    if review.only_game:
        return _in_game(clauses, review, context, review.only_game)
    known: set[int | None] = {*numbers} or {context.side.games.game}
    first = next((place for place, clause in enumerate(clauses) if clause.of("game")), 0)
    if len(known) > 1 or any({w.kind, w.value} & POOLING for clause in clauses[:first] for w in clause.words):
        return check_clauses(clauses, review, context)
    if (number := known.pop()) is None:
        return _in_all_or_some(clauses, review, context)
    ruling = _in_game(clauses, review, context, number)
    # Beside a clause about one game, another may be about all of them.
    others = [c for c in clauses if not c.of("game") and c.of("figure", "quantifier", "direction")]
    is_mixed = ruling.holds is False and any(check_clauses([c], review, Context()).holds for c in others)
    return UNDECIDED if is_mixed else ruling


def _in_all_or_some(clauses: list[Clause], review: Review, context: Context) -> Ruling:
    """A sentence about "the Sivir game" holds if all of it is true of some game."""
    words = [word for clause in clauses for word in clause.words]
    kinds, said = {word.kind for word in words}, values(words)
    pooled = check_clauses(clauses, review, context)
    is_anchored = "champion" in kinds or ("outcome" in kinds and kinds & {"figure", "extreme"})
    is_anchored = is_anchored or ("none" in said and any(clause.says("some_game") for clause in clauses))
    # "You beat Vi" is of some game, and "you haven't beaten Vi" of all.
    signs = ["one_game"] if "quantifier" in kinds else ["one_game", "one_result"]
    is_named = "scoreline" in kinds or (is_anchored and any(c.says(s) for c in clauses for s in signs))
    if pooled.holds or ((kinds | said) & POOLING and "scoreline" not in kinds):
        return pooled
    if "quantifier" in kinds and (not is_named or any(clause.says("any_game") for clause in clauses)):
        return pooled
    is_of_one = is_named or clocks_in(words) or {"extreme", "figure"} <= kinds
    hints_at_one = "champion" in kinds or "game" in said or any(clause.says("once") for clause in clauses)
    may_be_of_one = "figure" in kinds and (hints_at_one or context.side != Side())
    if not (is_of_one or (pooled.holds is False and may_be_of_one)):
        return pooled
    in_some = any_of(_in_game(clauses, review, context, number) for number in _games_meant(clauses, review))
    if not is_of_one:
        return UNDECIDED if in_some.holds else pooled
    if in_some.holds is not False:
        return in_some
    # With more champions than one lane holds, it may be about several games.
    champions = values(word for word in words if word.kind == "champion")
    return UNDECIDED if len(champions) > 2 else Ruling(False, pooled.answer)


def _games_meant(clauses: list[Clause], review: Review) -> list[int]:
    """If the player has played or faced Sivir, "the Sivir game" is no game in which she only took part."""
    named = {
        word.value
        for clause in clauses
        for word in clause.of("champion")
        if clause.precedes("its_game", word.end) or clause.follows("playing", word.start)
    }
    own = [number for number, row in review.rows.items() if named & {row["champion"], row["opponent"]}]
    return own or list(review.rows)


def _in_game(clauses: list[Clause], review: Review, context: Context, number: int) -> Ruling:
    """A sentence about a moment holds if all of it is true of some death or fight."""
    context = replace(context, side=Side(games=ALL.narrowed(game=number)))
    words = [word for clause in clauses for word in clause.words]
    stories = review.stories(context.side.games)
    if not (stories and _is_of_a_moment(words)):
        return check_clauses(clauses, review, context)
    deadly = [clause for clause in clauses if Reading(clause, review, Context()).is_of_deaths]
    is_a_death = deadly and not deadly[0].has("team") and not {"team", "kills"} <= values(words)
    moments = stories[0].deaths if is_a_death else _fights_at(stories[0], words)
    if moments or is_a_death:
        return any_of(check_clauses(clauses, review, replace(context, moment=moment)) for moment in moments)
    # Much happens in a game besides its fights, so a time at which there was none refutes nothing.
    line_up = check_line_up(Reading(clauses[0], review, context))
    return line_up if line_up.holds is False else UNDECIDED


def _fights_at(story: GameStory, words: list[Word]) -> Sequence[Moment]:
    times = {word.figure.size for word in clocks_in(words) if word.figure}
    return [passage for passage in story.passages if passage.start_ms // 1000 in times]


def _is_of_a_moment(words: list[Word]) -> bool:
    said, clocks = values(words) | {word.kind for word in words}, clocks_in(words)
    if said & {"item", "feat", "extreme", "duration"} or len(clocks) > 1:
        return False
    is_timed = clocks and said & {"death", "score", "deaths", "win_chance", "win_rate"}
    return bool(is_timed or said & {"unspent_gold", "shutdown_gold"} or {"ordinal", "deaths"} <= said)
