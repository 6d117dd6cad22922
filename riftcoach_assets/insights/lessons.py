"""From one game: one thing done well, and one to change."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Standing
from riftcoach_assets.analysis.priors import priors
from riftcoach_assets.analysis.story_types import SMALLEST_SWING
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import clock, points
from riftcoach_assets.insights.habits import advice_for
from riftcoach_assets.insights.habits import wording_of as standing_wording
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.next_step import cost_of, drill_for, rewatch
from riftcoach_assets.insights.story import wording_of
from riftcoach_assets.metrics.registry import METRICS

A_WON_LANE_GOLD, A_GOOD_PERCENTILE, A_POOR_PERCENTILE = 500, 70, 20
OWN_MAKING = (
    "deaths_before_15",
    "picked_off_per_10",
    "cs_at_10",
    "gold_wait_s",
    "wards_placed_per_10",
    "control_wards_per_10",
)


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    [game] = analysis.summary.counted
    if candidates := list(_done_well(analysis)):
        yield Answer(max(candidates, key=lambda candidate: candidate[0])[1], [game.match_id])
    if analysis.moments:
        first, *others = analysis.moments
        advice = advice_for(first.metric)
        change = say("game-change", change=advice) if advice else None
        watch = say("conclusions-rewatch_here", time=clock(first.start_ms), why=first.why)
        yield Answer(sentences(change, watch, cost_of(first)), [game.match_id], at_ms=first.start_ms)
        yield from drill_for(first.metric, subject)
        yield from (rewatch(moment, analysis) for moment in others)
    elif analysis.summary.mode == "rift" and analysis.stories:
        yield from list(_with_no_moment(subject)) or [Answer(say("game-nothing_to_change"), [game.match_id])]
    elif not candidates:
        yield Answer(say("game-no_lessons"))


def _with_no_moment(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    if weakest := weakest_habit(analysis):
        change = say("game-change", change=advice_for(weakest.metric))
        figures = say("conclusions-lane_against", **standing_wording(weakest))
        yield Answer(sentences(change, figures), weakest.match_ids)
        yield from drill_for(weakest.metric, subject)
    death = max(analysis.deaths, key=lambda death: death.cost or 0, default=None)
    if death and death.zone_name and death.cost and death.cost >= SMALLEST_SWING:
        told = say(
            "game-costliest_death",
            time=clock(death.timestamp_ms),
            zone=death.zone_name,
            cost=points(death.cost),
        )
        yield Answer(told, list(analysis.stories), at_ms=death.timestamp_ms)


def weakest_habit(analysis: Analysis) -> Standing | None:
    """For a game with no moment: a figure of the player's own making that was far below their peers'."""
    low = (
        standing
        for standing in analysis.assessment.standings
        if standing.metric in OWN_MAKING and standing.percentile <= A_POOR_PERCENTILE
    )
    return min(low, key=lambda standing: standing.percentile, default=None) if analysis.single_game else None


def _done_well(analysis: Analysis) -> Iterator[tuple[float, Message]]:
    """Each with about how much win probability it brought."""
    [game] = analysis.summary.counted
    for passage in analysis.stories[game.match_id].passages if analysis.stories else ():
        part = passage.part
        is_won = passage.swing >= SMALLEST_SWING and passage.kills_for > passage.kills_against
        if is_won and not passage.scattered and (part.kills or part.assists):
            share = (part.kills + part.assists) / passage.kills_for / (1 + part.died)
            yield passage.swing * share, say("game-well_passage", **wording_of(passage))
    if analysis.summary.on_the_rift and (lead := game.metrics["gold_diff_at_15"] or 0) >= A_WON_LANE_GOLD:
        yield (
            lead * priors().prices["lane_gold"],
            say("game-well_lane", gold=round(lead), opponent=game.opponent),
        )
    for standing in analysis.assessment.standings:
        is_better = METRICS[standing.metric].sign * (standing.value - standing.baseline) > 0
        if is_better and standing.percentile >= A_GOOD_PERCENTILE and not METRICS[standing.metric].is_lead:
            yield standing.percentile / 1e4, say("game-well_habit", **standing_wording(standing))
    allies = [seat for seat in analysis.line_up if seat.is_ally]
    top = max(allies, key=lambda seat: seat.damage, default=None)
    if top and len(allies) > 1 and top.participant_id == game.participant_id:
        yield 0.02, say("game-well_damage", damage=top.damage)


LESSONS = Insight("next_step", claims, is_a_list=True)
