"""The priorities: the first with its target, drill and moments, and then the others."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Assessment, Finding, NextStep, Priority, Standing
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.labels import game_name, role_name
from riftcoach_assets.analysis.priorities import NEXT_GAMES
from riftcoach_assets.analysis.progress import next_step_for
from riftcoach_assets.analysis.story_types import Moment
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.statements import note_on
from riftcoach_assets.gate.units import clock, points
from riftcoach_assets.insights.habits import gap_of, resting_on
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

# In standard deviations between games. A target for a smaller gap would be no change that a player could see.
SMALLEST_GAP = 0.2
# A smaller cost would print as zero.
LEAST_COST_TOLD = 0.005
ORACLE_LENS, TRINKET_HABITS = 3364, ("wards_placed_per_10", "objective_wards")


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    assessment = analysis.assessment
    first = assessment.to_work_on
    if first:
        yield _priority(first, subject)
        if analysis.progress:
            yield from _beside_the_plan(first, analysis)
        elif assessment.next_step:
            yield _target(assessment.next_step, first)
        yield from _sweeper(first, analysis)
        yield from drill_for(first.metric, subject)
    elif assessment.why_none and not any(s.games >= FEWEST_GAMES for s in assessment.standings):
        yield Answer(assessment.why_none)
    else:
        yield Answer(say("conclusions-no_priority"))
    yield from _moments(analysis, first.metric) if first else ()
    if others := list(_moments(analysis, None)):
        yield from (Answer(say("conclusions-instead", count=len(others))), *others)


def _moments(analysis: Analysis, metric: str | None) -> Iterator[Answer]:
    return (rewatch(moment, analysis) for moment in analysis.moments if moment.metric == metric)


def _others(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    for priority in analysis.assessment.priorities[1:]:
        yield _priority(priority, subject)
        yield from _moments(analysis, priority.metric)


def _priority(gap: Finding, subject: Subject) -> Answer:
    parts = [gap_of(gap)]
    if isinstance(gap, Priority):
        tenths = min(round(10 * gap.probability), 9)
        parts.append(say("conclusions-worth", points=f"{gap.points:.1f}"))
        is_first = gap.metric == subject.analysis.assessment.priorities[0].metric
        parts.append(
            say(
                "conclusions-sureness" if is_first else "conclusions-sureness_again",
                tenths=tenths,
                games=gap.season_games,
                next=NEXT_GAMES,
            )
        )
    elif gap.lead:
        parts.append(say("conclusions-poorer", sureness="chance"))
    return resting_on(gap, sentences(*parts), note_on(gap.metric, subject.notes))


def _sweeper(gap: Finding, analysis: Analysis) -> Iterator[Answer]:
    """A player with no ward in their trinket must hear that before any advice on placing more."""
    swept = [match_id for match_id in gap.match_ids if analysis.game(match_id).trinket == ORACLE_LENS]
    if gap.metric in TRINKET_HABITS and gap.role != "UTILITY" and 2 * len(swept) > gap.games:
        yield Answer(say("conclusions-sweeper", count=len(swept), games=gap.games), swept, len(swept))


def _beside_the_plan(first: Finding, analysis: Analysis) -> Iterator[Answer]:
    """While a plan runs, its targets are the only ones."""
    if first.metric not in [progress.goal.metric for progress in analysis.progress]:
        yield Answer(say("conclusions-plan_first"))


def drill_for(metric: str | None, subject: Subject) -> Iterator[Answer]:
    if metric and (note := note_on(metric, subject.notes)) and note.drill:
        yield Answer(say("ask-drill", drill=note.drill), note=note.id)


def spare_claims(subject: Subject) -> Iterator[Answer]:
    for standing in () if subject.analysis.progress else behind_peers(subject.analysis.assessment):
        yield _target(next_step_for(standing), standing)


def behind_peers(assessment: Assessment) -> Iterator[Standing]:
    """The habits in which the player's figure reads worse than the peers', the worst first."""
    for standing in sorted(assessment.standings, key=lambda standing: standing.percentile):
        metric = METRICS[standing.metric]
        gap = metric.rounded(standing.value) - metric.rounded(standing.baseline)
        if standing.games >= FEWEST_GAMES and metric.sign * gap < -SMALLEST_GAP * standing.cohort_sd:
            yield standing


def _target(step: NextStep, standing: Standing) -> Answer:
    metric = METRICS[step.metric]
    lead = "behind" if step.target < 0 else "ahead" if step.target else "level"
    sentence = say(
        "conclusions-target",
        shape=lead if metric.is_lead else metric.better,
        games=step.games,
        label=metric.label,
        role=role_name(step.role),
        target=metric.shown(abs(step.target)),
    )
    return Answer(sentence, standing.match_ids, step.target)


def cost_of(moment: Moment) -> Message | None:
    is_told = moment.cost is not None and moment.cost > LEAST_COST_TOLD
    return say("moments-cost", count=int(points(moment.cost or 0))) if is_told else None


def rewatch(moment: Moment, analysis: Analysis) -> Answer:
    game = analysis.game(moment.match_id)
    sentence = say(
        "conclusions-rewatch_here" if analysis.single_game else "conclusions-rewatch",
        game=game_name(game.number),
        champion=game.champion,
        time=clock(moment.start_ms),
        why=moment.why,
    )
    return Answer(sentences(sentence, cost_of(moment)), [moment.match_id], at_ms=moment.start_ms)


NEXT_STEP = Insight("next_step", claims, spare_claims, is_a_list=True)
LATER = Insight("later", _others, is_a_list=True)
