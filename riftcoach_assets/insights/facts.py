"""An analysis as typed facts: all that a writer may cite, and all that a text is checked against."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from resources.messages import Message, say
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.assessment import Assessment, Standing
from riftcoach_assets.insights.fact_collector import FactCollector
from riftcoach_assets.insights.progress import GoalProgress
from riftcoach_assets.insights.story_types import Fight, GameStory, TurningPoint, review_deaths
from riftcoach_assets.insights.summary import GameLine, PlayerSummary, RoleSplit, Split
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.metrics.timeline import BUCKET_MS, MINUTE_MS

TOTALLED = ("kills", "deaths", "assists")


def facts_of(analysis: Analysis) -> FactCollector:
    summary, collected = analysis.summary, FactCollector()
    collected.name("queue", summary.queue_id, queue_name(summary.queue_id))
    if analysis.rank:
        collected.name("rank", "current", analysis.rank)
    aliases = {champion.id: champion.aliases for champion in analysis.champions}
    for game in summary.listed:
        _write_game(collected, summary, game, analysis.stories.get(game.match_id), aliases)
    _write_divided(collected, summary, summary)
    for role in summary.roles:
        # With one role, its parts are those already written.
        write = _write_divided if role.games < summary.games else _write_split
        write(collected, summary, role, role=collected.role(role.role))
    for opponent in {game.opponent_champion_id for game in summary.counted if game.opponent}:
        met = [game.match_id for game in summary.counted if game.opponent_champion_id == opponent]
        collected.fact("games", len(met), len(met), met, opponent=f"champion.{opponent}")
    write_assessment(collected, analysis.assessment)
    write_progress(collected, analysis.progress)
    write_stories(collected, analysis)
    return collected


def game_name(number: int) -> Message:
    return say("label-game", number=number)


def _write_game(
    collected: FactCollector,
    summary: PlayerSummary,
    game: GameLine,
    story: GameStory | None,
    aliases: Mapping[int, Sequence[str]],
) -> None:
    def champions(*named: tuple[int | None, Message | None]) -> list[str]:
        return [collected.name("champion", id, text, aliases.get(id or 0, ())) for id, text in named if text]

    build, deaths = game.build, story.deaths if story else []
    items = [*build.final_items, *(build.completed_items or ()), *filter(None, [build.boots])]
    setup = [*build.runes, *build.rune_trees, *build.spells, *filter(None, [build.keystone])]
    name = collected.name(
        "game",
        game.number,
        game_name(game.number),
        [game.match_id],
        result=["wins" if game.win else "losses"] if game.counted else [],
        role=[collected.role(game.role)] if game.role else [],
        champion=champions((game.champion_id, game.champion)),
        opponent=champions((game.opponent_champion_id, game.opponent)),
        killer=champions(*((death.killer_champion_id, death.killer) for death in deaths)),
        item=[collected.name("item", item.id, item.name) for item in items],
        first_item=[f"item.{item.id}" for item in (build.completed_items or ())[:1]],
        **{f"death{d.number}": champions((d.killer_champion_id, d.killer)) for d in deaths},
        setup=[collected.name("setup", choice.id, choice.name) for choice in setup],
    )
    figures = {metric: game.metrics[metric] for metric in summary.meaningful_metrics}
    for metric, value in (figures | _timings(game)).items():
        collected.fact(metric, value, 1, [game.match_id], game=name)
    # An item that was sold and bought again has two times. The plain fact is that of its completion.
    completed = {item.id: item.bought_s for item in items}
    for item in items:
        again = {} if item.bought_s == completed[item.id] else {"purchase": "again"}
        collected.fact(
            "item_time", item.bought_s, 1, [game.match_id], game=name, item=f"item.{item.id}", **again
        )


def _write_divided(
    collected: FactCollector, summary: PlayerSummary, split: PlayerSummary | RoleSplit, **within: str
) -> None:
    _write_split(collected, summary, split, **within)
    _write_split(collected, summary, split.in_wins, result="wins", **within)
    _write_split(collected, summary, split.in_losses, result="losses", **within)
    for champion in split.champions:
        _write_split(collected, summary, champion, champion=f"champion.{champion.champion_id}", **within)


def _write_split(
    collected: FactCollector, summary: PlayerSummary, split: Split | None, **within: str
) -> None:
    if not (split and split.games):
        return
    match_ids = set(split.match_ids)
    games = [game for game in summary.counted if game.match_id in match_ids]
    record = {"games": split.games}
    if "result" not in within:
        record |= {"wins": split.wins, "losses": split.games - split.wins}
        collected.fact("win_rate", split.wins / split.games, split.games, split.match_ids, **within)
    for measure, count in record.items():
        collected.fact(measure, count, split.games, split.match_ids, **within)
    for metric in summary.meaningful_metrics:
        sources = [game.match_id for game in games if game.metrics[metric] is not None]
        collected.fact(metric, split.metrics[metric], split.samples[metric], sources, **within)
    for metric in TOTALLED:
        total = sum(game.metrics[metric] or 0 for game in games)
        collected.fact(metric, total, split.games, split.match_ids, statistic="count", **within)
    for measure in ("duration", "first_item_time", "second_item_time"):
        times = {game.match_id: time for game in games if (time := _timings(game)[measure]) is not None}
        collected.fact(measure, median(times.values()) if times else None, len(times), list(times), **within)


def _timings(game: GameLine) -> dict[str, float | None]:
    return {
        "duration": game.duration_s,
        "first_item_time": game.build.first_item_s,
        "second_item_time": game.build.second_item_s,
    }


def scope_of(assessment: Assessment, role: str) -> dict[str, str]:
    """Across seasons only one is judged, and its figures are not those of the role's table."""
    return {"role": f"role.{role}"} | ({"season": "season"} if assessment.several_seasons else {})


def write_assessment(collected: FactCollector, assessment: Assessment) -> None:
    for cohort in assessment.cohorts:
        role = collected.role(cohort.role)
        collected.fact("games", cohort.games, cohort.games, (), "cohort", role=role)
        collected.fact("players", cohort.players, cohort.games, (), "cohort", role=role)
    findings = [*assessment.findings, *filter(None, [assessment.lead])]
    for standing in (*assessment.standings, *(other for f in findings for other in f.other_roles)):
        _write_standing(collected, standing, scope_of(assessment, standing.role))
    for finding in findings:
        within = scope_of(assessment, finding.role)
        size = abs(finding.effect)
        collected.fact(finding.metric, size, finding.games, finding.match_ids, "player", "effect", **within)
    for trend in assessment.trends:
        within = {"role": collected.role(trend.role), "period": "earlier"}
        behind = trend.earlier_games, trend.earlier_match_ids
        collected.fact(trend.metric, trend.earlier, *behind, **within)
    if assessment.trends:
        longest = max(assessment.trends, key=lambda trend: trend.earlier_games)
        collected.fact(
            "games", longest.earlier_games, longest.earlier_games, longest.earlier_match_ids, **within
        )
    if step := assessment.next_step:
        collected.fact(step.metric, step.target, step.games, (), "player", "target")
        collected.fact("games", step.games, step.games, (), "player", "target")


def _write_standing(collected: FactCollector, standing: Standing, within: dict[str, str]) -> None:
    collected.role(standing.role)
    collected.fact(standing.metric, standing.baseline, standing.cohort_games, (), "cohort", **within)
    for statistic in ("value", "percentile", "low", "high"):
        value = getattr(standing, statistic)
        collected.fact(
            standing.metric, value, standing.games, standing.match_ids, "player", statistic, **within
        )


def write_progress(collected: FactCollector, goals: Sequence[GoalProgress]) -> None:
    for progress in goals:
        goal, games = progress.goal, len(progress.values)
        collected.fact(goal.metric, goal.baseline, goal.baseline_games, (), period="baseline")
        collected.fact(goal.metric, goal.target, games, (), "player", "target", period="planned")
        collected.fact(
            "games", games, games, progress.match_ids, period="planned", goal=collected.metric(goal.metric)
        )
        for statistic in ("value", "low", "high"):
            value = getattr(progress, statistic)
            collected.fact(
                goal.metric, value, games, progress.match_ids, "player", statistic, period="planned"
            )


def write_stories(collected: FactCollector, analysis: Analysis) -> None:
    numbers = {game.match_id: game.number for game in analysis.summary.listed}
    for match_id, story in analysis.stories.items():
        _write_story(collected, story, f"game.{numbers[match_id]}", with_fights=analysis.single_game)
    for place, moment in enumerate(analysis.moments, start=1):
        within = {"game": f"game.{numbers[moment.match_id]}", "moment": f"rewatch{place}"}
        collected.fact("moment", moment.timestamp_ms // 1000, 1, [moment.match_id], **within)
    if analysis.stories:
        _write_deaths(collected, analysis)


def _write_deaths(collected: FactCollector, analysis: Analysis) -> None:
    review, match_ids = review_deaths(analysis.stories.values()), list(analysis.stories)

    def write(count: int, **within: str) -> None:
        collected.fact("deaths", count, len(match_ids), match_ids, "player", "count", **within)
        share = count / review.total if review.total else None
        collected.fact("deaths", share, len(match_ids), match_ids, "player", "share", **within)

    write(review.total, timeline="reviewed")
    for kind, count in review.counts.items():
        write(count, death=kind)
    for place, (zone, count) in enumerate(review.places, start=1):
        write(count, zone=collected.name("zone", place, zone))
    killers = Counter(
        d.killer_champion_id for story in analysis.stories.values() for d in story.deaths if d.killer
    )
    for champion, count in killers.items():
        write(count, killer=f"champion.{champion}")
    for bucket, count in enumerate(analysis.summary.death_buckets or (), start=1):
        write(count, stretch=f"minutes{bucket * BUCKET_MS // MINUTE_MS}")


def _write_story(collected: FactCollector, story: GameStory, game: str, *, with_fights: bool) -> None:
    def write(
        metric: str, value: float | None, moment: str, whose: str = "player", of: str = "value"
    ) -> None:
        collected.fact(metric, value, 1, [story.match_id], whose, of, game=game, moment=moment)

    passages: dict[str, TurningPoint | Fight] = {
        f"turn{place}": point for place, point in enumerate(story.turning_points, start=1)
    }
    if with_fights:
        passages |= {f"clash{place}": fight for place, fight in enumerate(story.fights, start=1)}
    for name, passage in passages.items():
        write("moment", passage.start_ms // 1000, name)
        write("fight_kills", passage.kills_for, name)
        write("fight_kills", passage.kills_against, name, whose="enemy")
        if passage.before is not None and passage.after is not None:
            write("win_chance", passage.before, name, of="before")
            write("win_chance", passage.after, name, of="after")
            write("swing", passage.after - passage.before, name)
    for death in story.deaths:
        name = f"death{death.number}"
        write("death", death.timestamp_ms // 1000, name)
        write("swing", None if death.cost is None else -death.cost, name)
        write("unspent_gold", death.estimated_unspent_gold, name)
        write("shutdown_gold", death.shutdown_gold or None, name)
