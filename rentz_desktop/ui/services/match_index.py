"""The summaries of all stored matches. Those that are not in the cache arrive bit by bit."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.summaries import Entry
from rentz_desktop.storage.summary_cache import SummaryCache
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.text.translation import tr

from .user_data import UserData

_AT_ONCE = 4  # Replays that a screen may wait for.
_SAVE_EVERY = 100  # Replays.


class MatchIndex(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, user_data: UserData) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []  # The last played first.
        self._user_data = user_data
        self._task = Task(self, poll_ms=200)
        self._task.found.connect(self._on_found)
        self._task.finished.connect(self.changed)
        self.reload()

    @property
    def progress(self) -> str:
        """What to tell the user while matches are missing."""
        said = tr("Reading the matches: {done} of {count}")
        missing = self._task.is_running
        return said.format(done=len(self.entries), count=self._count) if missing else ""

    def reload(self) -> None:
        self._task.cancel()
        unsaved, cache = self._user_data.unsaved_summaries(), self._user_data.summary_cache()
        outdated = {match.path.name for match in unsaved}
        paths = sorted(self._user_data.matches.paths(), key=lambda path: path.name, reverse=True)
        cached = {path: cache.find(path) for path in paths if path.name not in outdated}
        missing = [path for path, entry in cached.items() if entry is None]
        self._count, self.entries = len(unsaved) + len(cached), []
        self._add([*unsaved, *cached.values(), *_replayed(missing[:_AT_ONCE], cache)])
        if later := missing[_AT_ONCE:]:
            self._task.start(lambda cancelled: _replayed(later, cache))

    def _add(self, entries: Iterable[Entry | None]) -> None:
        found = (*self.entries, *filter(None, entries))
        self.entries = sorted(found, key=lambda entry: entry.played, reverse=True)

    def _on_found(self, entries: Sequence[Entry | None]) -> None:
        self._add(entries)
        self.changed.emit()


def _replayed(paths: Sequence[Path], cache: SummaryCache) -> Iterator[Entry | None]:
    try:
        for count, path in enumerate(paths, 1):
            yield cache.read(path)
            if count % _SAVE_EVERY == 0:
                cache.save()
    finally:  # Also when the screen is closed half-way.
        cache.save()
