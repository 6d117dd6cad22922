"""`RiftCoach`: every use of the product, with typed results. The CLI, the web app and MCP translate it."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from resources.home import Home, Progress
from resources.messages import Lang
from resources.settings import Settings

if TYPE_CHECKING:
    from knowledge.index import KnowledgeIndex
    from riftcoach.app.asking import NotesFound
    from riftcoach.app.conversations import Conversations
    from riftcoach.app.doctor import Check
    from riftcoach.app.games import StoredGames
    from riftcoach.app.lake import StoredMatches
    from riftcoach.app.memory import Memory
    from riftcoach.app.plans import Plans
    from riftcoach.app.players import Players
    from riftcoach.app.queue import ReviewQueue
    from riftcoach.app.retros import Retros
    from riftcoach.app.reviews import Reviews
    from riftcoach.app.scouting import Scouting
    from riftcoach.app.stats import Choices, Stats
    from riftcoach.app.teams import Teams
    from riftcoach_assets.briefings.stored import Kind
    from riftcoach_assets.claims.query import Query
    from riftcoach_assets.players.store import PlayerRef


class RiftCoach(ExitStack):
    """Use it in a `with` block. Each part is imported when it is first used, since some take seconds.

    `progress` is told of long work, such as fetching games. Failures raise `RiftCoachError`.
    """

    def __init__(self, settings: Settings | None = None, progress: Progress = lambda _: None) -> None:
        super().__init__()
        self.home = self.enter_context(Home(settings or Settings.load(), progress))

    @property
    def settings(self) -> Settings:
        return self.home.settings

    @cached_property
    def reviews(self) -> Reviews:
        from riftcoach.app.reviews import Reviews

        return Reviews(self._recovered_home)

    @cached_property
    def queue(self) -> ReviewQueue:
        from riftcoach.app.queue import ReviewQueue

        return ReviewQueue(self._recovered_home)

    @cached_property
    def games(self) -> StoredGames:
        from riftcoach.app.games import StoredGames

        return StoredGames(self._recovered_home)

    @cached_property
    def conversations(self) -> Conversations:
        from riftcoach.app.conversations import Conversations

        return Conversations(self._recovered_home)

    @cached_property
    def players(self) -> Players:
        from riftcoach.app.players import Players

        return Players(self._recovered_home)

    @cached_property
    def teams(self) -> Teams:
        from riftcoach.app.teams import Teams

        return Teams(self._recovered_home)

    @cached_property
    def scouting(self) -> Scouting:
        from riftcoach.app.scouting import Scouting

        return Scouting(self._recovered_home)

    def makers_of(self, kind: Kind) -> Teams | Scouting:
        return self.teams if kind == "team" else self.scouting

    @cached_property
    def plans(self) -> Plans:
        from riftcoach.app.plans import Plans

        return Plans(self._recovered_home)

    @cached_property
    def memory(self) -> Memory:
        from riftcoach.app.memory import Memory

        return Memory(self._recovered_home)

    @cached_property
    def retros(self) -> Retros:
        from riftcoach.app.retros import Retros

        return Retros(self._recovered_home)

    @cached_property
    def lake(self) -> StoredMatches:
        from riftcoach.app.lake import StoredMatches

        return StoredMatches(self.home)

    @property
    def notes(self) -> KnowledgeIndex:
        """The coaching notes as they are now, with their `search`."""
        from riftcoach_assets.coaching.dossier import coaching_index

        return coaching_index(self.settings)

    def ask(
        self,
        question: str,
        *,
        lang: Lang | None = None,
        role: str | None = None,
        patch: str | None = None,
        source: str | None = None,
    ) -> NotesFound:
        """Searches the notes, unless only the player's own games could answer."""
        from riftcoach.app.asking import ask

        return ask(self.notes, question, lang=lang, role=role, patch=patch, source=source)

    def stats(
        self,
        player: PlayerRef,
        query: Query | None = None,
        *,
        by: str | None = None,
        metrics: Sequence[str] = (),
    ) -> Stats:
        """Figures over the counted stored games that fit, in groups. By default it gives every metric."""
        from riftcoach.app.stats import stats_of
        from riftcoach_assets.claims.query import ALL

        return stats_of(self._recovered_home, player, query or ALL, by, metrics)

    def filter_choices(self, player: PlayerRef) -> Choices:
        """The queues, roles, champions, lane opponents and teammates that the player's games have."""
        from riftcoach.app.stats import choices_of

        return choices_of(self._recovered_home, player)

    def use_riot_key(self, key: str) -> None:
        """Checks it with Riot, and saves it for every later command and run."""
        from riftcoach.app.riot_key import use_riot_key

        use_riot_key(self.home, key)

    def reload_keys(self) -> None:
        """For a program that runs for longer than a key lasts."""
        if not self.settings.offline:
            now = Settings.load(home=self.settings.home)
            # A key goes only to the server that it was set with.
            names = ("riot_api_key", "riot_url", "zhipuai_api_key", "zhipuai_base_url")
            self.home.settings = self.settings.model_copy(update={name: getattr(now, name) for name in names})

    def doctor(self) -> list[Check]:
        from riftcoach.app.doctor import examine

        return examine(self.home)

    def demo(self) -> RiftCoach:
        """Another home, with generated games in it and none of this one's keys. It closes with this one."""
        from riftcoach.demo import demo_settings, store_demo_games

        demo = self.enter_context(RiftCoach(demo_settings(self.settings), self.home.progress))
        store_demo_games(demo.home)
        return demo

    @cached_property
    def _recovered_home(self) -> Home:
        """The home, once any deletion that was cut short is finished and any unlisted review is indexed."""
        from riftcoach_assets.privacy.forgetting import resume_forgetting
        from riftcoach_assets.reviews.index import unindexed_reviews

        resume_forgetting(self.home)
        if unindexed := unindexed_reviews(self.home.database, self.home.artifacts, self.settings.owner):
            from riftcoach_assets.reviews.reindexing import index_reviews

            index_reviews(self.home, unindexed)
        return self.home
