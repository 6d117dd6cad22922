"""What the program concludes, as sentences with placeholders. They are the template report's text."""

from collections.abc import Iterator, Mapping

from knowledge.champions import is_champion, official_name
from resources.messages import Message, say
from riftcoach_assets.gate.facts import Evidence
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.assessment import Assessment, Finding
from riftcoach_assets.insights.fact_collector import fact_id
from riftcoach_assets.insights.facts import scope_of
from riftcoach_assets.insights.findings import peers_name
from riftcoach_assets.insights.story_types import KINDS, review_deaths
from riftcoach_assets.metrics.registry import METRICS

# The note for each metric that is spoken of. The one under GENERAL is for a review with nothing to work on.
Notes = Mapping[str, Evidence]
GENERAL = "general"
FINDINGS_TOLD = 3
ITEMS_TOLD = 3
LANE_METRICS = ("cs_at_10", "gold_diff_at_15", "cs_diff_at_15", "xp_diff_at_15")
# A smaller association would print as nothing.
SMALLEST_EFFECT = 0.001


def slot(name: str) -> str:
    return "{{" + name + "}}"


def fact(metric: str, whose: str = "player", statistic: str = "value", **within: str) -> str:
    return slot(fact_id(metric, whose, statistic, **within))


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
        weaknesses = assessment.weaknesses or filter(None, [assessment.lead])
        sections = {
            "verdict": _verdict(analysis),
            "next_step": _next_step(analysis, notes),
            "weaknesses" if assessment.weaknesses else "lead": _findings(assessment, [*weaknesses], notes),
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
            value=fact(metric, period="planned"),
            games=fact("games", period="planned", goal=f"metric.{metric}"),
            count=len(progress.values),
            baseline=fact(metric, period="baseline"),
            target=fact(metric, statistic="target", period="planned"),
        )
        yield say(
            "conclusions-plan_new_season" if progress.new_season else f"conclusions-plan_{progress.verdict}",
            label=label,
        )


def _from_memory(analysis: Analysis) -> Iterator[Message]:
    known, finding = analysis.known, analysis.assessment.to_work_on
    if finding and finding.metric == known.last_worked_on:
        yield say("conclusions-same_again")
    pool = known.champion_pool
    outside = [
        c
        for c in analysis.summary.champions
        if pool and is_champion(c.champion.of("en")) and official_name(c.champion.of("en")) not in pool
    ]
    if outside:
        names = [Message.verbatim(slot(f"champion.{split.champion_id}")) for split in outside[:ITEMS_TOLD]]
        yield say("conclusions-outside_pool", champions=Message.series(names))


def _figures(assessment: Assessment, finding: Finding) -> dict[str, object]:
    within = scope_of(assessment, finding.role)
    return {
        "against": "opponent" if METRICS[finding.metric].is_lead else "peers",
        "value": fact(finding.metric, **within),
        "baseline": fact(finding.metric, "cohort", **within),
        "peers": peers_name(finding.role),
    }


def _verdict(analysis: Analysis) -> Iterator[Message]:
    assessment = analysis.assessment
    if finding := assessment.to_work_on:
        if finding.lead:
            yield say("conclusions-no_weakness")
        label, role = METRICS[finding.metric].label, slot(f"role.{finding.role}")
        yield say(
            "conclusions-lead" if finding.lead else "conclusions-work_on",
            label=label,
            role=role,
            **_figures(assessment, finding),
        )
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
        metric, role = METRICS[step.metric], slot(f"role.{step.role}")
        target = fact(step.metric, statistic="target")
        yield say(f"conclusions-target_{metric.better}", label=metric.label, role=role, target=target)
    if (note := notes.get(step.metric if step else GENERAL)) and note.drill:
        yield say("conclusions-drill", drill=note.drill, note=note.id)
    for place, moment in enumerate(analysis.moments, start=1):
        game = analysis.game(moment.match_id)
        yield say(
            "conclusions-rewatch_here" if analysis.single_game else "conclusions-rewatch",
            game=slot(f"game.{game.number}"),
            champion=slot(f"champion.{game.champion_id}"),
            time=fact("moment", game=f"game.{game.number}", moment=f"rewatch{place}"),
            why=moment.why,
        )


def _findings(assessment: Assessment, findings: list[Finding], notes: Notes) -> Iterator[Message]:
    for finding in findings[:FINDINGS_TOLD]:
        name, within = finding.metric, scope_of(assessment, finding.role)
        low, high, effect = (fact(name, statistic=part, **within) for part in ("low", "high", "effect"))
        label = METRICS[name].label.capitalized
        yield say("conclusions-finding", label=label, **_figures(assessment, finding), low=low, high=high)
        if abs(finding.effect) >= SMALLEST_EFFECT and not finding.lead:
            yield say(
                "conclusions-effect", effect=effect, citation=f" [{notes[name].id}]" if name in notes else ""
            )
        if finding.champion_ids:
            champions = Message.series(
                [Message.verbatim(slot(f"champion.{id}")) for id in finding.champion_ids]
            )
            yield say("conclusions-champion_pool", champions=champions)


def _deaths(analysis: Analysis) -> Iterator[Message]:
    review = review_deaths(analysis.stories.values())
    if not review.total or not analysis.summary.on_the_rift:
        return

    def count(**within: str) -> str:
        return fact("deaths", statistic="count", **within)

    kinds = sorted((kind for kind in KINDS if review.counts[kind]), key=lambda kind: -review.counts[kind])
    parts = [say(f"conclusions-{kind}", count=count(death=kind)) for kind in kinds]
    listed = Message.listing(parts, say("list-clause_separator"), say("list-last_clause_separator"))
    yield say("conclusions-death_kinds", total=count(timeline="reviewed"), count=review.total, parts=listed)
    yield say("conclusions-untraded", untraded=count(death="untraded"), lost=count(death="objective_lost"))
    most, second, *_ = [deaths for _, deaths in review.places] + [1, 1]
    if most > second:
        yield say("conclusions-death_place", zone=slot("zone.1"), count=count(zone="zone.1"))


def _trend(assessment: Assessment) -> Iterator[Message]:
    role = f"role.{assessment.role}"
    compared = {standing.metric for standing in assessment.standings}
    changed = [t for t in assessment.trends if t.verdict != "no_clear_change" and t.metric in compared]
    for trend in changed[:FINDINGS_TOLD]:
        earlier = fact(trend.metric, role=role, period="earlier")
        now = fact(trend.metric, **scope_of(assessment, trend.role))
        yield say(f"conclusions-{trend.verdict}", label=METRICS[trend.metric].label, earlier=earlier, now=now)
    if assessment.trends and not changed:
        yield say("conclusions-steady", games=fact("games", role=role, period="earlier"), role=slot(role))


def _game_verdict(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    yield say(
        "conclusions-won" if game.win else "conclusions-lost", champion=slot(f"champion.{game.champion_id}")
    )
    yield say("conclusions-scoreline")
    story = analysis.stories.get(game.match_id)
    if story and story.turning_points:
        place, point = max(enumerate(story.turning_points, start=1), key=lambda pair: abs(pair[1].swing))
        time = fact("moment", game="game.1", moment=f"turn{place}")
        yield say("conclusions-largest_swing", time=time, description=point.description)


def _turning_points(analysis: Analysis) -> Iterator[Message]:
    for story in analysis.stories.values():
        for place, point in enumerate(story.turning_points, start=1):
            within = {"game": "game.1", "moment": f"turn{place}"}
            before, after = (fact("win_chance", statistic=when, **within) for when in ("before", "after"))
            time = fact("moment", **within)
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
            value=fact(metric.name),
            baseline=fact(metric.name, "cohort", role=f"role.{game.role}"),
            peers=peers_name(game.role),
        )


def _build(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    for place, item in enumerate((game.build.completed_items or ())[:ITEMS_TOLD]):
        if item.bought_s is not None:
            time = fact("item_time", game="game.1", item=f"item.{item.id}")
            yield say(
                "conclusions-next_item" if place else "conclusions-first_item",
                item=slot(f"item.{item.id}"),
                time=time,
            )
