"""Claims with no figure of their own: higher or lower, better or worse, up or down."""

import re
from collections.abc import Iterator, Mapping, Sequence

from riftcoach_assets.coaching.claims.binding import Context
from riftcoach_assets.coaching.claims.ledger import Entry, Ledger
from riftcoach_assets.coaching.claims.reading import Cue, Reading, values
from riftcoach_assets.gate.figures import OVER, UNDER, Figure
from riftcoach_assets.insights.habits import JUDGED, goodness
from riftcoach_assets.metrics.registry import METRICS

RAW = {"up": 1, "down": -1, "rose": 1, "fell": -1}
JUDGING = {"good": 1, "bad": -1, "ahead": 1, "behind": -1, "improved": 1, "worsened": -1}
TRENDS = ("rose", "fell", "improved", "worsened")
THAN = re.compile(
    r"\bthan\b|\bcompared (?:to|with)\b|\brelative to\b|(?<![占对相损])比(?![例赛较])|相比于?|相较于?",
    re.IGNORECASE,
)
FRONTED = re.compile(r"^(?:compared (?:to|with)|relative to|against|[和与跟对相])[^,]*, ", re.IGNORECASE)
SUPERLATIVE = re.compile(r"est$|^worst|^最")
VERDICT = re.compile(r"strength|weak|strong (?:point|suit)|强项|长处|优势项|亮点|优点|弱项|短板|弱点|薄弱")
OTHER_RESULT = {"wins": "losses", "losses": "wins"}
# Whose figure, and over which games.
Side = tuple[str, dict[str, str]]
Ties = Mapping[Figure, Sequence[Entry]]


def false_comparisons(reading: Reading, context: Context, ledger: Ledger, ties: Ties) -> Iterator[Cue]:
    for cue in reading.of("direction"):
        start, _ = reading.clause_span(cue.start)
        negated = any(word.end <= cue.end for word in reading.of("negation", start=start, end=cue.end))
        is_bound = any(
            0 <= figure.start - cue.end <= 6
            and (OVER.search(reading.text, 0, figure.start) or UNDER.search(reading.text, 0, figure.start))
            for figure in reading.figures
            if not any(entry.whose == "cohort" for entry in ties.get(figure, ()))
        )
        if negated or is_bound or reading.is_advice(cue.start):
            continue
        verdicts = list(_verdicts(cue, reading, context, ledger, ties))
        if verdicts and not any(verdicts):
            yield cue


def _agrees(cue: Cue, metric: str, difference: float) -> bool:
    if cue.value in RAW:
        return RAW[cue.value] * difference > 0
    return JUDGING[cue.value] * (goodness(metric) if metric in METRICS else 1) * difference > 0


def _verdicts(cue: Cue, reading: Reading, context: Context, ledger: Ledger, ties: Ties) -> Iterator[bool]:
    """Whether the claim holds, for each metric that it could be about."""
    if pair := _two_figures(cue, reading, ties):
        yield _agrees(cue, pair[0].metric, pair[0].value - pair[1].value)
        return
    if any(
        entry.statistic in ("percentile", "effect")
        for f, found in ties.items()
        for entry in found
        if reading.clause_of(f.start) == reading.clause_of(cue.start)
    ):
        return
    left, right = _sides(cue, reading, ledger)
    word = reading.text[cue.start : cue.end].lower()
    for metric in _metrics(cue, reading, context, ledger, ties):
        mine = _lookup(ledger, metric, left, right)
        is_lead = metric in METRICS and METRICS[metric].is_lead
        if right is None and SUPERLATIVE.search(word) and left[1]:
            yield from _is_extreme(cue, ledger, metric, left)
        elif mine and is_lead and (right is None or right[0] != "player") and cue.value not in TRENDS:
            yield _agrees(cue, metric, mine.value)
        elif right is not None and right[0] != "opponent":
            theirs = _lookup(ledger, metric, right, left)
            yield bool(mine and theirs and _agrees(cue, metric, mine.value - theirs.value))
        elif (
            right is None
            and not left[1].keys() - {"role"}
            and (theirs := _lookup(ledger, metric, ("cohort", {}), left))
            and mine
        ):
            yield _agrees(cue, metric, mine.value - theirs.value)
        elif right is None and VERDICT.search(word) and metric in JUDGED:
            yield False


def _two_figures(cue: Cue, reading: Reading, ties: Ties) -> tuple[Entry, Entry] | None:
    """The subject's figure and the one that it is compared with, when the sentence gives both."""
    plain = [
        (f, e)
        for f, found in ties.items()
        for e in found[:1]
        if e.statistic in ("value", "before", "after") and e.metric != "games"
    ]
    start = reading.clause_span(cue.start)[0]
    for place, (figure, entry) in enumerate(plain):
        if cue.value in TRENDS and re.search(r"(?:\bfrom|[从由])\D{0,12}$", reading.text[: figure.start]):
            others = [e for f, e in plain[place + 1 :] + plain[:place][::-1] if e.metric == entry.metric]
            if others and figure.start >= start:
                return others[0], entry
    return None


def _side(cues: Sequence[Cue], ledger: Ledger) -> Side | None:
    owners = values(cue for cue in cues if cue.kind == "whose")
    within = {}
    for cue in cues:
        if cue.kind == "game":
            within["game"] = ledger.game_ids.get(cue.value, "")
        elif cue.kind == "result" or (cue.kind == "champion" and cue.value in ledger.linked("champion")):
            within[cue.kind] = cue.value
        elif cue.kind == "role":
            within["role"] = f"role.{cue.value}"
        elif cue.value in ("earlier", "baseline", "planned"):
            within["period"] = cue.value
    if "game" in within:
        within = {"game": within["game"]}
    if "cohort" in owners:
        return "cohort", {name: part for name, part in within.items() if name == "role"}
    if "opponent" in owners:
        return "opponent", {}
    plain = "you" in owners or values(cues) & {"overall", "now"}
    return ("player", within) if within or plain else None


def _sides(cue: Cue, reading: Reading, ledger: Ledger) -> tuple[Side, Side | None]:
    text, (start, end) = reading.text, reading.clause_span(cue.start)
    kinds = ("whose", "game", "champion", "result", "role", "period")
    than = THAN.search(text, start, end) or THAN.search(text, end, end + 16)
    fronted = FRONTED.match(text)
    if than and than.start() < cue.start and not (fronted and than.end() <= fronted.end()):
        right = than.end(), cue.start
    elif than and than.start() >= cue.start:
        right = than.end(), reading.clause_span(than.end() + 1)[1]
    elif fronted and fronted.end() <= cue.start:
        right = 0, fronted.end()
    elif re.search(
        r"(?:above|below|behind|ahead|beats?|exceed\w*|out\S+|trail\w*|lag\w*|leads?|over|under|of|[于过及如后先出])(?:-average)?$",
        text[: cue.end],
        re.IGNORECASE,
    ):
        right = cue.start, end
    else:
        right = end, end
    theirs = reading.of(*kinds, start=right[0], end=right[1])
    if cue.value in ("ahead", "behind"):
        theirs = [c for c in theirs if (c.kind == "whose" and c.value != "you") or c.value == "earlier"]
    mine = [c for c in reading.of(*kinds, start=start, end=end) if c not in theirs]
    if not any(c.kind != "whose" for c in mine) and "cohort" not in values(mine):
        opening = reading.of(*kinds, end=reading.breaks[0] if reading.breaks and start else 0)
        mine += [c for c in opening if c not in theirs and c.kind != "whose"]
    left, other = _side(mine, ledger) or ("player", {}), _side(theirs, ledger)
    if left[0] != "player" and (other is None or other[0] != "player"):
        left, other = ("player", _scope_only(mine, ledger)), other or left
    if other is None and "result" in left[1]:
        other = "player", {"result": OTHER_RESULT[left[1]["result"]]}
    elif cue.value in TRENDS and (other is None or other == left) and not left[1].keys() - {"role", "period"}:
        planned = ledger.find("games", period="planned") and "earlier" not in values(reading.of("period"))
        left, other = (
            ("player", {"period": "planned"} if planned else {}),
            ("player", {"period": "baseline" if planned else "earlier"}),
        )
    return left, None if other == left else other


def _scope_only(cues: Sequence[Cue], ledger: Ledger) -> dict[str, str]:
    side = _side([cue for cue in cues if cue.kind != "whose"], ledger)
    return side[1] if side else {}


def _lookup(ledger: Ledger, metric: str, side: Side, other: Side | None) -> Entry | None:
    """The cohort and earlier games are of one role, so what is compared with them is of that role too."""
    whose, within = side
    by_role = any(s and (s[0] == "cohort" or s[1].get("period") == "earlier") for s in (side, other))
    role = within.get("role") or (other[1].get("role") if other and by_role else None) or ledger.main_role
    rest = {name: part for name, part in within.items() if name != "role"}
    in_role = (
        ledger.find(metric, whose, **rest, role=role) if role and (by_role or "role" in within) else None
    )
    return in_role or (ledger.find(metric, whose, **rest) if rest or "role" not in within else None)


def _metrics(cue: Cue, reading: Reading, context: Context, ledger: Ledger, ties: Ties) -> list[str]:
    text, (start, end) = reading.text, reading.clause_span(cue.start)
    beside = reading.beside(cue.start, "topic")
    earlier = reading.of("topic", end=start)
    if not beside and re.search(
        r"\b(?:win|lose|won|lost) (?:\w+ )?$|[赢输]得?[^,]*$", text[start : cue.start]
    ):
        return ["win_rate"] if "wins" in values(reading.beside(cue.start, "outcome")) else []
    if not beside and not (
        reading.beside(cue.start, "whose", "period", "result") or VERDICT.search(text[cue.start : cue.end])
    ):
        return []
    topics = beside or earlier[-1:] or reading.of("topic", start=end)[:1]
    if not topics:
        return []
    at = topics[0].start
    tied = {
        e.metric
        for f, found in ties.items()
        for e in found
        if reading.clause_of(f.start) in (reading.clause_of(at), reading.clause_of(cue.start))
    }
    when, rate = (
        values(reading.beside(at, kind)) or values(reading.of(kind, end=at)) for kind in ("when", "rate")
    )
    named = values(topics) - {"wards"} or values(topics)
    variants = [entry for topic in named for entry in ledger.variants(topic)]
    if tied & {entry.metric for entry in variants}:
        return [entry.metric for entry in variants if entry.metric in tied]
    wants_lead = (
        "opponent" in values(reading.of("whose"))
        or "lead" in values(reading.beside(at, "form"))
        or (cue.value in ("ahead", "behind") and "cohort" not in values(reading.of("whose")))
    )
    for keep in (
        lambda e: (
            e.signature.when in when or (when == {"early"} and e.signature.when in ("at_10", "at_15"))
            if when
            else True
        ),
        lambda e: (
            e.signature.rate in rate or (rate == {"per_game"} and not e.signature.rate) if rate else True
        ),
        lambda e: e.signature.is_lead == wants_lead,
        lambda e: e.metric.endswith("_share") == ("share" in values(reading.beside(at, "form"))),
        lambda e: bool(when) or not e.signature.when,
    ):
        variants = [entry for entry in variants if keep(entry)] or variants
    return [entry.metric for entry in variants]


def _is_extreme(cue: Cue, ledger: Ledger, metric: str, side: Side) -> Iterator[bool]:
    """Among its like: a champion among champions, a game among games."""
    mine = ledger.find(metric, **side[1])
    if mine and len(side[1]) == 1:
        alike = [
            e
            for e in ledger.by_topic[mine.signature.topics[0]]
            if (e.metric, e.statistic, e.whose) == (metric, "value", "player")
        ]
        rivals = [
            e
            for e in alike
            if e.within.keys() == side[1].keys() and e.fact.sample_size >= min(mine.fact.sample_size, 3)
        ]
        yield not any(_agrees(cue, metric, rival.value - mine.value) for rival in rivals)
