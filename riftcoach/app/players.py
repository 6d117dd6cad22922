"""Who is tracked, and their private data: all of it out, or some of it gone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.memory.conversations import conversations_of
from riftcoach_assets.players.store import Player, Relation, known_player, players_of
from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_conversation, hide_player
from riftcoach_assets.reviews.index import owner_files
from riftcoach_assets.tracking.pending_reviews import poll_errors, stop_tracking
from riftcoach_assets.tracking.roster_file import RosterRow

if TYPE_CHECKING:
    from riftcoach_assets.tracking.adding import Added


@dataclass(frozen=True)
class ListedPlayer:
    player: str
    platform: str | None
    relation: Relation | None
    """None for a player who was reviewed and is not tracked."""
    key: str
    error: str | None = None
    """Why their last poll failed."""

    @classmethod
    def of(cls, player: Player, error: str | None = None) -> ListedPlayer:
        return cls(player.name, player.platform, player.relation, player.key, error)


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

    def listed(self) -> list[ListedPlayer]:
        """Everyone who is tracked or has been reviewed."""
        errors, players = (
            poll_errors(self.home.database),
            players_of(self.home.database, self.home.settings.owner),
        )
        return [ListedPlayer.of(player, errors.get(player.id)) for player in players]

    def remove(self, player: str) -> ListedPlayer:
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

    def export(self) -> Iterator[str]:
        """All of the owner's private data, as pieces of one JSON value."""
        from riftcoach_assets.privacy.exporting import exported

        return exported(self.home.database, self.home.artifacts, self.home.settings.owner)

    def forget(
        self,
        player: str,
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
            raise RiftCoachError(say("forget-no_conversation", name=whose.name))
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
