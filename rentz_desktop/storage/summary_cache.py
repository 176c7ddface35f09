"""The summaries of match files, kept so that no screen has to replay the matches again."""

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

_FORM = 3  # Raise this when the facts of a summary change.


class SummaryCache:
    """Deleting or spoiling its file, or making it unwritable, changes no figure."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._stored = _load(file)
        self._used: dict[str, str] = {}

    def find(self, path: Path) -> Entry | None:
        """The summary of a match, if that takes no replay."""
        return self._entry(path, may_replay=False)

    def read(self, path: Path) -> Entry | None:
        """The summary of a match, or None if its file has gone."""
        return self._entry(path, may_replay=True)

    def save(self) -> None:
        """Keep the summaries that have been asked for, and no others."""
        if self._used != self._stored:
            with contextlib.suppress(OSError):
                write_json(self._file, {"checksum": _checksum(self._used), "entries": self._used})
                self._stored = dict(self._used)

    def _entry(self, path: Path, may_replay: bool) -> Entry | None:
        try:
            status = path.stat()
        except OSError:  # Another copy of the game has just moved it.
            return None
        key = f"{path.name} {status.st_mtime_ns} {status.st_size}"
        file_date = datetime.fromtimestamp(max(0, status.st_mtime), UTC)
        text = self._used.get(key) or self._stored.get(key)
        if text is None and not may_replay:
            return None
        try:
            text = text or json.dumps(facts_of(read_match(path)))
        except RecordError as error:
            if error.cause is Cause.UNREADABLE:  # That may pass while the file stays the same.
                return Damaged(path, file_date, error)
            text = json.dumps(
                {"error": [error.cause.name, error.details, error.deal, error.action]}
            )
        self._used[key] = text
        facts = json.loads(text)
        if "error" in facts:
            return Damaged(path, file_date, _error(*facts["error"]))
        return summary_of(path, facts, file_date)


def _error(
    cause: str, details: dict[str, Any], deal: int | None, action: int | None
) -> RecordError:
    error = RecordError(Cause[cause], **details)
    error.deal, error.action = deal, action
    return error


def _checksum(entries: object) -> int:
    return zlib.crc32(json.dumps([__version__, _FORM, entries]).encode())


def _load(file: Path) -> dict[str, str]:
    """Entries are trusted only as this version of the game wrote them."""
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
