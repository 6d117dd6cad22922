"""Comparisons and trends: higher or lower, better or worse, ahead or behind."""

from collections.abc import Iterator
from dataclasses import replace

from riftcoach_assets.claims.figures import Figure
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.claims.query import Query
from riftcoach_assets.verifying.reading import HOLDS, UNDECIDED, Reading, Ruling, Side, agreed, all_of
from riftcoach_assets.verifying.topics import Label, labels, metrics_for
from riftcoach_assets.verifying.values import values_of
from riftcoach_assets.verifying.words import Word, values

# A size word says which figure is larger. What a quality word says of the figures depends on the metric.
SIZE_WORDS = {"up": 1, "down": -1, "rose": 1, "fell": -1, "highest": 1, "lowest": -1}
QUALITY_WORDS = {"good": 1, "bad": -1, "ahead": 1, "behind": -1, "improved": 1, "worsened": -1}
QUALITY_WORDS |= {"best": 1, "worst": -1}
TREND_WORDS = ("rose", "fell", "improved", "worsened")
# Two figures within this share of each other are level.
LEVEL, ABOUT_LEVEL, FAR_APART = 0.02, 0.05, 0.2
CLEAR_PERCENTILES, CLEAR_WIN_RATE, FEWEST_JUDGED = 12, 0.14, 5


def sign_of(word: Word, metric: str) -> int:
    return SIZE_WORDS.get(word.value) or QUALITY_WORDS[word.value] * MEASURES[metric].sign


def check_comparison(reading: Reading) -> Iterator[Ruling]:
    for opinion in reading.left("opinion"):
        # Praise for a figure stands unless the peers do better. Alone, it is a comparison with them.
        if reading.clause.of("figure", "scoreline", "record"):
            reading.use(opinion)
            doubted = reading.topics and _compared(reading, opinion, Side("cohort")).holds is False
            yield UNDECIDED if doubted else HOLDS
        elif values(reading.topics) <= {"win_rate"}:
            yield from _opinion_of_results(reading, opinion)
        else:
            reading.use(opinion)
            ruling = _compared(reading, opinion, Side("cohort"))
            yield ruling if ruling.holds or _stands_out(reading) else UNDECIDED
    if len(values(directions := reading.left("direction"))) != 1:
        return
    word = reading.use(*directions)[0]
    reading.take("than")
    # Beside a result it is likely to be a cause, and a lead with nothing else may be any kind of lead.
    reading.is_unclear |= bool(reading.topics and reading.clause.of("outcome")) or (
        reading.clause.words == [word] and word.value in ("ahead", "behind")
    )
    rival, games = reading.rival, reading.side.games
    if word.value in TREND_WORDS and not (rival or games.result):
        rival = Side("earlier", Query(role=games.role))
    elif not rival and games.result and word.value not in ("ahead", "behind"):
        rival = reading.side.usual_rival
    if (word.value in ("ahead", "behind") and not rival) or "opponent" in values(reading.rival_words):
        reading.take("whose", only=["opponent"])
        yield _compared(reading, word, None)
    elif rival:
        # What is wrong on average is not always right either.
        is_always = reading.take("quantifier", only=["all", "nearly_all", "most"])
        ruling = _compared(reading, word, rival)
        # Nor is a change between two stretches of games likely to be a clear one.
        is_stressed = rival.whose == "earlier" and reading.clause.says("clearly")
        yield UNDECIDED if (is_always or is_stressed) and ruling.holds else ruling
    elif reading.context.rival:
        yield _compared(reading, word, reading.context.rival)
    else:
        yield Ruling(_compared(reading, word, Side("cohort")).holds or None)


def _opinion_of_results(reading: Reading, opinion: Word) -> Iterator[Ruling]:
    """Such as "your Vi is great". Without the "your", it would be of the champion."""
    games, rows = reading.side.games, reading.review.rows_of(reading.side.games)
    if len(rows) >= FEWEST_JUDGED and (
        reading.take("topic") or (games.champion and reading.clause.says("personal"))
    ):
        answer = reading.review.ask(Figure(games=games))
        margin = QUALITY_WORDS[reading.use(opinion)[0].value] * ((answer.value or 0) - 0.5)
        yield Ruling(margin > 0 if abs(margin) >= CLEAR_WIN_RATE else None, answer.sentence)


def _stands_out(reading: Reading) -> bool:
    """Whether the player is far enough from the peers for the opposite opinion to be wrong."""
    review, topics = reading.review, values(reading.topics)
    own = [s for s in review.analysis.assessment.standings if labels()[s.metric].topic in topics]
    is_general = reading.side.games.given.keys() <= ({"role", "game"} if review.only_game else {"role"})
    return bool(own and is_general) and all(abs(s.percentile - 50) >= CLEAR_PERCENTILES for s in own)


def labels_of(reading: Reading, *, is_lead: bool = False) -> list[Label | None]:
    if reading.topics:
        return [reading.label(topic, is_lead=is_lead) for topic in reading.topics]
    is_of_quality = values(reading.clause.of("direction")) <= {"good", "bad"} and not reading.context.label
    if reading.take("outcome", only=["win"]) or (
        is_of_quality and reading.rival and reading.rival.games.champion
    ):
        return [Label("win_rate")]
    return [reading.label(None, is_lead=is_lead)]


def _compared(reading: Reading, word: Word, rival: Side | None) -> Ruling:
    """With no rival, it is a lead over the lane opponent."""
    side = replace(reading.side, whose="you") if rival and rival.whose == "earlier" else reading.side
    if rival and "cohort" in (side.whose, rival.whose) and not (side.games.role or side.games.game):
        side = replace(side, games=side.games.narrowed(role=rival.games.role or reading.review.role))
    rulings = []
    for label in labels_of(reading, is_lead=not rival):
        readings = []
        for metric in metrics_for(label) if label and side != rival else []:
            mine = values_of(reading.review, metric, side)
            theirs = [value.size for value in values_of(reading.review, metric, rival)] if rival else [0]
            if rival and {side.whose, rival.whose} != {"you"}:
                mine = mine[:1]
            for value, other in ((v, other) for v in mine if v.is_likely for other in theirs):
                off = abs(value.size - other) / (abs(other) or 1)
                if word.value == "level":
                    is_right, is_arguable = off <= ABOUT_LEVEL, off < FAR_APART or not other
                else:
                    is_right, is_arguable = sign_of(word, metric) * (value.size - other) > 0, off <= LEVEL
                readings.append(Ruling(is_right or (None if is_arguable else False), value.answer))
        rulings.append(agreed(readings))
    return all_of(rulings)
