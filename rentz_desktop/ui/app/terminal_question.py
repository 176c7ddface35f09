"""A question that is answered by a line typed in the terminal."""

import contextlib
import os
import select
import sys

from PySide6.QtCore import QObject, QSocketNotifier, Signal

if sys.platform != "win32":
    import termios

_INPUT = 0
_YES = (b"y", b"yes", b"d", b"da")
_MOST_OLD_READS = 64


class TerminalQuestion(QObject):
    """Takes only what is typed after `begin`, so an answer can never count for a later question."""

    answered = Signal(bool)
    unanswerable = Signal()  # The input has ended, or belongs to another program.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._keyboard = QSocketNotifier(_INPUT, QSocketNotifier.Type.Read, self)
        self._keyboard.setEnabled(False)
        self._keyboard.activated.connect(self._read)

    def begin(self) -> bool:
        """Call this before the question is printed. Returns whether anyone could answer."""
        can_answer = False
        with contextlib.suppress(OSError):
            can_answer = not _is_in_background() and _forget_typed()
        self._keyboard.setEnabled(can_answer)
        return can_answer

    def end(self) -> None:
        self._keyboard.setEnabled(False)

    def _read(self) -> None:
        self.end()
        typed = b""
        with contextlib.suppress(OSError):
            typed = b"" if _is_in_background() else os.read(_INPUT, 256)
        if typed:
            self.answered.emit(typed.strip().lower() in _YES)
        else:
            self.unanswerable.emit()


def _is_in_background() -> bool:
    """Such a program would be stopped if it touched the terminal's input."""
    with contextlib.suppress(OSError):  # The input is not this program's own terminal.
        return sys.platform != "win32" and os.tcgetpgrp(_INPUT) != os.getpgrp()
    return False


def _forget_typed() -> bool:
    """Drop what is waiting, even half a line. Returns whether the input is fit to be asked."""
    if sys.platform != "win32" and os.isatty(_INPUT):
        termios.tcflush(_INPUT, termios.TCIFLUSH)
    for _ in range(_MOST_OLD_READS):
        if not select.select([_INPUT], [], [], 0)[0]:
            return True
        if not os.read(_INPUT, 4096):
            break
    return False
