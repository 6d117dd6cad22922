"""Read-only answers about an owner's players, for MCP clients and the coach's chat. None holds a PUUID."""

from dataclasses import dataclass
from functools import cached_property

from knowledge.index import KnowledgeIndex
from resources.artifacts import Artifacts
from resources.database import Database
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.coaching.evidence import coaching_index
from riftcoach_assets.ingest.fetch import select_games
from riftcoach_assets.ingest.reviewed import reviewed_games
from riftcoach_assets.ingest.selection import Wanted
from riftcoach_assets.insights.analysis import Analysis, analyse
from riftcoach_assets.memory.players import Player
from riftcoach_assets.memory.reviews import ReviewEntry, list_reviews, review_by_id
from riftcoach_assets.reports.stored import StoredReview


@dataclass(frozen=True)
class Lookups:
    settings: Settings
    database: Database

    @cached_property
    def index(self) -> KnowledgeIndex:
        return coaching_index(self.settings)

    def stored(self, entry: ReviewEntry) -> StoredReview:
        return StoredReview(entry, Artifacts.open(self.settings))

    def review(self, review_id: str) -> StoredReview:
        return self.stored(review_by_id(self.database, self.settings.owner, review_id))

    def reviews(self, player: Player | None) -> list[StoredReview]:
        entries = list_reviews(self.database, self.settings.owner, player.id if player else None)
        return [self.stored(entry) for entry in entries]

    def published(self, player: Player, match_id: str | None) -> StoredReview | None:
        """The newest undamaged review of this game, or with none of recent form."""
        fitting = (r for r in self.reviews(player) if r.went_out and r.entry.match_id == match_id)
        return next((review for review in fitting if review.damaged_file is None), None)

    def analysis(self, player: Player, match_id: str | None = None) -> Analysis:
        """Computed now from stored games. Nothing is fetched or published."""
        settings, lake = self.settings, Lake.open(self.settings)
        wanted = Wanted(match=match_id, offline=True)
        selection = select_games(
            player, wanted, settings=settings, database=self.database, lake=lake, progress=lambda _: None
        )
        return analyse(
            reviewed_games(selection, self.database), lake, DataDragon.open(settings, offline=True)
        )
