"""What desktops expect of a program: its name, an orderly end, and the file-open event."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, QStandardPaths, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

# The name of the menu entry on Linux, and of the bundle on macOS. It has to be a reversed domain.
APP_ID = "org.example.Rentz"


class DesktopApplication(QApplication):
    """Qt's application, with what macOS and the Linux desktops need of it."""

    file_opened = Signal(object)  # A Path. Other systems pass it on the command line instead.

    def __init__(self) -> None:
        # macOS announces the files of the command line too, and those are opened already.
        self._arguments = sys.argv[1:]
        # Desktop portals complain of a name that has no menu entry.
        menu_entries = QStandardPaths.StandardLocation.ApplicationsLocation
        if QStandardPaths.locate(menu_entries, f"{APP_ID}.desktop"):
            QApplication.setDesktopFileName(APP_ID)
        super().__init__(sys.argv[:1])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() in self._arguments:
            self._arguments.remove(event.file())
        elif event.file():
            self.file_opened.emit(Path(event.file()))
        return True


def quit_on_signals(parent: QObject, close: Callable[[], int]) -> None:
    """End in good order on a signal, such as Ctrl+C. `close` returns the exit status."""
    if sys.platform == "win32":  # Windows asks through `commitDataRequest`.
        return
    # Python runs a handler only between lines of Python, and an idle event loop has none. So the
    # signal's arrival is written to a pipe that the event loop watches.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # As `nohup` leaves it.
            signal.signal(number, _after_first_signal)
    notifier = QSocketNotifier(reading, QSocketNotifier.Type.Read, parent)

    def end() -> None:
        notifier.setEnabled(False)
        QApplication.exit(close())

    notifier.activated.connect(end)


def _after_first_signal(number: int, frame: object) -> None:
    """A second signal ends the program at once, even if it hangs in saving.

    The exception is SIGHUP: a terminal that closes sends it twice, from its shell and the kernel.
    """
    signal.signal(number, signal.SIG_IGN if number == signal.SIGHUP else signal.SIG_DFL)
