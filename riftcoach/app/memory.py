"""Seeing and correcting what the coach remembers."""

from dataclasses import dataclass

from resources.home import Home
from riftcoach_assets.memory import records
from riftcoach_assets.memory.conversations import ConversationListing, conversations_of
from riftcoach_assets.memory.records import Candidate, Record
from riftcoach_assets.players.store import Player, PlayerRef, known_player, players_of


@dataclass(frozen=True)
class PlayerMemory:
    player: str
    records: list[Record]
    candidates: list[Candidate]
    conversations: list[ConversationListing]


@dataclass(frozen=True)
class Memory:
    home: Home

    def of(self, player: PlayerRef | None = None, *, history: bool = False) -> list[PlayerMemory]:
        """Of one player or of all. With `history`, superseded records are given too."""
        database = self.home.database
        return [
            PlayerMemory(
                whose.name,
                records.records_of(database, whose, history=history),
                records.candidates_of(database, whose),
                conversations_of(database, whose),
            )
            for whose in (
                [self._player(player)] if player else players_of(database, self.home.settings.owner)
            )
        ]

    def set(self, player: PlayerRef, key: str, value: str | None) -> None:
        """None clears it."""
        whose, key = self._player(player), key.lower()
        records.write(self.home.database, whose, key, records.validated_value(whose, key, value), "user")

    def accept(self, player: PlayerRef, candidate: int) -> None:
        records.accept(self.home.database, self._player(player), candidate)

    def reject(self, player: PlayerRef, candidate: int) -> None:
        records.reject(self.home.database, self._player(player), candidate)

    def _player(self, name: PlayerRef) -> Player:
        return known_player(self.home.database, self.home.settings.owner, name)
