"""Claims about champions, items and games: that they exist, and that they belong together."""

from collections.abc import Iterator

from knowledge.glossary import lookup
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.ledger import Ledger
from riftcoach_assets.verifying.parsing import Cue, ParsedSentence, grammar, values

KILL_WORDS = {"kills", "deaths", "ganked", "solo"}
# No list holds the names that a writer may invent, so these patterns recognise them by their shape.
NAME_SHAPES = ("capitalised_name", "foreign_name", "item_name")


def false_names(sentence: ParsedSentence, ledger: Ledger) -> Iterator[tuple[str, int, int]]:
    """Yields the kind, start and end of each wrong name, and of each wrong statement about a game."""
    for cue in sentence.of("game"):
        if cue.value not in ledger.game_ids:
            yield "game", cue.start, cue.end
    for cue in sentence.of("champion", "item"):
        suggested = sentence.is_advice(cue.start) and not sentence.of("game")
        negated = cue.value and sentence.of(
            "negation", start=sentence.clause_span(cue.start)[0], end=cue.start
        )
        if not (suggested or negated or _name_is_right(cue, sentence, ledger)):
            yield "name", cue.start, cue.end
    for cue in sentence.of("outcome", "role"):
        if not _is_true_of_game(cue, sentence, ledger):
            yield "game", cue.start, cue.end
    for found in (found for shape in NAME_SHAPES for found in grammar(shape).finditer(sentence.text)):
        (start, end), word = found.span(1), found[1]
        is_read = any(
            c.start < end and start < c.end for c in sentence.cues if c.kind not in ("direction", "advice")
        )
        if not (is_read or grammar("ordinary_name").search(word) or lookup(word) or ledger.has_word(word)):
            yield "name", start, end


def _games_of(cue: Cue, sentence: ParsedSentence, ledger: Ledger) -> list[str]:
    said = values(sentence.beside(cue.start, "game") or sentence.of("game"))
    games = [ledger.game_ids[game] for game in said if game in ledger.game_ids]
    return games or ([ledger.only_game] if ledger.only_game else [])


def _name_is_right(cue: Cue, sentence: ParsedSentence, ledger: Ledger) -> bool:
    start, end = sentence.clause_span(cue.start)
    games = _games_of(cue, sentence, ledger)

    def linked(*relations: str) -> set[str]:
        within: list[str | None] = [*games] or [None]
        return {id for game in within for relation in relations for id in ledger.linked(relation, game)}

    if cue.kind == "item":
        first = len(sentence.of("item")) == 1 and grammar("first_item").search(sentence.text, start, end)
        # Items of one name can have several ids.
        items = (first and linked("first_item")) or linked("item")
        return ledger.text_of(cue.value) in map(ledger.text_of, items)
    if grammar("most_played").search(sentence.text, start, end) and len(sentence.of("champion")) == 1:
        counts = {id: e.value for id in ledger.linked("champion") if (e := ledger.find("games", champion=id))}
        return counts.get(cue.value) == max(counts.values(), default=0)
    clocks = [figure.size for figure in sentence.figures if figure.unit is Unit.CLOCK]
    if len(games) == len(clocks) == 1 and values(sentence.beside(cue.start, "topic", "death")) & KILL_WORDS:
        moments = [
            moment for (game, moment), time in ledger.moments.items() if (game, time) == (games[0], clocks[0])
        ]
        if killers := linked(*moments):
            return cue.value in killers | linked("champion")
    outcomes = values(sentence.beside(cue.start, "outcome"))
    if not games and len(outcomes) == 1 and not sentence.figures and not sentence.of("negation", "direction"):
        games = [game for game in ledger.games if outcomes == ledger.linked("result", game)]
        if not games:
            return False
    if sentence.lead_in("laned_against", cue.start):
        return cue.value in linked("opponent")
    # "3,000 gold on Taliyah" is a lead over her.
    if sentence.lead_in("played", cue.start) and not sentence.lead_in("lead_on", cue.start):
        return cue.value in linked("champion")
    return cue.value in linked("champion", "opponent", "killer")


def _is_true_of_game(cue: Cue, sentence: ParsedSentence, ledger: Ledger) -> bool:
    games = _games_of(cue, sentence, ledger)
    start, end = sentence.clause_span(cue.start)
    if not games or sentence.is_advice(cue.start) or sentence.of("negation", start=start, end=cue.start):
        return True
    if cue.kind == "outcome" and "fight" in values(sentence.beside(cue.start, "death")):
        return _fight_result_is_right(cue, sentence, ledger, games[0])
    if cue.kind == "role":
        played = sentence.lead_in("played_role", cue.start)
        return not played or any(f"role.{cue.value}" in ledger.linked("role", game) for game in games)
    # A fight, a lane or a turret can be won in a game that is lost.
    of_something_else = grammar("lesser_win").search(sentence.text, start, end)
    counted = any(
        0 <= cue.start - figure.end <= 2 or 0 <= figure.start - cue.end <= 1
        for figure in sentence.figures
        if figure.unit is Unit.NUMBER and not grammar("scoreline").search(sentence.text, start, end)
    )
    return bool(of_something_else or counted) or any(cue.value in ledger.linked("result", g) for g in games)


def _fight_result_is_right(cue: Cue, sentence: ParsedSentence, ledger: Ledger, game: str) -> bool:
    """Whether the fight at the time given was won or lost, as the sentence says."""
    clocks = {figure.size for figure in sentence.figures if figure.unit is Unit.CLOCK}
    sign = 1 if (cue.value == "wins") != ledger.is_about_the_enemy(sentence, cue) else -1
    leads = []
    for (its_game, moment), time in ledger.moments.items():
        if its_game == game and time in clocks:
            ours, theirs = (
                ledger.find("fight_kills", side, game=game, moment=moment) for side in ("player", "enemy")
            )
            leads += [ours.value - theirs.value] if ours and theirs else []
    return len(clocks) != 1 or not leads or any(sign * lead > 0 for lead in leads)
