"""Who is tracked, and their private data: all of it out, or some of it gone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from resources.errors import NotKnown, RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach.app.finding import known_or_stored
from riftcoach_assets.memory.conversations import conversations_of
from riftcoach_assets.players.anonymising import without_puuids
from riftcoach_assets.players.polls import KEY_FAULTS, PollError, poll_errors
from riftcoach_assets.players.store import Player, PlayerRef, Relation, known_player, players_of
from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_conversation, hide_player
from riftcoach_assets.reviews.index import list_reviews, owner_files
from riftcoach_assets.reviews.roster import RosterEntry, roster_of
from riftcoach_assets.tracking.pending_reviews import start_tracking, stop_tracking
from riftcoach_assets.tracking.polling import tracks_only_the_mainland
from riftcoach_assets.tracking.roster_file import RosterRow, parse_relation

if TYPE_CHECKING:
    from riftcoach_assets.tracking.adding import Added


@dataclass(frozen=True)
class ListedPlayer:
    id: int
    player: str
    platform: str | None
    relation: Relation | None
    """None for a player who was reviewed and is not tracked."""
    key: str
    error: str | None = None
    """Why their last poll failed."""

    @classmethod
    def of(cls, player: Player, error: PollError | None = None) -> ListedPlayer:
        return cls(player.id, player.name, player.platform, player.relation, player.key, error and error.text)


@dataclass(frozen=True)
class Forgetting:
    forgotten: Literal["player", "conversation", "derived"]
    player: str
    conversation: int | None
    not_erased: list[Message]
    """Where copies may stay that RiftCoach cannot reach."""

    @property
    def what(self) -> Message:
        return say(f"forget-{self.forgotten}", name=self.player, id=self.conversation)


@dataclass(frozen=True)
class Players:
    home: Home

    def add(
        self, rows: Sequence[RosterRow], platform: str | None = None, relation: str | None = None
    ) -> Added:
        """`parse_roster` and `read_roster` give the rows of a pasted list or a file."""
        from riftcoach_assets.tracking.adding import track

        return track(self.home, rows, platform, relation)

    def add_one(self, text: str, platform: str | None = None, relation: str | None = None) -> ListedPlayer:
        """Where `add` skips a bad row, this raises."""
        from riftcoach_assets.tracking.adding import track_one

        player = track_one(self.home, text, platform, parse_relation(relation) if relation else None)
        self.roster_page()
        return ListedPlayer.of(player)

    def listed(self) -> list[ListedPlayer]:
        """Everyone who is tracked or has been reviewed."""
        errors, players = (
            poll_errors(self.home.database),
            players_of(self.home.database, self.home.settings.owner),
        )
        return [ListedPlayer.of(player, errors.get(player.id)) for player in players]

    def get(self, player: PlayerRef) -> ListedPlayer:
        """Anyone who has a stored game can be found."""
        whose = known_or_stored(self.home, player)
        return ListedPlayer.of(whose, poll_errors(self.home.database).get(whose.id))

    def roster(self) -> list[RosterEntry]:
        """Everyone's form, priority and plan progress. Those who need attention come first."""
        return roster_of(self.home, self.home.settings.owner)

    def riot_trouble(self) -> Literal["no_key", "key_rejected", "outage"] | None:
        """Why new games are not arriving for anyone, as far as the last polls show."""
        settings = self.home.settings
        if not settings.can_fetch:
            return None if settings.offline or tracks_only_the_mainland(self.home.database) else "no_key"
        codes = {error.code for error in poll_errors(self.home.database).values() if error.stops_everyone}
        return "key_rejected" if "riot-KeyRejected" in codes else "outage" if codes - {*KEY_FAULTS} else None

    def track(self, player: PlayerRef, relation: str) -> ListedPlayer:
        """Tracks a player who is already known, or changes their relation. Riot is not asked."""
        whose = known_player(self.home.database, self.home.settings.owner, player)
        has_form = any(e.match_id is None for e in list_reviews(self.home.database, whose.owner, whose.id))
        start_tracking(self.home.database, whose, parse_relation(relation), None, is_reviewed=has_form)
        self.roster_page()
        return self.get(whose.id)

    def remove(self, player: PlayerRef) -> ListedPlayer:
        """Stops tracking them, and deletes nothing."""
        whose = known_player(self.home.database, self.home.settings.owner, player)
        stop_tracking(self.home.database, whose)
        self.roster_page()
        return ListedPlayer.of(whose.model_copy(update={"relation": None}))

    def roster_page(self) -> str:
        """Writes the page of players and their reviews afresh, and gives its place."""
        from riftcoach_assets.reviews.roster_page import INDEX, refresh_pages

        refresh_pages(self.home)
        return owner_files(self.home.artifacts, self.home.settings.owner).location(INDEX)

    def export(self, *, puuids: bool = True) -> Iterator[str]:
        """All of the owner's private data, as pieces of one JSON value."""
        from riftcoach_assets.privacy.exporting import exported

        database, owner = self.home.database, self.home.settings.owner
        pieces = exported(database, self.home.artifacts, owner)
        known = [puuid for player in players_of(database, owner) for puuid in player.puuids]
        return pieces if puuids else (without_puuids(piece, known) for piece in pieces)

    def forget(
        self,
        player: PlayerRef,
        conversation: int | None = None,
        *,
        derived: bool = False,
        confirm: Callable[[Forgetting], bool] = lambda _: True,
    ) -> Forgetting:
        """Deletes everything private about a player, or one conversation. Public matches stay."""
        settings, database = self.home.settings, self.home.database
        whose = known_player(database, settings.owner, player)
        theirs = [each.id for each in conversations_of(database, whose)]
        if (derived or conversation is not None) and conversation not in theirs:
            raise NotKnown(say("forget-no_conversation", name=whose.name))
        places = {"outside_postgres": settings.database_url, "s3": isinstance(settings.lake_root, str)}
        forgetting = Forgetting(
            "player" if conversation is None else "derived" if derived else "conversation",
            whose.name,
            conversation,
            [say(f"forget-{place}") for place, is_used in places.items() if is_used],
        )
        if not confirm(forgetting):
            raise RiftCoachError(say("forget-kept"))
        if conversation is None:
            hide_player(database, whose)
        else:
            hide_conversation(database, conversation, derived=derived)
        finish_forgetting(self.home)
        return forgetting
