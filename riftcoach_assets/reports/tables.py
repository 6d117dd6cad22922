"""A report's tables. Every cell is a fact, a name or a label."""

from collections.abc import Iterator, Sequence

from resources.messages import Lang, Message, say
from riftcoach_assets.gate.facts import Dossier, Fact, Unit, show
from riftcoach_assets.gate.prose import Prose
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.assessment import Standing
from riftcoach_assets.insights.fact_collector import label_of, role_name
from riftcoach_assets.insights.facts import game_name
from riftcoach_assets.insights.findings import FEWEST_GAMES
from riftcoach_assets.insights.story import death_kind_name, part_name
from riftcoach_assets.insights.story_types import Death, GameStory
from riftcoach_assets.insights.summary import GameLine, PlayerSummary, RoleSplit, Split
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.reports.blocks import Bar, Bars, Block, Remark, Table

MISSING = "–"
LISTED = ("cs_per_min", "gold_diff_at_15", "kill_participation", "vision_per_min")
OFF_THE_RIFT = ("damage_per_min", "kill_participation")
BY_SPLIT = ("kda", "cs_per_min", "damage_per_min", "deaths_before_15")
BY_RESULT = ("kda", "deaths_before_15", "cs_at_10", "gold_diff_at_15", "vision_per_min", "damage_per_min")
Cell = Message | str | None


def clock(milliseconds: int) -> str:
    return show(milliseconds // 1000, Unit.CLOCK, 0)


def percent(share: float) -> str:
    return show(share, Unit.SHARE, 0)


def result_of(game: GameLine) -> tuple[Message, str]:
    """In words, and as a tone."""
    if not game.counted:
        return say("table-uncounted"), ""
    return (say("table-won"), "good") if game.win else (say("table-lost"), "bad")


def scoreline(game: GameLine) -> str:
    return "/".join(f"{game.metrics[name]:.0f}" for name in ("kills", "deaths", "assists"))


def _in_role(name: Message, role: str | None) -> Message:
    return say("table-in_role", name=name, role=role_name(role)) if role else name


class ReportTables:
    def __init__(self, analysis: Analysis, lang: Lang) -> None:
        self._analysis, self._summary, self._lang = analysis, analysis.summary, lang

    def table(
        self, header: Sequence[Message], rows: Sequence[Sequence[Cell]], **more: Sequence[str]
    ) -> list[Block]:
        """A column that is empty all the way down is left out."""
        kept = [at for at in range(len(header)) if any(row[at] is not None for row in rows)]
        cells = [[self._cell(row[at]) for at in kept] for row in rows]
        return [Table([header[at].capitalized.of(self._lang) for at in kept], cells, **more)] if rows else []

    def _cell(self, cell: Cell) -> str:
        return MISSING if cell is None else cell if isinstance(cell, str) else cell.of(self._lang)

    def _figures(self, source: Split | GameLine, metrics: Sequence[str]) -> list[Cell]:
        meaningful = self._summary.meaningful_metrics
        values = ((name, source.metrics[name] if name in meaningful else None) for name in metrics)
        return [None if value is None else METRICS[name].shown(value) for name, value in values]

    def standings(self) -> Iterator[Block]:
        assessment, lang = self._analysis.assessment, self._lang
        if not assessment.standings:
            return
        cohort = assessment.cohorts[0]
        yield Remark(say("table-cohort", **dict(cohort) | {"role": role_name(cohort.role)}).of(lang))
        marked = {
            finding.metric: finding for finding in filter(None, [*assessment.findings, assessment.lead])
        }

        def bar(standing: Standing) -> Bar:
            metric, finding = METRICS[standing.metric], marked.get(standing.metric)
            tone = "" if not finding else "lead" if finding.lead else finding.kind
            figures = metric.shown(standing.value), metric.shown(standing.baseline)
            tag = say(f"table-{tone}").of(lang) if tone else ""
            return Bar(metric.label.capitalized.of(lang), *figures, round(standing.percentile), tone, tag)

        header = [say(f"table-{name}").of(lang) for name in ("metric", "you", "others", "percentile")]
        yield Bars(header, [bar(s) for s in sorted(assessment.standings, key=lambda s: s.percentile)])
        if (finding := assessment.to_work_on) and finding.other_roles:
            metric = METRICS[finding.metric]
            rows: list[list[Cell]] = [
                [role_name(s.role), metric.label, metric.shown(s.value), metric.shown(s.baseline)]
                for s in (finding, *finding.other_roles)
            ]
            yield from self.table(
                [say(f"table-{name}") for name in ("role", "metric", "you", "others")], rows
            )

    def splits(self) -> Iterator[Block]:
        summary = self._summary
        header = [say("table-games"), label_of("win_rate"), *map(label_of, BY_SPLIT)]

        def row(name: Message, split: Split) -> list[Cell]:
            return [
                name,
                str(split.games),
                percent(split.wins / split.games),
                *self._figures(split, BY_SPLIT),
            ]

        # Figures of different roles are never pooled. A role is named unless every game was in it.
        roles = [role for role in summary.roles if role.games < summary.games and role.champions]
        parts: list[tuple[str | None, PlayerSummary | RoleSplit]] = [(role.role, role) for role in roles]
        parts = parts or [(None, summary)]
        champions = [row(_in_role(c.champion, role), c) for role, part in parts for c in part.champions]
        yield from self.table([say("table-champion"), *header], champions)
        if len(summary.roles) > 1:
            yield from self.table(
                [say("table-role"), *header], [row(role_name(r.role), r) for r in summary.roles]
            )
        by_result = [
            block
            for place, (role, part) in enumerate(parts)
            if not place or part.games >= FEWEST_GAMES
            for block in self._by_result(role, part.in_wins, part.in_losses)
        ]
        yield from [*by_result, Remark(say("table-by_result").of(self._lang))] if by_result else []

    def _by_result(self, role: str | None, wins: Split | None, losses: Split | None) -> list[Block]:
        if not (wins and wins.games and losses and losses.games):
            return []
        columns = ([str(split.games), *self._figures(split, BY_RESULT)] for split in (wins, losses))
        rows = zip(
            [say("table-games"), *(label_of(name).capitalized for name in BY_RESULT)], *columns, strict=True
        )
        header = [
            say("table-metric"),
            _in_role(say("table-in_wins"), role),
            _in_role(say("table-in_losses"), role),
        ]
        return self.table(header, [row for row in rows if row[1] or row[2]])

    def games(self) -> list[Block]:
        games = self._summary.listed
        metrics = LISTED if self._summary.on_the_rift else OFF_THE_RIFT
        header = [say(f"table-{name}") for name in ("game", "champion", "result", "scoreline", "opponent")]
        rows: list[list[Cell]] = [
            [
                game_name(game.number).capitalized,
                game.champion,
                result_of(game)[0],
                scoreline(game),
                game.opponent,
                *self._figures(game, metrics),
                clock(game.duration_s * 1000),
                f"{game.started_at:%Y-%m-%d}",
                game.match_id,
            ]
            for game in games
        ]
        return self.table(
            [*header, *map(label_of, (*metrics, "duration")), say("table-date"), Message.verbatim("ID")],
            rows,
            anchors=[f"game.{game.number}" for game in games],
            tones=[result_of(game)[1] for game in games],
        )

    def deaths(self, story: GameStory) -> list[Block]:
        def followed(death: Death) -> Message:
            parts = [say("table-traded" if death.traded else "table-untraded")]
            parts += [say("table-shutdown", gold=death.shutdown_gold)] if death.shutdown_gold else []
            parts += (
                [say("table-objective_lost", objective=lost.name)] if (lost := death.objective_lost) else []
            )
            return Message.listing(parts)

        rows: list[list[Cell]] = [
            [
                clock(death.timestamp_ms),
                death.zone_name,
                death.killer,
                death_kind_name(death.kind),
                followed(death),
                None if death.estimated_unspent_gold is None else str(death.estimated_unspent_gold),
                None if death.cost is None else percent(-death.cost),
            ]
            for death in story.deaths
        ]
        return self.table(
            [say(f"table-{n}") for n in ("time", "place", "killer", "how", "then", "unspent", "cost")], rows
        )

    def fights(self, story: GameStory) -> list[Block]:
        rows: list[list[Cell]] = [
            [
                clock(fight.start_ms),
                fight.zone_name,
                str(fight.kills_for),
                str(fight.kills_against),
                part_name(fight.part),
                None if fight.before is None else f"{percent(fight.before)} → {percent(fight.after or 0)}",
            ]
            for fight in story.fights
        ]
        tones = [
            "good" if f.kills_for > f.kills_against else "bad" * (f.kills_for < f.kills_against)
            for f in story.fights
        ]
        header = [
            say(f"table-{name}") for name in ("time", "place", "kills_for", "kills_against", "part", "cost")
        ]
        return self.table(header, rows, tones=tones)

    def build(self, game: GameLine) -> Iterator[Block]:
        build, lang = game.build, self._lang
        items = sorted(build.final_items, key=lambda item: (item.bought_s is None, item.bought_s))
        rows: list[list[Cell]] = [
            [i.name, None if i.bought_s is None else clock(i.bought_s * 1000)] for i in items
        ]
        yield from self.table([say("table-item"), say("table-bought")], rows)
        runes = dict.fromkeys(filter(None, [build.keystone, *build.runes]))
        for phrase, chosen in (("runes", runes), ("spells", build.spells)):
            if chosen:
                yield Remark(
                    say(f"table-{phrase}", names=Message.listing([choice.name for choice in chosen])).of(lang)
                )
        if build.max_order:
            yield Remark(say("table-skills", order=build.max_order).of(lang))
        yield from (Remark(caveat.of(lang)) for caveat in build.caveats)


def cited_facts(prose: Prose, dossier: Dossier) -> list[Fact]:
    ids = {span.id: None for sentence in prose.sentences for span in sentence.spans if span.kind == "fact"}
    return [fact for id in ids if isinstance(fact := dossier.by_id[id or ""], Fact)]
