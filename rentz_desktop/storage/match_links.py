"""What links the files of matches to one another, so that a search need not read them all."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from rentz_desktop.engine import RecordError

from . import copies
from .cache_file import CacheFile, key_of
from .files import read_json

_WORTH_SAVING = 200  # Fewer files are read again in a few milliseconds.


class MatchLinks:
    """The start and the evening of each file of one kind. A file is read again once it changes."""

    def __init__(self, folder: Path, suffix: str, cache: CacheFile) -> None:
        self._folder, self._suffix, self._cache = folder, suffix, cache
        self._known: dict[str, str] = {}  # From a file's name, date and size to its links.
        self._unsaved = 0

    def with_start(self, start: str) -> list[Path]:
        """`start` is what `copies.start_of` gives."""
        return [Path(path) for path, links in self.read_all() if links.startswith(f"{start}\t")]

    def with_evening(self, evening: str) -> list[Path]:
        ending = f"\t{evening!a}"
        return [Path(path) for path, links in self.read_all() if links.endswith(ending)]

    def read_all(self) -> list[tuple[str, str]]:
        """Each file with its links. The paths are texts, which take a fraction of the time."""
        earlier = self._known or dict(line.split("\t", 1) for line in self._cache.read())
        known, found = {}, []
        for entry in _files_under(self._folder, self._suffix):
            with contextlib.suppress(OSError, RecordError):
                key = key_of(entry.name, entry.stat())
                known[key] = earlier.get(key) or _links_in(Path(entry))
                found.append((entry.path, known[key]))
        self._known, self._unsaved = known, self._unsaved + len(known.keys() - earlier.keys())
        if self._unsaved >= _WORTH_SAVING:
            self._cache.write(f"{key}\t{links}" for key, links in known.items())
            self._unsaved = 0
        return found


def _files_under(folder: Path, suffix: str) -> Iterator[os.DirEntry[str]]:
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _files_under(Path(entry), suffix)
            elif entry.name.endswith(suffix):
                yield entry


def _links_in(path: Path) -> str:
    """Raises RecordError."""
    data = read_json(path)
    evening = data.get("evening") if isinstance(data, dict) else None
    return f"{copies.start_in(data)}\t{evening!a}"
