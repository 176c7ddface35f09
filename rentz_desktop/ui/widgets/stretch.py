"""What a window shows while it is dragged to a new size."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.ui.graphics import theme

_RESTED_MS = 150
# Each can change what lies beneath, and so cover a hand that the picture would go on showing.
_INTERRUPTIONS = {
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.FocusOut,
    QEvent.Type.Hide,
}


class Stretch(QWidget):
    """The window's last picture, scaled. To lay out and paint each step would take two frames.

    It is an event filter for the window's handle, which hears of a resize before any widget.
    """

    beginning = Signal()  # The picture is about to be taken.
    ended = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        self._picture = QPixmap()
        self._rested = QTimer(self, singleShot=True, interval=_RESTED_MS)
        self._rested.timeout.connect(self.end)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._follow(event)
        elif event.type() in _INTERRUPTIONS:
            self.end()
        return False

    def end(self) -> None:
        if not self.isHidden():
            self._rested.stop()
            self._picture = QPixmap()
            self.hide()
            self.ended.emit()

    def _follow(self, event: QResizeEvent) -> None:
        window = self.window()
        # The same size is the echo of a resize that the program made, and has laid out.
        if event.size() == window.size() or not window.windowHandle().isExposed():
            return
        if self.isHidden():
            self.beginning.emit()
            self._picture = window.grab()
            self.raise_()
            self.show()
        self.resize(event.size())
        self._rested.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRect()
        room.setSize(self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        room.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawPixmap(room, self._picture)
            painter.setClipRegion(QRegion(self.rect()).subtracted(room))
            painter.fillRect(self.rect(), QColor(theme.PANEL))
