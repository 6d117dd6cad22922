"""How many of the player's deaths were of some kind, in some place or at someone's hands."""

import re
from collections.abc import Callable, Iterator

from riftcoach_assets.analysis.story_types import Death
from riftcoach_assets.claims.deaths import Deaths
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.metrics.timeline import MINUTE_MS
from riftcoach_assets.verifying.counting import is_total
from riftcoach_assets.verifying.quantifiers import quantified
from riftcoach_assets.verifying.reading import UNDECIDED, Reading, Ruling
from riftcoach_assets.verifying.review import killer_of
from riftcoach_assets.verifying.values import Value, compare_figure
from riftcoach_assets.verifying.words import values

Condition = Callable[[Death], bool]
PLACES = {"TOP": "top_lane", "MIDDLE": "mid_lane", "BOTTOM": "bot_lane", "JUNGLE": "jungle"}
OUTCOMES: dict[str, Condition] = {
    "untraded": lambda death: not death.traded,
    "traded": lambda death: death.traded,
    "objective_lost": lambda death: death.objective_lost is not None,
}
TIMES: dict[str, Condition] = {
    "at_10": lambda death: death.timestamp_ms <= 10 * MINUTE_MS,
    "at_15": lambda death: death.timestamp_ms <= 15 * MINUTE_MS,
    "early": lambda death: death.timestamp_ms <= 15 * MINUTE_MS,
    "after_15": lambda death: death.timestamp_ms > 15 * MINUTE_MS,
}


def deaths_in(reading: Reading) -> list[Death] | None:
    stories = reading.review.stories(reading.side.games) if reading.side.whose == "you" else None
    return None if stories is None else [death for story in stories for death in story.deaths]


def death_conditions(reading: Reading) -> dict[str, Condition]:
    """Accounts for one word of each sort, so that a second is left over."""
    found: dict[str, Condition] = {}
    reading.take("topic", only=["deaths"])
    for word in reading.left("death", "zone", "role", "champion", "when"):
        value = word.value
        if word.kind == "zone" or (word.kind == "role" and reading.is_place(word) and value in PLACES):
            sort, fits = "place", _matching(lambda d: f"{d.zone}/{d.territory}", PLACES.get(value, value))
        elif word.kind == "champion" and reading.part_of(word) == "killer":
            sort, fits = "killer", _matching(killer_of, f"^{value}$")
        elif word.kind == "when" or value in OUTCOMES:
            sort, fits = ("time", TIMES[value]) if word.kind == "when" else ("outcome", OUTCOMES[value])
        elif word.kind == "death":
            sort, fits = "kind", _matching(lambda death: death.kind, value)
        else:
            continue
        if sort not in found:
            found[sort] = fits
            reading.use(word)
    return found


def _matching(key: Callable[[Death], str | None], pattern: str) -> Condition:
    return lambda death: bool(re.search(pattern, key(death) or ""))


def is_of_a_sort(reading: Reading) -> bool:
    """Whether a kind of death, a place or a killer is named."""
    killers = [word for word in reading.left("champion") if reading.part_of(word) == "killer"]
    return bool(reading.left("death", "zone") or killers or any(map(reading.is_place, reading.left("role"))))


def check_deaths(reading: Reading) -> Iterator[Ruling]:
    clause, narrowed = reading.clause, is_of_a_sort(reading)
    is_a_share = values(reading.left("quantifier")) - {"none"} or any(
        is_total(reading, w) or clause.precedes("partitive", w.end) for w in reading.left("figure")
    )
    # No metric counts the deaths before 10 minutes, or after 15.
    is_a_share = is_a_share or values(reading.left("when")) & {"at_10", "after_15"}
    if not reading.is_of_deaths or not (narrowed or (is_a_share and reading.left("when") and reading.topics)):
        return
    if clause.of("rate", "direction", "extreme") or clause.has("average") or clause.has("percentile"):
        return
    roles = [word.value for word in reading.left("role") if reading.is_place(word)]
    conditions, deaths = death_conditions(reading), deaths_in(reading)
    if deaths is None or not conditions:
        yield UNDECIDED
        return
    fitting = [death for death in deaths if all(fits(death) for fits in conditions.values())]
    by = next((sort for sort in ("killer", "place") if sort in conditions), "kind")
    answer = reading.review.ask(Deaths(by=by, games=reading.side.games)).sentence
    counts = [Value(len(fitting), answer)]
    if roles:
        # A report counts the middle of a lane apart from its ends, and "in mid" may also be the role.
        counts.append(Value(sum(death.territory == "neutral" for death in fitting), answer))
        stories = reading.review.stories(reading.side.games.narrowed(role=roles[0])) or []
        others = [fits for sort, fits in conditions.items() if sort != "place"]
        in_role = [d for story in stories for d in story.deaths if all(fits(d) for fits in others)]
        counts += [Value(len(in_role), is_likely=False)] if stories and not reading.side.games.game else []
    reading.take("unit", only=["times"])
    reading.take("form", only=["total", "share"])
    figures = [w for w in reading.left("figure") if getattr(reading.neighbour(w, 1), "value", "") != "games"]
    reading.is_unclear |= clause.says("each_game")
    if any(word.figure and word.figure.unit is Unit.SHARE for word in figures):
        # In 七成的阵亡都在团战里, 都 is of the seven tenths.
        reading.take("quantifier", only=["all"])
    if reading.left("quantifier"):
        holds = quantified(reading, len(fitting), len(deaths))
        is_plain = len(conditions) == 1 or "none" in values(clause.of("quantifier"))
        yield Ruling(holds if is_plain else None, answer)
    elif not figures:
        # "You died to a gank" is of one death, and "you die to ganks" of most.
        is_of_one = clause.says("happened") and not clause.says("all_deaths")
        yield Ruling(bool(fitting) and (is_of_one or 2 * len(fitting) > len(deaths) or None), answer)
    sizes = {word: word.figure.size for word in figures if word.figure and word.figure.unit is Unit.NUMBER}
    totals = [word for word in sizes if is_total(reading, word)] or sorted(sizes, key=sizes.__getitem__)[1:]
    for word in reading.use(*figures):
        assert word.figure
        if word.figure.unit is Unit.SHARE and deaths:
            yield compare_figure(
                word.figure, [Value(100 * c.size / len(deaths), answer, c.is_likely) for c in counts]
            )
        elif word.figure.unit is not Unit.NUMBER or word.figure.step != 1:
            yield UNDECIDED
        elif word in totals and (len(figures) > 1 or clause.of("quantifier")):
            yield compare_figure(word.figure, [Value(len(deaths), answer)], is_count=True)
        else:
            yield compare_figure(word.figure, counts, is_count=True)
