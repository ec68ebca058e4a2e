"""A size-limited cache of bytes on disk. Many processes can share it, and be killed at any time."""

import hashlib
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Final

from padconform.support.files import cache_folder, replace_file
from padconform.values.errors import InputError

#: The full test suite takes a few percent of this, so several toolchains fit.
MAX_BYTES: Final = 2**30
_DIGEST_BYTES: Final = 32
_ENTRY_NAME: Final = re.compile(r"[0-9a-f]{64}|\.[0-9a-f]{64}\.\d+")


class Cache:
    """A cache in one folder. Its read and write errors are dropped, since they only cost time."""

    def __init__(self, folder: Path, limit: int = MAX_BYTES) -> None:
        self._folder = folder
        self._limit = limit
        self._bytes_until_trim = 0

    def get(self, key: str) -> bytes | None:
        """Return an entry, or None if it is missing or damaged. A key is a SHA-256 in hex."""
        path = self._folder / key
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        digest, compressed = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if digest != _digest(key, compressed):
            return None
        with suppress(OSError):
            os.utime(path)
        return zlib.decompress(compressed)

    def put(self, key: str, content: bytes) -> None:
        compressed = zlib.compress(content, 1)
        with suppress(OSError, InputError):
            self._folder.mkdir(parents=True, exist_ok=True)
            replace_file(self._folder / key, _digest(key, compressed) + compressed)
            self._bytes_until_trim -= len(compressed)
            if self._bytes_until_trim <= 0:
                self._trim()

    def entries(self) -> list[Path]:
        """List the cache's own files, whole or half written, and no others in the folder."""
        return [path for path in self._folder.glob("*") if _ENTRY_NAME.fullmatch(path.name)]

    def _trim(self) -> None:
        """Drop the least recently used entries, leaving room to grow until the next trim."""
        self._bytes_until_trim = self._limit // 16
        entries = []
        for path in self.entries():
            with suppress(FileNotFoundError):  # Another process is trimming too.
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        room = self._limit * 3 // 4
        for _, size, path in sorted(entries, reverse=True):
            room -= size
            if room < 0:
                path.unlink(missing_ok=True)


def user_cache() -> Cache:
    return Cache(cache_folder() / "modules")


def _digest(key: str, compressed: bytes) -> bytes:
    return hashlib.sha256(key.encode() + compressed).digest()
