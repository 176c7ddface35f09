"""A file that only saves time or repetition, so that losing it does no harm."""

import contextlib
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .files import write_bytes


def key_of(name: str, status: os.stat_result) -> str:
    """A key for what is cached about a file. It changes when the file does."""
    return f"{name!a} {status.st_mtime_ns} {status.st_size}"


class CacheFile(NamedTuple):
    """Lines of text under a checksum. A missing, spoiled or outdated file reads as empty.

    A large file is never handled in one piece, since that would keep other threads waiting.
    """

    path: Path
    version: str = "1"

    def read(self) -> list[str]:
        with contextlib.suppress(OSError, ValueError), self.path.open("rb") as file:
            header, *lines = file
            if header == self._header(lines):
                return [line.decode(errors="surrogatepass").removesuffix("\n") for line in lines]
        return []

    def write(self, texts: Iterable[str]) -> None:
        """Replace the lines. A failure only costs time later, and is not reported."""
        lines = [f"{text}\n".encode(errors="surrogatepass") for text in texts]
        with contextlib.suppress(OSError):
            write_bytes(self.path, self._header(lines), *lines)

    def _header(self, lines: Iterable[bytes]) -> bytes:
        checksum = 0
        for line in lines:
            checksum = zlib.crc32(line, checksum)
        return f"{self.version} {checksum:08x}\n".encode()
