"""The menu bar of macOS."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenuBar

from rentz_desktop import __version__
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.commands import Command
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

_Standard = QKeySequence.StandardKey
_Entry = Command | QAction | None  # None is a separator.


class MenuBar(QMenuBar):
    """The window's commands, and the entries that every program has on macOS.

    Qt moves About, Settings and Quit into the menu that bears the program's name.
    """

    def __init__(self, window: ScreenStack) -> None:
        super().__init__(window)
        self._window = window
        self._titled: list[tuple[QAction, Callable[[], str]]] = []
        about = self._action(lambda: tr("About Rentz"), self._tell_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        self._editing = [
            self._edit(lambda: tr("Cut", "text"), QLineEdit.cut, _Standard.Cut),
            self._edit(lambda: tr("Copy", "text"), QLineEdit.copy, _Standard.Copy),
            self._edit(lambda: tr("Paste", "text"), QLineEdit.paste, _Standard.Paste),
            self._edit(lambda: tr("Select all"), QLineEdit.selectAll, _Standard.SelectAll),
        ]
        self._menu(
            lambda: tr("The match"),
            *(Command.NEW, Command.HOME, None, Command.HINT, Command.COVER_OR_SKIP, None),
            *(Command.PLAYERS, Command.PHONES, Command.FINISH, Command.EXPORT),
            *(Command.SETTINGS, Command.QUIT),
        )
        self._menu(lambda: tr("Edit", "a menu"), Command.UNDO, None, *self._editing)
        self._menu(
            lambda: tr("Score pad"),
            *(Command.ADJUSTMENT, Command.FORGOTTEN, None, Command.NAMES, Command.TAKEOVER),
            *(Command.NEW_TABLE, None, Command.PAD_RULES, Command.PLAY_ON, Command.EVENING),
        )
        self._menu(
            lambda: tr("View", "a menu"),
            *(Command.SCORES, Command.TRICKS, None, Command.MUTE, Command.FULL_SCREEN),
        )
        self._menu(
            lambda: tr("Window"),
            self._action(lambda: tr("Minimise"), window.showMinimized, "Ctrl+M"),
            self._action(lambda: tr("Zoom"), self._zoom),
            self._action(lambda: tr("Close"), window.close, "Ctrl+W"),
        )
        self._menu(lambda: tr("Help"), Command.RULES, Command.KEYS, about)
        self._retranslate()
        self._follow_focus()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _menu(self, title: Callable[[], str], *entries: _Entry) -> None:
        menu = self.addMenu("")
        menu.aboutToShow.connect(self._window.commands.update)
        self._titled.append((menu.menuAction(), title))
        for entry in entries:
            if isinstance(entry, Command):
                menu.addAction(self._window.commands.actions[entry])
            elif entry:
                menu.addAction(entry)
            else:
                menu.addSeparator()

    def _action(
        self, title: Callable[[], str], act: Callable[[], object], key: _Standard | str = ""
    ) -> QAction:
        action = QAction(self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: act())
        self._titled.append((action, title))
        return action

    def _edit(
        self, title: Callable[[], str], edit: Callable[[QLineEdit], None], key: _Standard
    ) -> QAction:
        return self._action(title, lambda: edit(self._field) if self._field else None, key)

    @property
    def _field(self) -> QLineEdit | None:
        """The text field that is being typed in."""
        focused = QApplication.focusWidget()
        return focused if isinstance(focused, QLineEdit) else None

    def _follow_focus(self) -> None:
        for action in self._editing:
            action.setEnabled(self._field is not None)

    def _retranslate(self) -> None:
        for action, title in self._titled:
            action.setText(title())

    def _zoom(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowMaximized)

    def _tell_about(self) -> None:
        said = tr("Version {version}. Rentz is free software, under the MIT licence.")
        self._window.tell(tr("About Rentz"), said.format(version=__version__))
