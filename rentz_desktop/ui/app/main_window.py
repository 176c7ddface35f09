"""The main window: the home screen, the keyboard's commands, and the end of the program."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QShortcut
from PySide6.QtWidgets import QApplication

from rentz_desktop.ui.graphics import images
from rentz_desktop.ui.screens.home.screen import HomeScreen
from rentz_desktop.ui.screens.home.waiting import waiting_today
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.timing import Pace
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import other_language
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.shortcuts import Command, cyrillic_keys, keys

from .menu_bar import MenuBar

if TYPE_CHECKING:
    from rentz_desktop.engine import Game
    from rentz_desktop.ui.screens.play.screen import PlayScreen

    from .navigation import Navigation


class MainWindow(ScreenStack):
    def __init__(self, folder: Path, pace: Pace | None = None, *, shown: bool = False) -> None:
        """`folder` holds the user's data. A `pace` overrides the speed in the settings.

        With `shown`, the window opens before the home screen is built, which shortens the start.
        """
        super().__init__()
        self._navigation: Navigation | None = None
        self._asks_before_quitting = True
        self.setWindowTitle("Rentz")
        QApplication.setWindowIcon(QIcon(images.picture_pixmap("icon", 256)))
        self.user_data = UserData(self, folder)
        # This is queued, because a notice can be posted in the middle of a move.
        self.user_data.notices.posted.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        self.preferences = Preferences(self, self.user_data, pace)
        self.preferences.changed.connect(self.restyle)
        self.restore_place(self.preferences.settings.window, self.preferences.settings.full_screen)
        if shown:
            self.show()
        self._bind_keys()
        self.go_home()

    @property
    def navigation(self) -> Navigation:
        if self._navigation is None:
            from .navigation import Navigation  # The other screens would slow the start.

            self._navigation = Navigation(self, self.user_data, self.preferences, self.go_home)
        return self._navigation

    @property
    def play(self) -> PlayScreen | None:
        """The screen of the match that is open."""
        return self._navigation.match.screen if self._navigation else None

    def start_match(self, game: Game) -> None:
        self.navigation.match.start(game)

    def open_copy(self, path: Path) -> None:
        self.navigation.match.open_copy(path)

    def go_home(self) -> None:
        if self._navigation:
            self._navigation.match.leave()
        matches = self.user_data.matches
        matches.release()
        unfinished = matches.last_unfinished()

        def is_new() -> bool:
            return not (unfinished or self.preferences.settings.lessons or matches.has_any())

        home = HomeScreen(self, unfinished, is_new, partial(waiting_today, self.user_data))
        if unfinished:
            home.resume.on_click(lambda: self.navigation.match.resume(unfinished.path))
        home.chosen.connect(lambda destination: self.navigation.go_to(destination))
        home.language.on_click(lambda: self.preferences.change(language=other_language()))
        self.show_screen(home)

    def _bind_keys(self) -> None:
        commands: dict[Command, Callable[[], object]] = {
            c: partial(self._run_command, c) for c in Command
        }
        commands |= {Command.FULL_SCREEN: self.toggle_full_screen, Command.QUIT: self.close}
        if sys.platform == "darwin":
            self.setMenuBar(MenuBar(self, commands))
        for command, act in commands.items():
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([*keys(command), *cyrillic_keys(command)])
            shortcut.activated.connect(act)

    def _run_command(self, command: Command) -> None:
        self.navigation.run_command(command)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow() and self.play:
            self.play.cover()
        super().changeEvent(event)

    def quit_at_once(self) -> None:
        """Close the window, even if a match could not be saved."""
        self._asks_before_quitting = False
        self.close()
        self._asks_before_quitting = True

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before_quitting and self.user_data.matches_at_risk():
            event.ignore()
            self.navigation.ask_before_quitting(self.quit_at_once)
            return
        if self._navigation:
            self._navigation.match.leave()
        self.close_screens()
        self.preferences.change(window=self.place(), full_screen=self.isFullScreen())
        self.user_data.close()
