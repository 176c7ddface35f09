"""The summaries of all stored matches. Those that are not in the cache arrive bit by bit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.dates import recency
from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.summaries import Entry, Summary, is_finished
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.text.translation import tr

from .saved_matches import SavedMatches

_STEP = 10  # The count goes on after this many matches have been replayed.


class Listing(NamedTuple):
    """The user's matches by where they belong, each list with the last played first."""

    playing: Sequence[Entry] = ()  # Damaged files are here too.
    finished: Sequence[Entry] = ()
    deleted: Sequence[Entry] = ()


class _Report(NamedTuple):
    done: int
    total: int
    listing: Listing | None = None  # All that has been read, if that is due to be shown.


class MatchIndex(QObject):
    """Reads the summaries in the background.

    `listing` is renewed each time that their number has doubled. So whatever goes through them all
    on each change still takes linear time in the end.
    """

    changed = Signal()
    progressed = Signal()  # Only `progress` has changed.

    def __init__(self, parent: QObject, matches: SavedMatches) -> None:
        super().__init__(parent)
        self.listing = Listing()
        self._matches = matches
        self._report: _Report | None = None
        self._task = Task(self, Priority.HINT)
        self._task.yielded.connect(self._on_report)
        self.reload()

    @property
    def is_complete(self) -> bool:
        return self._report is not None and self._report.done == self._report.total

    @property
    def progress(self) -> str:
        """What to tell the user while matches are missing."""
        if not self._report or self.is_complete:
            return ""
        said = tr("Reading the matches: {done} of {count}")
        return said.format(done=self._report.done, count=self._report.total)

    def reload(self) -> None:
        self._report, matches, unsaved = None, self._matches, self._matches.unsaved_summaries()
        self._task.start(lambda cancelled: _read_all(matches, unsaved))

    def _on_report(self, report: _Report) -> None:
        self._report = report
        if report.listing is None:
            self.progressed.emit()
        else:
            self.listing = report.listing
            self.changed.emit()


def _read_all(matches: SavedMatches, unsaved: Sequence[Summary]) -> Iterator[_Report]:
    cache, outdated = matches.summary_cache(), {match.path for match in unsaved}
    paths = sorted(matches.store.paths(), key=lambda path: path.name, reverse=True)
    cached = {path: cache.find(path) for path in paths if path not in outdated}
    found: list[Entry | None] = [*unsaved, *filter(None, cached.values())]
    total, due = len(unsaved) + len(cached), len(found) + _STEP
    try:
        for path in (path for path, entry in cached.items() if entry is None):
            if len(found) == due:
                due *= 2
                cache.save()
                yield _Report(len(found), total, _listing(found, matches.store))
            elif found and len(found) % _STEP == 0:
                yield _Report(len(found), total)
            found.append(cache.read(path))
    finally:  # Also when the screen is closed half-way.
        cache.save()
    yield _Report(total, total, _listing(found, matches.store))


def _listing(entries: Sequence[Entry | None], store: MatchStore) -> Listing:
    playing, finished, deleted = list[Entry](), list[Entry](), list[Entry]()
    for entry in sorted(filter(None, entries), key=lambda e: recency(e.played), reverse=True):
        kept = finished if is_finished(entry) else playing
        (deleted if store.is_deleted(entry.path) else kept).append(entry)
    return Listing(playing, finished, deleted)
