"""The menu bar of macOS."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.shortcuts import Command, meaning

_ROLES = {
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
}
_MATCH_MENU = (Command.UNDO, Command.HINT, Command.SCORES, Command.MUTE, *_ROLES)


class MenuBar(QMenuBar):
    """The menus at the top of the screen. They have no shortcuts, since the window binds those."""

    def __init__(self, window: QWidget, commands: Mapping[Command, Callable[[], object]]) -> None:
        super().__init__(window)
        self._commands = commands
        self.retranslate()

    def retranslate(self) -> None:
        menus = {
            tr("The match"): {command: meaning(command) for command in _MATCH_MENU},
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
