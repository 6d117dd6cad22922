"""From a selection of games to what a review says about it: the rank, the queue and what is missing."""

from collections import Counter

from knowledge.champions import is_champion, official_name
from resources.database import Database
from resources.text import Phrasebook, Text
from riftcoach_assets.ingest.selection import Rank, Selection
from riftcoach_assets.insights.analysis import Known, ReviewedGames
from riftcoach_assets.matches.queues import LADDERS, queue_name
from riftcoach_assets.memory.plans import open_plans
from riftcoach_assets.memory.records import REVIEW_PREFIX, chosen_by, records_of

say = Phrasebook(__file__)

# These tiers have one division, which Riot sends as "I" and the client never shows.
APEX_TIERS = ("MASTER", "GRANDMASTER", "CHALLENGER")


def known_of(selection: Selection, database: Database) -> Known:
    player = selection.player
    chosen = chosen_by(database, player)
    notes = [row["value"] for row in records_of(database, player) if row["key"].startswith(REVIEW_PREFIX)]
    earlier = [n for n in notes if not n["single_game"] and n["newest_game"] != selection.match_ids[0]]
    return Known(
        plan=open_plans(database, player).get("active"),
        role=chosen.get("role"),
        # A review is kept for good, so it gets the champions meant and none of the user's own words.
        champion_pool=[official_name(name) for name in chosen.get("champion_pool", []) if is_champion(name)],
        last_worked_on=earlier[-1]["to_work_on"] if earlier else None,
    )


def reviewed_games(selection: Selection, database: Database) -> ReviewedGames:
    notices = []
    if selection.queue_reason in ("solo", "most_played"):
        notices.append(say(selection.queue_reason, queue=queue_name(selection.queue_id)))
    missing = Counter(game.why for game in selection.unavailable)
    notices += [say("left_out", count=count, why=why) for why, count in missing.items()]
    if selection.timelines_refused:
        notices.append(say("timelines_refused"))
    return ReviewedGames(
        player_name=selection.player.name,
        puuids=selection.player.puuids,
        match_ids=selection.match_ids,
        single_game=selection.queue_reason == "match",
        rank=rank_text(selection.rank, selection.queue_id) if selection.rank else None,
        notices=notices,
        known=known_of(selection, database),
    )


def rank_text(rank: Rank, queue_id: int) -> Text:
    """A rank from another queue's ladder says which."""
    tier = say(rank.tier) if rank.tier in say else Text.same(rank.tier.title())
    if rank.division and rank.tier not in APEX_TIERS:
        tier = say("division", tier=tier, division=rank.division)
    text = tier if rank.lp is None else say("points", tier=tier, lp=rank.lp)
    earned_in = next(queue for queue, ladder in LADDERS.items() if ladder == rank.queue)
    return text if earned_in == queue_id else say("other_ladder", rank=text, queue=queue_name(earned_in))
