"""Where Tab goes, and painted facts that the keyboard and screen readers can still reach."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from rentz_desktop.ui.graphics import shapes


def move_focus(within: QWidget, forward: bool) -> bool:
    """Give the focus to the next stop of Tab or Shift+Tab. Returns whether there is one.

    Qt's own search jumps from a container to its focus proxy, and misses all that lies between.
    """
    step = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    start = within.window().focusWidget() or within
    widget = step(start)
    while widget and widget is not start:
        is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if is_stop and widget.isVisible() and widget.isEnabled() and within.isAncestorOf(widget):
            within.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            widget.setFocus(reason)
            return True
        widget = step(widget)
    return False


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
