"""A cache of match summaries, so that the screens need not replay every match."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rentz_desktop import __version__
from rentz_desktop.engine.errors import Cause, RecordError

from . import dates
from .cache_file import CacheFile, key_of
from .matches import Match, read_match
from .summaries import Damaged, Entry, Summary, facts_of, summary_of

_CACHE_VERSION = 6  # Increase this when the output of `facts_of` changes.


class SummaryCache:
    """Summaries cached in a file, one on each line."""

    def __init__(self, path: Path) -> None:
        self._file = CacheFile(path, f"{_CACHE_VERSION} {__version__}")
        self._stored = dict(line.split("\t") for line in self._file.read())
        self._used: dict[str, str] = {}

    def find(self, path: Path) -> Entry | None:
        """The summary of a match if it is cached, or else None."""
        return self._entry(path, may_replay=False)

    def read(self, path: Path) -> Entry | None:
        """The summary of a match, replaying it if needed, or None if its file is gone."""
        return self._entry(path, may_replay=True)

    def add(self, path: Path, text: str) -> None:
        """Note the `cached_form` of a file that has just been written. Raises OSError."""
        self._used = self._used or dict(self._stored)  # None of the others is to be dropped.
        self._used[key_of(path.name, path.stat())] = text

    def save(self) -> None:
        """Write the summaries that were asked for to the file, and drop all others."""
        if self._used != self._stored:
            self._file.write(f"{key}\t{text}" for key, text in self._used.items())
            self._stored = dict(self._used)

    def _entry(self, path: Path, may_replay: bool) -> Entry | None:
        try:
            status = path.stat()
        except OSError:  # Another running Rentz has just moved the file.
            return None
        key, file_date = key_of(path.name, status), dates.of_file(status)
        text = self._used.get(key) or self._stored.get(key)
        if text is None and not may_replay:
            return None
        try:
            text = text or cached_form(read_match(path))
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


def cached_form(match: Match) -> str:
    return json.dumps(facts_of(match))


def _error(cause: str, details: dict[str, Any], *place: int | None) -> RecordError:
    error = RecordError(Cause[cause], **details)
    error.deal, error.action, error.round = place
    return error


def first_unfinished(
    paths: Sequence[Path], file: Path, preferred: str = ""
) -> tuple[Summary | None, list[Damaged]]:
    """The first of these matches that can be continued, and the damaged ones before it.

    A match whose file has the `preferred` name is taken instead, wherever it stands.
    """
    cache, unfinished, damaged = SummaryCache(file), None, []
    for path in paths:
        entry = cache.read(path) if not unfinished or path.name == preferred else None
        if isinstance(entry, Damaged):
            damaged.append(entry)
        elif entry and entry.final_points is None:
            unfinished = entry
    cache.save()
    return unfinished, damaged
