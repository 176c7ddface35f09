"""The main window, with the keyboard's commands."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QShortcut
from PySide6.QtWidgets import QApplication

from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.shortcuts import Command, cyrillic_keys, keys

from .menu_bar import MenuBar


class MainWindow(ScreenStack):
    """The program's one window. It only reports what happens to it."""

    command_given = Signal(object)
    deactivated = Signal()
    closing = Signal(object)  # The `QCloseEvent`, which a receiver may ignore.

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Rentz")
        QApplication.setWindowIcon(QIcon(images.picture_pixmap("icon", 256)))
        commands: dict[Command, Callable[[], object]] = {
            c: partial(self.command_given.emit, c) for c in Command
        }
        commands |= {Command.FULL_SCREEN: self.toggle_full_screen, Command.QUIT: self.close}
        if sys.platform == "darwin":
            self.setMenuBar(MenuBar(self, commands))
        for command, act in commands.items():
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([*keys(command), *cyrillic_keys(command)])
            shortcut.activated.connect(act)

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
