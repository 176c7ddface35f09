"""The main window: which screen leads to which."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QShortcut

from ..engine import Game, amend
from ..engine.rules import Rules
from ..storage.matches import MatchFile, copy_of, new_match
from .coaching.welcome import Welcome
from .errand import Errand
from .keeper import Keeper
from .language import other_language, tr
from .new_match import set_up
from .pace import Pace
from .preferences import Preferences
from .screens import table_talk
from .screens.home import HomeScreen
from .screens.matches import MatchesScreen
from .screens.menu import MenuDialog
from .screens.play import PlayScreen
from .screens.rules import RulesScreen
from .screens.scores import ScoresScreen
from .screens.settings import SettingsDialog
from .session import Session
from .shell import Shell
from .shortcuts import Command, keys, keys_dialog

if TYPE_CHECKING:
    from .coaching.guide import Guide


class MainWindow(Shell):
    def __init__(self, folder: Path, tempo: Pace | None = None) -> None:
        """`folder` holds the user's data. A `tempo` overrides the speed in the settings."""
        super().__init__()
        self.setWindowTitle("Rentz")
        self.play: PlayScreen | None = None
        self._file: MatchFile
        self.keeper = Keeper(self, folder)
        # Queued, because trouble can come in the middle of a move.
        self.keeper.troubled.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        self.preferences = Preferences(self, self.keeper, tempo)
        self.preferences.changed.connect(self.restyle)
        self.front_changed.connect(self._pause_behind)
        self.restore_place(self.preferences.settings.window)
        self._bind_keys()
        self.go_home()

    @cached_property
    def guide(self) -> "Guide":
        from .coaching.guide import Guide  # Late, so that its screens do not slow the start.

        return Guide(self, self.keeper, self.preferences, self.start_match)

    def go_home(self) -> None:
        self._leave_match()
        self.keeper.release()
        home, unfinished = HomeScreen(self), self.keeper.unfinished_match()
        home.offer(unfinished[0] if unfinished else None)
        if unfinished:
            home.resume.on_click(lambda: self._resume(unfinished[1].path))
        elif not (self.preferences.settings.lessons or self.keeper.matches.has_any()):
            home.greet(Welcome(lambda: self.guide.guided_round(), lambda: self.guide.short_match()))
        home.solo.on_click(lambda: self._set_up(shared=False))
        home.shared.on_click(lambda: self._set_up(shared=True))
        home.matches.on_click(self._show_matches)
        home.learn.on_click(lambda: self.guide.show_lessons())
        home.statistics.on_click(lambda: self.guide.show_statistics())
        home.rules.on_click(self._show_rules)
        home.settings.on_click(self._show_settings)
        home.language.on_click(lambda: self.preferences.change(language=other_language()))
        self.show_screen(home)

    def open_copy(self, path: Path) -> None:
        if game := self.keeper.read(path):
            self.start_match(copy_of(game))

    def start_match(
        self, game: Game, file: MatchFile | None = None, *, covered: bool = False
    ) -> None:
        """With `covered`, even a lone human's cards stay hidden until asked for."""
        self._leave_match()
        kept_in = self._file = file or self.keeper.matches.new_file()
        self.keeper.claim(kept_in.path)
        session, setup = Session(self, game), game.setup
        if covered:
            session.hotseat.owner = None
        session.awaits_saving = True
        self.keeper.saved.connect(session.on_saved)
        session.moved.connect(lambda newest: self.keeper.save_match(kept_in, newest))
        play = self.play = PlayScreen(self, session, self.preferences)
        play.scores_wanted.connect(lambda: self._show_scores(play))
        play.review_wanted.connect(lambda: self._review(play, len(play.table.results)))
        play.report_wanted.connect(lambda: self._report(play))
        play.home_wanted.connect(self.go_home)
        play.rematch_wanted.connect(
            lambda: self.start_match(new_match(setup.players, setup.rules, bool(setup.open_hands)))
        )
        play.menu_wanted.connect(lambda: self._show_menu(play))
        play.board.bar.heading.on_click(self._show_rules)
        self.show_screen(play)
        session.start()

    def _resume(self, path: Path) -> None:
        # Read only once it is ours: another running copy may have played on meanwhile.
        if not (self.keeper.claim(path) and (game := self.keeper.read(path))):
            return
        self.start_match(game, self.keeper.matches.file_at(path))
        if self.play and game.to_move is not None and len(self.play.session.hotseat.humans) > 1:
            self.open_dialog(table_talk.recap(self, self.play.table, game.setup.players))

    def _amend(self, play: PlayScreen, game: Game) -> None:
        # Whoever has just left the table may still be looking.
        self.start_match(game, self._file, covered=play.session.hotseat.has_secrets)

    def _leave_match(self) -> None:
        play, self.play = self.play, None
        if play:
            play.session.close()

    def _pause_behind(self) -> None:
        for table in self.findChildren(PlayScreen):
            table.set_paused(self.front is not table)

    def _set_up(self, *, shared: bool) -> None:
        set_up(self, self.preferences, self.start_match, shared=shared)

    def _show_matches(self) -> None:
        def review(path: Path) -> None:
            if (game := self.keeper.read(path)) and game.table.results:
                self.guide.show_report(game, len(game.table.results))

        screen = MatchesScreen(self, self.keeper)
        screen.review_wanted.connect(review)
        screen.opened.connect(self._resume)
        screen.closed.connect(self.go_home)
        self.show_screen(screen)

    def _show_menu(self, play: PlayScreen) -> None:
        game, shared = play.session.game, len(play.session.hotseat.humans) > 1
        entries: dict[str, tuple[str, Callable[[], object]]] = {
            "rules": (tr("Rules"), self._show_rules),
            "settings": (tr("Settings"), self._show_settings),
        }
        if game.to_move is not None:
            entries["players"] = tr("Who plays"), lambda: self._show_players(play)
        if amend.earliest_finish(game) < game.setup.rules.rounds:
            entries["finish"] = tr("Finish early"), lambda: self._offer_to_finish(play)
        entries["new"] = tr("New match"), lambda: self._set_up(shared=shared)
        entries["home"] = tr("Home"), self.go_home
        entries["quit"] = tr("Quit"), self.close
        self.open_dialog(MenuDialog(self, entries))

    def _show_players(self, play: PlayScreen) -> None:
        session = play.session
        dialog = table_talk.PlayersDialog(
            self,
            session.setup.players,
            lambda players: self._amend(play, amend.with_players(session.game, players)),
        )
        self.open_dialog(dialog)

    def _offer_to_finish(self, play: PlayScreen) -> None:
        game = play.session.game
        dialog = table_talk.finish_early(
            self,
            game.table,
            amend.earliest_finish(game),
            lambda: self._amend(play, amend.finishing_early(game)),
        )
        self.open_dialog(dialog)

    def _show_settings(self) -> SettingsDialog:
        dialog = SettingsDialog(self, self.preferences)
        dialog.keys_wanted.connect(lambda: self.open_dialog(keys_dialog(self)))
        dialog.outdated.connect(lambda: self._show_settings().focus_language())
        self.open_dialog(dialog)
        return dialog

    def _show_scores(self, play: PlayScreen) -> None:
        players, table = play.session.setup.players, play.table
        screen = ScoresScreen(self, players, table)
        screen.review_wanted.connect(lambda number: self._review(play, number))
        screen.report_wanted.connect(lambda: self._report(play))
        screen.export_wanted.connect(lambda: self.guide.offer_export(players, table))
        self.open_page(screen)

    def _review(self, play: PlayScreen, number: int) -> None:
        self.guide.show_review(play.session.game, len(play.table.results), number)

    def _report(self, play: PlayScreen) -> None:
        self.guide.show_report(play.session.game, len(play.table.results))

    def _show_rules(self) -> None:
        play = self.front if isinstance(self.front, PlayScreen) else self.play
        table = play.table if play else None
        contract = table.pick.contract if table and table.pick else None
        self.open_page(RulesScreen(self, table.rules if table else Rules.parse(4, {}), contract))

    def _bind_keys(self) -> None:
        def at_table(act: Callable[[PlayScreen], object]) -> Callable[[], object]:
            return lambda: act(self.front) if isinstance(self.front, PlayScreen) else None

        def at_top(act: Callable[[], object]) -> Callable[[], object]:
            return lambda: act() if isinstance(self.front, HomeScreen | PlayScreen) else None

        settings = self.preferences
        for command, act in {
            Command.UNDO: at_table(lambda play: play.board.bar.undo.click()),
            Command.HINT: at_table(lambda play: play.board.bar.hint.click()),
            Command.SCORES: at_table(lambda play: play.board.bar.scores.click()),
            Command.ASIDE: at_table(PlayScreen.do_aside),
            Command.RULES: at_top(self._show_rules),
            Command.KEYS: at_top(lambda: self.open_dialog(keys_dialog(self))),
            Command.SETTINGS: at_top(self._show_settings),
            Command.MUTE: at_top(lambda: settings.change(sound=not settings.settings.sound)),
            Command.FULL_SCREEN: self.toggle_full_screen,
            Command.QUIT: self.close,
        }.items():
            shortcut = QShortcut(self)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys(keys(command))
            shortcut.activated.connect(act)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow() and self.play:
            self.play.cover()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_match()
        for table in self.findChildren(PlayScreen):
            table.session.close()
        for errand in self.findChildren(Errand):
            errand.cancel()
        self.preferences.change(window=self.place())
        self.keeper.flush()
        self.keeper.release()
