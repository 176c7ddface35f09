"""Writing files on another thread, so that a slow disk holds up no animation."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal, Slot

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_Save = tuple[Callable[[], None], object]  # How to write a file, and what was given for it.
_Outcome = tuple[object, Exception | None]  # What was given, and the last error of that try.


class SaveQueue(QObject):
    """Writes in order. What fails is tried again with every later write, and on a flush."""

    tried = Signal(object, object)  # What was given, and an error if anything is still unwritten.
    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # What was given for each file whose last try failed. It is replaced, never changed.
        self.unwritten: dict[Hashable, object] = {}
        self._pool: ThreadPoolExecutor | None = None
        self._owed: dict[Hashable, _Save] = {}  # The writing thread's own.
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

    def flush(self) -> None:
        """Wait until everything has been tried once more."""
        if self._pool:
            self._pool.submit(self._work, {}, None).result()

    def _work(self, saves: dict[Hashable, _Save], content: object) -> _Outcome:
        self._owed |= saves
        failure = None
        for file, (save, _) in list(self._owed.items()):
            try:
                save()
            except Exception as error:  # Whatever it is, the match must go on.
                failure = error
            else:
                del self._owed[file]
        self.unwritten = {file: given for file, (_, given) in self._owed.items()}
        return content, failure

    @Slot(object)
    def _deliver(self, future: Future[_Outcome]) -> None:
        self.tried.emit(*future.result())
