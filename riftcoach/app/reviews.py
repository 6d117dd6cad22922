"""Making, listing and checking reviews, and talking about them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import uuid4

from resources.errors import Conflict, RiftCoachError
from resources.home import Home
from resources.messages import Lang, say
from resources.riot import parse_match_id
from riftcoach.app.finding import known_or_stored
from riftcoach.app.pages import published_page, unpublished_page
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.fetching.identity import resolve_player
from riftcoach_assets.gate.statements import Prose
from riftcoach_assets.memory.conversations import open_conversation
from riftcoach_assets.players.store import PLAYERS, Player, PlayerRef, known_player, players_of
from riftcoach_assets.privacy.forgetting import forget_late_run
from riftcoach_assets.reports.player_page import PlayerPage
from riftcoach_assets.reviews.analysing import analyse_stored, subject_of
from riftcoach_assets.reviews.index import WENT_OUT, ReviewEntry, list_reviews, review_by_id, review_of_run
from riftcoach_assets.reviews.stored import ReviewListing, StoredReview, newest_published

if TYPE_CHECKING:
    from riftcoach_assets.chat.conversation import Conversation
    from riftcoach_assets.reviews.request import ReviewRequest
    from riftcoach_assets.verifying.verifier import Verification


@dataclass(frozen=True)
class Overview:
    """What the newest review says, or what one would say of the stored games if there is none."""

    player: str
    review_id: str | None
    prose: Prose
    analysis: Analysis


@dataclass(frozen=True)
class Reviews:
    home: Home

    def run(self, player: str, request: ReviewRequest, platform: str | None = None) -> StoredReview:
        """The review may end as `rejected`. With a `parent`, that review is worded again."""
        request = request.checked()
        offline = request.offline or self.home.settings.offline or bool(request.parent)
        return self._run(resolve_player(self.home, player, platform=platform, offline=offline), request)

    def listed(self, player: PlayerRef | None = None) -> list[ReviewListing]:
        """Those of one player or of all, newest first."""
        whose = known_or_stored(self.home, player).id if player else None
        entries = list_reviews(self.home.database, self.home.settings.owner, whose)
        return [StoredReview(entry, self.home.artifacts).listing for entry in entries]

    def published(self, player: PlayerRef) -> list[ReviewEntry]:
        whose = known_or_stored(self.home, player)
        return [e for e in list_reviews(self.home.database, whose.owner, whose.id) if e.status in WENT_OUT]

    def get(self, review_id: str) -> StoredReview:
        entry = review_by_id(self.home.database, self.home.settings.owner, review_id)
        return StoredReview(entry, self.home.artifacts)

    def overview(self, player: str, match_id: str | None = None) -> Overview:
        """Of one game, or of recent form. Nothing is fetched or published."""
        settings, match_id = self.home.settings, match_id and parse_match_id(match_id)
        whose = known_player(self.home.database, settings.owner, player)
        if (stored := newest_published(self.home, whose, match_id)) and stored.decision.prose:
            return Overview(whose.name, stored.entry.id, stored.decision.prose, stored.analysis)
        page = unpublished_page(self.home, analyse_stored(self.home, whose, match_id), settings.review_lang)
        return Overview(whose.name, None, page.prose, page.analysis)

    def page(self, review: StoredReview, lang: Lang | None = None) -> PlayerPage:
        """Its sections, by default in its own language."""
        if not review.went_out:
            raise Conflict(say("review-was_rejected", reason=review.decision.reason))
        return published_page(self.home, review, lang or review.dossier.lang)

    def newest_form(self, player: PlayerRef) -> StoredReview | None:
        return newest_published(self.home, known_or_stored(self.home, player), None)

    def verify(self, review_id: str, text: str) -> Verification:
        """Gives each sentence of anyone's prose a verdict, from a review's games."""
        from riftcoach_assets.verifying.verifier import verify

        review = self.get(review_id)
        prose = review.decision.prose or Prose(sections={})
        is_edited = review.decision.writer == "model"
        return verify(
            text,
            analysis=review.analysis,
            games=subject_of(self.home, review.analysis).games,
            notes=(*review.dossier.evidence, *prose.notes),
            forbidden=review.dossier.forbidden,
            own_report=review.markdown or "",
            models_words=[said.text for said in prose.sentences if is_edited and said.kind == "words"],
            settings=self.home.settings,
        )

    def reindex(self) -> int:
        """Makes the list agree with the reviews' folders. Returns how many were dropped from it."""
        from riftcoach_assets.reviews.reindexing import reindex

        return reindex(self.home)

    def chat(self, player: str, *, new: bool = False) -> Conversation:
        """The newest conversation about a player, or a new one."""
        if self.home.settings.zhipuai_api_key is None:
            raise RiftCoachError(say("chat-no_key"))
        whose = resolve_player(self.home, player)
        return self.conversation(whose, open_conversation(self.home.database, whose, new=new))

    def conversation(self, player: Player, id: int) -> Conversation:
        from riftcoach_assets.chat.conversation import Conversation

        def review_in(lang: str) -> ReviewEntry:
            from riftcoach_assets.reviews.request import ReviewRequest

            return self._run(player, ReviewRequest(lang=lang, offline=not self.home.settings.can_fetch)).entry

        return Conversation(id, player, self.home, review_in)

    def _run(self, player: Player, request: ReviewRequest) -> StoredReview:
        from riftcoach.running import RunFailed, run_job
        from riftcoach_assets.reviews.assets import job_for
        from riftcoach_assets.runs.steps import add_partitions

        home, run_id = self.home, str(uuid4())
        try:
            add_partitions(home.instance, [player])
            run_job(home, job_for(request).name, request.run_config, partition_key=player.key, run_id=run_id)
        except RunFailed:
            # A rejection fails its blocking check, and is a result all the same.
            if not ((entry := review_of_run(home.database, player.owner, run_id)) and entry.status):
                raise
        finally:
            if not players_of(home.database, player.owner, PLAYERS.c.id == player.id):
                forget_late_run(home, player)
                raise RiftCoachError(say("review-forgotten"))
        entry = review_of_run(home.database, player.owner, run_id)
        assert entry
        return StoredReview(entry, home.artifacts)
