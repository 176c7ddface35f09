"""Computer players think here, off the GUI thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Protocol

from PySide6.QtCore import QObject, Qt, Signal, Slot

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import View


class Opponent(Protocol):
    def choose(self, view: View, cancelled: Event, /) -> Action: ...


class Thinker(QObject):
    """Answers the latest question only: an earlier one's answer is dropped, however late."""

    answered = Signal(object)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker")
        self._wanted: Future[Action] | None = None
        self._fallback: Action | None = None  # For an opponent that fails.
        self._cancelled = Event()
        self.delay_ms = 0  # Before each thought.
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, opponent: Opponent, view: View) -> None:
        self.cancel()
        cancelled = self._cancelled = Event()
        delay = self.delay_ms / 1000

        def think() -> Action:
            cancelled.wait(delay)
            action = opponent.choose(view, cancelled)
            if action not in view.legal:
                raise ValueError("an opponent chose an action that is not legal")
            return action

        self._fallback = view.legal[0]
        self._wanted = self._pool.submit(think)
        self._wanted.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        wanted, self._wanted = self._wanted, None
        self._cancelled.set()
        if wanted:
            wanted.cancel()

    def close(self) -> None:
        self.cancel()
        self._pool.shutdown()

    @Slot(object)
    def _deliver(self, future: Future[Action]) -> None:
        if future is self._wanted:
            self._wanted = None
            error = future.exception()
            self.answered.emit(self._fallback if error else future.result())
            if error:
                raise error  # The match has gone on, and the excepthook reports this.
