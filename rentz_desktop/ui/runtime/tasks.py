"""Background jobs on a thread pool, with priorities and cancellation."""

import atexit
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache
from threading import Event

from PySide6.QtCore import QCoreApplication, QObject, Qt, QThreadPool, Signal

# A job returns its result, or yields several. It should stop soon after its event is set.
# It runs on another thread, so it must not touch a widget.
Job = Callable[[Event], object]
_THREADS = 4  # A slow disk and a long analysis must leave room for an opponent and for the cards.


class Priority(IntEnum):
    """When every thread is busy, the waiting job with the highest priority starts first."""

    ANALYSIS = 0
    HINT = 1
    PICTURE = 2
    MOVE = 3
    SAVE = 4


class Task(QObject):
    """Runs one job at a time. Its signals arrive on the GUI thread, and never after `cancel`.

    Starting another job cancels the present one, and so does deleting the task's parent.
    """

    yielded = Signal(object)
    done = Signal(object)  # The job's result, or None for a job that yields.
    failed = Signal(object)  # The job's exception, which then goes on to `sys.excepthook`.

    def __init__(self, parent: QObject, priority: Priority) -> None:
        super().__init__(parent)
        self._priority, key = priority, object()
        self._key = key
        self.destroyed.connect(lambda: _runner().cancel(key))

    @property
    def is_running(self) -> bool:
        return self._key in _runner().running

    def start(self, job: Job) -> None:
        _runner().start(self._key, self, job, self._priority)

    def cancel(self) -> None:
        _runner().cancel(self._key)


class _Runner(QObject):
    """Owns the threads. They report to this object, because it outlives every task."""

    _reported = Signal(object, object, str, object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.running: dict[object, tuple[Task, Event]] = {}
        self._pool = QThreadPool(self, maxThreadCount=_THREADS)
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        atexit.register(self._stop)

    def start(self, key: object, task: Task, job: Job, priority: Priority) -> None:
        self.cancel(key)
        cancelled = Event()
        self.running[key] = task, cancelled
        self._pool.start(lambda: self._run(key, cancelled, job), priority)

    def cancel(self, key: object) -> None:
        if key in self.running:
            self.running.pop(key)[1].set()

    def _stop(self) -> None:
        """No job may still be running when Python shuts down."""
        for key in list(self.running):
            self.cancel(key)
        self._pool.waitForDone()

    def _run(self, key: object, cancelled: Event, job: Job) -> None:
        try:
            result = None if cancelled.is_set() else job(cancelled)
            if isinstance(result, Iterator):
                for item in result:
                    if cancelled.is_set():
                        break
                    self._reported.emit(key, cancelled, "yielded", item)
                result = None
        except Exception as error:
            self._reported.emit(key, cancelled, "failed", error)
        else:
            self._reported.emit(key, cancelled, "done", result)

    def _deliver(self, key: object, cancelled: Event, signal: str, value: object) -> None:
        if cancelled.is_set():
            return
        task, _ = self.running[key] if signal == "yielded" else self.running.pop(key)
        getattr(task, signal).emit(value)
        if signal == "failed" and isinstance(value, Exception):
            raise value


_runner = cache(_Runner)
