"""What the player most needs to hear of their recent games, when no model chooses it."""

from collections.abc import Iterator
from statistics import fmean

from knowledge.champions import is_champion, official_name
from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Finding, Priority
from riftcoach_assets.analysis.estimates import INTERVAL_RISK, share_interval
from riftcoach_assets.analysis.summary import PlayerSummary
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent
from riftcoach_assets.insights.diagnosis import diagnosis_of
from riftcoach_assets.insights.habits import advice_for, resting_on
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.trend import change_of, headline_change
from riftcoach_assets.metrics.registry import HABITS, METRICS

NAMES_SHOWN = 3
# In points of win probability a game.
A_SMALL_GAIN = 0.3


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    assessment, summary = analysis.assessment, analysis.summary
    diagnosis = diagnosis_of(analysis)
    yield from diagnosis[:1]
    yield _record(summary)
    if analysis.narrowed_to:
        yield Answer(say("notice-narrowed", scope=analysis.narrowed_to), summary.match_ids)
    yield from diagnosis[1:]
    yield from share_of_the_team(summary)
    yield from (change_of(trend, subject) for trend in headline_change(assessment))
    if first := assessment.to_work_on:
        again = say("conclusions-same_again") if first.metric == analysis.known.last_worked_on else None
        yield resting_on(first, sentences(_first_thing(first), again))
    for weakness in [gap for gap in assessment.weaknesses if first and not _overlaps(gap, first)][:1]:
        yield resting_on(weakness, say("conclusions-also_behind", label=METRICS[weakness.metric].label))
    for strength in assessment.strengths[:1]:
        yield resting_on(strength, say("conclusions-best", label=METRICS[strength.metric].label))
    yield from map(Answer, assessment.notices)
    yield from _outside_the_pool(analysis)


def _first_thing(gap: Finding) -> Message:
    label, advice = METRICS[gap.metric].label, advice_for(gap.metric)
    if not advice:
        return say("conclusions-work_on", label=label)
    is_small = isinstance(gap, Priority) and gap.points < A_SMALL_GAIN
    return say(
        "conclusions-small_gain" if is_small else "conclusions-first_thing", advice=advice, label=label
    )


def _overlaps(one: Finding, other: Finding) -> bool:
    return one.metric == other.metric or bool({*HABITS[one.metric].focuses} & {*HABITS[other.metric].focuses})


def _record(summary: PlayerSummary) -> Answer:
    rate, kda = summary.wins / summary.games, METRICS["kda"].shown(summary.metrics["kda"] or 0)
    record = say("conclusions-record", count=summary.games, wins=summary.wins, rate=percent(rate), kda=kda)
    if places := [game.placement for game in summary.counted if game.placement]:
        record = say(
            "conclusions-placements",
            count=len(places),
            mean=f"{fmean(places):.1f}",
            best=min(places),
            kda=kda,
        )
    return Answer(record, summary.match_ids, rate, *share_interval(rate, summary.games, INTERVAL_RISK))


def share_of_the_team(summary: PlayerSummary) -> Iterator[Answer]:
    """Where there are no lanes, this is what can be said of the player's part."""
    names = ("damage_share", "kill_participation", "time_dead_share")
    figures = {
        name: METRICS[name].shown(value) for name in names if (value := summary.metrics[name]) is not None
    }
    if summary.mode not in ("rift", "arena") and len(figures) == len(names):
        yield Answer(say("conclusions-team_share", **figures), summary.match_ids)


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


VERDICT = Insight("verdict", claims)
