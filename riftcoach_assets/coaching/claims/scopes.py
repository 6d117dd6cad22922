"""Whose figure it is, and for which games. The text must name a fact's scope, and not contradict it."""

from riftcoach_assets.coaching.claims.claim import Claim
from riftcoach_assets.coaching.claims.ledger import Entry
from riftcoach_assets.coaching.claims.reading import Cue, grammar, values
from riftcoach_assets.gate.facts import Unit
from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.metrics.registry import METRICS

NARROWING = ("game", "champion", "result", "role")
TRENDS = {"rose", "fell", "improved", "worsened"}
# A text may time a fight by any moment in it.
SAME_MOMENT_S = 60


def is_of_scope(claim: Claim, entry: Entry, *, paired: bool) -> bool:
    """`paired` is for the second figure of "1.75 against 1.43", which need not say what it is of."""
    checks = (_is_of_games, _is_of_role, _is_of_period, _is_of_deaths, _is_of_moment)
    return _is_of_owner(claim, entry, paired) and all(check(claim, entry, paired) for check in checks)


def _is_of_owner(claim: Claim, entry: Entry, paired: bool) -> bool:
    if entry.statistic not in ("value", "count") or entry.metric not in METRICS:
        return entry.whose != "cohort" or "cohort" in claim.anywhere("whose") or entry.fact.value > 100
    owners = _owners(claim)
    if entry.whose == "cohort":
        inherited = "cohort" in values(claim.reading.of("whose", end=claim.figure.start)[-1:])
        return bool(owners - {"you"}) if owners else paired or inherited
    return owners != {"cohort"}


def _owners(claim: Claim) -> set[str]:
    """Those whom its clause gives it to."""
    figure, reading = claim.figure, claim.reading
    before = [cue for cue in claim.near("whose") if cue.start < figure.start][-1:]
    after = [cue for cue in claim.near("whose") if cue.start >= figure.start]
    # The "your" of "your peers" owns nothing.
    after = after[1:2] if after[1:] and after[1].start - after[0].end <= 1 else after[:1]
    owners = values(before)
    if claim.precedes("versus"):
        return {"you", "cohort"}
    if before and reading.lead_in("in_your", before[0].end):
        # In "the typical bot laner in your games", the subject is still the bot laner.
        owners = values(claim.near("whose"))
    if before and reading.lead_in("compared_with", before[0].start) and before[0].value != "you":
        # "Higher than other players at 6.5" can go either way, and "than other players' 6.2" cannot.
        owners |= set() if grammar("possessive").fullmatch(claim.between(before[0])) else {"you"}
    if after and not reading.of("direction", start=figure.end, end=after[0].end):
        link = claim.between(after[0])
        if grammar("belongs_to").fullmatch(link) and after[0].value != "you":
            return values(after)
        owners |= set() if grammar("comparing").search(link) else values(after)
    return owners


def _stated(claim: Claim, kind: str, paired: bool) -> list[Cue]:
    """The cues that bind the figure: its own clause's, or else those that open the sentence."""
    reading, start = claim.reading, claim.figure.start
    if cues := claim.near(kind) or reading.beside(start, kind):
        return [cue for cue in cues if not (cue.start > start and reading.lead_in("than", cue.start))]
    first = reading.figures[0].start
    superseded = reading.of(*NARROWING, start=first) or (claim.near("outcome") and kind == "result")
    if paired or superseded or "overall" in values(claim.near("period")) or _owners(claim) == {"cohort"}:
        return []
    return reading.of(kind, end=first)


def _is_of_games(claim: Claim, entry: Entry, paired: bool) -> bool:
    ledger, reading, within = claim.ledger, claim.reading, entry.within
    if (
        entry.whose == "cohort"
        or entry.statistic in ("gap", "ratio", "target")
        or _is_the_whole(claim, entry)
    ):
        return True
    game = within.get("game") or ledger.only_game
    games, champions, results = (_stated(claim, kind, paired) for kind in ("game", "champion", "result"))
    if games and game not in {ledger.game_ids.get(cue.value) for cue in games}:
        return False
    if results and not values(results) & (
        ledger.linked("result", game) if game else {within.get("result"), entry.metric}
    ):
        return False
    champion = within.get("champion") or within.get("opponent") or within.get("killer")
    if game and not champion:
        fits = not champions or bool(values(champions) & ledger.champions_in(game))
    else:
        own = [
            c
            for c in champions
            if c.value in ledger.linked("champion") and not reading.lead_in("opposed", c.start)
        ]
        fits = (not own or champion in values(champions)) and (
            not champion or champion in claim.anywhere("champion")
        )
    said_result = paired or within.get("result") in {None, *claim.anywhere("result", "outcome")}
    is_bought = "item" in within or (entry.unit is Unit.CLOCK and game and claim.near("item"))
    other_item = is_bought and reading.of("item") and within.get("item") not in claim.anywhere("item")
    return fits and said_result and not other_item and ("game" not in within or _names_game(claim, entry))


def _is_the_whole(claim: Claim, entry: Entry) -> bool:
    """The 20 of "Jinx in 8 of your 20 games"."""
    reading = claim.reading
    is_whole = claim.follows("out_of") or claim.precedes("among")
    counts_wins = reading.beside(claim.figure.start, "outcome")
    return (
        entry.metric == "games"
        and not entry.within
        and bool(is_whole)
        and len(reading.figures) > 1
        and not counts_wins
    )


def _names_game(claim: Claim, entry: Entry) -> bool:
    """By its number, or as "your one Ashe game", "the win against Zed" or by a time on its clock."""
    ledger, reading, game = claim.ledger, claim.reading, entry.within["game"]
    if ledger.only_game or game in {ledger.game_ids.get(value) for value in claim.anywhere("game")}:
        return True
    if reading.of("game") or "average" in values(claim.near("form")):
        return False
    named = claim.anywhere("champion")
    singular = grammar("one_game").search(reading.text)
    if named:
        enemy = named - ledger.linked("champion") or any(
            reading.lead_in("opposed", c.start) for c in reading.of("champion")
        )
        return named <= ledger.champions_in(game) and bool(singular or enemy)
    return bool(singular) and (entry.unit is Unit.CLOCK or abs(entry.value) > 1000)


def _is_of_role(claim: Claim, entry: Entry, paired: bool) -> bool:
    reading, role = claim.reading, entry.within.get("role")
    cues = _stated(claim, "role", paired)
    if role:
        said = {f"role.{value}" for value in claim.anywhere("role")}
        is_judged = entry.metric in METRICS or entry.whose == "cohort" or "period" in entry.within
        # Only the main role as a whole may go unnamed. "In wins" alone means all of them.
        is_judged &= entry.within.keys().isdisjoint({"result", "champion"})
        return (
            role in {f"role.{c.value}" for c in cues}
            if cues
            else role in said or (is_judged and role == claim.ledger.main_role)
        )
    own = [c for c in cues if not any(w.start <= c.start < w.end for w in reading.of("whose"))]
    narrowed = entry.within or claim.ledger.only_game or entry.statistic == "target"
    return (
        not own or bool(narrowed) or "overall" in values(claim.near("period")) or _is_the_whole(claim, entry)
    )


def _is_of_period(claim: Claim, entry: Entry, paired: bool) -> bool:
    period, said = entry.within.get("period"), values(claim.near("period"))
    if period in ("earlier", "baseline"):
        named = period in claim.anywhere("period") or claim.follows("from")
        return period in said or bool(
            (named or (paired and said)) and not (claim.follows("to") or "now" in said)
        )
    if period or entry.statistic != "value" or entry.metric not in METRICS:
        return period in {None, *claim.anywhere("period")} or entry.statistic == "target"
    reading = claim.reading
    is_origin = claim.follows("from") and values(reading.of("direction")) & TRENDS
    if is_origin and not reading.of("game", "champion", "result", "advice"):
        return False
    return not (said == {"earlier"} and not claim.near("direction") and len(reading.figures) == 1)


def _is_of_deaths(claim: Claim, entry: Entry, _: bool) -> bool:
    within = entry.within
    if entry.metric != "deaths" or "killer" in within:
        return True
    if "death" in within:
        return within["death"] in (values(claim.near("death")) or claim.anywhere("death"))
    if "zone" in within:
        zones = claim.anywhere("zone")
        return within["zone"] in zones or (not zones and bool(claim.anywhere("role", "place")))
    is_whole = claim.follows("out_of") or claim.precedes("among")
    return "stretch" not in within and bool(
        is_whole or not claim.near("death", "zone") or entry.within.get("game")
    )


def _is_of_moment(claim: Claim, entry: Entry, _: bool) -> bool:
    """A swing or a purse belongs to the moment whose time the sentence gives."""
    if "moment" not in entry.within or entry.unit is Unit.CLOCK:
        return True
    reading = claim.reading
    # 10:00 and 15:00 were read as part of a metric's name, but a fight can begin then too.
    on_the_minute = (
        figure for cue in reading.of("when") for figure in figures_in(reading.text[cue.start : cue.end])
    )
    clocks = [figure.size for figure in (*reading.figures, *on_the_minute) if figure.unit is Unit.CLOCK]
    if not clocks:
        return entry.metric != "fight_kills" or bool(claim.reading.of("death"))
    time = claim.ledger.moments[entry.within["game"], entry.within["moment"]]
    return any(abs(clock - time) <= SAME_MOMENT_S for clock in clocks)
