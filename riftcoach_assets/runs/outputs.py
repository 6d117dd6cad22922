"""The IO manager that keeps each asset's output as a JSON file in the folder of its review or its week."""

from collections.abc import Callable, Iterable

import dagster as dg
from pydantic import BaseModel

from resources.artifacts import Artifacts
from riftcoach_assets.runs.review import Review


class FileOutputs(dg.IOManager):
    """A run reads back what it made itself, whatever another run has saved since."""

    def __init__(self, files: Artifacts, save: Callable[[str, bytes], None]) -> None:
        self._files, self._save = files, save
        self._made: dict[str, BaseModel] = {}

    def handle_output(self, context: dg.OutputContext, obj: BaseModel) -> None:
        name = file_of(context.asset_key)
        self._save(name, obj.model_dump_json().encode())
        self._made[name] = obj
        context.add_output_metadata({"file": dg.MetadataValue.path(self._files.location(name))})

    def load_input(self, context: dg.InputContext) -> BaseModel:
        name = file_of(context.asset_key)
        if name not in self._made:
            model: type[BaseModel] = context.dagster_type.typing_type
            data = self._files.read(name)
            if data is None:
                raise dg.Failure(f"There is no {self._files.location(name)}. Materialize that asset too.")
            self._made[name] = model.model_validate_json(data)
        return self._made[name]


def file_of(asset: dg.AssetKey) -> str:
    return f"{asset.to_user_string()}.json"


def inherit(review: Review, assets: Iterable[dg.AssetKey]) -> None:
    """Copy the parent's outputs of these assets, so that every review is whole by itself."""
    for name in map(file_of, assets):
        if review.parent_files and (data := review.parent_files.read(name)) is not None:
            review.files.create(name, data)
