"""One game's items, runes and skills."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.gate.units import clock
from riftcoach_assets.insights.insight import Insight, Subject

ITEMS_TOLD = 3


def claims(subject: Subject) -> Iterator[Answer]:
    [game] = subject.analysis.summary.counted
    for place, item in enumerate((game.build.completed_items or ())[:ITEMS_TOLD]):
        if item.bought_s is not None:
            time = clock(1000 * item.bought_s)
            yield Answer(
                say(
                    "conclusions-next_item" if place else "conclusions-first_item", item=item.name, time=time
                ),
                [game.match_id],
            )


def spare_claims(subject: Subject) -> Iterator[Answer]:
    [game] = subject.analysis.summary.counted
    if items := [item.name for item in game.build.final_items]:
        yield Answer(say("conclusions-final_items", items=Message.series(items)), [game.match_id])


def blocks(subject: Subject) -> Iterator[Block]:
    build = subject.analysis.summary.counted[0].build
    items = sorted(build.final_items, key=lambda item: (item.bought_s is None, item.bought_s))
    rows = [(item.name, None if item.bought_s is None else clock(item.bought_s * 1000)) for item in items]
    yield from table_of(headings("item", "bought"), rows)
    runes = dict.fromkeys(filter(None, [build.keystone, *build.runes]))
    for phrase, chosen in (("runes", runes), ("spells", build.spells)):
        if chosen:
            yield say(f"table-{phrase}", names=Message.listing([choice.name for choice in chosen]))
    if build.max_order:
        yield say("table-skills", order=build.max_order)
    yield from build.caveats


BUILD = Insight("build", claims, spare_claims, blocks)
