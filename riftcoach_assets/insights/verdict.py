"""What the player most needs to hear, when no model chooses it."""

from collections.abc import Iterator

from knowledge.champions import is_champion, official_name
from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.estimates import share_interval
from riftcoach_assets.analysis.findings import INTERVAL_RISK
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.habits import resting_on, wording_of
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

NAMES_SHOWN = 3


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    return _one_game(analysis) if analysis.single_game else _recent_form(analysis)


def _recent_form(analysis: Analysis) -> Iterator[Answer]:
    assessment, summary = analysis.assessment, analysis.summary
    if finding := assessment.to_work_on:
        sentence = sentences(
            say("conclusions-no_weakness") if finding.lead else None,
            say("conclusions-lead" if finding.lead else "conclusions-work_on", **wording_of(finding)),
            say("conclusions-same_again") if finding.metric == analysis.known.last_worked_on else None,
        )
        yield resting_on(finding, sentence)
    rate, kda = summary.wins / summary.games, METRICS["kda"].shown(summary.metrics["kda"] or 0)
    record = say("conclusions-record", count=summary.games, wins=summary.wins, rate=percent(rate), kda=kda)
    yield Answer(record, summary.match_ids, rate, *share_interval(rate, summary.games, INTERVAL_RISK))
    if analysis.narrowed_to:
        yield Answer(say("notice-narrowed", scope=analysis.narrowed_to), summary.match_ids)
    if not finding:
        yield Answer(assessment.why_none or say("conclusions-no_weakness"))
    yield from map(Answer, assessment.notices)
    yield from _outside_the_pool(analysis)
    for strength in assessment.strengths[:1]:
        yield resting_on(strength, say("conclusions-best", label=METRICS[strength.metric].label))


def _outside_the_pool(analysis: Analysis) -> Iterator[Answer]:
    pool = analysis.known.champion_pool
    outside = [
        split
        for split in analysis.summary.champions
        if pool and is_champion(name := split.champion.of("en")) and official_name(name) not in pool
    ][:NAMES_SHOWN]
    if outside:
        champions = Message.series([split.champion for split in outside])
        match_ids = [match_id for split in outside for match_id in split.match_ids]
        yield Answer(say("conclusions-outside_pool", champions=champions), match_ids)


def _one_game(analysis: Analysis) -> Iterator[Answer]:
    [game] = analysis.summary.counted
    played, duration = [game.match_id], clock(1000 * game.duration_s)
    yield Answer(
        say("conclusions-won" if game.win else "conclusions-lost", champion=game.champion, duration=duration),
        played,
    )
    counts = {name: round(game.metrics[name] or 0) for name in ("kills", "deaths", "assists")}
    yield Answer(say("conclusions-scoreline", **counts), played)
    story = analysis.stories.get(game.match_id)
    if story and story.turning_points:
        point = max(story.turning_points, key=lambda point: abs(point.swing))
        sentence = say("conclusions-largest_swing", time=clock(point.start_ms), description=point.description)
        yield Answer(sentence, played, point.swing)


VERDICT = Insight("verdict", claims)
