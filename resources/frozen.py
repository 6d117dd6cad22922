"""The base of every model that is not changed once it is made, and how a large one is stored."""

import gzip
import json
from collections.abc import Callable
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict

# Each is a whole field, or some fields of one.
Details = dict[str, Literal[True] | set[str]]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)

    DETAILS: ClassVar[Details] = {}
    """Bulky fields, which are stored compressed in a second file."""


def file_names(name: str) -> tuple[str, str]:
    return f"{name}.json", f"{name}.details.json.gz"


def as_files(name: str, model: BaseModel) -> dict[str, bytes]:
    """In the order to write them: the main file is there only when all is."""
    main, second = file_names(name)
    details: Any = model.DETAILS if isinstance(model, Frozen) else None
    packed = (
        {second: gzip.compress(model.model_dump_json(include=details).encode(), 6, mtime=0)}
        if details
        else {}
    )
    return packed | {main: model.model_dump_json(exclude=details).encode()}


def from_files[Model: BaseModel](
    name: str, shape: type[Model], read: Callable[[str], bytes | None]
) -> Model | None:
    main, packed = map(read, file_names(name))
    if main is None or packed is None:
        return None if main is None else shape.model_validate_json(main)
    whole = json.loads(main)
    for field, part in json.loads(gzip.decompress(packed)).items():
        whole[field] = whole[field] | part if field in whole else part
    return shape.model_validate(whole)
