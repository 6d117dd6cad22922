"""Selecting a player's games. Those that the archive lacks are fetched from Riot, unless offline."""

from collections.abc import Sequence

from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.messages import say
from resources.riot import ForeignPuuid, RiotClient, RiotError, parse_match_id
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.history import ListedHistory, StoredHistory, stored_games
from riftcoach_assets.fetching.identity import Accounts, puuids_in_listed, with_namesakes
from riftcoach_assets.fetching.selection import (
    RECENT_GAMES,
    History,
    QueueReason,
    Rank,
    Selection,
    Unavailable,
    default_queue,
)
from riftcoach_assets.lake.archive import stored_matches
from riftcoach_assets.matches.queues import LADDERS, parse_queue, queue_name
from riftcoach_assets.players.store import (
    Player,
    forget_platform,
    link_puuids,
    save_listings,
    saved_listings,
    unlink_puuids,
)

# Each choice can fetch a review's worth of games, and a whole list may be a stranger's.
MOST_CHOICES = 3


class NoGames(RiftCoachError):
    """The player has no game of the kind wanted."""


class NotRetrievable(NoGames):
    """Riot lists games, or one was named, but it sends none of them."""


class NotInMatch(RiftCoachError):
    """The player did not play in the game named."""


def select_games(
    home: Home,
    player: Player,
    *,
    count: int = RECENT_GAMES,
    queue: str | None = None,
    match: str | None = None,
    offline: bool = False,
) -> Selection:
    match_id = None if match is None else parse_match_id(match)
    queue_id = None if queue is None else parse_queue(queue)
    if offline:
        player = with_namesakes(player, home.database, home.lake)
        if match_id:
            return _stored_game(player, match_id, home.lake)
        if selection := _choose(StoredHistory(home.lake, player.puuids), player, count, queue_id, home.lake):
            return selection
        raise NoGames(say("fetch-none_stored", name=player.name))
    with home.riot() as riot:
        try:
            return RiotGames(riot, home).select(player, count, queue_id, match_id)
        except ForeignPuuid:
            player = Accounts(riot, player.owner, home).refreshed(player)
            return RiotGames(riot, home).select(player, count, queue_id, match_id)


class RiotGames:
    """Selecting among the games that Riot lists."""

    def __init__(self, riot: RiotClient, home: Home) -> None:
        self.riot, self.home, self.database, self.lake = riot, home, home.database, home.lake

    def select(self, player: Player, count: int, queue_id: int | None, match_id: str | None) -> Selection:
        platform = player.platform or self.riot.platform(player.puuids[0])
        downloads = Downloads(self.riot, player.puuids[0], platform, self.home)
        if match_id:
            selection = self._one_game(player, match_id, downloads)
        else:
            history = self._history(player, platform, downloads, queue_id)
            if history.has_changed and player.puuids[1:]:
                strangers = [
                    puuid for puuid in player.puuids[1:] if not self.riot.is_foreign(puuid, platform)
                ]
                player = unlink_puuids(self.database, player, strangers)
            selection = self._own_games(player, count, queue_id, history, downloads)
            if selection.unavailable:
                self.home.progress(
                    say("fetch-left_out", count=len(selection.unavailable), why=selection.unavailable[0].why)
                )
            save_listings(self.database, player, history.listings)
        rank = _rank(self.riot, player.puuids[0], platform, selection.queue_id)
        counts = {"fetched": len(downloads.fetched), "timelines_refused": len(downloads.timelines_refused)}
        return selection.model_copy(update={"rank": rank, **counts})

    def _history(
        self, player: Player, platform: str, downloads: Downloads, queue_asked: int | None
    ) -> ListedHistory:
        def list_games(count: int, queue_id: int | None) -> list[str]:
            return self.riot.match_ids(player.puuids[0], platform, count, queue_id=queue_id)

        # An empty list may have been a fault of Riot's, so it never refuses a queue a second time.
        listings = saved_listings(self.database, player)
        saved = {name: ids for name, ids in listings.items() if ids or not name.startswith(f"{queue_asked}/")}
        history = ListedHistory(list_games, downloads, self.lake, saved)
        if not history.first_page:
            # A wrong platform gives an empty list too, and must not outlive this review.
            forget_platform(self.database, player)
            raise NoGames(say("fetch-none_listed", name=player.name, platform=platform))
        return history

    def _own_games(
        self, player: Player, count: int, queue_id: int | None, history: ListedHistory, downloads: Downloads
    ) -> Selection:
        """Chosen again when the choice held a stranger's games, which must not pick the queue either."""
        for _ in range(MOST_CHOICES):
            strangers = [Unavailable(match_id, "unmatched") for match_id in history.strangers_games]
            chosen = _choose(history, player, count, queue_id, self.lake)
            if chosen is None:
                raise _not_retrievable([*map(Unavailable._make, downloads.unavailable.items()), *strangers])
            selection = self._retrieved(chosen, history, downloads)
            player = selection.player
            found = [game.match_id for game in selection.unavailable if game.reason == "unmatched"]
            history.strangers_games += found
            if not found:
                break
        if not selection.match_ids:
            raise _not_retrievable(selection.unavailable)
        return selection.model_copy(update={"unavailable": [*selection.unavailable, *strangers]})

    def _retrieved(self, selection: Selection, history: ListedHistory, downloads: Downloads) -> Selection:
        player, chosen = selection.player, selection.match_ids
        downloads.fetch(chosen, timelines=True)
        stored = list(stored_games(self.lake, chosen))
        played = _played(player, stored, self.lake)
        if len(played) < len(stored):
            # What this key has just fetched holds no other key's PUUIDs.
            listed = [id for id in (*chosen, *history.first_page) if id not in downloads.matches_fetched]
            others = puuids_in_listed(
                self.riot, downloads.platform, self.lake, listed, player.puuids, player.name
            )
            player = link_puuids(self.database, player, others)
            played = _played(player, stored, self.lake)
        unavailable = [
            Unavailable(match_id, downloads.unavailable.get(match_id, "unmatched"))
            for match_id in chosen
            if match_id not in played
        ]
        return selection.model_copy(
            update={"player": player, "match_ids": played, "unavailable": unavailable}
        )

    def _one_game(self, player: Player, match_id: str, downloads: Downloads) -> Selection:
        if stored_games(self.lake, [match_id]):
            # It may have been stored under another API key.
            player = with_namesakes(player, self.database, self.lake)
        downloads.fetch([match_id], timelines=True)
        if reason := downloads.unavailable.get(match_id):
            why = Unavailable(match_id, reason).why
            raise NotRetrievable(say("fetch-match_unavailable", match_id=match_id, why=why))
        return _stored_game(player, match_id, self.lake)


def _choose(
    history: History, player: Player, count: int, queue_id: int | None, lake: Lake
) -> Selection | None:
    """None when there is no game to choose a queue by."""
    choice: tuple[int, QueueReason] | None = (
        default_queue(history, lake) if queue_id is None else (queue_id, "asked")
    )
    if choice is None:
        return None
    queue_id, reason = choice
    match_ids = history.newest(count, queue_id)
    if not match_ids:
        raise NoGames(say("fetch-none_in_queue", name=player.name, queue=queue_name(queue_id)))
    return Selection(player=player, match_ids=match_ids, queue_id=queue_id, queue_reason=reason)


def _stored_game(player: Player, match_id: str, lake: Lake) -> Selection:
    stored = stored_games(lake, [match_id])
    if not stored:
        raise NoGames(say("fetch-match_not_stored", match_id=match_id))
    if not _played(player, [match_id], lake):
        raise NotInMatch(say("fetch-not_in_match", name=player.name, match_id=match_id))
    return Selection(player=player, match_ids=[match_id], queue_id=stored[match_id], queue_reason="match")


def _played(player: Player, match_ids: Sequence[str], lake: Lake) -> list[str]:
    """Those of these archived games that the player is in, in the order given."""
    matches = stored_matches(lake, match_ids)
    theirs = {m.match_id for m in matches if any(p.puuid in player.puuids for p in m.info.participants)}
    return [match_id for match_id in match_ids if match_id in theirs]


def _not_retrievable(games: Sequence[Unavailable]) -> NotRetrievable:
    return NotRetrievable(
        say("fetch-none_retrievable", count=len(games), example=games[0].match_id, why=games[0].why)
    )


def _rank(riot: RiotClient, puuid: str, platform: str, queue_id: int) -> Rank | None:
    """On the reviewed queue's ladder if the player is on it, else on the first that they are on."""
    try:
        entries = {entry.queue_type: entry for entry in riot.league_entries(puuid, platform)}
    except RiotError:
        return None
    for ladder in (LADDERS.get(queue_id, ""), *LADDERS.values()):
        if (entry := entries.get(ladder)) and entry.tier:
            return Rank(
                queue=ladder,
                tier=entry.tier,
                division=entry.rank,
                lp=entry.league_points,
                wins=entry.wins,
                losses=entry.losses,
            )
    return None
