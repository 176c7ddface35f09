"""Saving one match, while no other running copy of the game may change it."""

from functools import partial
from pathlib import Path

from rentz_desktop.storage.match_store import MatchStore
from rentz_desktop.storage.matches import Match, MatchFile

from .file_lock import FileLock
from .save_queue import SaveQueue


class MatchSaver:
    """A match's file with its lock. The lock is kept until all that was played is on the disk."""

    def __init__(
        self, file: MatchFile, lock: FileLock, store: MatchStore, save_queue: SaveQueue
    ) -> None:
        self.lock, self._file, self._store, self._save_queue = lock, file, store, save_queue
        self.is_in_use = True
        self._newest: Match | None = None

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def unsaved(self) -> Match | None:
        """The newest state of the match, if its last save failed."""
        return self._newest if self in self._save_queue.failed else None

    def save(self, match: Match) -> None:
        """Write the match in the background, as it is."""
        self._newest = match
        self._save_queue.write(self, partial(self._write, match))

    def save_as_last_played(self, match: Match) -> None:
        """Write the match in the background. Unless it is finished, Continue will offer it."""
        self.save(match)
        if not match.sheet.is_complete:
            self._save_queue.write(self._store, self._note_as_last_played)

    def release(self) -> None:
        """Finish saving, and let other copies have the match unless that has failed."""
        self.is_in_use = False
        self._save_queue.flush()
        if not self.unsaved:
            self.lock.release()

    def discard(self) -> None:
        """Remove the file of a match that this run has made and taken back. Raises OSError."""
        self._newest = None
        self._save_queue.write(self, lambda: None)  # In place of any save that has failed.
        self.release()
        self.path.unlink(missing_ok=True)

    def _write(self, match: Match) -> None:
        self._file.save(match)
        if self.lock.path.stem != self.path.stem:  # The match has had to take a new name.
            self.lock.release()
            self.lock = FileLock(self.lock.path.with_stem(self.path.stem))
            self.lock.take()

    def _note_as_last_played(self) -> None:
        if self._store.last_played_name() != self.path.name:
            self._store.note_last_played(self.path)
