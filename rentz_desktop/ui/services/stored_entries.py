"""The entries of one of the user's files, such as the profiles or the puzzles."""

from collections.abc import Mapping
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Signal

from rentz_desktop.storage.versioned import Entry, EntryFile

from .notices import Notices
from .save_queue import SaveQueue


class StoredEntries(QObject, Generic[Entry]):
    """The entries of one file. A change holds at once, and is written in the background."""

    changed = Signal()

    def __init__(self, file: EntryFile[Entry], save_queue: SaveQueue, notices: Notices) -> None:
        super().__init__(save_queue)
        self._file, self._save_queue = file, save_queue
        self.entries: dict[str, Entry] = {}
        with notices.reading(file.path) as on_fault:
            self.entries = file.load(on_fault)

    def change(self, changes: Mapping[str, Entry | None]) -> None:
        """None removes an entry."""
        if changes:
            merged = {**self.entries, **changes}
            self.entries = {key: entry for key, entry in merged.items() if entry is not None}
            self._save_queue.write(object(), partial(self._file.update, changes))
            self.changed.emit()
