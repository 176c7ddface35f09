"""The main window: which screen leads to which."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut

from ..engine import Game, RecordError
from ..engine.rules import Rules
from ..storage.matches import MatchFile, copy_of, new_match, read_match
from ..storage.settings import Settings, TableChoice
from .keeper import Keeper
from .language import tr
from .pace import Pace
from .screens.home import HomeScreen
from .screens.menu import MenuDialog
from .screens.play import PlayScreen
from .screens.rules import RulesScreen
from .screens.scores import ScoresScreen
from .screens.seats_form import usual_players
from .screens.settings import SettingsDialog
from .screens.setup import SetupDialog
from .session import Session
from .shell import Shell
from .theme import THEME

_Keys = QKeySequence.StandardKey | Qt.Key | str


class MainWindow(Shell):
    def __init__(self, folder: Path, tempo: Pace | None = None) -> None:
        """`folder` holds the user's data. A `tempo` overrides the speed in the settings."""
        super().__init__()
        self.setWindowTitle("Rentz")
        self.play: PlayScreen | None = None
        self._fixed_tempo = tempo
        self._keeper = Keeper(self, folder)
        # Queued, because saving happens on another thread.
        self._keeper.troubled.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        self.settings = self._keeper.load_settings()
        THEME.four_colours = self.settings.four_colours
        self.front_changed.connect(self._pause_behind)
        self._shortcut(QKeySequence.StandardKey.Quit, self.close)
        self._shortcut(QKeySequence.StandardKey.FullScreen, self._toggle_full_screen)
        self._at_table(QKeySequence.StandardKey.Undo, lambda play: play.session.undo())
        self._at_table("S", self._show_scores)
        self._at_table(Qt.Key.Key_F1, self._show_rules)
        self.go_home()

    def go_home(self) -> None:
        self._leave_match()
        home, unfinished = HomeScreen(self), self._keeper.unfinished_match()
        home.offer(unfinished[0] if unfinished else None)
        if unfinished:
            home.resume.on_click(lambda: self.start_match(*unfinished))
        home.solo.on_click(lambda: self._set_up(shared=False))
        home.shared.on_click(lambda: self._set_up(shared=True))
        home.rules.on_click(lambda: self.open_page(RulesScreen(self, Rules.parse(4, {}))))
        home.settings.on_click(self._show_settings)
        home.quit.on_click(self.close)
        self.show_screen(home)

    def open_copy(self, path: Path) -> None:
        try:
            self.start_match(copy_of(read_match(path)))
        except RecordError as error:
            print(f"rentz: {path}: {error}", file=sys.stderr)
            self._keeper.report(tr("This file could not be opened"), path, error)

    def start_match(self, game: Game, file: MatchFile | None = None) -> None:
        self._leave_match()
        session = Session(self, game)
        kept_in = file or self._keeper.matches.new_file()
        session.moved.connect(lambda newest: self._keeper.save_match(kept_in, newest))
        play = self.play = PlayScreen(self, session, self.settings, self._tempo)
        play.scores_wanted.connect(lambda: self._show_scores(play))
        play.home_wanted.connect(self.go_home)
        play.rematch_wanted.connect(
            lambda: self.start_match(new_match(session.setup.players, session.setup.rules))
        )
        play.menu_wanted.connect(lambda: self._show_menu(play))
        play.board.bar.heading.on_click(lambda: self._show_rules(play))
        self.show_screen(play)
        session.start()

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._keeper.save_settings(settings)
        THEME.four_colours = settings.four_colours
        if self.play:
            self.play.configure(settings, self._tempo)
        self.restyle()

    @property
    def _tempo(self) -> Pace:
        return self._fixed_tempo or Pace.of(self.settings.speed)

    def _leave_match(self) -> None:
        play, self.play = self.play, None
        if play:
            play.session.close()

    def _pause_behind(self) -> None:
        if self.play:
            self.play.set_paused(self.front is not self.play)

    def _set_up(self, *, shared: bool) -> None:
        last = self.settings.shared_table if shared else self.settings.solo_table
        dialog = SetupDialog(self, last or TableChoice(usual_players(2 if shared else 1)))

        def deal(table: TableChoice) -> None:
            now = self.settings
            self.change_settings(
                replace(now, shared_table=table) if shared else replace(now, solo_table=table)
            )
            self.start_match(new_match(table.players, table.rules))

        dialog.chosen.connect(deal)
        self.open_dialog(dialog)

    def _show_menu(self, play: PlayScreen) -> None:
        shared = len(play.session.hotseat.humans) > 1
        entries = {
            "rules": (tr("Rules"), lambda: self._show_rules(play)),
            "settings": (tr("Settings"), self._show_settings),
            "new": (tr("New match"), lambda: self._set_up(shared=shared)),
            "home": (tr("Home"), self.go_home),
            "quit": (tr("Quit"), self.close),
        }
        self.open_dialog(MenuDialog(self, entries))

    def _show_settings(self) -> None:
        dialog = SettingsDialog(self, self.settings)
        dialog.changed.connect(self.change_settings)
        self.open_dialog(dialog)

    def _show_scores(self, play: PlayScreen) -> None:
        self.open_page(ScoresScreen(self, play.session.setup.players, play.table))

    def _show_rules(self, play: PlayScreen) -> None:
        pick = play.table.pick
        self.open_page(RulesScreen(self, play.table.rules, pick.contract if pick else None))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _shortcut(self, keys: _Keys, act: Callable[[], object]) -> None:
        shortcut = QShortcut(keys, self)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(act)

    def _at_table(self, keys: _Keys, act: Callable[[PlayScreen], None]) -> None:
        self._shortcut(
            keys, lambda: act(self.play) if self.play and self.front is self.play else None
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow() and self.play:
            self.play.cover()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_match()
        self._keeper.flush()
