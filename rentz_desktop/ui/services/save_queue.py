"""Writing files in the background, so that a slow disk holds up no animation."""

from collections import deque
from collections.abc import Callable, Hashable
from threading import Lock

from PySide6.QtCore import QObject, Signal

from rentz_desktop.ui.runtime.tasks import Priority, Task


class SaveQueue(QObject):
    """Writes in order. A write that fails is tried again with every later one, and on a flush."""

    tried = Signal(object)  # Every write so far has been tried. It carries the last error, if any.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.failed: frozenset[Hashable] = frozenset()  # The files whose last try failed.
        self._new: deque[tuple[Hashable, Callable[[], None]]] = deque()
        self._unwritten: dict[Hashable, Callable[[], None]] = {}
        self._lock = Lock()  # It guards `_unwritten`, and keeps two threads from writing at once.
        self._task = Task(self, Priority.SAVE)
        self._task.done.connect(self.tried)

    def write(self, file: Hashable, save: Callable[[], None]) -> None:
        """A later save of the same file replaces one that has not succeeded yet."""
        self._new.append((file, save))
        self._task.start(lambda cancelled: self.flush())

    def flush(self) -> Exception | None:
        """Try every write now, and return the last error."""
        failure = None
        with self._lock:
            while self._new:
                file, save = self._new.popleft()
                self._unwritten.pop(file, None)  # The new write goes to the end of the line.
                self._unwritten[file] = save
            for file, save in list(self._unwritten.items()):
                try:
                    save()
                except Exception as error:  # Whatever the error is, the match must go on.
                    failure = error
                else:
                    del self._unwritten[file]
            self.failed = frozenset(self._unwritten)
        return failure
