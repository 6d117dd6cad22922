"""From a selection of games to its analysis. The review's assets, chat and MCP all come this way."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from threading import Lock
from typing import cast

from cachetools import TTLCache, cached

from knowledge.champions import is_champion, official_name
from knowledge.glossary import Focus
from resources.database import Database
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message, has_message, say
from riftcoach_assets.analysis.analysis import Analysis, RememberedPlayer, ReviewedGames, analyse
from riftcoach_assets.analysis.lane_meta import current_meta, pool_meta
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.query import Query
from riftcoach_assets.fetching.games import NoGames, select_games
from riftcoach_assets.fetching.identity import with_namesakes
from riftcoach_assets.fetching.selection import Rank, Selection
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.lake.building import build_matches, rebuild_outdated
from riftcoach_assets.lake.reading import MATCHES
from riftcoach_assets.matches.queues import LADDERS, queue_name
from riftcoach_assets.memory.plans import open_plans
from riftcoach_assets.memory.records import REVIEW_PREFIX, chosen_by, records_of
from riftcoach_assets.players.store import Player

# These tiers have one division, which Riot sends as "I" and the client never shows.
APEX_TIERS = ("MASTER", "GRANDMASTER", "CHALLENGER")


def _remembered(selection: Selection, database: Database) -> RememberedPlayer:
    player = selection.player
    chosen = chosen_by(database, player)
    notes = [record.value for record in records_of(database, player) if record.key.startswith(REVIEW_PREFIX)]
    earlier = [n for n in notes if not n["single_game"] and n["newest_game"] != selection.match_ids[0]]
    return RememberedPlayer(
        plan=open_plans(database, player).get("active"),
        role=chosen.get("role"),
        # A review is kept for good, so it gets the champions meant and none of the user's own words.
        champion_pool=[official_name(name) for name in chosen.get("champion_pool", []) if is_champion(name)],
        last_worked_on=earlier[-1]["to_work_on"] if earlier and not selection.narrowed_to else None,
    )


def build_for_review(home: Home, match_ids: Sequence[str]) -> int:
    """Builds these games' rows, and any outdated ones that they may be compared with. Returns how many."""
    outdated = rebuild_outdated(home)
    built = build_matches(home.lake, match_ids)
    if built.broken:
        raise RiftCoachError(next(iter(built.broken.values())))
    return outdated + built.matches


def analyse_games(
    home: Home, player: Player, games: ReviewedGames, focus: str | None, *, offline: bool
) -> Analysis:
    """Analyses the games and adds the lane meta. With no focus given, the player's saved one is used."""
    settings = home.settings
    rebuild_outdated(home)
    chosen = cast("Focus | None", focus or chosen_by(home.database, player).get("focus"))
    ddragon = DataDragon.open(settings, offline=offline)
    analysis = analyse(games, home.lake, ddragon, chosen)
    if meta := current_meta(settings, home.artifacts, offline=offline):
        champions = ddragon.for_patch(analysis.summary.listed[0].patch).champions
        return analysis.model_copy(update={"meta": pool_meta(meta, analysis.summary, champions)})
    if settings.opgg_url and not (offline or analysis.single_game) and analysis.summary.mode == "rift":
        return analysis.model_copy(update={"notices": [*analysis.notices, say("lane_meta-unavailable")]})
    return analysis


def analyse_stored(home: Home, player: Player, match_id: str | None = None) -> Analysis:
    """Analyses stored games as an offline review would, and publishes nothing."""
    selection = select_games(home, player, match=match_id, offline=True)
    build_for_review(home, selection.match_ids)
    games, focus = reviewed_games(home, selection), chosen_by(home.database, player).get("focus")
    key = home.lake.uri, home.lake.version(MATCHES), games.model_dump_json(), focus
    return _lately(key, lambda: analyse_games(home, player, games, focus, offline=True))


# The time limit is for what the key leaves out: Data Dragon's files and the lane meta.
@cached(TTLCache(maxsize=32, ttl=120), key=lambda key, _: key, lock=Lock())
def _lately(key: Hashable, analyse_now: Callable[[], Analysis]) -> Analysis:
    return analyse_now()


def subject_of(home: Home, analysis: Analysis) -> Subject:
    """The analysis may be an old review's, whose games' rows are then brought up to date."""
    build_for_review(home, [game.match_id for game in analysis.summary.listed])
    return Subject(analysis, home.lake, DataDragon.open(home.settings, offline=True))


def stored_games_of(home: Home, player: Player) -> Games:
    rebuild_outdated(home)
    player = with_namesakes(player, home.database, home.lake)
    return Games.stored(home.lake, DataDragon.open(home.settings, offline=True), player.puuids)


def narrowed(home: Home, selection: Selection, query: Query, count: int) -> Selection:
    """The newest stored games that fit. Unless a queue was asked for, it is the one that has most of them."""
    build_for_review(home, selection.match_ids)
    games = stored_games_of(home, selection.player)
    if selection.queue_reason == "asked":
        query = query.narrowed(queue=str(selection.queue_id))
    rows = query.rows(games)
    if rows.is_empty():
        raise NoGames(say("claim-no_games", scope=query.scope(games)))
    [(queue_id, _)] = Counter(rows["queue_id"]).most_common(1)
    match_ids = rows.filter(queue_id=queue_id)["match_id"].head(count).to_list()
    scope = query.narrowed(queue=None).scope(games)
    if len(match_ids) < rows.height:
        scope = say("scope-some_of", scope=scope, count=len(match_ids), fitting=rows.height)
    chosen = {
        "match_ids": match_ids,
        "queue_id": queue_id,
        "queue_reason": "asked",
        "narrowed_to": scope,
        "unavailable": [],
    }
    return selection.model_copy(update=chosen)


def reviewed_games(home: Home, selection: Selection) -> ReviewedGames:
    notices = []
    if selection.queue_reason in ("solo", "most_played"):
        notices.append(say(f"notice-{selection.queue_reason}", queue=queue_name(selection.queue_id)))
    missing = Counter(game.why for game in selection.unavailable)
    notices += [say("notice-left_out", count=count, why=why) for why, count in missing.items()]
    if selection.timelines_refused:
        notices.append(say("notice-timelines_refused"))
    return ReviewedGames(
        player_name=selection.player.name,
        puuids=selection.player.puuids,
        match_ids=selection.match_ids,
        single_game=selection.queue_reason == "match",
        narrowed_to=selection.narrowed_to,
        rank=rank_text(selection.rank, selection.queue_id) if selection.rank else None,
        notices=notices,
        known=_remembered(selection, home.database),
    )


def rank_text(rank: Rank, queue_id: int) -> Message:
    """A rank from another queue's ladder says which."""
    tier = (
        say(f"notice-{rank.tier}")
        if has_message(f"notice-{rank.tier}")
        else Message.verbatim(rank.tier.title())
    )
    if rank.division and rank.tier not in APEX_TIERS:
        tier = say("notice-division", tier=tier, division=rank.division)
    text = tier if rank.lp is None else say("notice-points", tier=tier, lp=rank.lp)
    earned_in = next(queue for queue, ladder in LADDERS.items() if ladder == rank.queue)
    return (
        text if earned_in == queue_id else say("notice-other_ladder", rank=text, queue=queue_name(earned_in))
    )
