"""Selecting a player's games. Those that the archive lacks are fetched from Riot, unless offline."""

from collections.abc import Sequence

from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.messages import say
from resources.riot import (
    ForeignPuuid,
    MainlandChina,
    RiotClient,
    RiotError,
    is_mainland,
    parse_match_id,
    platform_of,
)
from riftcoach_assets.fetching.download import Downloads
from riftcoach_assets.fetching.history import ListedHistory, StoredHistory, default_queue, stored_games
from riftcoach_assets.fetching.identity import Accounts, puuids_in_listed, with_namesakes
from riftcoach_assets.fetching.selection import RECENT_GAMES, QueueReason, Rank, Selection, Unavailable
from riftcoach_assets.lake.archive import stored_matches
from riftcoach_assets.matches.queues import LADDERS, parse_queue, queue_name
from riftcoach_assets.matches.replies import CUSTOM_QUEUE, Match
from riftcoach_assets.players.store import (
    Player,
    forget_platform,
    link_puuids,
    save_listings,
    saved_listings,
    unlink_puuids,
    with_puuids,
)

# Riot's whole list may be a stranger's, and each new choice from it can fetch a review's worth of games.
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
    if offline or is_mainland(player.platform):
        player = with_namesakes(player, home.database, home.lake)
        if match_id:
            return _stored_game(player, match_id, home.lake)
        if selection := _choose(StoredHistory(home.lake, player.puuids), player, count, queue_id, home.lake):
            return selection
        raise NoGames(say("fetch-none_stored", name=player.name))
    with home.riot() as riot:
        try:
            return RiotGames(riot, home, player).select(count, queue_id, match_id)
        except ForeignPuuid:
            player = Accounts(riot, player.owner, home).refreshed(player)
            return RiotGames(riot, home, player).select(count, queue_id, match_id)


class RiotGames:
    """Selects among the games that Riot lists for one player, and corrects the player's PUUIDs on the way."""

    def __init__(self, riot: RiotClient, home: Home, player: Player) -> None:
        self.riot, self.home, self.database, self.lake = riot, home, home.database, home.lake
        self.player, self.puuid = player, player.puuids[0]
        self.platform = player.platform or riot.platform(self.puuid)
        self.downloads = Downloads(riot, self.puuid, self.platform, home)

    def select(self, count: int, queue_id: int | None, match_id: str | None) -> Selection:
        if match_id:
            selection = self._one_game(match_id)
        elif queue_id == CUSTOM_QUEUE:
            selection = self._custom_games(count)
        else:
            selection = self._recent_games(count, queue_id)
        selection.rank = self._rank(selection.queue_id)
        selection.fetched = len(self.downloads.fetched)
        selection.timelines_refused = len(self.downloads.timelines_refused)
        return selection

    def _recent_games(self, count: int, queue_id: int | None) -> Selection:
        history = self._history(queue_id)
        if history.has_changed and (others := self.player.puuids[1:]):
            strangers = [puuid for puuid in others if not self.riot.is_foreign(puuid, self.platform)]
            self.player = unlink_puuids(self.database, self.player, strangers)
        selection = self._own_games(count, queue_id, history)
        if left_out := selection.unavailable:
            self.home.progress(say("fetch-left_out", count=len(left_out), why=left_out[0].why))
        save_listings(self.database, self.player, history.listings)
        return selection

    def _custom_games(self, count: int) -> Selection:
        """Riot lists only those played with a tournament code. The others come by import."""
        player = with_namesakes(self.player, self.database, self.lake)
        imported = StoredHistory(self.lake, player.puuids).newest(count, CUSTOM_QUEUE)
        try:
            listed = self._recent_games(count, CUSTOM_QUEUE)
        except NoGames:
            if not imported:
                raise
            listed = Selection(player=player, match_ids=[], queue_id=CUSTOM_QUEUE, queue_reason="asked")
        match_ids = list(stored_games(self.lake, [*imported, *listed.match_ids]))[:count]
        return listed.model_copy(
            update={"player": with_puuids(listed.player, player.puuids), "match_ids": match_ids}
        )

    def _history(self, queue_asked: int | None) -> ListedHistory:
        def list_games(count: int, queue_id: int | None) -> list[str]:
            return self.riot.match_ids(self.puuid, self.platform, count, queue_id=queue_id)

        # An empty list may have been a fault of Riot's, so the queue asked for is then listed again.
        listings = saved_listings(self.database, self.player)
        saved = {name: ids for name, ids in listings.items() if ids or not name.startswith(f"{queue_asked}/")}
        history = ListedHistory(list_games, self.downloads, self.lake, saved)
        if not history.first_page:
            # A wrong platform gives an empty list too, and must not outlive this review.
            forget_platform(self.database, self.player)
            raise NoGames(say("fetch-none_listed", name=self.player.name, platform=self.platform))
        return history

    def _own_games(self, count: int, queue_id: int | None, history: ListedHistory) -> Selection:
        """A choice that held a stranger's games is made again, since they must not decide the queue."""
        for _ in range(MOST_CHOICES):
            strangers = [Unavailable(match_id, "unmatched") for match_id in history.strangers_games]
            selection = _choose(history, self.player, count, queue_id, self.lake)
            if selection is None:
                raise _not_retrievable(
                    [*map(Unavailable._make, self.downloads.unavailable.items()), *strangers]
                )
            played = self._fetch_played(selection.match_ids, history)
            unavailable = [
                Unavailable(match_id, self.downloads.unavailable.get(match_id, "unmatched"))
                for match_id in selection.match_ids
                if match_id not in played
            ]
            unmatched = [game.match_id for game in unavailable if game.reason == "unmatched"]
            history.strangers_games += unmatched
            update = {"player": self.player, "match_ids": played, "unavailable": unavailable + strangers}
            retrieved = selection.model_copy(update=update)
            if not unmatched:
                break
        if not played:
            raise _not_retrievable(unavailable)
        return retrieved

    def _fetch_played(self, chosen: list[str], history: ListedHistory) -> list[str]:
        """Fetches the chosen games, and returns those that the player is in under any of their PUUIDs."""
        self.downloads.fetch(chosen, timelines=True)
        stored = list(stored_games(self.lake, chosen))
        played = _played(self.player, stored, self.lake)
        if len(played) == len(stored):
            return played
        # What this key has just fetched holds no other key's PUUIDs.
        listed = [id for id in (*chosen, *history.first_page) if id not in self.downloads.matches_fetched]
        others = puuids_in_listed(
            self.riot, self.platform, self.lake, listed, self.player.puuids, self.player.name
        )
        self.player = link_puuids(self.database, self.player, others)
        return _played(self.player, stored, self.lake)

    def _one_game(self, match_id: str) -> Selection:
        if stored_games(self.lake, [match_id]):
            # It may have been stored under another API key.
            self.player = with_namesakes(self.player, self.database, self.lake)
        self.downloads.fetch([match_id], timelines=True)
        if reason := self.downloads.unavailable.get(match_id):
            why = Unavailable(match_id, reason).why
            raise NotRetrievable(say("fetch-match_unavailable", match_id=match_id, why=why))
        return _stored_game(self.player, match_id, self.lake)

    def _rank(self, queue_id: int) -> Rank | None:
        """The rank is from the reviewed queue's ladder, or else from the first that the player is on."""
        try:
            entries = {
                entry.queue_type: entry for entry in self.riot.league_entries(self.puuid, self.platform)
            }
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


def _choose(
    history: StoredHistory | ListedHistory, player: Player, count: int, queue_id: int | None, lake: Lake
) -> Selection | None:
    """Returns None when no queue was asked for and there is no game to choose one by."""
    reason: QueueReason = "asked"
    if queue_id is None:
        if not (default := default_queue(history, lake)):
            return None
        queue_id, reason = default
    match_ids = history.newest(count, queue_id)
    if not match_ids:
        raise NoGames(say("fetch-none_in_queue", name=player.name, queue=queue_name(queue_id)))
    return Selection(player=player, match_ids=match_ids, queue_id=queue_id, queue_reason=reason)


def _stored_game(player: Player, match_id: str, lake: Lake) -> Selection:
    stored = stored_matches(lake, [match_id])
    if not stored and is_mainland(platform_of(match_id)):
        raise MainlandChina
    if not stored:
        raise NoGames(say("fetch-match_not_stored", match_id=match_id))
    if not _is_in(stored[0], player):
        raise NotInMatch(say("fetch-not_in_match", name=player.name, match_id=match_id))
    return Selection(player=player, match_ids=[match_id], queue_id=stored[0].queue_id, queue_reason="match")


def _played(player: Player, match_ids: Sequence[str], lake: Lake) -> list[str]:
    """The archived games among `match_ids` that the player is in, in the order given."""
    theirs = {match.match_id for match in stored_matches(lake, match_ids) if _is_in(match, player)}
    return [match_id for match_id in match_ids if match_id in theirs]


def _is_in(match: Match, player: Player) -> bool:
    return any(participant.puuid in player.puuids for participant in match.info.participants)


def _not_retrievable(games: Sequence[Unavailable]) -> NotRetrievable:
    return NotRetrievable(
        say("fetch-none_retrievable", count=len(games), example=games[0].match_id, why=games[0].why)
    )
