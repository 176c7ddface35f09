"""Writing files on another thread, so that a slow disk holds up no animation."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal, Slot

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_Save = tuple[Callable[[], None], object]  # How to write a file, and what was given for it.


class Writer(QObject):
    """Writes in order. What fails is tried again with every later write, and on a flush."""

    tried = Signal(object)  # What was given, whether or not it could be written.
    failing = Signal(object)  # The error, once, until all has been written again.
    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ThreadPoolExecutor | None = None
        self._owed: dict[Hashable, _Save] = {}  # The writing thread's own.
        self._warned = False
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def write(
        self, file: Hashable, save: Callable[[], None], content: object = None, delay_ms: int = 0
    ) -> None:
        """A later save of the same file takes the place of one that is still owed."""
        if self._pool is None:  # Late, because a usual start writes nothing.
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        if delay_ms:
            due = time.monotonic() + delay_ms / 1000
            self._pool.submit(lambda: time.sleep(max(0, due - time.monotonic())))
        writing = self._pool.submit(self._work, {file: (save, content)}, content)
        writing.add_done_callback(self._done.emit)

    def flush(self) -> dict[Hashable, object]:
        """Returns what was given for each file that still could not be written."""
        if self._pool:
            self._pool.submit(self._work, {}, None).result()
        return {file: content for file, (_, content) in self._owed.items()}  # The thread is idle.

    def _work(self, saves: dict[Hashable, _Save], content: object) -> tuple[object, OSError | None]:
        self._owed |= saves
        failure = None
        for file, (save, _) in list(self._owed.items()):
            try:
                save()
            except OSError as error:
                failure = error
            else:
                del self._owed[file]
        return content, failure

    @Slot(object)
    def _deliver(self, future: Future[tuple[object, OSError | None]]) -> None:
        content, failure = future.result()
        if failure and not self._warned:
            self.failing.emit(failure)
        self._warned = failure is not None
        self.tried.emit(content)
