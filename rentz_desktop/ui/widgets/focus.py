"""Facts that are only painted, and that the keyboard and screen readers can still reach."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from rentz_desktop.ui.graphics import shapes


class _FocusRing(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            shapes.focus_ring(painter, rect, 10)


class Readout(QLabel):
    """Painted facts that Tab reaches, so that a screen reader says their accessible name.

    It is a label because screen readers take a plain widget for mere layout.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._ring = _FocusRing(self)
        self._ring.hide()

    def set_facts(self, title: str, facts: str) -> None:
        """Both go into the name, because Orca does not say a label's description."""
        self.setAccessibleName(f"{title}: {facts}" if facts else title)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ring.show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._ring.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ring.resize(self.size())
