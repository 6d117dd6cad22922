"""One target, its drill, and the moments to watch again."""

from collections.abc import Iterator

from resources.messages import say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Assessment, NextStep, Standing
from riftcoach_assets.analysis.findings import FEWEST_GAMES, next_step_for
from riftcoach_assets.analysis.labels import game_name, role_name
from riftcoach_assets.analysis.story_types import Moment
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.gate.statements import note_on
from riftcoach_assets.gate.units import clock
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

# In standard deviations between games. A target for a smaller gap would be no change that a player could see.
SMALLEST_GAP = 0.2


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    step, finding = analysis.assessment.next_step, analysis.assessment.to_work_on
    if step and finding:
        yield _target(step, finding)
    note = note_on(step.metric, subject.notes) if step else next(iter(subject.notes), None)
    if note and note.drill:
        yield Answer(say("ask-drill", drill=note.drill), note=note.id)
    yield from (_rewatch(moment, analysis) for moment in analysis.moments)


def spare_claims(subject: Subject) -> Iterator[Answer]:
    for standing in behind_peers(subject.analysis.assessment):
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
    figures = {"label": metric.label, "role": role_name(step.role), "target": metric.shown(step.target)}
    sentence = say(f"conclusions-target_{metric.better}", games=step.games, **figures)
    return Answer(sentence, standing.match_ids, step.target)


def _rewatch(moment: Moment, analysis: Analysis) -> Answer:
    game = analysis.game(moment.match_id)
    sentence = say(
        "conclusions-rewatch_here" if analysis.single_game else "conclusions-rewatch",
        game=game_name(game.number),
        champion=game.champion,
        time=clock(moment.timestamp_ms),
        why=moment.why,
    )
    return Answer(sentence, [moment.match_id])


NEXT_STEP = Insight("next_step", claims, spare_claims, is_a_list=True)
