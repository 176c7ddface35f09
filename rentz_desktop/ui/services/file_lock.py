"""A lock file, which tells other running copies of the game that something is in use."""

import contextlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo


class FileLock:
    """Qt's lock file, but one that a crash or a copied folder has left is no obstacle."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path))
        self._lock.setStaleLockTime(0)  # Age alone does not make a lock stale.

    def take(self, *, from_other_computer: bool = False, wait_ms: int = 0) -> bool:
        """Returns whether this copy may go on. It may also where no lock can be made at all."""
        if self._lock.isLocked():
            return True
        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.tryLock(wait_ms) and (from_other_computer or not self.other_computer):
            # Qt leaves a lock alone if it is empty or names another computer. This call removes
            # it, but fails while a program on this computer really holds it.
            self._lock.removeStaleLockFile()
            self._lock.tryLock(0)
        return self._lock.error() != QLockFile.LockError.LockFailedError or self._is_leftover

    def release(self) -> None:
        self._lock.unlock()

    @property
    def other_computer(self) -> str:
        """The name of the computer that holds the lock, unless that is this one."""
        _, computer, _ = self._lock.getLockInfo()
        return "" if computer == _this_computer() else computer

    @property
    def _is_leftover(self) -> bool:
        """Whether the lock is there only because its folder is read-only."""
        if sys.platform == "win32" or os.access(self.path.parent, os.W_OK):
            return False
        process, _, _ = self._lock.getLockInfo()
        if process <= 0 or process == os.getpid() or self.other_computer:
            return True
        try:
            os.kill(process, 0)  # Signal 0 only asks whether the process is there.
        except (OSError, OverflowError):
            return True
        return False


def _this_computer() -> str:
    """The name that Qt writes into a lock. On Windows it is in capitals, and cut to 15 letters."""
    if sys.platform == "win32":
        return os.environ.get("COMPUTERNAME", "")
    return QSysInfo.machineHostName()
