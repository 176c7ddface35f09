"""What desktops expect of a program: its name, and on macOS the file-open event."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QStandardPaths, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

# The name of the menu entry on Linux, and of the bundle on macOS. It has to be a reversed domain.
APP_ID = "org.example.Rentz"


class Application(QApplication):
    file_opened = Signal(object)  # A Path. Other systems pass it on the command line instead.

    def __init__(self) -> None:
        # macOS announces the files of the command line too, and those are opened already.
        self._arguments = sys.argv[1:]
        # Desktop portals complain of a name that has no menu entry.
        menu_entries = QStandardPaths.StandardLocation.ApplicationsLocation
        if QStandardPaths.locate(menu_entries, f"{APP_ID}.desktop"):
            QApplication.setDesktopFileName(APP_ID)
        # Not `setStyle`, for which PySide6 would build the hundreds of names in QStyle.
        super().__init__([*sys.argv[:1], "-style", "fusion"])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() in self._arguments:
            self._arguments.remove(event.file())
        elif event.file():
            self.file_opened.emit(Path(event.file()))
        return True
