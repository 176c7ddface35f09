"""A file that phones may fetch."""

import gzip
from functools import cached_property


class File:
    """The content of a file, with its media type."""

    def __init__(self, media_type: str, content: bytes) -> None:
        self.media_type, self.content = media_type, content

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)
