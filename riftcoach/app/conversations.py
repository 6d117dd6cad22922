"""Talking to the coach about a player. With no model key, the program answers what it can by itself."""

from dataclasses import dataclass

from resources.errors import NotKnown
from resources.home import Home
from resources.messages import say
from riftcoach.app.reviews import Reviews
from riftcoach_assets.memory.conversations import (
    ConversationListing,
    Turn,
    conversations_of,
    open_conversation,
    turns_of,
)
from riftcoach_assets.players.store import Player, PlayerRef, known_player


@dataclass(frozen=True)
class Conversations:
    home: Home

    def listed(self, player: PlayerRef) -> list[ConversationListing]:
        """The newest comes first."""
        return conversations_of(self.home.database, self._player(player))

    def start(self, player: PlayerRef) -> int:
        return open_conversation(self.home.database, self._player(player), new=True)

    def turns(self, player: PlayerRef, conversation: int) -> list[Turn]:
        self._party_to(player, conversation)
        return turns_of(self.home.database, conversation)

    def send(self, player: PlayerRef, conversation: int, message_id: str, text: str) -> Turn:
        """A message id that was sent before gets the reply that it got then."""
        whose = self._party_to(player, conversation)
        return Reviews(self.home).conversation(whose, conversation).take_turn(message_id, text)

    def _player(self, player: PlayerRef) -> Player:
        return known_player(self.home.database, self.home.settings.owner, player)

    def _party_to(self, player: PlayerRef, conversation: int) -> Player:
        whose = self._player(player)
        if conversation not in [each.id for each in conversations_of(self.home.database, whose)]:
            raise NotKnown(say("chat-unknown_conversation", id=conversation, name=whose.name))
        return whose
