"""Champions, hard lanes, partners and sessions, over all the stored games."""

from collections.abc import Iterator
from typing import get_args

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.analysis.pool import Group, Kind, Pool
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import METRICS

LANE_GOLD = METRICS["gold_diff_at_15"]
TONES = {"better": "good", "worse": "bad", None: ""}


def claims(subject: Subject) -> Iterator[Answer]:
    pool = subject.analysis.pool
    if not (pool and pool.groups):
        return
    advice = [_advice(group) for group in pool.groups if group.verdict]
    scope = say("pool-scope", count=len(pool.match_ids))
    yield Answer(
        sentences(scope, say("pool-rest_is_chance" if advice else "pool-all_chance")), pool.match_ids
    )
    yield from (Answer(sentence, pool.match_ids) for sentence in advice)


def _advice(group: Group) -> Message:
    counts = {
        name: getattr(group, name)
        for name in ("name", "verdict", "games", "wins", "other_games", "other_wins")
    }
    leads = {
        "gold": LANE_GOLD.signed(group.lane_gold or 0),
        "other_gold": LANE_GOLD.signed(group.other_lane_gold or 0),
    }
    return say(f"pool-{group.kind}_advice", **counts, **leads).capitalized


def blocks(subject: Subject) -> Iterator[Block]:
    if pool := subject.analysis.pool:
        for kind in get_args(Kind):
            yield from _table(pool, kind, has_lanes=subject.analysis.summary.on_the_rift)


def _table(pool: Pool, kind: Kind, *, has_lanes: bool) -> Iterator[Block]:
    groups, is_of_a_lane = pool.of(kind), has_lanes and kind in ("champion", "opponent")
    title = say(f"pool-by_{kind}")
    rows = [
        (
            say("pool-named", riot_id=group.riot_id, name=group.name)
            if group.riot_id
            else group.name.capitalized,
            str(group.games),
            f"{group.wins} ({percent(group.wins / group.games)})",
            f"{group.other_wins}/{group.other_games} ({percent(group.other_wins / group.other_games)})"
            if group.other_games and not is_of_a_lane
            else None,
            LANE_GOLD.signed(group.lane_gold) if is_of_a_lane and group.lane_gold is not None else None,
        )
        for group in groups
    ]
    header = [
        say("table-in_role", name=title, role=role_name(pool.role)) if pool.role and is_of_a_lane else title,
        *headings("games", "wins", "other_games"),
        label_of(LANE_GOLD.name),
    ]
    return table_of(header, rows, tones=[TONES[group.verdict] for group in groups], wraps=True)


POOL = Insight("pool", claims, blocks=blocks, is_a_list=True)
