"""What desktops expect of a program: its name, and on macOS a menu bar and the file-open event."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, QStandardPaths, Signal
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

from .language import tr
from .shortcuts import Command

# The name of the menu entry on Linux, and of the bundle on macOS. It has to be a reversed domain.
APP_ID = "org.example.Rentz"

_ROLES = {
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
}


class Application(QApplication):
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


class MenuBar(QMenuBar):
    """For macOS, where it stands at the top of the screen. The keys stay with the window."""

    def __init__(self, window: QWidget, commands: Mapping[Command, Callable[[], object]]) -> None:
        super().__init__(window)
        self._commands = commands
        self.retranslate()

    def retranslate(self) -> None:
        menus = {
            tr("The match"): {
                Command.UNDO: tr("Undo"),
                Command.HINT: tr("Hint"),
                Command.SCORES: tr("Score sheet"),
                Command.MUTE: tr("Sounds on or off"),
                Command.SETTINGS: tr("Settings"),
                Command.QUIT: tr("Quit"),
            },
            tr("Rules"): {Command.RULES: tr("Read the rules"), Command.KEYS: tr("Keyboard")},
        }
        for earlier in self.actions():
            self.removeAction(earlier)
            earlier.parent().deleteLater()  # type: ignore[union-attr]
        for title, entries in menus.items():
            menu = self.addMenu(title)
            for command, text in entries.items():
                action = menu.addAction(text)
                # Without a role, Qt would guess one from the text, and only in English.
                action.setMenuRole(_ROLES.get(command, QAction.MenuRole.NoRole))
                action.triggered.connect(lambda _=False, act=self._commands[command]: act())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()
        super().changeEvent(event)
