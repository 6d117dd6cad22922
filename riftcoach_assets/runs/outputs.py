"""The IO manager that keeps each asset's output as a write-once file of its review."""

from collections.abc import Iterable

import dagster as dg
from pydantic import BaseModel

from riftcoach_assets.runs.review import Review


class ReviewOutputs(dg.IOManager):
    """Keyed by review id. By partition alone, two reviews of one player would read each other's files."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._made: dict[str, BaseModel] = {}

    def handle_output(self, context: dg.OutputContext, obj: BaseModel) -> None:
        name = file_of(context.asset_key)
        self._review.files.create(name, obj.model_dump_json().encode())
        self._made[name] = obj
        context.add_output_metadata(
            {"review_id": self._review.id, "file": dg.MetadataValue.path(self._review.files.location(name))}
        )

    def load_input(self, context: dg.InputContext) -> BaseModel:
        name = file_of(context.asset_key)
        if name not in self._made:
            model: type[BaseModel] = context.dagster_type.typing_type
            data = self._review.files.read(name)
            if data is None:
                raise dg.Failure(f"Review {self._review.id} has no {name}. Materialize that asset too.")
            self._made[name] = model.model_validate_json(data)
        return self._made[name]


def file_of(asset: dg.AssetKey) -> str:
    return f"{asset.to_user_string()}.json"


def inherit(review: Review, assets: Iterable[dg.AssetKey]) -> None:
    """Copy the parent's outputs of these assets, so that every review is whole by itself."""
    for name in map(file_of, assets):
        if review.parent_files and (data := review.parent_files.read(name)) is not None:
            review.files.create(name, data)
