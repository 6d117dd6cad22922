"""What a figure measures: its topic, and then which metric and statistic of that topic."""

from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.claim import Claim
from riftcoach_assets.verifying.ledger import ANY, Entry
from riftcoach_assets.verifying.parsing import grammar, values

# A topic's word is often part of a narrower one: "cleared 3 wards", "damage to towers".
NARROWER_TOPICS = {"wards": {"wards_killed", "control_wards"}, "damage": {"turret_damage"}}
# Writers also use a topic's word loosely, for these other topics.
RELATED_TOPICS = {
    "gold": {"unspent_gold", "shutdown_gold"},
    "kills": {"participation"},
    "takedowns": {"participation"},
    "objectives": {"objective_damage"},
}
TRAILING_WORDS = {"behind", "down", "bad", "fell"}


def topics_of(claim: Claim) -> set[str]:
    """The topics that the figure may be about. There are none when the sentence does not say."""
    if claim.figure.unit is Unit.CLOCK:
        return (
            {ANY, "duration"} if not claim.near("topic") else {ANY} | values(claim.near("topic", "outcome"))
        )
    timed = {ANY, "duration"} if claim.precedes("minutes") else set()
    return timed | (_scoreline_topics(claim) or _game_count_topics(claim) or _named_topics(claim))


def _scoreline_topics(claim: Claim) -> set[str]:
    sentence = claim.sentence
    shapes = {"scoreline": [{"kills"}, {"deaths"}, {"assists"}]}
    if "fight" in values(sentence.of("death")) or any(f.unit is Unit.CLOCK for f in sentence.figures):
        shapes["fight_score"] = [{"fight_kills"}, {"fight_kills"}]
    if not claim.near("topic", "statistic"):
        shapes["record"] = [{"wins"}, {"losses", "games"} if "-" not in sentence.text else {"losses"}]
    for pattern, parts in shapes.items():
        for found in grammar(pattern).finditer(sentence.text):
            for group, topics in enumerate(parts, start=1):
                if found.start(group) == claim.figure.start:
                    return topics
    return set()


def _game_count_topics(claim: Claim) -> set[str]:
    figure, sentence = claim.figure, claim.sentence
    if figure.unit is not Unit.NUMBER or figure.step != 1:
        return set()
    if claim.precedes("players_after"):
        return {"players"}
    outcomes, is_count = sentence.beside(figure.start, "outcome"), claim.counts_games(figure)
    holding = [cue for cue in sentence.of("result") if cue.start <= figure.start < cue.end]
    after = [
        c for c in outcomes if c.start >= figure.end and grammar("to_outcome").fullmatch(claim.text_to(c))
    ]
    # In 12胜8负 the 胜 belongs to the 12.
    before = [
        cue
        for cue in outcomes
        if cue.end <= figure.start
        and grammar("from_outcome").fullmatch(claim.text_to(cue))
        and not sentence.lead_in("digit", cue.start)
    ]
    if holding or after:
        return values(holding or after) | ({"games", *values(before)} if is_count else set())
    if claim.follows("out_of") and (outcomes or is_count):
        return {"games"}
    if before and (is_count or not claim.near("topic")):
        return {before[-1].value}
    return {"games"} if is_count or claim.follows("games_before") else set()


def _named_topics(claim: Claim) -> set[str]:
    figure, sentence = claim.figure, claim.sentence
    cues = claim.near("topic")
    after = [cue for cue in cues if cue.start >= figure.start]
    if after and grammar("to_unit").fullmatch(claim.text_to(after[0])):
        cues = [cue for cue in cues if cue not in after] if _labels_come_first(claim) else after[:1]
    topics = values(cues) | ({"deaths"} if claim.near("death") else set())
    if figure.size <= 5 and any(other.unit is Unit.CLOCK for other in sentence.figures):
        topics.add("fight_kills")
    if not cues:
        topics |= values(claim.nearest_clause("topic") or [c for c in claim.remembered if c.kind == "topic"])
        if figure.unit is Unit.SHARE:
            topics |= values(claim.near("outcome") or claim.nearest_clause("outcome"))
        elif figure.step == 1 and not topics:
            topics = {"games"} if figure.size < 100 else set()
    beside = values(sentence.beside(figure.start, "topic"))
    for broad in topics & NARROWER_TOPICS.keys():
        if narrow := (beside if cues else topics) & NARROWER_TOPICS[broad]:
            topics = topics - {broad} | narrow if len(claim.near("topic")) > 1 else topics | narrow
    return topics.union(*(RELATED_TOPICS.get(topic, ()) for topic in topics))


def _labels_come_first(claim: Claim) -> bool:
    """Whether each label precedes its figure, as in 击杀3死亡7, where the 3 touches the next label too."""
    start, end = claim.sentence.clause_span(claim.figure.start)
    figures = [figure for figure in claim.sentence.figures if start <= figure.start < end]
    topics = claim.sentence.beside(start, "topic")
    return len(topics) == len(figures) > 1 and all(
        t.start < f.start for t, f in zip(topics, figures, strict=True)
    )


def has_value(claim: Claim, entry: Entry) -> bool:
    figure = claim.figure
    if figure.is_multiple != (entry.statistic == "ratio"):
        return False
    if entry.statistic == "percentile":
        return figure.unit is not Unit.CLOCK and figure.fits(
            100 - entry.value if claim.follows("top") else entry.value
        )
    if entry.statistic == "minutes":
        timed = claim.precedes("minutes") or claim.follows("minute")
        return bool(timed) and (figure.fits(entry.value) or figure.size == int(entry.value))
    same_unit = (
        not figure.size
        or figure.unit is entry.unit
        or (entry.unit is Unit.POINTS and figure.unit is not Unit.CLOCK)
    )
    return same_unit and figure.fits(entry.value)


def is_of_metric(claim: Claim, entry: Entry) -> bool:
    wanted = entry.signature
    if entry.metric not in METRICS or entry.within.keys() & {"killer", "death", "zone"}:
        return True
    if entry.statistic == "effect":
        named = values(claim.sentence.of("topic")) - {"win_rate"}
        return not named or wanted.topics[0] in named
    variants = [other.signature for other in claim.ledger.variants(wanted.topics[0])]
    when = values(claim.near("when")) if any(other.when for other in variants) else set()
    rate, exact = values(claim.near("rate")), when - {"early"}
    if wanted.when:
        # A minute may go unsaid when the figure could be of no other.
        unmistakable = wanted.is_lead or (wanted.when != "after_15" and "early" in claim.anywhere("when"))
        at_its_time = wanted.when in exact if exact else unmistakable or wanted.when in claim.anywhere("when")
    else:
        at_its_time = not (exact or (when and wanted.topics == ("deaths",)))
    if wanted.rate:
        implied = wanted.topics == ("cs",) or all(other.rate or other.when for other in variants)
        at_its_rate = wanted.rate in rate if rate else implied or wanted.rate in claim.anywhere("rate")
        unmistakable = claim.figure.step < 0.1 or entry.statistic == "percentile"
        at_its_rate = at_its_rate or (unmistakable and not rate)
    else:
        at_its_rate = not (rate - {"per_game"} and entry.unit is Unit.NUMBER and not wanted.when)
    return at_its_time and at_its_rate and _has_its_sign(claim, entry)


def _has_its_sign(claim: Claim, entry: Entry) -> bool:
    sentence = claim.sentence
    named_a_lead = any(
        0 <= form.start - topic.end <= 1 and form.end <= claim.figure.start
        for form in claim.near("form")
        for topic in claim.near("topic")
        if form.value == "lead"
    )
    if not entry.signature.is_lead:
        return not named_a_lead or entry.statistic != "value"
    if claim.figure.sign or entry.statistic != "value" or not round(entry.value, 1):
        return True
    directions = claim.near("direction") or claim.nearest_clause("direction")
    if not directions:
        return entry.value > 0 or not (
            named_a_lead or (sentence.of("when") and not sentence.of("game", "champion"))
        )
    nearest = min(directions, key=lambda cue: len(claim.text_to(cue)))
    behind = (nearest.value in TRAILING_WORDS) != claim.ledger.is_about_the_enemy(sentence, nearest)
    return behind == (entry.value < 0)


def is_of_statistic(claim: Claim, entry: Entry) -> bool:
    said, forms, sentence = values(claim.near("statistic")), values(claim.near("form")), claim.sentence
    match entry.statistic:
        case "percentile":
            beats = claim.figure.unit is Unit.SHARE and sentence.of("direction") and sentence.of("whose")
            return bool(beats) or "percentile" in (said or values(claim.nearest_clause("statistic")))
        case "low" | "high":
            return "interval" in claim.anywhere("statistic") and not said - {"interval"}
        case "effect":
            return bool(sentence.of("statistic") or claim.precedes("points"))
        case "target":
            return "target" in claim.anywhere("statistic") or bool(sentence.of("advice"))
        case "gap":
            after = [c for c in claim.near("direction", "form") if c.start >= claim.figure.end]
            return bool(claim.follows("by") or values(after) - {"average", "total"})
        case "count":
            return not (claim.near("rate") or "average" in forms) or entry.fact.sample_size == 1
        case "before" | "after":
            return not claim.follows("to" if entry.statistic == "before" else "from")
    as_a_percentile = any(
        c.value == "percentile" and len(claim.text_to(c)) <= 4 for c in claim.near("statistic")
    )
    is_an_average = entry.statistic == "value" and entry.metric in METRICS and entry.fact.sample_size > 1
    return not as_a_percentile and not (is_an_average and "total" in forms and entry.unit is Unit.NUMBER)
