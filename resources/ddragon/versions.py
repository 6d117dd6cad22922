"""Which version of Data Dragon answers for a patch."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

import msgspec

from resources.ddragon.files import VERSION_FILES
from resources.ddragon.mirror import Mirror
from resources.ddragon.static import Fit, StaticData
from resources.settings import Settings

VERSIONS_PATH = "api/versions.json"
# The list also holds entries such as "lolpatch_7.20", and a version becomes a folder's name.
VERSION = re.compile(r"[0-9]+\.[0-9]+\.[0-9]+")
PATCH = re.compile(r"([0-9]+)\.([0-9]+)")
# The newest version can be listed before its files are there, so the next best is tried too.
VERSIONS_TO_DOWNLOAD = 2
# A season has about this many patches.
VERSIONS_IN_MEMORY = 24

Patch = tuple[int, int]


class DataDragon:
    """Open one for each review: it remembers an outage, and asks for the version list at most once."""

    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._asked_for_list = False
        self._downloaded: set[str] = set()
        self._by_patch: dict[str | None, StaticData] = {}

    @classmethod
    def open(cls, settings: Settings, *, offline: bool = False) -> DataDragon:
        return cls(Mirror(settings.home / "ddragon", "" if offline else settings.ddragon_url))

    def keep(self, files: Mapping[str, bytes]) -> None:
        """Store files under their CDN paths, as if they had been downloaded."""
        for path, body in files.items():
            self._mirror.write(path, body)

    def for_patch(self, patch: str | None) -> StaticData:
        """The best data to be had for "15.13" or "15.13.693.4876". An outage never raises."""
        if patch not in self._by_patch:
            version, fit = self._choose(_patch_of(patch or ""))
            self._by_patch[patch] = _static_data(self._mirror.folder, version, fit, self._written(version))
        return self._by_patch[patch]

    def newest(self) -> StaticData:
        return self.for_patch("999.1")

    def _choose(self, patch: Patch | None) -> tuple[str | None, Fit]:
        if patch is None:
            return None, "unavailable"
        folders = (folder.name for folder in self._mirror.folder.glob("cdn/*"))
        on_disk = list(filter(VERSION.fullmatch, folders))
        listed = []
        if not any(_patch_of(version) == patch and self._is_cached(version) for version in on_disk):
            listed = _best_first(self._published_versions(patch), patch)[:VERSIONS_TO_DOWNLOAD]
        for version in _best_first({*listed, *on_disk}, patch):
            if self._is_cached(version) or (version in listed and self._download(version)):
                return version, _fit(version, patch)
        return None, "unavailable"

    def _published_versions(self, patch: Patch) -> list[str]:
        """The list only grows at its new end, so it is stale only for a patch newer than all of it."""
        listed = self._mirror.read(VERSIONS_PATH, _decode_versions) or []
        if self._asked_for_list or any(_fit(version, patch) != "older" for version in listed):
            return listed
        self._asked_for_list = True
        self._mirror.download({VERSIONS_PATH: _decode_versions})
        return self._published_versions(patch)

    def _is_cached(self, version: str) -> bool:
        return all(self._mirror.has(file.path(version, lang)) for file, lang in VERSION_FILES)

    def _written(self, version: str | None) -> tuple[tuple[int, int], ...]:
        """The size and time of each of the version's files."""
        paths = (self._mirror.folder / file.path(version, lang) for file, lang in VERSION_FILES if version)
        try:
            return tuple((stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, paths))
        except OSError:
            return ()

    def _download(self, version: str) -> bool:
        if version not in self._downloaded:
            self._downloaded.add(version)
            files = {file.path(version, lang): file.decode for file, lang in VERSION_FILES}
            self._mirror.download({path: files[path] for path in files if not self._mirror.has(path)})
        return self._is_cached(version)


@lru_cache(VERSIONS_IN_MEMORY)
def _static_data(folder: Path, version: str | None, fit: Fit, _written: object) -> StaticData:
    """Reviews share what is decoded, until one of its files is written again."""
    return StaticData(Mirror(folder, ""), version, fit)


def _decode_versions(body: bytes) -> list[str]:
    versions = [entry for entry in msgspec.json.decode(body, type=list[str]) if VERSION.fullmatch(entry)]
    if not versions:
        raise ValueError("the list holds no version")
    return versions


def _patch_of(text: str) -> Patch | None:
    found = PATCH.match(text)
    return (int(found[1]), int(found[2])) if found else None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def _fit(version: str, patch: Patch) -> Fit:
    own = _numbers(version)[:2]
    return "exact" if own == patch else "older" if own < patch else "newer"


def _best_first(versions: Iterable[str], patch: Patch) -> list[str]:
    """The patch's own version comes first, then older ones, then newer ones. Nearer ones go first."""
    ordered = sorted(versions, key=_numbers)
    newer = [version for version in ordered if _fit(version, patch) == "newer"]
    return ordered[: len(ordered) - len(newer)][::-1] + newer
