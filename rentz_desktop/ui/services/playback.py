"""The queue of what is still to be shown. The game runs ahead of it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal, Slot

from rentz_desktop.engine.view import Step, View


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat is about to act without being asked: a computer, or a human with no choice."""

    seat: int


Cue = Step | Turn | View  # A view is a question to its seat.


class Playback(QObject):
    cued = Signal(object, int)  # With the ticket that settles it.
    drained = Signal()
    _settled = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current: Cue | None = None
        self.upcoming: deque[Cue] = deque()
        self.ticket = 0
        self.is_paused = False
        self._held = False
        # Queued, so that cues that take no time do not recurse.
        self._settled.connect(self._on_settled, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not (self.current or self.upcoming or self.is_paused or self._held)

    def add(self, cues: Iterable[Cue]) -> None:
        self.upcoming.extend(cues)
        self._advance()

    def settle(self, ticket: int) -> None:
        """The cue with this ticket has been shown. A late ticket is dropped."""
        self._settled.emit(ticket)

    def drop_current(self) -> None:
        self.current = None
        self.ticket += 1

    def clear(self) -> None:
        self.drop_current()
        self.upcoming.clear()

    def set_paused(self, paused: bool) -> None:
        self.is_paused = paused
        self._advance()

    def hold(self) -> None:
        """Go on showing steps, but come to no further decision until `release`."""
        self._held = True

    def release(self) -> None:
        self._held = False
        self._advance()

    @Slot(int)
    def _on_settled(self, ticket: int) -> None:
        if ticket == self.ticket:
            self.drop_current()
            self._advance()

    def _advance(self) -> None:
        if self.is_idle:
            self.drained.emit()
        elif self.upcoming and not (self.current or self.is_paused):
            if self._held and isinstance(self.upcoming[0], View):
                return
            self.current = self.upcoming.popleft()
            self.cued.emit(self.current, self.ticket)
