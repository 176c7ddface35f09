"""Long work for a screen, on a thread of its own."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from threading import Event

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

Job = Callable[[Event], Iterable[object]]  # It should stop soon after the event is set.
_POLL_MS = 20


class _Run:
    """One job. It touches no QObject, so its screen may go at any moment."""

    def __init__(self) -> None:
        self.cancelled = Event()
        self.results: SimpleQueue[object] = SimpleQueue()

    def work(self, job: Job) -> None:
        for result in job(self.cancelled):
            if self.cancelled.is_set():
                break
            self.results.put(result)


class Task(QObject):
    """Runs the latest job only. Nothing arrives from a job once it has been cancelled."""

    found = Signal(object)  # A list of what the job has yielded since the last time.
    finished = Signal()

    def __init__(self, parent: QObject, poll_ms: int = _POLL_MS) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="errand")
        self._run = _Run()
        latest = self._latest = [self._run]  # Still there when this object has gone.
        self.destroyed.connect(lambda: latest[0].cancelled.set())
        self._future: Future[None] | None = None
        self._poll = QTimer(self, interval=poll_ms)
        self._poll.timeout.connect(self._collect)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    @property
    def is_running(self) -> bool:
        return self._future is not None

    def start(self, job: Job) -> None:
        self.cancel()
        self._run = self._latest[0] = _Run()
        self._future = self._pool.submit(self._run.work, job)
        self._poll.start()

    def cancel(self) -> None:
        self._run.cancelled.set()
        self._future = None
        self._poll.stop()

    def _collect(self) -> None:
        future, results = self._future, self._run.results
        done = future is not None and future.done()
        if batch := [results.get() for _ in range(results.qsize())]:
            self.found.emit(batch)
        if future and done and future is self._future:
            self.cancel()
            future.result()
            self.finished.emit()
