"""Whose figure it is, and for which games. The text must name a fact's scope, and not contradict it."""

from riftcoach_assets.gate.figures import figures_in
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.claim import Claim
from riftcoach_assets.verifying.ledger import Entry
from riftcoach_assets.verifying.parsing import Cue, grammar, values

NARROWING_KINDS = ("game", "champion", "result", "role")
TREND_WORDS = {"rose", "fell", "improved", "worsened"}
# A text may time a fight by any moment in it.
SAME_MOMENT_S = 60


def is_of_scope(claim: Claim, entry: Entry, *, paired: bool) -> bool:
    """`paired` is for the second figure of "1.75 against 1.43", which need not say what it is of."""
    return (
        _is_of_owner(claim, entry, paired)
        and _is_of_games(claim, entry, paired)
        and _is_of_role(claim, entry, paired)
        and _is_of_period(claim, entry, paired)
        and _is_of_deaths(claim, entry)
        and _is_of_moment(claim, entry)
    )


def _is_of_owner(claim: Claim, entry: Entry, paired: bool) -> bool:
    if entry.statistic not in ("value", "count") or entry.metric not in METRICS:
        return entry.whose != "cohort" or "cohort" in claim.anywhere("whose") or entry.fact.value > 100
    owners = _owners(claim)
    if entry.whose == "cohort":
        inherited = "cohort" in values(claim.sentence.of("whose", end=claim.figure.start)[-1:])
        return bool(owners - {"you"}) if owners else paired or inherited
    return owners != {"cohort"}


def _owners(claim: Claim) -> set[str]:
    """Whose figure its clause says it is, such as the player's ("you") or the cohort's."""
    figure, sentence = claim.figure, claim.sentence
    before = [cue for cue in claim.near("whose") if cue.start < figure.start][-1:]
    after = [cue for cue in claim.near("whose") if cue.start >= figure.start]
    # The "your" of "your peers" owns nothing.
    after = after[1:2] if after[1:] and after[1].start - after[0].end <= 1 else after[:1]
    owners = values(before)
    if claim.precedes("versus"):
        return {"you", "cohort"}
    if before and sentence.lead_in("in_your", before[0].end):
        # In "the typical bot laner in your games", the subject is still the bot laner.
        owners = values(claim.near("whose"))
    if before and sentence.lead_in("compared_with", before[0].start) and before[0].value != "you":
        # "Higher than other players at 6.5" can go either way, and "than other players' 6.2" cannot.
        owners |= set() if grammar("possessive").fullmatch(claim.text_to(before[0])) else {"you"}
    if after and not sentence.of("direction", start=figure.end, end=after[0].end):
        link = claim.text_to(after[0])
        if grammar("belongs_to").fullmatch(link) and after[0].value != "you":
            return values(after)
        owners |= set() if grammar("comparing").search(link) else values(after)
    return owners


def _binding_cues(claim: Claim, kind: str, paired: bool) -> list[Cue]:
    """The cues that bind the figure: its own clause's, or else those that open the sentence."""
    sentence, start = claim.sentence, claim.figure.start
    if cues := claim.near(kind) or sentence.beside(start, kind):
        return [cue for cue in cues if not (cue.start > start and sentence.lead_in("than", cue.start))]
    first = sentence.figures[0].start
    superseded = sentence.of(*NARROWING_KINDS, start=first) or (claim.near("outcome") and kind == "result")
    if paired or superseded or "overall" in values(claim.near("period")) or _owners(claim) == {"cohort"}:
        return []
    return sentence.of(kind, end=first)


def _is_of_games(claim: Claim, entry: Entry, paired: bool) -> bool:
    ledger, sentence, within = claim.ledger, claim.sentence, entry.within
    if entry.whose == "cohort" or entry.statistic in ("gap", "ratio", "target") or _is_total(claim, entry):
        return True
    game = within.get("game") or ledger.only_game
    games, champions, results = (
        _binding_cues(claim, kind, paired) for kind in ("game", "champion", "result")
    )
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
        played = ledger.linked("champion")
        names_own = any(c.value in played and not sentence.lead_in("opposed", c.start) for c in champions)
        is_named = not champion or champion in claim.anywhere("champion")
        fits = is_named and (not names_own or champion in values(champions))
    said_result = paired or within.get("result") in {None, *claim.anywhere("result", "outcome")}
    is_bought = "item" in within or (entry.unit is Unit.CLOCK and game and claim.near("item"))
    other_item = is_bought and sentence.of("item") and within.get("item") not in claim.anywhere("item")
    return fits and said_result and not other_item and ("game" not in within or _names_game(claim, entry))


def _is_total(claim: Claim, entry: Entry) -> bool:
    """Whether the figure counts all the reviewed games, like the 20 of "Jinx in 8 of your 20 games"."""
    if entry.metric != "games" or entry.within or not claim.is_denominator:
        return False
    return len(claim.sentence.figures) > 1 and not claim.sentence.beside(claim.figure.start, "outcome")


def _names_game(claim: Claim, entry: Entry) -> bool:
    """A game is named by its number, by a time on its clock, or as in "the win against Zed"."""
    ledger, sentence, game = claim.ledger, claim.sentence, entry.within["game"]
    if ledger.only_game or game in {ledger.game_ids.get(value) for value in claim.anywhere("game")}:
        return True
    if sentence.of("game") or "average" in values(claim.near("form")):
        return False
    named = claim.anywhere("champion")
    singular = grammar("one_game").search(sentence.text)
    if named:
        enemy = named - ledger.linked("champion") or any(
            sentence.lead_in("opposed", c.start) for c in sentence.of("champion")
        )
        return named <= ledger.champions_in(game) and bool(singular or enemy)
    return bool(singular) and (entry.unit is Unit.CLOCK or abs(entry.value) > 1000)


def _is_of_role(claim: Claim, entry: Entry, paired: bool) -> bool:
    sentence, role = claim.sentence, entry.within.get("role")
    cues = _binding_cues(claim, "role", paired)
    if role and cues:
        return role in {f"role.{cue.value}" for cue in cues}
    if role:
        said = {f"role.{value}" for value in claim.anywhere("role")}
        is_judged = entry.metric in METRICS or entry.whose == "cohort" or "period" in entry.within
        # Only the main role as a whole may go unnamed. "In wins" alone means the wins in every role.
        is_judged &= entry.within.keys().isdisjoint({"result", "champion"})
        return role in said or (is_judged and role == claim.ledger.main_role)
    own = [c for c in cues if not any(w.start <= c.start < w.end for w in sentence.of("whose"))]
    narrowed = entry.within or claim.ledger.only_game or entry.statistic == "target"
    return not own or bool(narrowed) or "overall" in values(claim.near("period")) or _is_total(claim, entry)


def _is_of_period(claim: Claim, entry: Entry, paired: bool) -> bool:
    period, said = entry.within.get("period"), values(claim.near("period"))
    if period in ("earlier", "baseline"):
        named = period in claim.anywhere("period") or claim.follows("from")
        return period in said or bool(
            (named or (paired and said)) and not (claim.follows("to") or "now" in said)
        )
    if period or entry.statistic != "value" or entry.metric not in METRICS:
        return period in {None, *claim.anywhere("period")} or entry.statistic == "target"
    sentence = claim.sentence
    is_origin = claim.follows("from") and values(sentence.of("direction")) & TREND_WORDS
    if is_origin and not sentence.of("game", "champion", "result", "advice"):
        return False
    return not (said == {"earlier"} and not claim.near("direction") and len(sentence.figures) == 1)


def _is_of_deaths(claim: Claim, entry: Entry) -> bool:
    within = entry.within
    if entry.metric != "deaths" or "killer" in within:
        return True
    if "death" in within:
        return within["death"] in (values(claim.near("death")) or claim.anywhere("death"))
    if "zone" in within:
        zones = claim.anywhere("zone")
        return within["zone"] in zones or (not zones and bool(claim.anywhere("role", "place")))
    return "stretch" not in within and (
        claim.is_denominator or not claim.near("death", "zone") or "game" in within
    )


def _is_of_moment(claim: Claim, entry: Entry) -> bool:
    """A figure such as a swing or unspent gold must be from the moment whose time the sentence gives."""
    if "moment" not in entry.within or entry.unit is Unit.CLOCK:
        return True
    sentence = claim.sentence
    # 10:00 and 15:00 were read as part of a metric's name, but a fight can begin then too.
    on_the_minute = (
        figure for cue in sentence.of("when") for figure in figures_in(sentence.text[cue.start : cue.end])
    )
    clocks = [figure.size for figure in (*sentence.figures, *on_the_minute) if figure.unit is Unit.CLOCK]
    if not clocks:
        return entry.metric != "fight_kills" or bool(claim.sentence.of("death"))
    time = claim.ledger.moments[entry.within["game"], entry.within["moment"]]
    return any(abs(clock - time) <= SAME_MOMENT_S for clock in clocks)
