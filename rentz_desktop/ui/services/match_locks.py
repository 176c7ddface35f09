"""Lock files, so that two running copies of the game do not overwrite each other's moves."""

import contextlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo


class MatchLocks:
    """A match is known by the name of its file, in whichever folder that lies."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, QLockFile] = {}

    def take(self, match: Path, *, from_other_computer: bool = False) -> bool:
        """Returns whether this copy may now change the match."""
        if match.stem in self._held:
            return True
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        lock = self._lock(match)
        if not lock.tryLock(0) and (from_other_computer or not self.other_computer(match)):
            # Qt leaves a lock alone if it is empty or names another computer. This call removes
            # it, but fails while a program on this computer really holds it.
            lock.removeStaleLockFile()
            lock.tryLock(0)
        if lock.isLocked():
            self._held[match.stem] = lock
        # Where no lock can be made at all, no match can be overwritten either.
        return lock.error() != QLockFile.LockError.LockFailedError or self._is_leftover(match)

    def other_computer(self, match: Path) -> str:
        """The name of the computer that has locked this match, unless that is this one."""
        _, computer, _ = self._lock(match).getLockInfo()
        return "" if computer == QSysInfo.machineHostName() else computer

    def release(self, keep: Iterable[Path] = ()) -> None:
        for name in self._held.keys() - {match.stem for match in keep}:
            self._held.pop(name).unlock()

    def _lock(self, match: Path) -> QLockFile:
        lock = QLockFile(str(self._folder / f"{match.stem}.lock"))
        lock.setStaleLockTime(0)  # Age alone does not make a lock stale.
        return lock

    def _is_leftover(self, match: Path) -> bool:
        """Whether a lock is there only because its folder is read-only."""
        if sys.platform == "win32" or os.access(self._folder, os.W_OK):
            return False
        process, _, _ = self._lock(match).getLockInfo()
        if process <= 0 or process == os.getpid() or self.other_computer(match):
            return True
        try:
            os.kill(process, 0)  # Signal 0 only asks whether the process is there.
        except (OSError, OverflowError):
            return True
        return False
