"""A review's games cannot settle a sentence that may be about the games that it left out."""

from riftcoach_assets.verifying.parsing import clauses_of
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.words import grammar, values

# Words of these kinds, or with these values, speak of every game or of the newest.
SWEEPING = {"last", "span", "streak", "quantifier", "extreme", "now"}


def may_mean_other_games(text: str, holds: bool, review: Review) -> bool:
    """`holds` is what the reviewed games say of the sentence."""
    if holds and review.games.left_out and not review.only_game and grammar("all_time").search(text):
        return True
    if not review.games.are_chosen:
        return False
    # A number can only be this review's, but "your last game" is the player's.
    numbered = [any(found.groups()) for found in grammar("game").finditer(text)]
    if numbered:
        return not all(numbered)
    words = [word for clause in clauses_of(text, review.names) for word in clause.words]
    return not holds or bool(({word.kind for word in words} | values(words)) & SWEEPING)
