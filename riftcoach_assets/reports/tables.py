"""A report's tables. Every cell is a fact, a name or a label."""

from collections.abc import Iterator, Sequence

from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.findings import FEWEST_GAMES
from riftcoach_assets.analysis.labels import game_name, label_of, role_name
from riftcoach_assets.analysis.story import death_kind_name, involvement_name
from riftcoach_assets.analysis.story_types import Death, GameStory
from riftcoach_assets.analysis.summary import GameSummary, PlayerSummary, RoleSplit, Split
from riftcoach_assets.builds.build import Build
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reports.blocks import Block, PercentileBar, PercentileBars, Table, Text

MISSING = "–"
GAME_METRICS = ("cs_per_min", "gold_diff_at_15", "kill_participation", "vision_per_min")
GAME_METRICS_OFF_THE_RIFT = ("damage_per_min", "kill_participation")
SPLIT_METRICS = ("kda", "cs_per_min", "damage_per_min", "deaths_before_15")
RESULT_METRICS = (
    "kda",
    "deaths_before_15",
    "cs_at_10",
    "gold_diff_at_15",
    "vision_per_min",
    "damage_per_min",
)
Row = Sequence[Text | None]


def result_name(game: GameSummary) -> Message:
    return say("table-uncounted" if not game.counted else "table-won" if game.win else "table-lost")


def result_tone(game: GameSummary) -> str:
    return "" if not game.counted else "good" if game.win else "bad"


def scoreline(game: GameSummary) -> str:
    return "/".join(f"{game.metrics[name]:.0f}" for name in ("kills", "deaths", "assists"))


def _headings(*names: str) -> list[Message]:
    return [say(f"table-{name}") for name in names]


def _table(header: Sequence[Message], rows: Sequence[Row], **row_marks: Sequence[str]) -> Iterator[Table]:
    """An empty column is left out, and so is a table with no rows."""
    kept = [at for at in range(len(header)) if any(row[at] is not None for row in rows)]
    cells = [[MISSING if (cell := row[at]) is None else cell for at in kept] for row in rows]
    if rows:
        yield Table([header[at].capitalized for at in kept], cells, **row_marks)


def _figures(summary: PlayerSummary, source: Split | GameSummary, metrics: Sequence[str]) -> Row:
    meaningful = summary.meaningful_metrics
    values = ((name, source.metrics[name] if name in meaningful else None) for name in metrics)
    return [None if value is None else METRICS[name].shown(value) for name, value in values]


def standings(assessment: Assessment) -> Iterator[Block]:
    if not assessment.standings:
        return
    cohort = assessment.cohorts[0]
    yield say("table-cohort", **dict(cohort) | {"role": role_name(cohort.role)})
    tones = {found.metric: "lead" if found.lead else found.kind for found in assessment.findings_and_lead}
    bars = []
    for standing in sorted(assessment.standings, key=lambda standing: standing.percentile):
        metric, tone = METRICS[standing.metric], tones.get(standing.metric, "")
        figures = metric.shown(standing.value), metric.shown(standing.baseline), round(standing.percentile)
        bars.append(PercentileBar(metric.label.capitalized, *figures, tone, tone and say(f"table-{tone}")))
    yield PercentileBars(_headings("metric", "you", "others", "percentile"), bars)
    if (finding := assessment.to_work_on) and finding.other_roles:
        metric = METRICS[finding.metric]
        rows = [
            (
                role_name(standing.role),
                metric.label,
                metric.shown(standing.value),
                metric.shown(standing.baseline),
            )
            for standing in (finding, *finding.other_roles)
        ]
        yield from _table(_headings("role", "metric", "you", "others"), rows)


def splits(summary: PlayerSummary) -> Iterator[Block]:
    header = [say("table-games"), label_of("win_rate"), *map(label_of, SPLIT_METRICS)]

    def row(name: Message, split: Split) -> Row:
        win_rate = percent(split.wins / split.games)
        return [name, str(split.games), win_rate, *_figures(summary, split, SPLIT_METRICS)]

    # Figures of different roles are never pooled. A role is named unless every game was in it.
    roles = [role for role in summary.roles if role.games < summary.games and role.champions]
    parts: Sequence[PlayerSummary | RoleSplit] = roles or [summary]
    champions = [row(_with_role(split.champion, part), split) for part in parts for split in part.champions]
    yield from _table([say("table-champion"), *header], champions)
    if len(summary.roles) > 1:
        yield from _table([say("table-role"), *header], [row(role_name(r.role), r) for r in summary.roles])
    compared = [part for part in parts if part is parts[0] or part.games >= FEWEST_GAMES]
    if by_result := [table for part in compared for table in _wins_against_losses(summary, part)]:
        yield from by_result
        yield say("table-by_result")


def _with_role(name: Message, split: Split) -> Message:
    return (
        say("table-in_role", name=name, role=role_name(split.role)) if isinstance(split, RoleSplit) else name
    )


def _wins_against_losses(summary: PlayerSummary, part: PlayerSummary | RoleSplit) -> Iterator[Table]:
    wins, losses = part.in_wins, part.in_losses
    if wins and wins.games and losses and losses.games:
        labels = [say("table-games"), *(label_of(name).capitalized for name in RESULT_METRICS)]
        columns = ([str(split.games), *_figures(summary, split, RESULT_METRICS)] for split in (wins, losses))
        header = [
            say("table-metric"),
            *(_with_role(name, part) for name in _headings("in_wins", "in_losses")),
        ]
        yield from _table(header, [row for row in zip(labels, *columns, strict=True) if row[1] or row[2]])


def games(summary: PlayerSummary) -> Iterator[Table]:
    metrics = GAME_METRICS if summary.on_the_rift else GAME_METRICS_OFF_THE_RIFT
    header = _headings("game", "champion", "result", "scoreline", "opponent")
    header += [*map(label_of, metrics), label_of("duration"), say("table-date"), Message.verbatim("ID")]
    rows: list[Row] = [
        [
            game_name(game.number).capitalized,
            game.champion,
            result_name(game),
            scoreline(game),
            game.opponent,
            *_figures(summary, game, metrics),
            clock(game.duration_s * 1000),
            f"{game.started_at:%Y-%m-%d}",
            game.match_id,
        ]
        for game in summary.listed
    ]
    anchors = [f"game.{game.number}" for game in summary.listed]
    return _table(header, rows, anchors=anchors, tones=[result_tone(game) for game in summary.listed])


def deaths(story: GameStory) -> Iterator[Table]:
    rows = [
        (
            clock(death.timestamp_ms),
            death.zone_name,
            death.killer,
            death_kind_name(death.kind),
            _aftermath(death),
            None if death.estimated_unspent_gold is None else str(death.estimated_unspent_gold),
            None if death.cost is None else percent(-death.cost),
        )
        for death in story.deaths
    ]
    return _table(_headings("time", "place", "killer", "how", "then", "unspent", "cost"), rows)


def _aftermath(death: Death) -> Message:
    parts = [say("table-traded" if death.traded else "table-untraded")]
    if death.shutdown_gold:
        parts.append(say("table-shutdown", gold=death.shutdown_gold))
    if death.objective_lost:
        parts.append(say("table-objective_lost", objective=death.objective_lost.name))
    return Message.listing(parts)


def fights(story: GameStory) -> Iterator[Table]:
    rows = [
        (
            clock(fight.start_ms),
            fight.zone_name,
            str(fight.kills_for),
            str(fight.kills_against),
            involvement_name(fight.part),
            None if fight.before is None else f"{percent(fight.before)} → {percent(fight.after or 0)}",
        )
        for fight in story.fights
    ]
    margins = (fight.kills_for - fight.kills_against for fight in story.fights)
    tones = ["good" if margin > 0 else "bad" if margin < 0 else "" for margin in margins]
    return _table(_headings("time", "place", "kills_for", "kills_against", "part", "cost"), rows, tones=tones)


def build(build: Build) -> Iterator[Block]:
    items = sorted(build.final_items, key=lambda item: (item.bought_s is None, item.bought_s))
    rows = [(item.name, None if item.bought_s is None else clock(item.bought_s * 1000)) for item in items]
    yield from _table(_headings("item", "bought"), rows)
    runes = dict.fromkeys(filter(None, [build.keystone, *build.runes]))
    for phrase, chosen in (("runes", runes), ("spells", build.spells)):
        if chosen:
            yield say(f"table-{phrase}", names=Message.listing([choice.name for choice in chosen]))
    if build.max_order:
        yield say("table-skills", order=build.max_order)
    yield from build.caveats
