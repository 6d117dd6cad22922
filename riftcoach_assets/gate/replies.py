"""Reading a small model's JSON: forgiving about its shape, strict about its size."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter, ValidationError, model_validator

from resources.errors import RiftCoachError
from resources.messages import say

MAX_BLOCKS, MAX_BLOCK_CHARACTERS = 400, 4_000
MAX_OBJECTS_TRIED = 20
ID = re.compile(r"[cn]\d+")
OBJECT_START = re.compile(r'\{\s*"')


class UnreadableReply(RiftCoachError):
    pass


class Block(BaseModel):
    use: str | None = Field(default=None, validation_alias=AliasChoices("use", "claim", "id"))
    say: str | None = Field(default=None, max_length=MAX_BLOCK_CHARACTERS)
    note: str | None = None
    section: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, block: object) -> object:
        """Small models leave out the object around an id or a sentence."""
        return {"use" if ID.fullmatch(block) else "say": block} if isinstance(block, str) else block


BLOCKS = TypeAdapter(list[Block])


def find_object(reply: str, keys: Sequence[str]) -> dict[str, Any]:
    """Returns the first JSON object with one of the keys, whatever fences, chatter or wrapper surround it."""
    for candidate in _objects(reply):
        if not candidate.keys().isdisjoint(keys):
            return candidate
    raise UnreadableReply(say("gate-not_json"))


def blocks_in(said: dict[str, Any]) -> list[Block]:
    blocks = said.get("blocks")
    if isinstance(blocks, list) and len(blocks) > MAX_BLOCKS:
        raise UnreadableReply(say("gate-too_long", blocks=MAX_BLOCKS, characters=MAX_BLOCK_CHARACTERS))
    try:
        return BLOCKS.validate_python(blocks)
    except ValidationError as error:
        if error.errors()[0]["type"] == "string_too_long":
            raise UnreadableReply(
                say("gate-too_long", blocks=MAX_BLOCKS, characters=MAX_BLOCK_CHARACTERS)
            ) from None
        raise UnreadableReply(say("gate-not_json")) from None


def fenced(data: dict[str, Any]) -> str:
    # With no "<" inside, a note or a name cannot close the fence and pose as an instruction.
    body = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f"<data>\n{body}\n</data>"


def _objects(reply: str) -> Iterator[dict[str, Any]]:
    decoder = json.JSONDecoder(strict=False)
    for start in islice(OBJECT_START.finditer(reply), MAX_OBJECTS_TRIED):
        try:
            found, _ = decoder.raw_decode(reply, start.start())
            # Half of a surrogate pair is valid JSON, but cannot be saved.
            json.dumps(found, ensure_ascii=False).encode()
        except ValueError, RecursionError:
            continue
        yield {key.strip().lower().replace(" ", "_"): value for key, value in found.items()}
