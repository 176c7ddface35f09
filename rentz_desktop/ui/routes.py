"""Where the home screen leads: to a match with its menu and pages, and to the other screens."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from ..engine import Game, amend
from ..engine.rules import Rules
from ..engine.setup import Player
from ..storage.matches import MatchFile, copy_of, rematch
from .coaching.guide import Guide
from .collector import tidy_up
from .errand import Errand
from .keeper import Keeper
from .language import tr
from .new_match import set_up
from .preferences import Preferences
from .screens import saving, table_talk
from .screens.home import HomeScreen
from .screens.keys import keys_dialog
from .screens.matches import MatchesScreen
from .screens.menu import MenuDialog
from .screens.play import PlayScreen
from .screens.rules import RulesScreen
from .screens.scores import ScoresScreen
from .screens.settings import SettingsDialog
from .session import Session
from .shell import Shell
from .shortcuts import Command


class Routes(QObject):
    def __init__(
        self, shell: Shell, keeper: Keeper, preferences: Preferences, go_home: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._shell, self._keeper, self._preferences = shell, keeper, preferences
        self._go_home = go_home
        self.play: PlayScreen | None = None
        self._file: MatchFile
        self._quit_question: QObject | None = None
        self.guide = Guide(shell, keeper, preferences, self.start_match)
        shell.front_changed.connect(self._pause_behind)
        shell.held.connect(self._wait_for_the_drag)

    def obey(self, command: Command) -> None:
        """Do what a key asks, if the screen in front is one where it makes sense."""
        front = self._shell.front
        anywhere: dict[Command, Callable[[], object]] = {
            Command.RULES: self.show_rules,
            Command.KEYS: lambda: self._shell.open_dialog(keys_dialog(self._shell)),
            Command.SETTINGS: self.show_settings,
            Command.MUTE: lambda: self._preferences.change(
                sound=not self._preferences.settings.sound
            ),
        }
        if isinstance(front, PlayScreen):
            at_table: dict[Command, Callable[[], object]] = {
                Command.UNDO: front.board.bar.undo.click,
                Command.HINT: front.board.bar.hint.click,
                Command.SCORES: front.board.bar.scores.click,
                Command.ASIDE: front.do_aside,
            }
            (anywhere | at_table)[command]()
        elif isinstance(front, HomeScreen) and command in anywhere:
            anywhere[command]()

    def close(self) -> None:
        """Stop everything that plays or thinks."""
        self.leave_match()
        for table in self._shell.findChildren(PlayScreen):
            table.session.close()
        for errand in self._shell.findChildren(Errand):
            errand.cancel()

    def ask_before_quitting(self, quit_at_once: Callable[[], None]) -> None:
        if self._quit_question not in self._shell.dialogs:
            self._quit_question = dialog = saving.quit_question(
                self._shell, self._keeper, quit_at_once
            )
            self._shell.open_dialog(dialog)

    def open_copy(self, path: Path) -> None:
        if game := self._keeper.read(path):
            for dialog in self._shell.dialogs[::-1]:  # They were about what this match replaces.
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
        kept_in = self._file = file or self._keeper.matches.new_file()
        self._keeper.claim(kept_in.path)
        session = Session(self._shell, game)
        if covered:
            session.hotseat.owner = None
        session.awaits_saving = True
        self._keeper.saved.connect(session.on_saved)

        def save(newest: Game) -> None:
            # A finished match that is only looked at gets no new date, and no second copy.
            if amended or newest is not game or game.to_move is not None:
                self._keeper.save_match(kept_in, newest, self._preferences.tempo.head_start)

        session.moved.connect(save)
        play = self.play = PlayScreen(self._shell, session, self._preferences)
        play.scores_wanted.connect(lambda: self._show_scores(play))
        play.review_wanted.connect(lambda: self._review(play, len(play.table.results)))
        play.report_wanted.connect(lambda: self._report(play))
        play.home_wanted.connect(self._go_home)
        play.rematch_wanted.connect(lambda: self.start_match(rematch(game.setup)))
        play.menu_wanted.connect(lambda: self._show_menu(play))
        play.board.bar.heading.on_click(self.show_rules)
        self._shell.show_screen(play)
        session.start()

    def resume(self, path: Path) -> None:
        # Read only once it is ours: another running copy may have played on meanwhile.
        saving.claim_then(
            self._shell, self._keeper, path, lambda: self._play_on(path), self.open_copy
        )

    def _play_on(self, path: Path) -> None:
        if not (game := self._keeper.read_stored(path)):
            return
        self.start_match(game, self._keeper.matches.file_at(path))
        if self.play and game.to_move is not None and len(self.play.session.hotseat.humans) > 1:
            self._shell.open_dialog(
                table_talk.recap(self._shell, self.play.table, game.setup.players)
            )

    def _amend(self, play: PlayScreen, game: Game) -> None:
        # Whoever has just left the table may still be looking.
        self.start_match(game, self._file, amended=True, covered=play.session.hotseat.has_secrets)

    def leave_match(self) -> None:
        play, self.play = self.play, None
        if play:
            play.session.close()
            tidy_up()

    def _pause_behind(self) -> None:
        for table in self._shell.findChildren(PlayScreen):
            table.set_paused(self._shell.front is not table)

    def _wait_for_the_drag(self, held: bool) -> None:
        """Nobody misses a card, and an open hand stays open."""
        if isinstance(table := self._shell.front, PlayScreen):
            table.session.set_paused(held)
            if held:
                table.board.finish()

    def set_up(self, *, shared: bool) -> None:
        can_save = self._keeper.can_save
        set_up(self._shell, self._preferences, self.start_match, shared=shared, can_save=can_save)

    def show_matches(self) -> None:
        def review(path: Path) -> None:
            if (game := self._keeper.read_stored(path)) and game.table.results:
                self.guide.show_report(game, len(game.table.results))

        screen = MatchesScreen(self._shell, self._keeper)
        screen.review_wanted.connect(review)
        screen.opened.connect(self.resume)
        screen.closed.connect(self._go_home)
        self._shell.show_screen(screen)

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
        entries["quit"] = tr("Quit"), self._shell.close
        is_saved = self._keeper.is_saved(self._file)
        if not is_saved:
            entries["export"] = (
                tr("Save elsewhere…"),
                lambda: saving.save_elsewhere(self._shell, self._keeper, game),
            )
        self._shell.open_dialog(MenuDialog(self._shell, entries, is_saved))

    def _show_players(self, play: PlayScreen) -> None:
        session = play.session

        def changed(players: list[Player]) -> Game:
            return amend.change_players(session.game, players, deal_is_shown=session.has_shown_deal)

        dialog = table_talk.PlayersDialog(
            self._shell,
            session.setup,
            lambda players: changed(players).setup,
            lambda players: self._amend(play, changed(players)),
        )
        self._shell.open_dialog(dialog)

    def _offer_to_finish(self, play: PlayScreen) -> None:
        game = play.session.game
        dialog = table_talk.finish_early(
            self._shell,
            game.table,
            amend.earliest_finish(game),
            lambda: self._amend(play, amend.finishing_early(game)),
        )
        self._shell.open_dialog(dialog)

    def show_settings(self) -> SettingsDialog:
        dialog = SettingsDialog(self._shell, self._preferences)
        dialog.keys_wanted.connect(lambda: self._shell.open_dialog(keys_dialog(self._shell)))
        dialog.outdated.connect(lambda: self.show_settings().focus_language())
        self._shell.open_dialog(dialog)
        return dialog

    def _show_scores(self, play: PlayScreen) -> None:
        players, table = play.session.setup.players, play.table
        screen = ScoresScreen(self._shell, players, table)
        screen.review_wanted.connect(lambda number: self._review(play, number))
        screen.report_wanted.connect(lambda: self._report(play))
        screen.export_wanted.connect(lambda: self.guide.offer_export(players, table))
        self._shell.open_page(screen)

    def _review(self, play: PlayScreen, number: int) -> None:
        self.guide.show_review(play.session.game, len(play.table.results), number)

    def _report(self, play: PlayScreen) -> None:
        self.guide.show_report(play.session.game, len(play.table.results))

    def show_rules(self) -> None:
        play = self._shell.front if isinstance(self._shell.front, PlayScreen) else self.play
        table = play.table if play else None
        contract = table.pick.contract if table and table.pick else None
        self._shell.open_page(
            RulesScreen(self._shell, table.rules if table else Rules.parse(4, {}), contract)
        )
