"""Which charts and maps a report shows."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from resources.messages import Lang, Message, say
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.facts import game_name
from riftcoach_assets.insights.story import death_kind_name
from riftcoach_assets.insights.story_types import KINDS, GameStory
from riftcoach_assets.insights.summary import GameLine
from riftcoach_assets.matches.game import RIVER_DIAGONAL
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reports import charts
from riftcoach_assets.reports.blocks import Block, Chart, Charts, DeathMap, Dot, Remark
from riftcoach_assets.reports.tables import clock, percent, result_of, scoreline

CURVES_SHOWN = 6
LANE_MINUTES = 20
MOST_DOTS = 400
AXIS_LABELS = 6


def curves(analysis: Analysis, lang: Lang) -> list[Block]:
    """Of the games to watch again, and then the newest."""
    wanted = dict.fromkeys([*(m.match_id for m in analysis.moments), *analysis.stories])
    with_curve = [story for match_id in wanted if (story := analysis.stories[match_id]).curve]
    games = sorted((analysis.game(s.match_id) for s in with_curve[:CURVES_SHOWN]), key=lambda g: g.number)
    drawn = [_curve(game, analysis.stories[game.match_id], lang, analysis.single_game) for game in games]
    return [Charts(drawn), Remark(say("chart-curves").of(lang))] if drawn else []


def _curve(game: GameLine, story: GameStory, lang: Lang, told_beside: bool) -> Chart:
    result, tone = result_of(game)
    name = game_name(game.number).capitalized
    turns = [
        say(
            "chart-turn",
            time=clock(p.start_ms),
            before=percent(p.before),
            after=percent(p.after),
            description=p.description,
        )
        for p in story.turning_points
    ]
    return Chart(
        title=say(
            "chart-curve", game=name, champion=game.champion, result=result, scoreline=scoreline(game)
        ).of(lang),
        svg=charts.win_curve(story),
        captions=[] if told_beside else [turn.of(lang) for turn in turns],
        tone=tone,
    )


def death_pictures(analysis: Analysis, lang: Lang) -> Iterator[Block]:
    dots = []
    for story in analysis.stories.values():
        game = game_name(analysis.game(story.match_id).number)
        for death in story.deaths:
            if death.zone_name and death.x is not None and death.y is not None:
                x, y = 100 * death.x / RIVER_DIAGONAL, 100 * death.y / RIVER_DIAGONAL
                # Mirrored in the river, which swaps the bases and leaves each lane where it is.
                x, y = (x, y) if story.side == "blue" else (100 - y, 100 - x)
                title = Message.listing([game, Message.verbatim(clock(death.timestamp_ms)), death.zone_name])
                dots.append(Dot(round(x, 1), round(100 - y, 1), death.kind, title.of(lang)))
    if dots:
        shown = dots[:MOST_DOTS]
        kinds = [kind for kind in KINDS if any(dot.kind == kind for dot in shown)]
        yield DeathMap(
            shown, {kind: death_kind_name(kind).of(lang) for kind in kinds}, say("chart-map").of(lang)
        )
    if any(buckets := analysis.summary.death_buckets or []) and not analysis.single_game:
        svg = charts.columns(buckets, [f"{5 * (at + 1)}" for at in range(len(buckets))])
        yield Charts([Chart(say("chart-buckets").of(lang), svg)])


def lane_pictures(analysis: Analysis, lang: Lang) -> list[Block]:
    drawn = [*_by_game(analysis, lang), *_lane_lead(analysis, lang)]
    return [Charts(drawn)] if drawn else []


def _by_game(analysis: Analysis, lang: Lang) -> Iterator[Chart]:
    assessment = analysis.assessment
    standings = {standing.metric: standing for standing in assessment.standings}
    first = [assessment.to_work_on.metric] if assessment.to_work_on else []
    for name in dict.fromkeys([*first, "cs_at_10", "gold_diff_at_15"]):
        if (standing := standings.get(name)) and standing.games > 1:
            scale = 100 if METRICS[name].unit == "share" else 1
            games = [analysis.game(match_id) for match_id in reversed(standing.match_ids)]
            points = [(at, scale * (game.metrics[name] or 0)) for at, game in enumerate(games)]
            labels = [(at, f"#{game.number}") for at, game in enumerate(games)][
                :: len(games) // AXIS_LABELS + 1
            ]
            title = say("chart-by_game", label=METRICS[name].label.capitalized).of(lang)
            yield Chart(title, charts.line(points, labels, [scale * standing.baseline]))


def _lane_lead(analysis: Analysis, lang: Lang) -> Iterator[Chart]:
    leads = defaultdict(list)
    for story in analysis.stories.values():
        if analysis.game(story.match_id).role == analysis.assessment.role:
            for minute in story.lane:
                if minute.gold_diff is not None and (minute.minute <= LANE_MINUTES or analysis.single_game):
                    leads[minute.minute].append(minute.gold_diff)
    if len(leads) > 1:
        points = [(minute, round(fmean(gold))) for minute, gold in sorted(leads.items())]
        labels = [(minute, str(minute)) for minute, _ in points if minute % 5 == 0]
        title = say("chart-lane_lead" if analysis.single_game else "chart-mean_lane_lead").of(lang)
        yield Chart(title, charts.line(points, labels, [0]))


def progress(analysis: Analysis, lang: Lang) -> list[Block]:
    drawn = []
    for so_far in (so_far for so_far in analysis.progress if so_far.values):
        goal, metric = so_far.goal, METRICS[so_far.goal.metric]
        scale = 100 if metric.unit == "share" else 1
        points = list(enumerate(scale * value for value in (goal.baseline, *so_far.values)))
        labels = [(at, str(at)) for at, _ in points][:: len(points) // AXIS_LABELS + 1]
        svg = charts.line(points, labels, [scale * goal.baseline, scale * goal.target])
        bounds = {
            name: metric.shown(v) for name in ("low", "high") if (v := getattr(so_far, name)) is not None
        }
        interval = (
            [say("chart-interval", **bounds, expected=metric.shown(goal.expected)).of(lang)] if bounds else []
        )
        drawn.append(
            Chart(say("chart-progress", label=metric.label.capitalized).of(lang), svg, remarks=interval)
        )
    return [Charts(drawn)] if drawn else []
