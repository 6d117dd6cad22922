"""One game's items, runes and skills, and the usual timings of items on a champion."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.usual_builds import Usual
from riftcoach_assets.blocks.kinds import Block, Named
from riftcoach_assets.blocks.tables import Row, headings, table_of
from riftcoach_assets.builds.build import Build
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
    if _is_named(game.build) and (items := [item.name for item in game.build.final_items]):
        yield Answer(say("conclusions-final_items", items=Message.series(items)), [game.match_id])


def blocks(subject: Subject) -> Iterator[Block]:
    build = subject.analysis.summary.counted[0].build
    if build.completed_items and build.first_item_s:
        this_game = (
            say("table-this_game"),
            None,
            build.completed_items[0].name,
            *map(_time, (build.first_item_s, build.second_item_s)),
        )
        yield from _timings(subject, this_game)
    sold = [item for item in build.completed_items or () if item.sold_s is not None]
    items = sorted([*build.final_items, *sold], key=lambda item: (item.bought_s is None, item.bought_s))
    rows = [
        (Named(item.name, items=[(item.id, item.name)]), _time(item.bought_s), _time(item.sold_s))
        for item in items
    ]
    yield from table_of(headings("item", "bought", "sold"), rows if _is_named(build) else [])
    runes = dict.fromkeys(filter(None, [build.keystone, *build.runes] if _is_named(build) else ()))
    for phrase, chosen in (("runes", runes), ("spells", build.spells)):
        if chosen:
            yield say(f"table-{phrase}", names=Message.listing([choice.name for choice in chosen]))
    if build.max_order:
        yield say("table-skills", order=" → ".join(build.max_order))
    yield from build.caveats


def _is_named(build: Build) -> bool:
    """Riot gives the id of a retired item or rune to a new one, so another patch's names may be wrong."""
    return say("build-no_recipes") not in build.caveats


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else clock(round(1000 * seconds))


def _timings(subject: Subject, *first_rows: Row) -> Iterator[Block]:
    def row(name: Message, usual: Usual) -> Row:
        item = say("table-commonest", item=usual.first_item, games=usual.first_item_games)
        return name, str(len(usual.match_ids)), item, _time(usual.first_item_s), _time(usual.second_item_s)

    rows = [
        row(say(f"table-usual_{whose}", champion=build.champion), usual)
        for build in subject.analysis.builds
        for whose, usual in (("own", build.own), ("peers", build.peers))
        if usual and (build.own or first_rows)
    ]
    if rows:
        header = headings("whose", "games", "first_item", "first_item_time", "second_item_time")
        yield from table_of(header, [*first_rows, *rows], wraps=True)
        yield say("table-timings")


ITEM_TIMINGS = Insight("item_timings", blocks=_timings)
BUILD = Insight("build", claims, spare_claims, blocks)
