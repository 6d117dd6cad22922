"""How, where and when the player dies."""

from collections.abc import Iterator

import pygal

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import game_name
from riftcoach_assets.analysis.story import death_kind_name
from riftcoach_assets.analysis.story_types import DEATH_KINDS, Death, GameStory, death_counts, death_places
from riftcoach_assets.blocks.charts import PYGAL_OPTIONS, svg_of
from riftcoach_assets.blocks.kinds import Block, Chart, Charts, DeathDot, DeathMap, Table
from riftcoach_assets.blocks.replay import on_the_map
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.claims.deaths import Deaths
from riftcoach_assets.gate.units import clock, points
from riftcoach_assets.insights.diagnosis import impact_table
from riftcoach_assets.insights.insight import Insight, Subject

MOST_DOTS = 400


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    deaths, match_ids = analysis.deaths, list(analysis.stories)
    if not deaths or not analysis.summary.on_the_rift:
        return
    counts = death_counts(deaths)
    kinds = sorted((kind for kind in DEATH_KINDS if counts[kind]), key=lambda kind: -counts[kind])
    parts = [say(f"conclusions-{kind}", count=counts[kind]) for kind in kinds]
    listed = Message.listing(parts, say("list-clause_separator"), say("list-last_clause_separator"))
    if not analysis.single_game:
        yield Answer(say("conclusions-death_kinds", count=len(deaths), parts=listed), match_ids, len(deaths))
    aftermath = {"untraded": counts["untraded"], "lost": counts["objective_lost"]}
    yield Answer(say("conclusions-untraded", count=len(deaths), **aftermath), match_ids, counts["untraded"])
    places = death_places(deaths)
    most, second, *_ = [died for _, died in places] + [1, 1]
    if most > second:
        yield Answer(say("conclusions-death_place", zone=places[0][0], count=most), match_ids, most)


def spare_claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    yield from subject.answers(Deaths(by="killer"))
    for death in analysis.deaths if analysis.single_game else ():
        if death.zone_name and death.cost is not None:
            sentence = say(
                "conclusions-death",
                time=clock(death.timestamp_ms),
                zone=death.zone_name,
                how=death_kind_name(death.kind),
                then=_aftermath(death),
                cost=points(death.cost),
            )
            yield Answer(sentence, list(analysis.stories), death.cost)


def blocks(subject: Subject) -> Iterator[Block]:
    analysis = subject.analysis
    for story in analysis.stories.values() if analysis.single_game and analysis.summary.on_the_rift else ():
        yield from _table(story)
        if story.deaths:
            yield say("table-death_columns")
        if any(death.estimated_unspent_gold is not None for death in story.deaths):
            yield say("table-unspent_meaning")
    if analysis.single_game:
        yield from impact_table(analysis.diagnosis)
    else:
        for table in _beside_opponents(analysis):
            yield from (table, say("table-death_kinds"))
    yield from _map(analysis)
    if not analysis.single_game:
        yield from _times(analysis)


def _beside_opponents(analysis: Analysis) -> Iterator[Table]:
    rows = [
        (death_kind_name(kind).capitalized, str(own), str(theirs))
        for kind, (own, theirs) in analysis.diagnosis.deaths.items()
        if own or theirs
    ]
    return table_of(headings("how", "you", "lane_opponents"), rows)


def _table(story: GameStory) -> Iterator[Table]:
    rows = [
        (
            clock(death.timestamp_ms),
            death.zone_name,
            death.killer,
            death_kind_name(death.kind),
            _aftermath(death),
            None if death.estimated_unspent_gold is None else str(death.estimated_unspent_gold),
            None if death.cost is None else points(death.cost),
        )
        for death in story.deaths
    ]
    return table_of(headings("time", "place", "killer", "how", "then", "unspent", "cost"), rows, wraps=True)


def _aftermath(death: Death) -> Message:
    parts = [say("table-traded" if death.traded else "table-untraded")]
    if death.shutdown_gold:
        parts.append(say("table-shutdown", gold=death.shutdown_gold))
    if death.objective_lost:
        parts.append(say("table-objective_lost", objective=death.objective_lost.name))
    return Message.listing(parts)


def _map(analysis: Analysis) -> Iterator[DeathMap]:
    dots = []
    for story in analysis.stories.values():
        game = [] if analysis.single_game else [game_name(analysis.game(story.match_id).number)]
        for death in story.deaths:
            if death.zone_name and death.x is not None and death.y is not None:
                title = Message.listing([*game, Message.verbatim(clock(death.timestamp_ms)), death.zone_name])
                dots.append(
                    DeathDot(on_the_map(death.x, death.y, story.side), story.match_id, death.kind, title)
                )
    if shown := dots[:MOST_DOTS]:
        kinds = {dot.kind for dot in shown}
        yield DeathMap(shown, {kind: death_kind_name(kind) for kind in DEATH_KINDS if kind in kinds})


def _times(analysis: Analysis) -> Iterator[Charts]:
    if any(buckets := analysis.summary.death_buckets or []):
        chart = pygal.Bar(**PYGAL_OPTIONS, max_scale=5, min_scale=2, order_min=0, truncate_label=-1)
        chart.x_labels = [f"{5 * at}–{5 * (at + 1)}" for at in range(len(buckets))]
        chart.add("", buckets)
        yield Charts(
            [Chart(say("chart-buckets", count=len(analysis.stories)), svg_of(chart), say("chart-minutes"))]
        )


DEATHS = Insight("deaths", claims, spare_claims, blocks)
