"""Everything that one installation stores and talks to, as one object."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from resources.messages import Message
from resources.settings import Settings

if TYPE_CHECKING:
    from dagster import DagsterInstance

    from resources.artifacts import Artifacts
    from resources.database import Database
    from resources.lake import Lake
    from resources.riot import RiotClient

Progress = Callable[[Message], None]


class Home(ExitStack):
    """Each part is imported and opened when it is first used, and closed with the home."""

    def __init__(self, settings: Settings, progress: Progress = lambda _: None) -> None:
        super().__init__()
        self.settings, self.progress = settings, progress

    @cached_property
    def database(self) -> Database:
        from resources.database import open_database

        return self.enter_context(open_database(self.settings))

    @cached_property
    def lake(self) -> Lake:
        from resources.lake import Lake

        return Lake.open(self.settings)

    @cached_property
    def artifacts(self) -> Artifacts:
        from resources.artifacts import Artifacts

        return Artifacts.open(self.settings)

    @cached_property
    def instance(self) -> DagsterInstance:
        from resources.instance import open_instance

        return self.enter_context(open_instance(self.settings, self.database))

    def riot(self) -> RiotClient:
        from resources.riot import RiotClient

        return RiotClient(self.settings, self.database, self.progress)
