"""Where the home screen leads: to a match with its menu and pages, and to the other screens."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.matches import MatchFile, copy_of, rematch
from rentz_desktop.ui.runtime.gc_control import collect_all
from rentz_desktop.ui.runtime.tasks import Task
from rentz_desktop.ui.screens.help.keys import keys_dialog
from rentz_desktop.ui.screens.help.rules import RulesScreen
from rentz_desktop.ui.screens.home.screen import HomeScreen
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.matches.screen import MatchesScreen
from rentz_desktop.ui.screens.play import match_dialogs
from rentz_desktop.ui.screens.play.menu import MenuDialog
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.settings.dialog import SettingsDialog
from rentz_desktop.ui.screens.setup.new_match import set_up
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.session import Session
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.screen_stack import ScreenStack
from rentz_desktop.ui.widgets.shortcuts import Command

from .coach_navigation import CoachNavigation


class Navigation(QObject):
    def __init__(
        self,
        stack: ScreenStack,
        user_data: UserData,
        preferences: Preferences,
        go_home: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._go_home = go_home
        self.play: PlayScreen | None = None
        self._file: MatchFile
        self._quit_question: QObject | None = None
        self.coach = CoachNavigation(stack, user_data, preferences, self.start_match)
        stack.front_changed.connect(self._pause_behind)
        stack.held.connect(self._wait_for_the_drag)

    def obey(self, command: Command) -> None:
        """Do what a key asks, if the screen in front is one where it makes sense."""
        front = self._stack.front
        anywhere: dict[Command, Callable[[], object]] = {
            Command.RULES: self.show_rules,
            Command.KEYS: lambda: self._stack.open_dialog(keys_dialog(self._stack)),
            Command.SETTINGS: self.show_settings,
            Command.MUTE: lambda: self._preferences.change(
                sound=not self._preferences.settings.sound
            ),
        }
        if isinstance(front, PlayScreen):
            at_table: dict[Command, Callable[[], object]] = {
                Command.UNDO: front.table_widget.bar.undo.click,
                Command.HINT: front.table_widget.bar.hint.click,
                Command.SCORES: front.table_widget.bar.scores.click,
                Command.ASIDE: front.do_aside,
            }
            (anywhere | at_table)[command]()
        elif isinstance(front, HomeScreen) and command in anywhere:
            anywhere[command]()

    def close(self) -> None:
        """Stop everything that plays or thinks."""
        self.leave_match()
        for table in self._stack.findChildren(PlayScreen):
            table.session.close()
        for task in self._stack.findChildren(Task):
            task.cancel()

    def ask_before_quitting(self, quit_at_once: Callable[[], None]) -> None:
        if self._quit_question not in self._stack.dialogs:
            self._quit_question = dialog = saving.quit_question(
                self._stack, self._user_data, quit_at_once
            )
            self._stack.open_dialog(dialog)

    def open_copy(self, path: Path) -> None:
        if game := self._user_data.read(path):
            for dialog in self._stack.dialogs[::-1]:  # They were about what this match replaces.
                dialog.reject()
            self.start_match(copy_of(game))

    def start_match(
        self,
        game: Game,
        file: MatchFile | None = None,
        *,
        amended: bool = False,
        covered: bool = False,
    ) -> None:
        """With `covered`, even a lone human's cards stay hidden until asked for."""
        self.leave_match()
        kept_in = self._file = file or self._user_data.matches.new_file()
        self._user_data.claim(kept_in.path)
        session = Session(self._stack, game)
        if covered:
            session.hotseat.owner = None
        session.awaits_saving = True
        self._user_data.saved.connect(session.on_saved)

        def save(newest: Game) -> None:
            # A finished match that is only looked at gets no new date, and no second copy.
            if amended or newest is not game or game.to_move is not None:
                self._user_data.save_match(kept_in, newest, self._preferences.pace.head_start)

        session.moved.connect(save)
        play = self.play = PlayScreen(self._stack, session, self._preferences)
        play.scores_wanted.connect(lambda: self._show_scores(play))
        play.review_wanted.connect(lambda: self._review(play, len(play.table.sheet.results)))
        play.report_wanted.connect(lambda: self._report(play))
        play.home_wanted.connect(self._go_home)
        play.rematch_wanted.connect(lambda: self.start_match(rematch(game.setup)))
        play.menu_wanted.connect(lambda: self._show_menu(play))
        play.table_widget.bar.heading.on_click(self.show_rules)
        self._stack.show_screen(play)
        session.start()

    def resume(self, path: Path) -> None:
        # Read only once it is ours: another running copy may have played on meanwhile.
        saving.claim_then(
            self._stack, self._user_data, path, lambda: self._play_on(path), self.open_copy
        )

    def _play_on(self, path: Path) -> None:
        if not (game := self._user_data.read_stored(path)):
            return
        self.start_match(game, self._user_data.matches.file_at(path))
        if self.play and game.to_move is not None and len(self.play.session.hotseat.humans) > 1:
            self._stack.open_dialog(
                match_dialogs.recap(self._stack, self.play.table, game.setup.players)
            )

    def _amend(self, play: PlayScreen, game: Game) -> None:
        # Whoever has just left the table may still be looking.
        self.start_match(game, self._file, amended=True, covered=play.session.hotseat.has_secrets)

    def leave_match(self) -> None:
        play, self.play = self.play, None
        if play:
            play.session.close()
            collect_all()

    def _pause_behind(self) -> None:
        for table in self._stack.findChildren(PlayScreen):
            table.set_paused(self._stack.front is not table)

    def _wait_for_the_drag(self, held: bool) -> None:
        """Nobody misses a card, and an open hand stays open."""
        if isinstance(table := self._stack.front, PlayScreen):
            table.session.set_paused(held)
            if held:
                table.table_widget.finish()

    def set_up(self, *, shared: bool) -> None:
        can_save = self._user_data.can_save
        set_up(self._stack, self._preferences, self.start_match, shared=shared, can_save=can_save)

    def show_matches(self) -> None:
        def review(path: Path) -> None:
            if (game := self._user_data.read_stored(path)) and game.table.sheet.results:
                self.coach.show_report(game, len(game.table.sheet.results))

        screen = MatchesScreen(self._stack, self._user_data)
        screen.review_wanted.connect(review)
        screen.opened.connect(self.resume)
        screen.closed.connect(self._go_home)
        self._stack.show_screen(screen)

    def _show_menu(self, play: PlayScreen) -> None:
        game, shared = play.session.game, len(play.session.hotseat.humans) > 1
        entries: dict[str, tuple[str, Callable[[], object]]] = {
            "rules": (tr("Rules"), self.show_rules),
            "settings": (tr("Settings"), self.show_settings),
        }
        if game.to_move is not None:
            entries["players"] = tr("Who plays"), lambda: self._show_players(play)
        if amend.earliest_finish(game) < game.setup.rules.rounds:
            entries["finish"] = tr("Finish early"), lambda: self._offer_to_finish(play)
        entries["new"] = tr("New match"), lambda: self.set_up(shared=shared)
        entries["home"] = tr("Home"), self._go_home
        entries["quit"] = tr("Quit"), self._stack.close
        is_saved = self._user_data.is_saved(self._file)
        if not is_saved:
            entries["export"] = (
                tr("Save elsewhere…"),
                lambda: saving.save_elsewhere(self._stack, self._user_data, game),
            )
        self._stack.open_dialog(MenuDialog(self._stack, entries, is_saved))

    def _show_players(self, play: PlayScreen) -> None:
        session = play.session

        def changed(players: list[Player]) -> Game:
            return amend.change_players(session.game, players, deal_is_shown=session.has_shown_deal)

        dialog = match_dialogs.PlayersDialog(
            self._stack,
            session.setup,
            lambda players: changed(players).setup,
            lambda players: self._amend(play, changed(players)),
        )
        self._stack.open_dialog(dialog)

    def _offer_to_finish(self, play: PlayScreen) -> None:
        game = play.session.game
        dialog = match_dialogs.finish_early(
            self._stack,
            game.table,
            amend.earliest_finish(game),
            lambda: self._amend(play, amend.finishing_early(game)),
        )
        self._stack.open_dialog(dialog)

    def show_settings(self) -> SettingsDialog:
        dialog = SettingsDialog(self._stack, self._preferences)
        dialog.keys_wanted.connect(lambda: self._stack.open_dialog(keys_dialog(self._stack)))
        dialog.outdated.connect(lambda: self.show_settings().focus_language())
        self._stack.open_dialog(dialog)
        return dialog

    def _show_scores(self, play: PlayScreen) -> None:
        players, table = play.session.setup.players, play.table
        screen = ScoresScreen(
            self._stack, players, table.sheet, None if table.is_scored else table.pick
        )
        screen.review_wanted.connect(lambda number: self._review(play, number))
        screen.report_wanted.connect(lambda: self._report(play))
        screen.export_wanted.connect(lambda: self.coach.offer_export(players, table.sheet))
        self._stack.open_page(screen)

    def _review(self, play: PlayScreen, number: int) -> None:
        self.coach.show_review(play.session.game, len(play.table.sheet.results), number)

    def _report(self, play: PlayScreen) -> None:
        self.coach.show_report(play.session.game, len(play.table.sheet.results))

    def show_rules(self) -> None:
        play = self._stack.front if isinstance(self._stack.front, PlayScreen) else self.play
        table = play.table if play else None
        contract = table.pick.contract if table and table.pick else None
        self._stack.open_page(
            RulesScreen(self._stack, table.rules if table else Rules.parse(4, {}), contract)
        )
