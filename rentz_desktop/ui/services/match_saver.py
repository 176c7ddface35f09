"""Saving one match, while no other running copy of the game may change it."""

from functools import partial
from pathlib import Path

from rentz_desktop.storage.matches import Match, MatchFile

from .file_lock import FileLock
from .save_queue import SaveQueue


class MatchSaver:
    """A match's file with its lock. The lock is kept until all that was played is on the disk."""

    def __init__(self, file: MatchFile, lock: FileLock, save_queue: SaveQueue) -> None:
        self.lock, self._file, self._save_queue = lock, file, save_queue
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
        """Write the match in the background."""
        self._newest = match
        self._save_queue.write(self, partial(self._file.save, match))

    def release(self) -> None:
        """Finish saving, and let other copies have the match unless that has failed."""
        self.is_in_use = False
        self._save_queue.flush()
        if not self.unsaved:
            self.lock.release()
