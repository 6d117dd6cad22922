"""Checks a sentence's clauses in order. A clause counts only when every word of it is accounted for."""

from dataclasses import replace

from riftcoach_assets.claims.query import ALL
from riftcoach_assets.verifying.comparisons import check_comparison
from riftcoach_assets.verifying.counting import check_counts, check_record
from riftcoach_assets.verifying.deaths import check_deaths
from riftcoach_assets.verifying.events import check_build, check_feat, check_fights, check_moment
from riftcoach_assets.verifying.measuring import check_figures
from riftcoach_assets.verifying.quantifiers import check_no_game_without, check_none
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Context, Reading, Ruling, Side, all_of
from riftcoach_assets.verifying.results import check_line_up, check_result, check_span, check_streak
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.superlatives import check_superlative
from riftcoach_assets.verifying.words import Clause, clocks_in, values

# Each takes the words that it understands, so the narrower come first.
CHECKS = (
    check_feat,
    check_build,
    check_moment,
    check_fights,
    check_streak,
    check_superlative,
    check_deaths,
    check_none,
    check_span,
    check_record,
    check_counts,
    check_figures,
    check_comparison,
    check_result,
)
SCOPE_KINDS = ("game", "last", "champion", "role", "result", "period")
# Words with these values need no check of their own.
PLAIN = {"you", "cohort", "average", "games", "game"}
# "Lately" may mean any number of the newest games, up to this.
LATELY = 12


def check_clauses(clauses: list[Clause], review: Review, context: Context) -> Ruling:
    rulings: list[Ruling] = []
    asserts = False
    for place, (clause, following) in enumerate(zip(clauses, [*clauses[1:], None], strict=False)):
        reading = Reading(clause, review, context)
        context = reading.following()
        if clause.is_aside:
            continue
        ruling, says_something = _check_clause(reading)
        if ruling.holds is False and (
            (not reading.side.games.game and _may_be_of_a_part(clause, clauses[:place]))
            or _holds_of_other_games(reading, following, UNDECIDED in rulings)
        ):
            ruling = UNDECIDED
        rulings.append(UNDECIDED if ruling.holds is None else ruling)
        asserts |= says_something
        if ruling.holds is False:
            return ruling
        if ruling.holds is None and not (following and _stands_apart(following, reading)):
            break
    ruling = all_of(rulings)
    return UNDECIDED if ruling.holds and not asserts else ruling


def _holds_of_other_games(reading: Reading, following: Clause | None, follows_a_doubt: bool) -> bool:
    """What an earlier clause named may no longer be meant, and what the next one names may be."""
    clause, review, context = reading.clause, reading.review, reading.context
    if context.side.games.game:
        return False
    if following and following.has("now") and following.of("figure") and not following.of("topic", "streak"):
        # In "it was 10% and is now 70%", nothing says when it was.
        return True
    if following and clause.of("champion") and {word.kind for word in following.words} == {"champion"}:
        # In "on Ahri, Zed and Vi" the list goes on, and the clause is about all of them.
        return True
    queries = {ALL}
    if following and following.of("champion", "role", "last") and not following.of("whose"):
        queries.add(Reading(following, review, context).side.games)
    if follows_a_doubt and clause.of("figure"):
        # What was not understood may have named one game.
        queries |= {ALL.narrowed(game=number) for number in review.rows}
    if clause.has("now") and not clause.of("streak"):
        queries |= {ALL.narrowed(last=count) for count in range(2, LATELY + 1)}
    others = [(clause, games) for games in queries]
    for word in clause.of("champion"):
        # A champion who is named with no "on" or "against" may be the opponent, if often faced.
        is_bare = not (clause.follows("played", word.start) or clause.follows("opposed", word.start))
        played, faced = ALL.narrowed(champion=word.value), ALL.narrowed(opponent=word.value)
        if is_bare and (
            len(review.rows_of(faced)) >= len(review.rows_of(played)) or "matchup" in clause.text
        ):
            rest = replace(clause, words=[other for other in clause.words if other is not word])
            others.append((rest, faced))
    readings = (Reading(said, review, replace(context, side=Side(games=games))) for said, games in others)
    return any(review.rows_of(other.side.games) and _check_clause(other)[0].holds for other in readings)


def _may_be_of_a_part(clause: Clause, earlier: list[Clause]) -> bool:
    """In "you won 8 games, most of them on Vi", the second clause counts among the games of the first."""
    if clause.of("topic", "record", "streak") or not clause.of("quantifier", "figure"):
        return False
    if clause.of("pronoun") and clause.follows("opposed", clause.of("pronoun")[0].start):
        return any(not other.follows("opposed", w.start) for other in earlier for w in other.of("champion"))
    if clause.of("champion", "role"):
        return not clause.of("outcome") and any(other.of("outcome") for other in earlier)
    is_chosen = any(other.of("figure", "unknown") for other in earlier)
    return is_chosen and bool(clause.of("quantifier")) and not clause.has("games")


def _stands_apart(clause: Clause, undecided: Reading) -> bool:
    """Whether a clause means the same whatever the undecided one before it brought up."""
    last = undecided.clause
    if last.says("sets_a_scene") or (not undecided.moment and (clocks_in(last.words) or last.has("fight"))):
        return False
    has_subject = clause.of("whose", "game", "pronoun", "streak") or (
        clause.of("champion") and clause.of("topic", "outcome")
    )
    return bool(has_subject or (clause.of("topic") and clause.of("rate", "when")))


def _check_clause(reading: Reading) -> tuple[Ruling, bool]:
    """The ruling, and whether the clause says anything beyond naming some games."""
    clause, games = reading.clause, reading.side.games
    if clause.of("unknown") or _is_ambiguous(reading):
        return UNDECIDED, True
    if len(clause.of("quantifier")) > 1 and clause.has("none"):
        rulings = list(check_no_game_without(reading))
        return (rulings[0] if rulings and _is_accounted_for(reading, 1) else UNDECIDED), True
    rulings = [ruling for check in CHECKS for ruling in check(reading)]
    if not _is_accounted_for(reading, len(rulings)):
        return UNDECIDED, True
    line_up = check_line_up(reading)
    if line_up.holds is None:
        # Whoever the opponent was, the player's scoreline and result are their own.
        is_named = games.opponent or clause.says("one_game") or clause.says("one_result")
        is_own = games.game and is_named and not clause.of("figure", "quantifier", "direction")
        return all_of([line_up, *rulings]) if is_own else line_up, True
    is_owned = any(clause.follows("owned", word.start) for word in clause.of("champion"))
    is_said = games.game or rulings or is_owned or clause.says("played_verb")
    if not line_up.holds and is_said and not clause.of("quantifier"):
        return line_up, True
    is_an_appearance = clause.says("appearing") and clause.says("happened") and not clause.says("manner")
    was_played = is_an_appearance and clause.of("champion", "role", "result")
    return all_of(rulings or [HOLDS if line_up.holds else UNDECIDED]), bool(rulings or was_played)


def _is_accounted_for(reading: Reading, rulings: int) -> bool:
    clause, games = reading.clause, reading.side.games
    if not rulings:
        reading.take("when")
    if clause.of("figure", "scoreline", "record", "score"):
        reading.take("degree")
    elif reading.rival or (reading.context.rival and clause.of("direction")):
        reading.take("degree", only=["size"])
    if games.game and (clause.of("figure") or not reading.is_of_deaths):
        reading.take("unit", only=["single"])
    elif games.champion and not games.game:
        reading.take("pronoun")
    # One check takes a negation, which may also be meant of whatever another has checked.
    beside = len(clause.of("figure", "scoreline", "outcome")[: 1 if games.game else None])
    return not (
        reading.is_unclear
        or (clause.has("none") and (clause.of("than") or clause.says("manner") or rulings > 1 + beside))
        or any(w.kind not in SCOPE_KINDS and w.value.split(" ")[0] not in PLAIN for w in reading.unread)
        or any(reading.part_of(word) == "killer" for word in reading.left("champion"))
        or any(map(reading.is_place, reading.left("role")))
    )


def _is_ambiguous(reading: Reading) -> bool:
    """Two champions, roles or owners on one side of a comparison, with nothing to say which has what."""
    for words in (reading.own_words, reading.rival_words):
        named = [word for word in words if word.kind in SCOPE_KINDS and word.kind != "period"]
        parts = [reading.part_of(word) if word.kind == "champion" else word.kind for word in named]
        if len(parts) > len(set(parts)) or {"you", "cohort"} <= {word.value.split(" ")[0] for word in words}:
            return True
    return reading.clause.has("none") and len(values(reading.clause.of("quantifier"))) > 1
