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

from . import art
from .keeper import Keeper
from .language import other_language
from .pace import Pace
from .preferences import Preferences
from .screens.home import HomeScreen
from .shell import Shell
from .shortcuts import Command, cyrillic_keys, keys

if TYPE_CHECKING:
    from ..engine import Game
    from .routes import Routes
    from .screens.play import PlayScreen


class MainWindow(Shell):
    def __init__(self, folder: Path, tempo: Pace | None = None, *, shown: bool = False) -> None:
        """`folder` holds the user's data. A `tempo` overrides the speed in the settings.

        If it is `shown`, the window system does its part while the home screen is being built.
        """
        super().__init__()
        self._routes: Routes | None = None
        self._asks_before_quitting = True
        self.setWindowTitle("Rentz")
        QApplication.setWindowIcon(QIcon(art.picture_pixmap("icon", 256)))
        self.keeper = Keeper(self, folder)
        # Queued, because trouble can come in the middle of a move.
        self.keeper.troubled.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        self.preferences = Preferences(self, self.keeper, tempo)
        self.preferences.changed.connect(self.restyle)
        self.restore_place(self.preferences.settings.window, self.preferences.settings.full_screen)
        if shown:
            self.show()
        self._bind_keys()
        self.go_home()

    @property
    def routes(self) -> Routes:
        if self._routes is None:
            from .routes import Routes  # Late, so that the other screens do not slow the start.

            self._routes = Routes(self, self.keeper, self.preferences, self.go_home)
        return self._routes

    @property
    def play(self) -> PlayScreen | None:
        """The screen of the match that is open."""
        return self._routes.play if self._routes else None

    def start_match(self, game: Game) -> None:
        self.routes.start_match(game)

    def open_copy(self, path: Path) -> None:
        self.routes.open_copy(path)

    def go_home(self) -> None:
        if self._routes:
            self._routes.leave_match()
        self.keeper.release()
        home, unfinished = HomeScreen(self, self.keeper), self.keeper.unfinished_match()
        home.offer(unfinished)
        if unfinished:
            home.resume.on_click(lambda: self.routes.resume(unfinished.path))
        elif not (self.preferences.settings.lessons or self.keeper.matches.has_any()):
            from .coaching.welcome import Welcome

            home.greet(
                Welcome(
                    lambda: self.routes.guide.guided_round(),
                    lambda: self.routes.guide.short_match(),
                )
            )
        home.solo.on_click(lambda: self.routes.set_up(shared=False))
        home.shared.on_click(lambda: self.routes.set_up(shared=True))
        home.matches.on_click(lambda: self.routes.show_matches())
        home.learn.on_click(lambda: self.routes.guide.show_lessons())
        home.statistics.on_click(lambda: self.routes.guide.show_statistics())
        home.rules.on_click(lambda: self.routes.show_rules())
        home.settings.on_click(lambda: self.routes.show_settings())
        home.language.on_click(lambda: self.preferences.change(language=other_language()))
        self.show_screen(home)

    def _bind_keys(self) -> None:
        commands: dict[Command, Callable[[], object]] = {c: partial(self._obey, c) for c in Command}
        commands |= {Command.FULL_SCREEN: self.toggle_full_screen, Command.QUIT: self.close}
        if sys.platform == "darwin":
            from .menu_bar import MenuBar

            self.setMenuBar(MenuBar(self, commands))
        for command, act in commands.items():
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([*keys(command), *cyrillic_keys(command)])
            shortcut.activated.connect(act)

    def _obey(self, command: Command) -> None:
        self.routes.obey(command)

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
        if self._asks_before_quitting and self.keeper.unprotected_matches():
            event.ignore()
            self.routes.ask_before_quitting(self.quit_at_once)
            return
        if self._routes:
            self._routes.close()
        self.preferences.change(window=self.place(), full_screen=self.isFullScreen())
        self.keeper.close()
