"""A file that only saves time or repetition, so that losing it does no harm."""

import contextlib
import zlib
from pathlib import Path
from typing import NamedTuple

from .files import write_bytes


class CacheFile(NamedTuple):
    """Text under a checksum. A missing, spoiled or outdated file reads as empty."""

    path: Path
    version: str = "1"

    def read(self) -> str:
        with contextlib.suppress(OSError):
            header, _, content = self.path.read_bytes().partition(b"\n")
            if header == self._header(content):
                return content.decode(errors="surrogatepass")
        return ""

    def write(self, text: str) -> None:
        """Replace the text. A failure only costs time later, and is not reported."""
        content = text.encode(errors="surrogatepass")
        with contextlib.suppress(OSError):
            write_bytes(self.path, self._header(content) + b"\n" + content)

    def _header(self, content: bytes) -> bytes:
        return f"{self.version} {zlib.crc32(content):08x}".encode()
