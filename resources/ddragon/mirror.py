"""The copy of Data Dragon's CDN on disk, and the downloads that fill it."""

import time
import uuid
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import DecodeError

if TYPE_CHECKING:
    import httpx

SILENCE_SECONDS = 2.0
FILE_SECONDS = 15.0
MAX_FILE_BYTES = 20_000_000
# The CDN answers 403 for a file that it does not have.
NOT_PUBLISHED = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)

Decoder = Callable[[bytes], object]


class Mirror:
    """It downloads nothing if its URL is empty. One failure empties the URL, so an outage costs one wait."""

    def __init__(self, folder: Path, url: str) -> None:
        self.folder = folder
        self._url = url.rstrip("/")

    @property
    def is_reachable(self) -> bool:
        return bool(self._url)

    def has(self, path: str) -> bool:
        return (self.folder / path).is_file()

    def read[T](self, path: str, decode: Callable[[bytes], T]) -> T | None:
        try:
            return decode((self.folder / path).read_bytes())
        except OSError:
            return None
        except ValueError, DecodeError:
            # The file is damaged. Once it is deleted, the next review downloads it again.
            with suppress(OSError):
                (self.folder / path).unlink()
            return None

    def download(self, decoders: Mapping[str, Decoder]) -> None:
        """Fetch these paths side by side, and keep each one that its decoder accepts."""
        if not (self._url and decoders):
            return
        import httpx

        from resources.network import NO_REPLY

        try:
            with (
                httpx.Client(base_url=self._url, timeout=SILENCE_SECONDS, follow_redirects=True) as client,
                ThreadPoolExecutor(len(decoders)) as pool,
            ):
                for download in [pool.submit(self._fetch, client, *file) for file in decoders.items()]:
                    download.result()
        except (*NO_REPLY, httpx.HTTPStatusError, httpx.InvalidURL, OSError, ValueError, DecodeError):
            self._url = ""

    def _fetch(self, client: httpx.Client, path: str, decode: Decoder) -> None:
        deadline = time.monotonic() + FILE_SECONDS
        body = bytearray()
        with client.stream("GET", path) as reply:
            if reply.status_code in NOT_PUBLISHED:
                return
            for chunk in reply.raise_for_status().iter_bytes():
                body += chunk
                # The client's timeout is for silence, and never ends a reply that keeps trickling.
                if time.monotonic() > deadline or len(body) > MAX_FILE_BYTES:
                    raise TimeoutError(path)
        decode(bytes(body))
        self.write(path, bytes(body))

    def write(self, path: str, body: bytes) -> None:
        target = self.folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f"{uuid.uuid4().hex}.part")
        try:
            partial.write_bytes(body)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
