"""What the program concludes, as sentences with placeholders. They are the template report's text."""

from collections.abc import Iterator, Mapping

from knowledge.champions import is_champion, official_name
from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Assessment, Finding
from riftcoach_assets.analysis.findings import peers_name
from riftcoach_assets.analysis.story_types import DEATH_KINDS, death_counts, death_places
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.fact_collector import fact_id
from riftcoach_assets.verifying.facts import scope_of

# Notes are keyed by metric. The note under GENERAL_KEY is for a review with nothing to work on.
Notes = Mapping[str, Evidence]
GENERAL_KEY = "general"
FINDINGS_SHOWN = 3
NAMES_SHOWN = 3
LANE_METRICS = ("cs_at_10", "gold_diff_at_15", "cs_diff_at_15", "xp_diff_at_15")
# A smaller effect on the win rate would print as zero.
SMALLEST_EFFECT = 0.001


def placeholder(name: str) -> str:
    return "{{" + name + "}}"


def figure(metric: str, whose: str = "player", statistic: str = "value", **within: str) -> str:
    return placeholder(fact_id(metric, whose, statistic, **within))


def conclusions_of(analysis: Analysis, notes: Notes) -> dict[str, list[Message]]:
    assessment = analysis.assessment
    if analysis.single_game:
        sections = {
            "verdict": _game_verdict(analysis),
            "next_step": _next_step(analysis, notes),
            "story": _turning_points(analysis),
            "lane": _lane(analysis),
            "deaths": _deaths(analysis),
            "build": _build(analysis),
        }
    else:
        weak_section = "weaknesses" if assessment.weaknesses else "lead"
        sections = {
            "verdict": _verdict(analysis),
            "next_step": _next_step(analysis, notes),
            weak_section: _findings(assessment, assessment.weaknesses_or_lead, notes),
            "strengths": _findings(assessment, assessment.strengths, {}),
            "deaths": _deaths(analysis),
            "trend": _trend(assessment),
        }
    return {section: list(said) for section, said in ({"progress": _progress(analysis)} | sections).items()}


def _progress(analysis: Analysis) -> Iterator[Message]:
    for progress in analysis.progress:
        metric, label = progress.goal.metric, METRICS[progress.goal.metric].label
        if progress.value is None:
            yield say("conclusions-plan_waiting", label=label)
            continue
        yield say(
            "conclusions-plan_figures",
            label=label,
            value=figure(metric, period="planned"),
            games=figure("games", period="planned", goal=f"metric.{metric}"),
            count=len(progress.values),
            baseline=figure(metric, period="baseline"),
            target=figure(metric, statistic="target", period="planned"),
        )
        verdict = "new_season" if progress.new_season else progress.verdict
        yield say(f"conclusions-plan_{verdict}", label=label)


def _from_memory(analysis: Analysis) -> Iterator[Message]:
    finding = analysis.assessment.to_work_on
    if finding and finding.metric == analysis.known.last_worked_on:
        yield say("conclusions-same_again")
    if pool := analysis.known.champion_pool:
        played = [(split.champion_id, split.champion.of("en")) for split in analysis.summary.champions]
        outside = [id for id, name in played if is_champion(name) and official_name(name) not in pool]
        if outside:
            yield say("conclusions-outside_pool", champions=_champions(outside[:NAMES_SHOWN]))


def _champions(ids: list[int]) -> Message:
    return Message.series([Message.verbatim(placeholder(f"champion.{id}")) for id in ids])


def _figures(assessment: Assessment, finding: Finding) -> dict[str, object]:
    within = scope_of(assessment, finding.role)
    return {
        "against": "opponent" if METRICS[finding.metric].is_lead else "peers",
        "value": figure(finding.metric, **within),
        "baseline": figure(finding.metric, "cohort", **within),
        "peers": peers_name(finding.role),
    }


def _verdict(analysis: Analysis) -> Iterator[Message]:
    assessment = analysis.assessment
    if finding := assessment.to_work_on:
        if finding.lead:
            yield say("conclusions-no_weakness")
        key = "conclusions-lead" if finding.lead else "conclusions-work_on"
        label, role = METRICS[finding.metric].label, placeholder(f"role.{finding.role}")
        yield say(key, label=label, role=role, **_figures(assessment, finding))
    yield say("conclusions-record", count=analysis.summary.games)
    if not finding:
        yield assessment.why_none or say("conclusions-no_weakness")
    yield from assessment.notices
    yield from _from_memory(analysis)
    if assessment.strengths:
        yield say("conclusions-best", label=METRICS[assessment.strengths[0].metric].label)


def _next_step(analysis: Analysis, notes: Notes) -> Iterator[Message]:
    step = analysis.assessment.next_step
    if step:
        metric, role = METRICS[step.metric], placeholder(f"role.{step.role}")
        target = figure(step.metric, statistic="target")
        yield say(f"conclusions-target_{metric.better}", label=metric.label, role=role, target=target)
    if (note := notes.get(step.metric if step else GENERAL_KEY)) and note.drill:
        yield say("conclusions-drill", drill=note.drill, note=note.id)
    for place, moment in enumerate(analysis.moments, start=1):
        game = analysis.game(moment.match_id)
        yield say(
            "conclusions-rewatch_here" if analysis.single_game else "conclusions-rewatch",
            game=placeholder(f"game.{game.number}"),
            champion=placeholder(f"champion.{game.champion_id}"),
            time=figure("moment", game=f"game.{game.number}", moment=f"rewatch{place}"),
            why=moment.why,
        )


def _findings(assessment: Assessment, findings: list[Finding], notes: Notes) -> Iterator[Message]:
    for finding in findings[:FINDINGS_SHOWN]:
        name, within = finding.metric, scope_of(assessment, finding.role)
        low, high, effect = (figure(name, statistic=part, **within) for part in ("low", "high", "effect"))
        label = METRICS[name].label.capitalized
        yield say("conclusions-finding", label=label, **_figures(assessment, finding), low=low, high=high)
        if abs(finding.effect) >= SMALLEST_EFFECT and not finding.lead:
            yield say(
                "conclusions-effect", effect=effect, citation=f" [{notes[name].id}]" if name in notes else ""
            )
        if finding.champion_ids:
            yield say("conclusions-champion_pool", champions=_champions(finding.champion_ids))


def _deaths(analysis: Analysis) -> Iterator[Message]:
    deaths = analysis.deaths
    if not deaths or not analysis.summary.on_the_rift:
        return

    def count(**within: str) -> str:
        return figure("deaths", statistic="count", **within)

    counts = death_counts(deaths)
    kinds = sorted((kind for kind in DEATH_KINDS if counts[kind]), key=lambda kind: -counts[kind])
    parts = [say(f"conclusions-{kind}", count=count(death=kind)) for kind in kinds]
    listed = Message.listing(parts, say("list-clause_separator"), say("list-last_clause_separator"))
    yield say("conclusions-death_kinds", total=count(timeline="reviewed"), count=len(deaths), parts=listed)
    yield say("conclusions-untraded", untraded=count(death="untraded"), lost=count(death="objective_lost"))
    most, second, *_ = [died for _, died in death_places(deaths)] + [1, 1]
    if most > second:
        yield say("conclusions-death_place", zone=placeholder("zone.1"), count=count(zone="zone.1"))


def _trend(assessment: Assessment) -> Iterator[Message]:
    role = f"role.{assessment.role}"
    compared = {standing.metric for standing in assessment.standings}
    changed = [t for t in assessment.trends if t.verdict != "no_clear_change" and t.metric in compared]
    for trend in changed[:FINDINGS_SHOWN]:
        earlier = figure(trend.metric, role=role, period="earlier")
        now = figure(trend.metric, **scope_of(assessment, trend.role))
        yield say(f"conclusions-{trend.verdict}", label=METRICS[trend.metric].label, earlier=earlier, now=now)
    if assessment.trends and not changed:
        yield say(
            "conclusions-steady", games=figure("games", role=role, period="earlier"), role=placeholder(role)
        )


def _game_verdict(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    yield say(
        "conclusions-won" if game.win else "conclusions-lost",
        champion=placeholder(f"champion.{game.champion_id}"),
    )
    yield say("conclusions-scoreline")
    story = analysis.stories.get(game.match_id)
    if story and story.turning_points:
        place, point = max(enumerate(story.turning_points, start=1), key=lambda pair: abs(pair[1].swing))
        time = figure("moment", game="game.1", moment=f"turn{place}")
        yield say("conclusions-largest_swing", time=time, description=point.description)


def _turning_points(analysis: Analysis) -> Iterator[Message]:
    for story in analysis.stories.values():
        for place, point in enumerate(story.turning_points, start=1):
            within = {"game": "game.1", "moment": f"turn{place}"}
            before, after = (figure("win_chance", statistic=when, **within) for when in ("before", "after"))
            time = figure("moment", **within)
            yield say(
                "conclusions-turning_point",
                time=time,
                before=before,
                after=after,
                description=point.description,
            )


def _lane(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    compared = {standing.metric for standing in analysis.assessment.standings}
    for metric in (METRICS[name] for name in LANE_METRICS if analysis.summary.on_the_rift):
        if game.metrics[metric.name] is None or game.role not in metric.roles:
            continue
        yield say(
            "conclusions-lane_against"
            if metric.name in compared and not metric.is_lead
            else "conclusions-lane_figure",
            label=metric.label,
            value=figure(metric.name),
            baseline=figure(metric.name, "cohort", role=f"role.{game.role}"),
            peers=peers_name(game.role),
        )


def _build(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    for place, item in enumerate((game.build.completed_items or ())[:NAMES_SHOWN]):
        if item.bought_s is not None:
            time = figure("item_time", game="game.1", item=f"item.{item.id}")
            key = "conclusions-next_item" if place else "conclusions-first_item"
            yield say(key, item=placeholder(f"item.{item.id}"), time=time)
