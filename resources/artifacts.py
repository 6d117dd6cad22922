"""The lake's plain files, in a folder or on S3. A file appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from obstore.exceptions import AlreadyExistsError, BaseError
from obstore.store import LocalStore, ObjectStore, from_url

from resources.errors import RiftCoachError
from resources.messages import say
from resources.settings import Settings


@dataclass(frozen=True)
class Artifacts:
    """The files under one folder of the lake."""

    store: ObjectStore
    root: Path | str
    prefix: str = ""

    @classmethod
    def open(cls, settings: Settings) -> Artifacts:
        root = settings.lake_root
        if isinstance(root, Path):
            for folder in (root.parent, root):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            return cls(LocalStore(root, automatic_cleanup=True), root)
        return cls(from_url(root), root)

    def under(self, *folders: str) -> Artifacts:
        return Artifacts(self.store, self.root, self.prefix + "".join(f"{name}/" for name in folders))

    def location(self, name: str) -> str:
        """The path or URL that a person opens."""
        path = self.prefix + name
        return str(self.root / path) if isinstance(self.root, Path) else f"{self.root}/{path}"

    def read(self, name: str) -> bytes | None:
        with self._reporting_errors(name):
            try:
                return bytes(self.store.get(self.prefix + name).bytes())
            except FileNotFoundError:
                return None

    def read_if_possible(self, name: str) -> bytes | None:
        """Gives None for an unreadable file too, so that a caller can go on to the other files."""
        with suppress(RiftCoachError):
            return self.read(name)
        return None

    def create(self, name: str, data: bytes) -> None:
        """Write once. Writing the same bytes again is a retry, and other bytes are refused."""
        with self._reporting_errors(name):
            try:
                self.store.put(self.prefix + name, data, mode="create")
            except AlreadyExistsError:
                if self.read(name) != data:
                    raise RiftCoachError(say("lake-written_once", path=self.location(name))) from None

    def write(self, name: str, data: bytes) -> None:
        """Write or replace: for caches and indexes, never for a review's own files."""
        with self._reporting_errors(name):
            self.store.put(self.prefix + name, data)

    def delete(self, name: str) -> None:
        with self._reporting_errors(name), suppress(FileNotFoundError):
            self.store.delete(self.prefix + name)

    def delete_all(self) -> None:
        for name in self.names():
            self.delete(name)

    def names(self) -> list[str]:
        with self._reporting_errors(""):
            listed = self.store.list(self.prefix).collect()
        return sorted(entry["path"].removeprefix(self.prefix) for entry in listed)

    def folders(self) -> list[str]:
        with self._reporting_errors(""):
            listed = self.store.list_with_delimiter(self.prefix)["common_prefixes"]
        return sorted(path.rstrip("/").rpartition("/")[2] for path in listed)

    @contextmanager
    def _reporting_errors(self, name: str) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            reason = str(error).partition("\n")[0]
            raise RiftCoachError(say("lake-unreachable", path=self.location(name), reason=reason)) from error
