"""A cache of match summaries, so that the screens need not replay every match."""

import contextlib
import json
import zlib
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from rentz_desktop import __version__
from rentz_desktop.engine.errors import Cause, RecordError

from .files import write_json
from .matches import read_match
from .summaries import Damaged, Entry, Summary, facts_of, summary_of

_CACHE_VERSION = 4  # Increase this when the output of `facts_of` changes.


class SummaryCache:
    """Summaries cached in a file. A missing, corrupt or read-only file only costs time."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._stored = _load(file)
        self._used: dict[str, str] = {}

    def find(self, path: Path) -> Entry | None:
        """The summary of a match if it is cached, or else None."""
        return self._entry(path, may_replay=False)

    def read(self, path: Path) -> Entry | None:
        """The summary of a match, replaying it if needed, or None if its file is gone."""
        return self._entry(path, may_replay=True)

    def save(self) -> None:
        """Write the summaries that were asked for to the file, and drop all others."""
        if self._used != self._stored:
            with contextlib.suppress(OSError):
                write_json(self._file, {"checksum": _checksum(self._used), "entries": self._used})
                self._stored = dict(self._used)

    def _entry(self, path: Path, may_replay: bool) -> Entry | None:
        try:
            status = path.stat()
        except OSError:  # Another running Rentz has just moved the file.
            return None
        key = f"{path.name} {status.st_mtime_ns} {status.st_size}"
        file_date = datetime.fromtimestamp(max(0, status.st_mtime), UTC)
        text = self._used.get(key) or self._stored.get(key)
        if text is None and not may_replay:
            return None
        try:
            text = text or json.dumps(facts_of(read_match(path)))
        except RecordError as error:
            if error.cause is Cause.UNREADABLE:  # This may be temporary, so it is not cached.
                return Damaged(path, file_date, error)
            place = error.deal, error.action, error.round
            text = json.dumps({"error": [error.cause.name, error.details, *place]})
        self._used[key] = text
        facts = json.loads(text)
        if "error" in facts:
            return Damaged(path, file_date, _error(*facts["error"]))
        return summary_of(path, facts, file_date)


def _error(cause: str, details: dict[str, Any], *place: int | None) -> RecordError:
    error = RecordError(Cause[cause], **details)
    error.deal, error.action, error.round = place
    return error


def _checksum(entries: object) -> int:
    return zlib.crc32(json.dumps([__version__, _CACHE_VERSION, entries]).encode())


def _load(file: Path) -> dict[str, str]:
    """The cached entries, or none if the file is corrupt or another version wrote it."""
    with contextlib.suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        data = json.loads(file.read_bytes())
        if data["checksum"] == _checksum(data["entries"]):
            return dict(data["entries"])
    return {}


def first_unfinished(paths: Iterable[Path], file: Path) -> tuple[Summary | None, list[Damaged]]:
    """The first of these matches that can be continued, and the damaged ones before it."""
    cache, unfinished, damaged = SummaryCache(file), None, []
    for entry in map(cache.read, paths):
        if isinstance(entry, Damaged):
            damaged.append(entry)
        elif entry and entry.final_points is None:
            unfinished = entry
            break
    cache.save()
    return unfinished, damaged
