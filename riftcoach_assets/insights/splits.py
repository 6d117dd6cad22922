"""The games by champion, role and result."""

from collections.abc import Iterator, Sequence

from resources.messages import Message, say
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.blocks.kinds import Block, Table
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.claims.comparisons import Comparison, Differences
from riftcoach_assets.claims.figures import Figure, Streak
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.claims.rankings import Ranking
from riftcoach_assets.claims.stats import Group, groups_of
from riftcoach_assets.insights.insight import Insight, Subject

SPLIT_METRICS = ("kda", "cs_per_min", "damage_per_min", "deaths_before_15")
RESULT_METRICS = (
    "kda",
    "deaths_before_15",
    "cs_at_10",
    "gold_diff_at_15",
    "vision_per_min",
    "damage_per_min",
)


def spare_claims(subject: Subject) -> list[Answer]:
    return subject.answers(
        Figure(by="champion"),
        Figure(by="role"),
        Figure(by="length"),
        Ranking(which="best"),
        Ranking(which="worst"),
        Ranking(by="opponent", which="worst"),
        Differences(games=Query(result="loss"), against=Query(result="win")),
        Comparison(games=Query(previous_result="loss"), against=Query(previous_result="win")),
        Streak(),
    )


def blocks(subject: Subject) -> Iterator[Block]:
    games, measures = subject.games, ("win_rate", *SPLIT_METRICS)
    roles = groups_of(games, games.rows, "role", measures)
    # Figures of different roles are never pooled. A role is named unless every game was in it.
    parts = [Query(role=role.key) for role in roles if role.games < games.rows.height] or [ALL]
    header = [say("table-games"), *map(label_of, measures)]
    champions = [
        [_with_role(group.name, part), *_cells(group, measures)]
        for part in parts
        for group in groups_of(games, part.rows(games), "champion", measures)
    ]
    yield from table_of([say("table-champion"), *header], champions)
    if len(roles) > 1:
        yield from table_of([say("table-role"), *header], [[r.name, *_cells(r, measures)] for r in roles])
    compared = [part for part in parts if part is parts[0] or part.rows(games).height >= FEWEST_GAMES]
    if by_result := [table for part in compared for table in _wins_against_losses(games, part)]:
        yield from by_result
        yield say("table-by_result")


def _cells(group: Group, measures: Sequence[str]) -> Row:
    figures = ((MEASURES[name], group.figures[name]) for name in measures)
    return [str(group.games), *(measure.shown(found.value) if found else None for measure, found in figures)]


def _with_role(name: Message, part: Query) -> Message:
    return say("table-in_role", name=name, role=role_name(part.role)) if part.role else name


def _wins_against_losses(games: Games, part: Query) -> Iterator[Table]:
    groups = {group.key: group for group in groups_of(games, part.rows(games), "result", RESULT_METRICS)}
    if len(groups) == 2:
        labels = [say("table-games"), *(label_of(name).capitalized for name in RESULT_METRICS)]
        columns = (_cells(groups[result], RESULT_METRICS) for result in ("win", "loss"))
        header = [say("table-metric"), *(_with_role(name, part) for name in headings("in_wins", "in_losses"))]
        yield from table_of(header, [row for row in zip(labels, *columns, strict=True) if row[1] or row[2]])


SPLITS = Insight("splits", spare_claims=spare_claims, blocks=blocks)
LANE_META = Insight(
    "meta", blocks=lambda subject: subject.analysis.meta.lines if subject.analysis.meta else []
)
