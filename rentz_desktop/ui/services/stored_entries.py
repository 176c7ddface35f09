"""The entries of one of the user's files, such as the profiles or the puzzles."""

from collections.abc import Mapping
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Signal

from rentz_desktop.engine.errors import Cause, RecordError
from rentz_desktop.storage.versioned import Entry, EntryFile
from rentz_desktop.ui.text.translation import tr

from .notices import Notices, breakable
from .save_queue import SaveQueue


class StoredEntries(QObject, Generic[Entry]):
    """A change holds at once, and is written in the background."""

    changed = Signal()

    def __init__(self, file: EntryFile[Entry], save_queue: SaveQueue, notices: Notices) -> None:
        super().__init__(save_queue)
        self._file, self._save_queue = file, save_queue
        self.entries: dict[str, Entry] = {}
        self._load(notices)

    def change(self, changes: Mapping[str, Entry | None]) -> None:
        """None removes an entry."""
        if changes:
            merged = {**self.entries, **changes}
            self.entries = {key: entry for key, entry in merged.items() if entry is not None}
            self._save_queue.write(object(), partial(self._file.update, changes))
            self.changed.emit()

    def _load(self, notices: Notices) -> None:
        faults: list[RecordError] = []
        try:
            self.entries = self._file.load(faults.append)
        except RecordError as error:
            faults = [error]
            said = tr(
                "{path}\n\nThe cause: {cause}. Rentz goes on without this file. If it saves a new "
                "one, it keeps this one under another name."
            )
        else:
            said = tr("{path}\n\nThe cause: {cause}. The rest of the file is in use.")
        is_newer = any(fault.cause is Cause.NEWER_VERSION for fault in faults)
        if is_newer:
            said = tr(
                "{path}\n\nThis file is from a newer version of Rentz, and stays as it is. What "
                "you change in it now lasts only until you quit."
            )
        if is_newer or notices.note_faults(f"{self._file.path.name} {fault}" for fault in faults):
            said = said.format(path=breakable(self._file.path), cause=faults[0].message(tr))
            notices.post(tr("A file could not be read in full"), said)
