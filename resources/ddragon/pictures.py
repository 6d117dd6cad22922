"""Pictures of champions and items, each downloaded when it is first shown."""

import time
from functools import lru_cache
from typing import Literal

from resources.ddragon.files import CHAMPIONS
from resources.ddragon.mirror import Mirror
from resources.ddragon.versions import VERSION
from resources.settings import Settings

Kind = Literal["champion", "item"]
# An outage is remembered for this long.
RETRY_SECONDS = 300


class Pictures:
    def __init__(self, settings: Settings) -> None:
        self._folder, self._url = settings.home / "ddragon", "" if settings.offline else settings.ddragon_url
        self._mirror_for = lru_cache(1)(lambda _period: Mirror(self._folder, self._url))
        self._champion_files = lru_cache(8)(self._read_champion_files)

    def is_to_be_had(self, version: str, kind: Kind, id: int) -> bool:
        path = self._path(version, kind, id)
        return path is not None and (self._mirror.is_reachable or self._mirror.has(path))

    def read(self, version: str, kind: Kind, id: int) -> bytes | None:
        if (path := self._path(version, kind, id)) is None:
            return None
        if not self._mirror.has(path):
            self._mirror.download({path: _png})
        return self._mirror.read(path, _png)

    @property
    def _mirror(self) -> Mirror:
        return self._mirror_for(time.monotonic() // RETRY_SECONDS)

    def _path(self, version: str, kind: Kind, id: int) -> str | None:
        if not (VERSION.fullmatch(version) and self._mirror.has(CHAMPIONS.path(version, "en"))):
            return None
        name = str(id) if kind == "item" else self._champion_files(version).get(id, "")
        return f"cdn/{version}/img/{kind}/{name}.png" if name.isidentifier() or name.isdecimal() else None

    def _read_champion_files(self, version: str) -> dict[int, str]:
        rows = self._mirror.read(CHAMPIONS.path(version, "en"), CHAMPIONS.decode) or {}
        return {id: row.id for id, row in rows.items()}


def _png(body: bytes) -> bytes:
    if not body.startswith(b"\x89PNG"):
        raise ValueError("it is no PNG")
    return body
