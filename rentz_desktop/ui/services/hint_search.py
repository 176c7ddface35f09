"""Working a hint out in the background, for the screen or for a phone."""

from PySide6.QtCore import QObject, Signal

from rentz_desktop.coach.hints import DEEP_EFFORT, Hint, hint_for
from rentz_desktop.engine.view import View
from rentz_desktop.match.session import Session
from rentz_desktop.match.shown.hint import ShownHint
from rentz_desktop.ui.runtime.tasks import Priority, Task


class HintSearch(QObject):
    """Fills a `ShownHint` on request. A search ends with its question, and is then no help."""

    found = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.shown = ShownHint(session)
        self.is_deep = False  # Whether a deeper look at this question has been asked for.
        self._task = Task(self, Priority.HINT)
        self._task.done.connect(self._on_done)

    def follow(self, view: View | None) -> None:
        """`view` belongs to the question that its player can see now."""
        if self.shown.follow(view):
            self._task.cancel()
            self.is_deep = False

    def ask(self) -> bool:
        """Returns whether a hint is there, or on its way."""
        view, is_offered = self.shown.view, self.shown.is_offered
        if view and is_offered and not (self.shown.hint or self._task.is_running):
            self._task.start(lambda cancelled: hint_for(view, cancelled=cancelled))
        return is_offered

    @property
    def is_running(self) -> bool:
        return self._task.is_running

    def look_deeper(self) -> None:
        """Replace the hint on show by one from a much larger sample."""
        if (view := self.shown.view) and self.shown.hint and not self.is_deep:
            self.is_deep = True
            self._task.start(lambda stop: hint_for(view, cancelled=stop, effort=DEEP_EFFORT))

    def _on_done(self, hint: Hint) -> None:
        self.shown.show(hint)
        self.found.emit()
