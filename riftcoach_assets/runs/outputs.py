"""Keeping each asset's output as a JSON file in the folder of its review or its week."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import dagster as dg
from pydantic import BaseModel, PrivateAttr

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.frozen import as_files, from_files
from resources.home import Home
from resources.messages import say
from riftcoach_assets.runs.notices import Notice


@dataclass
class RunFolder(ABC):
    home: Home

    @abstractmethod
    def files_for(self, asset: str) -> Artifacts: ...

    def save(self, asset: str, output: BaseModel) -> None:
        for name, data in as_files(asset, output).items():
            self.files_for(asset).create(name, data)


@contextmanager
def explaining(home: Home) -> Iterator[None]:
    """The UI shows a `Failure`'s description first, and any other error's sentence under its stack trace."""
    try:
        yield
    except RiftCoachError as error:
        sentence, notice = error.message.of(home.settings.lang), Notice.of(error.message)
        raise dg.Failure(sentence, notice.metadata, allow_retries=False) from error


class FileOutputs(dg.ConfigurableIOManager):
    """Keeps outputs as JSON files. A run reads back what it made itself, whatever others have saved since."""

    folder: dg.ResourceDependency[RunFolder]
    _made: dict[str, BaseModel] = PrivateAttr(default_factory=dict)

    def handle_output(self, context: dg.OutputContext, obj: BaseModel) -> None:
        asset = context.asset_key.to_user_string()
        with explaining(self.folder.home):
            self.folder.save(asset, obj)
        self._made[asset] = obj
        path = self.folder.files_for(asset).location(f"{asset}.json")
        context.add_output_metadata({"file": dg.MetadataValue.path(path)})

    def load_input(self, context: dg.InputContext) -> BaseModel:
        asset = context.asset_key.to_user_string()
        if asset not in self._made:
            with explaining(self.folder.home):
                files = self.folder.files_for(asset)
                if (output := from_files(asset, context.dagster_type.typing_type, files.read)) is None:
                    raise RiftCoachError(say("run-no_input", asset=asset))
            self._made[asset] = output
        return self._made[asset]
