"""What a comparison sets against what."""

from collections.abc import Sequence
from typing import NamedTuple

from riftcoach_assets.coaching.claims.ledger import Entry, Ledger
from riftcoach_assets.coaching.claims.reading import Cue, ParsedSentence, grammar, values
from riftcoach_assets.coaching.claims.scopes import TRENDS

KINDS = ("whose", "game", "champion", "result", "role", "period")
OTHER_RESULT = {"wins": "losses", "losses": "wins"}
# How far past a comma "than" still belongs to the comparison before it.
THAN_REACH = 16


class Side(NamedTuple):
    whose: str
    within: dict[str, str]


def sides_of(cue: Cue, reading: ParsedSentence, ledger: Ledger, *, denied: bool) -> tuple[Side, Side | None]:
    """The subject, and what it is compared with if the sentence says."""
    start, end = reading.clause_span(cue.start)
    first, last = _object_span(cue, reading, denied)
    theirs = reading.of(*KINDS, start=first, end=last)
    if cue.value in ("ahead", "behind"):
        theirs = [c for c in theirs if c.value in ("cohort", "opponent", "earlier")]
        if not theirs and "cohort" in values(reading.of("whose", start=start, end=cue.start)):
            return Side("cohort", {}), Side("player", {})
    mine = [c for c in reading.of(*KINDS, start=start, end=end) if c not in theirs]
    if all(c.value in ("you", "overall") for c in mine):
        opening = reading.of(*KINDS, end=reading.breaks[0] if start else 0)
        mine += [c for c in opening if c not in theirs and c.kind != "whose"]
    left, right = _side(mine, ledger) or Side("player", {}), _side(theirs, ledger)
    if left.whose != "player" and not (right and right.whose == "player"):
        own = _side([c for c in mine if c.kind != "whose"], ledger)
        left, right = own or Side("player", {}), right or left
    if right is None and "result" in left.within and cue.value not in ("ahead", "behind"):
        right = Side("player", {"result": OTHER_RESULT[left.within["result"]]})
    elif cue.value in TRENDS and right in (None, left) and not left.within.keys() - {"role", "period"}:
        if values(reading.of("period")) & {"planned", "baseline"}:
            return Side("player", {"period": "planned"}), Side("player", {"period": "baseline"})
        return Side("player", {}), Side("player", {"period": "earlier"})
    return left, None if right == left else right


def _object_span(cue: Cue, reading: ParsedSentence, denied: bool) -> tuple[int, int]:
    text, (start, end) = reading.text, reading.clause_span(cue.start)
    than, fronted = grammar("than_word").search(text, start, end + THAN_REACH), grammar("fronted").match(text)
    if denied and (denial := reading.lead_in("not_as", cue.start)):
        return (cue.end, end) if text[cue.start].isascii() else (denial.start(), cue.start)
    if than and than.start() >= cue.start:
        return than.end(), reading.clause_span(than.end() + 1)[1]
    if fronted and fronted.end() <= cue.start and not (than and than.start() >= fronted.end()):
        return 0, fronted.end()
    if than:
        return than.end(), cue.start
    return (cue.start, end) if reading.lead_in("takes_object", cue.end) else (end, end)


def _side(cues: Sequence[Cue], ledger: Ledger) -> Side | None:
    within = {}
    for cue in cues:
        if cue.kind == "game":
            return (
                Side("player", {"game": ledger.game_ids.get(cue.value, "")})
                if len(cues) == 1 or not ledger.only_game
                else None
            )
        if cue.kind == "result" or cue.value in ledger.linked("champion"):
            within[cue.kind] = cue.value
        elif cue.kind == "role":
            within["role"] = f"role.{cue.value}"
        elif cue.value in ("earlier", "baseline", "planned"):
            within["period"] = cue.value
    said = values(cues)
    if "cohort" in said:
        return Side("cohort", {name: part for name, part in within.items() if name == "role"})
    if "opponent" in said:
        return Side("opponent", {})
    return Side("player", within) if within or said & {"you", "overall", "now"} else None


def look_up(ledger: Ledger, metric: str, side: Side, other: Side | None) -> Entry | None:
    """The cohort and earlier games are of one role, so what is compared with them is of that role too."""
    by_role = any(s and (s.whose == "cohort" or s.within.get("period") == "earlier") for s in (side, other))
    rest = dict(side.within)
    role = rest.pop("role", None) or (
        ((other and other.within.get("role")) or ledger.main_role) if by_role else None
    )
    in_role = ledger.find(metric, side.whose, **rest, role=role) if role else None
    return in_role or (ledger.find(metric, side.whose, **rest) if rest or "role" not in side.within else None)
