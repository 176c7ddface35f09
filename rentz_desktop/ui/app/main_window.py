"""The main window."""

import sys

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication

from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .menu_bar import MenuBar


class MainWindow(ScreenStack):
    """The program's one window. It only reports what happens to it."""

    deactivated = Signal()
    closing = Signal(object)  # The `QCloseEvent`, which a receiver may ignore.

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Rentz")
        QApplication.setWindowIcon(QIcon(images.picture_pixmap("icon", 256)))
        if sys.platform == "darwin":
            self.setMenuBar(MenuBar(self))

    def bring_to_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.deactivated.emit()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
