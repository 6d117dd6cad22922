"""Model replies that passed the gate, kept so that the same request is not paid for twice."""

import hashlib
import json
from collections.abc import Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from resources.glm import Message

Kept = TypeVar("Kept", bound=BaseModel)


class Cache(Protocol):
    """`write` replaces what the name held."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes) -> None: ...


class Slot:
    """The cache's place for the answer to one request."""

    def __init__(self, cache: Cache, server: str, model: str, messages: Sequence[Message]) -> None:
        request = json.dumps([server, model, messages])
        self._cache = cache
        self._name = f"{hashlib.sha256(request.encode()).hexdigest()}.json"

    def read(self, shape: type[Kept]) -> Kept | None:
        try:
            return shape.model_validate_json(self._cache.read(self._name) or b"")
        except ValidationError:
            return None

    def keep(self, answer: BaseModel) -> None:
        """Whoever reads the answer later gets it for nothing."""
        free = answer.model_copy(update={"tokens": 0, "reused": True})
        self._cache.write(self._name, free.model_dump_json().encode())

    def clear(self) -> None:
        self._cache.write(self._name, b"")
