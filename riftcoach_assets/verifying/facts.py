"""An analysis as typed facts: all that a writer may cite, and all that a text is checked against."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from resources.messages import Message
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.labels import game_name, label_of
from riftcoach_assets.analysis.progress import GoalProgress
from riftcoach_assets.analysis.story_types import Fight, GameStory, TurningPoint, death_counts, death_places
from riftcoach_assets.analysis.summary import GameSummary, PlayerSummary, RoleSplit, Split
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.metrics.timeline import BUCKET_MS, MINUTE_MS
from riftcoach_assets.verifying.fact_collector import FactCollector

TOTALLED_METRICS = ("kills", "deaths", "assists")


def facts_of(analysis: Analysis) -> FactCollector:
    summary, facts = analysis.summary, FactCollector()
    facts.name("queue", summary.queue_id, queue_name(summary.queue_id))
    if analysis.rank:
        facts.name("rank", "current", analysis.rank)
    aliases = {champion.id: champion.aliases for champion in analysis.champions}
    for game in summary.listed:
        _write_game(facts, summary, game, analysis.stories.get(game.match_id), aliases)
    _write_with_breakdown(facts, summary, summary)
    for role in summary.roles:
        # A role that covers every game has the same breakdown as the summary, which is already written.
        write = _write_with_breakdown if role.games < summary.games else _write_split
        write(facts, summary, role, role=facts.role(role.role))
    for opponent in {game.opponent_champion_id for game in summary.counted if game.opponent}:
        met = [game.match_id for game in summary.counted if game.opponent_champion_id == opponent]
        facts.fact("games", len(met), len(met), met, opponent=f"champion.{opponent}")
    _write_assessment(facts, analysis.assessment)
    for progress in analysis.progress:
        _write_progress(facts, progress)
    for match_id, story in analysis.stories.items():
        game_id = f"game.{analysis.game(match_id).number}"
        _write_story(facts, story, game_id, with_fights=analysis.single_game)
    for place, moment in enumerate(analysis.moments, start=1):
        within = {"game": f"game.{analysis.game(moment.match_id).number}", "moment": f"rewatch{place}"}
        facts.fact("moment", moment.timestamp_ms // 1000, 1, [moment.match_id], **within)
    if analysis.stories:
        _write_deaths(facts, analysis)
    return facts


def _write_game(
    facts: FactCollector,
    summary: PlayerSummary,
    game: GameSummary,
    story: GameStory | None,
    aliases: Mapping[int, Sequence[str]],
) -> None:
    def champions(*named: tuple[int | None, Message | None]) -> list[str]:
        return [facts.name("champion", id, text, aliases.get(id or 0, ())) for id, text in named if text]

    build, deaths = game.build, story.deaths if story else []
    items = [*build.final_items, *(build.completed_items or ()), *filter(None, [build.boots])]
    setup = [*build.runes, *build.rune_trees, *build.spells, *filter(None, [build.keystone])]
    name = facts.name(
        "game",
        game.number,
        game_name(game.number),
        [game.match_id],
        result=["wins" if game.win else "losses"] if game.counted else [],
        role=[facts.role(game.role)] if game.role else [],
        champion=champions((game.champion_id, game.champion)),
        opponent=champions((game.opponent_champion_id, game.opponent)),
        killer=champions(*((death.killer_champion_id, death.killer) for death in deaths)),
        item=[facts.name("item", item.id, item.name) for item in items],
        first_item=[f"item.{item.id}" for item in (build.completed_items or ())[:1]],
        **{f"death{d.number}": champions((d.killer_champion_id, d.killer)) for d in deaths},
        setup=[facts.name("setup", choice.id, choice.name) for choice in setup],
    )
    figures = {metric: game.metrics[metric] for metric in summary.meaningful_metrics}
    for metric, value in (figures | _timings(game)).items():
        facts.fact(metric, value, 1, [game.match_id], game=name)
    # An item that was sold and bought again has two times. The plain fact is that of its completion.
    completed = {item.id: item.bought_s for item in items}
    for item in items:
        again = {} if item.bought_s == completed[item.id] else {"purchase": "again"}
        facts.fact("item_time", item.bought_s, 1, [game.match_id], game=name, item=f"item.{item.id}", **again)


def _write_with_breakdown(
    facts: FactCollector, summary: PlayerSummary, split: PlayerSummary | RoleSplit, **within: str
) -> None:
    _write_split(facts, summary, split, **within)
    _write_split(facts, summary, split.in_wins, result="wins", **within)
    _write_split(facts, summary, split.in_losses, result="losses", **within)
    for champion in split.champions:
        _write_split(facts, summary, champion, champion=f"champion.{champion.champion_id}", **within)


def _write_split(facts: FactCollector, summary: PlayerSummary, split: Split | None, **within: str) -> None:
    if not (split and split.games):
        return
    match_ids = set(split.match_ids)
    games = [game for game in summary.counted if game.match_id in match_ids]
    record = {"games": split.games}
    if "result" not in within:
        record |= {"wins": split.wins, "losses": split.games - split.wins}
        facts.fact("win_rate", split.wins / split.games, split.games, split.match_ids, **within)
    for measure, count in record.items():
        facts.fact(measure, count, split.games, split.match_ids, **within)
    for metric in summary.meaningful_metrics:
        sources = [game.match_id for game in games if game.metrics[metric] is not None]
        facts.fact(metric, split.metrics[metric], split.samples[metric], sources, **within)
    for metric in TOTALLED_METRICS:
        total = sum(game.metrics[metric] or 0 for game in games)
        facts.fact(metric, total, split.games, split.match_ids, statistic="count", **within)
    for measure in ("duration", "first_item_time", "second_item_time"):
        times = {game.match_id: time for game in games if (time := _timings(game)[measure]) is not None}
        facts.fact(measure, median(times.values()) if times else None, len(times), list(times), **within)


def _timings(game: GameSummary) -> dict[str, float | None]:
    return {
        "duration": game.duration_s,
        "first_item_time": game.build.first_item_s,
        "second_item_time": game.build.second_item_s,
    }


def scope_of(assessment: Assessment, role: str) -> dict[str, str]:
    """When the games span seasons only one is judged, so its figures need a scope apart from the role's."""
    return {"role": f"role.{role}"} | ({"season": "season"} if assessment.several_seasons else {})


def _write_assessment(facts: FactCollector, assessment: Assessment) -> None:
    for cohort in assessment.cohorts:
        role = facts.role(cohort.role)
        facts.fact("games", cohort.games, cohort.games, (), "cohort", role=role)
        facts.fact("players", cohort.players, cohort.games, (), "cohort", role=role)
    findings = assessment.findings_and_lead
    for standing in (*assessment.standings, *(other for f in findings for other in f.other_roles)):
        metric, within = standing.metric, scope_of(assessment, standing.role)
        facts.fact(metric, standing.baseline, standing.cohort_games, (), "cohort", **within)
        for statistic in ("value", "percentile", "low", "high"):
            value = getattr(standing, statistic)
            facts.fact(metric, value, standing.games, standing.match_ids, statistic=statistic, **within)
    for finding in findings:
        size, within = abs(finding.effect), scope_of(assessment, finding.role)
        facts.fact(finding.metric, size, finding.games, finding.match_ids, statistic="effect", **within)
    earlier = {"role": f"role.{assessment.role}", "period": "earlier"}
    for trend in assessment.trends:
        facts.fact(trend.metric, trend.earlier, trend.earlier_games, trend.earlier_match_ids, **earlier)
    if match_ids := max((trend.earlier_match_ids for trend in assessment.trends), key=len, default=None):
        facts.fact("games", len(match_ids), len(match_ids), match_ids, **earlier)
    if step := assessment.next_step:
        facts.fact(step.metric, step.target, step.games, (), statistic="target")
        facts.fact("games", step.games, step.games, (), statistic="target")


def _write_progress(facts: FactCollector, progress: GoalProgress) -> None:
    goal, games = progress.goal, len(progress.values)
    facts.fact(goal.metric, goal.baseline, goal.baseline_games, (), period="baseline")
    facts.fact(goal.metric, goal.target, games, (), statistic="target", period="planned")
    name = facts.name("metric", goal.metric, label_of(goal.metric))
    facts.fact("games", games, games, progress.match_ids, period="planned", goal=name)
    for statistic in ("value", "low", "high"):
        value = getattr(progress, statistic)
        facts.fact(goal.metric, value, games, progress.match_ids, statistic=statistic, period="planned")


def _write_deaths(facts: FactCollector, analysis: Analysis) -> None:
    deaths, match_ids = analysis.deaths, list(analysis.stories)

    def write(count: int, **within: str) -> None:
        facts.fact("deaths", count, len(match_ids), match_ids, statistic="count", **within)
        share = count / len(deaths) if deaths else None
        facts.fact("deaths", share, len(match_ids), match_ids, statistic="share", **within)

    write(len(deaths), timeline="reviewed")
    for kind, count in death_counts(deaths).items():
        write(count, death=kind)
    for place, (zone, count) in enumerate(death_places(deaths), start=1):
        write(count, zone=facts.name("zone", place, zone))
    for champion, count in Counter(death.killer_champion_id for death in deaths if death.killer).items():
        write(count, killer=f"champion.{champion}")
    for bucket, count in enumerate(analysis.summary.death_buckets or (), start=1):
        write(count, stretch=f"minutes{bucket * BUCKET_MS // MINUTE_MS}")


def _write_story(facts: FactCollector, story: GameStory, game: str, *, with_fights: bool) -> None:
    def write(metric: str, value: float | None, moment: str, **scope: str) -> None:
        facts.fact(metric, value, 1, [story.match_id], game=game, moment=moment, **scope)

    moments: dict[str, TurningPoint | Fight] = {
        f"turn{place}": point for place, point in enumerate(story.turning_points, start=1)
    }
    if with_fights:
        moments |= {f"clash{place}": fight for place, fight in enumerate(story.fights, start=1)}
    for name, moment in moments.items():
        write("moment", moment.start_ms // 1000, name)
        write("fight_kills", moment.kills_for, name)
        write("fight_kills", moment.kills_against, name, whose="enemy")
        if moment.before is not None and moment.after is not None:
            write("win_chance", moment.before, name, statistic="before")
            write("win_chance", moment.after, name, statistic="after")
            write("swing", moment.after - moment.before, name)
    for death in story.deaths:
        name = f"death{death.number}"
        write("death", death.timestamp_ms // 1000, name)
        write("swing", None if death.cost is None else -death.cost, name)
        write("unspent_gold", death.estimated_unspent_gold, name)
        write("shutdown_gold", death.shutdown_gold or None, name)
