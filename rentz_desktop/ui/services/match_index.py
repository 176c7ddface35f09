"""The summaries of all stored matches. Those that are not in the cache arrive bit by bit."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.summaries import Entry
from rentz_desktop.storage.summary_cache import SummaryCache
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.text.translation import tr

from .saved_matches import SavedMatches

# A match that is not in the cache has to be replayed. These are numbers of such matches.
_AT_ONCE = 4  # The screen waits for this many, and the rest are replayed in the background.
_BATCH = 10  # The screen is updated after this many.
_SAVE_EVERY = 100  # The cache is saved after this many.


class MatchIndex(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, matches: SavedMatches) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []  # The last played first.
        self._matches = matches
        self._task = Task(self, Priority.ANALYSIS)
        self._task.yielded.connect(self._on_found)
        self._task.done.connect(self.changed)
        self.reload()

    @property
    def progress(self) -> str:
        """What to tell the user while matches are missing."""
        said = tr("Reading the matches: {done} of {count}")
        missing = self._task.is_running
        return said.format(done=len(self.entries), count=self._count) if missing else ""

    def reload(self) -> None:
        self._task.cancel()
        unsaved, cache = self._matches.unsaved_summaries(), self._matches.summary_cache()
        outdated = {match.path.name for match in unsaved}
        paths = sorted(self._matches.paths(), key=lambda path: path.name, reverse=True)
        cached = {path: cache.find(path) for path in paths if path.name not in outdated}
        missing = [path for path, entry in cached.items() if entry is None]
        self._count, self.entries = len(unsaved) + len(cached), []
        self._add([*unsaved, *cached.values(), *map(cache.read, missing[:_AT_ONCE])])
        if later := missing[_AT_ONCE:]:
            self._task.start(lambda cancelled: _replayed(later, cache))
        else:
            cache.save()

    def _add(self, entries: Iterable[Entry | None]) -> None:
        found = (*self.entries, *filter(None, entries))
        self.entries = sorted(found, key=lambda entry: entry.played, reverse=True)

    def _on_found(self, entries: Sequence[Entry | None]) -> None:
        self._add(entries)
        self.changed.emit()


def _replayed(paths: Sequence[Path], cache: SummaryCache) -> Iterator[list[Entry | None]]:
    try:
        for first in range(0, len(paths), _BATCH):
            yield [cache.read(path) for path in paths[first : first + _BATCH]]
            if first % _SAVE_EVERY == 0:
                cache.save()
    finally:  # Also when the screen is closed half-way.
        cache.save()
