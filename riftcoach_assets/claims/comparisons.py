"""Claims that compare: two sets of games, or the player and their peers."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_
from typing import Literal

import polars as pl

from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Standing
from riftcoach_assets.analysis.estimates import INTERVAL_RISK
from riftcoach_assets.analysis.findings import peers_name
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.claims.answer import Answer, Claim, sentences
from riftcoach_assets.claims.figures import Figure
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, WIN_RATE, MeasureName, clearness, estimate
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import HABITS

# A writer sees dozens of comparisons, so one is called clear at a lower risk than an interval's.
CLEAR_RISK = 0.01
DIFFERENCES_SHOWN = 3


def direction_words(measure: Metric, difference: float) -> dict[str, bool]:
    words = {"higher": difference > 0, "lower": difference < 0}
    quality = {"better": measure.sign * difference > 0, "worse": measure.sign * difference < 0}
    return words | quality if measure.better else words


def common_ground(games: Games, *sides: pl.DataFrame) -> dict[str, str]:
    """A support's figures are no carry's, and ARAM's are not the Rift's.

    So this is the role, or else the queue, of which every side has the most games.
    """
    for field in ("role", "queue"):
        shared = reduce(and_, (Counter(rows[field].drop_nulls()) for rows in sides))
        if shared:
            return {field: shared.most_common(1)[0][0]} if games.rows[field].n_unique() > 1 else {}
    return {}


@dataclass(frozen=True)
class Side:
    scope: Message
    rows: pl.DataFrame


class TwoSets(Claim):
    against: Query | None = None
    """By default, the other games of the same role and queue."""

    def _sides(self, games: Games, *, in_one_role: bool) -> tuple[Side, Side]:
        first, second = self.games, self.against or self._usual_rival()
        mine, theirs = first.rows(games), second.rows(games)
        others = theirs.join(mine, "match_id", "anti", maintain_order="left")
        is_open = in_one_role and not (first.role or second.role)
        alike = common_ground(games, mine, others) if is_open else {}
        scope = second.scope_within(games, **alike)
        if others.height < theirs.height:
            scope = say("scope-others_within", scope=scope) if second.given or alike else say("scope-others")
        mine, others = (rows.filter(True, **alike) for rows in (mine, others))
        return Side(first.scope_within(games, **alike), mine), Side(scope, others)

    def _usual_rival(self) -> Query:
        """When the role or the queue is all that marks the games out, the others are of another."""
        if self.games.given.keys() - {"role", "queue"}:
            return Query(role=self.games.role, queue=self.games.queue)
        return Query(queue=self.games.queue) if self.games.role else ALL


def _compared(measure: Metric, first: Side, second: Side, risk: float) -> Answer:
    mine, theirs = estimate(measure, first.rows), estimate(measure, second.rows)
    if not (mine and theirs):
        lacking = second if mine else first
        return Answer(
            say("claim-no_games" if lacking.rows.is_empty() else "claim-not_recorded", scope=lacking.scope)
        )
    difference = mine.value - theirs.value
    is_clear = clearness(measure, first.rows, second.rows, risk) * (1 if difference > 0 else -1) > 1
    words = direction_words(measure, difference)
    if mine.is_too_few or theirs.is_too_few:
        verdict = say("claim-too_few")
    elif measure.shown(mine.value) == measure.shown(theirs.value):
        verdict = say("claim-level")
    else:
        direction = [word for word, is_right in words.items() if is_right][-1]
        verdict = say("claim-clear" if is_clear else "claim-chance", direction=direction)
    sentence = say(
        "claim-records" if measure is WIN_RATE else "claim-figures",
        label=label_of(measure.name),
        scope=first.scope,
        value=measure.signed(mine.value),
        wins=round(mine.value * mine.games),
        games=mine.games,
        other_scope=second.scope,
        other_value=measure.signed(theirs.value),
        other_wins=round(theirs.value * theirs.games),
        other_games=theirs.games,
    )
    results = [set(side.rows["win"]) for side in (first, second)]
    caveat = (
        say("claim-by_result")
        if is_clear and measure is not WIN_RATE and results[0].isdisjoint(results[1])
        else None
    )
    match_ids = [id for side in (first, second) for id in side.rows.drop_nulls(measure.name)["match_id"]]
    return Answer(
        sentences(sentence, verdict, caveat), match_ids, mine.value, mine.low, mine.high, measure.unit, words
    )


class Comparison(TwoSets):
    kind: Literal["compare"] = "compare"
    measure: MeasureName = WIN_RATE.name

    def answers(self, games: Games) -> list[Answer]:
        measure = MEASURES[self.measure]
        if measure is WIN_RATE and (self.games.result or (self.against and self.against.result)):
            return [Answer(say("claim-chosen_by_result"))]
        return [_compared(measure, *self._sides(games, in_one_role=measure is not WIN_RATE), CLEAR_RISK)]


class Differences(TwoSets):
    """The habits in which two sets of games differ most surely."""

    kind: Literal["differences"] = "differences"

    def answers(self, games: Games) -> list[Answer]:
        first, second = self._sides(games, in_one_role=True)
        roles, risk = set(first.rows["role"].drop_nulls()), INTERVAL_RISK / len(HABITS)
        habits = [MEASURES[name] for name in HABITS if roles <= set(MEASURES[name].roles)]
        sizes = {habit: abs(clearness(habit, first.rows, second.rows, risk)) for habit in habits}
        largest = sorted((habit for habit in habits if sizes[habit]), key=lambda habit: -sizes[habit])
        scopes = {"scope": first.scope, "other_scope": second.scope}
        if not largest:
            return [
                Answer(
                    say(
                        "claim-no_differences",
                        **scopes,
                        games=first.rows.height,
                        other_games=second.rows.height,
                    )
                )
            ]
        compared = [_compared(habit, first, second, risk) for habit in largest[:DIFFERENCES_SHOWN]]
        if sizes[largest[0]] > 1:
            return compared
        return [
            Answer(sentences(say("claim-nothing_differs", **scopes)), compared[0].match_ids),
            *compared[:2],
        ]


class Habit(Claim):
    """A review's games against the peers' in the role that it judged."""

    kind: Literal["habit"] = "habit"
    measure: MeasureName

    def answers(self, games: Games) -> list[Answer]:
        found = [
            s
            for s in games.standings
            if s.metric == self.measure and self.games.given in ({}, {"role": s.role})
        ]
        if found:
            return [against_peers(found[0])]
        [own] = Figure(games=self.games, measure=self.measure).answers(games)
        no_peers = say("claim-no_peers", label=label_of(self.measure))
        return [replace(own, sentence=sentences(own.sentence, no_peers), words={})]


def against_peers(standing: Standing, verdict: Message | None = None) -> Answer:
    metric = MEASURES[standing.metric]
    sentence = say(
        "claim-habit",
        against="opponent" if metric.is_lead else "peers",
        role=role_name(standing.role),
        label=metric.label,
        value=metric.shown(standing.value, one_game=standing.games == 1),
        games=standing.games,
        baseline=metric.shown(standing.baseline),
        peers=peers_name(standing.role),
    )
    words = direction_words(metric, standing.value - standing.baseline)
    bounds = standing.low, standing.high
    return Answer(
        sentences(sentence, verdict), standing.match_ids, standing.value, *bounds, metric.unit, words
    )
