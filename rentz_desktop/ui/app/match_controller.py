"""The screen of the open match, and where it leads."""

import gc
from collections.abc import Callable

from PySide6.QtCore import Signal

from rentz_desktop.engine import Game
from rentz_desktop.engine.table import Table
from rentz_desktop.ui.open_match.base import OpenMatch
from rentz_desktop.ui.open_match.game import OpenGame
from rentz_desktop.ui.screens.coach.ideas import open_lesson
from rentz_desktop.ui.screens.coach.mistake_count import MistakeCount
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.play import match_dialogs
from rentz_desktop.ui.screens.play.challenge import SameDealsMode
from rentz_desktop.ui.screens.play.modes import MatchMode
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.scores import export
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.setup.new_match import set_up
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.widgets.commands import Command, Handlers

from .coach_controller import CoachController
from .context import Context, Controller
from .daily_controller import DailyController
from .match_menu import MatchMenu


class MatchController(Controller):
    phones_wanted = Signal()

    def __init__(
        self, context: Context, menu: MatchMenu, coach: CoachController, daily: DailyController
    ) -> None:
        super().__init__(context)
        self._menu, self._coach, self._daily = menu, coach, daily
        self.screen: PlayScreen | None = None
        self._current.opened.connect(self._follow)

    def set_up(self, *, shared: bool) -> None:
        def start(game: Game, on_phones: bool) -> None:
            self._current.start(game)
            if on_phones:
                self.phones_wanted.emit()

        can_save = not self._user_data.matches.unsaved
        set_up(self._stack, self._preferences, start, shared=shared, can_save=can_save)

    def cover(self) -> None:
        """Hide an open hand at a shared screen."""
        if self.screen:
            self.screen.cover()

    def _follow(self, match: OpenMatch) -> None:
        if isinstance(match, OpenGame):
            match.reopened.connect(lambda: self._show_again(match))
            match.closed.connect(self._forget_screen)
            self._show(match)

    def _show_again(self, match: OpenGame) -> None:
        """A phone can take its seat back while dialogs about the old screen are open."""
        if not self._stack.has_unsaved_work:
            self._stack.close_dialogs()
        self._show(match)

    def _forget_screen(self) -> None:
        self.screen = None
        gc.collect()  # Between two matches, nobody notices the pause.

    def _show(self, match: OpenGame) -> None:
        analyses, setup = self._analyses, match.match.setup
        finished = len(match.match.sheet.results)

        def name() -> str:
            return match.path.name if match.path else ""

        def analyse(newest: Game) -> None:
            nonlocal finished
            before, finished = finished, len(newest.sheet.results)
            if finished > before and newest.setup.human_seats:
                analyses.analyse(name(), newest)

        def analysis() -> MatchAnalysis:
            """The analysis of the rounds on the screen. The game itself may be a round ahead."""
            return self._coach.analysis_of(name(), match.match, len(screen.table.sheet.results))

        def note(table: Table) -> MistakeCount:
            return MistakeCount(analysis(), table)

        analyses.stop()  # Work on older matches would slow the opponents.
        match.driver.moved.connect(analyse)
        mode = SameDealsMode(note, setup) if setup.to_beat else MatchMode(note)
        daily_mode = self._daily.mode_for(match, note)
        mode = daily_mode or mode
        screen = self.screen = PlayScreen(self._stack, match, mode, self._preferences)
        self._menu.attach(screen, match, lambda: self._commands(match, is_daily=bool(daily_mode)))
        screen.rules_wanted.connect(lambda table: open_rules(self._stack, table))
        screen.idea_wanted.connect(lambda idea: open_lesson(self._stack, idea))
        screen.scores_wanted.connect(mode.scores_wanted)
        mode.scores_wanted.connect(lambda: self._show_scores(match, screen.table, analysis))
        mode.review_wanted.connect(
            lambda: self._coach.show_review(analysis(), screen.table.round_number)
        )
        mode.report_wanted.connect(lambda: self._coach.show_report(analysis()))
        mode.rematch_wanted.connect(match.start_rematch)
        mode.left.connect(self._go_home)
        self._stack.show_screen(screen)

    def _commands(self, match: OpenGame, *, is_daily: bool) -> Handlers:
        stack, game = self._stack, match.match
        is_shared = sum(player.is_human for player in game.setup.players) > 1
        handlers: dict[Command, Callable[[], object]] = {
            Command.NEW: lambda: self.set_up(shared=is_shared),
        }
        if game.to_move is not None:
            handlers[Command.PLAYERS] = lambda: match_dialogs.ask_who_plays(stack, match)
        if game.to_move is not None and not is_daily:
            handlers[Command.FINISH] = lambda: match_dialogs.offer_to_stop(stack, match)
        return handlers

    def _show_scores(
        self, match: OpenGame, table: Table, analysis: Callable[[], MatchAnalysis]
    ) -> None:
        players, coach = match.match.setup.players, self._coach
        notices, in_play = self._user_data.notices, None if table.is_scored else table.pick
        scores = ScoresScreen(self._stack, players, table.sheet, in_play)
        scores.review_wanted.connect(lambda number: coach.show_review(analysis(), number))
        scores.report_wanted.connect(lambda: coach.show_report(analysis()))
        scores.export_wanted.connect(
            lambda: export.offer(self._stack, notices, players, table.sheet)
        )
        self._stack.open_screen(scores)
