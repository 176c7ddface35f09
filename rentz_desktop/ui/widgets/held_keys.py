"""A held key answers one question, even where Qt fails to mark its repeats."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

from .buttons import ENTER_KEYS, PRESS_KEYS

_ANSWERS = {*PRESS_KEYS, *range(Qt.Key.Key_0, Qt.Key.Key_9 + 1)}
_SAME_INSTANT_MS = 3


class HeldKeys(QObject):
    """An event filter for a window.

    X11 repeats a key as a release and a press at the same instant. Qt marks the pair only if both
    are in its queue together, which on a busy machine they are not.

    While a screen reader listens through AT-SPI, Qt delivers copies of the key events that have no
    time. Those cannot be paired, and only Qt's own marks guard them.
    """

    _released = (0, 0)  # The key's scan code, and the time.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in _ANSWERS and event.timestamp()):
            return False
        if event.key() not in ENTER_KEYS and _is_typing():
            return False  # A remote desktop can send the zeros of 400 in one instant.
        key, time = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = key, time
        is_pair = key == self._released[0] and 0 <= time - self._released[1] <= _SAME_INSTANT_MS
        # A key without a scan code was sent by a program, which may be as quick as it likes.
        return event.type() == QEvent.Type.KeyPress and key != 0 and is_pair


def _is_typing() -> bool:
    return isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox)
