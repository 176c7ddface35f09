"""The one match that is open: starting, resuming and saving it, and where its screen leads."""

from __future__ import annotations

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from rentz_desktop.engine import Game
from rentz_desktop.engine.amend import earliest_finish
from rentz_desktop.engine.pad import Pad
from rentz_desktop.match.factories import copy_of, rematch
from rentz_desktop.storage.matches import MatchFile
from rentz_desktop.ui.screens.coach.mistake_count import MistakeCount
from rentz_desktop.ui.screens.help.rules import open_rules
from rentz_desktop.ui.screens.matches import saving
from rentz_desktop.ui.screens.play import match_dialogs
from rentz_desktop.ui.screens.play.challenge import SameDealsMode
from rentz_desktop.ui.screens.play.menu import MenuEntry, menu_dialog
from rentz_desktop.ui.screens.play.modes import MatchMode
from rentz_desktop.ui.screens.play.screen import PlayScreen
from rentz_desktop.ui.screens.scores import export
from rentz_desktop.ui.screens.scores.screen import ScoresScreen
from rentz_desktop.ui.screens.settings.dialog import open_settings
from rentz_desktop.ui.screens.setup.new_match import set_up
from rentz_desktop.ui.services.analyses import MatchAnalysis
from rentz_desktop.ui.services.match_driver import MatchDriver
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from .coach_navigation import CoachNavigation
from .daily_controller import DailyController
from .pad_controller import PadController
from .phone_controller import PhoneController

if TYPE_CHECKING:
    from rentz_desktop.ui.phones.adapters import Place
    from rentz_desktop.ui.phones.host import PhoneHost


class MatchController(QObject):
    def __init__(
        self,
        stack: ScreenStack,
        user_data: UserData,
        preferences: Preferences,
        go_home: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self._stack, self._user_data, self._preferences = stack, user_data, preferences
        self._matches, self._go_home = user_data.matches, go_home
        self.screen: PlayScreen | None = None
        self.phones = PhoneController(stack, user_data, preferences)
        self._daily = DailyController(stack, user_data, preferences)
        self._daily.start_wanted.connect(lambda game, file: self._open(game, file).start())
        self._daily.resume_wanted.connect(self.resume)
        self.coach = CoachNavigation(stack, user_data, preferences, self.start)
        self.coach.practices.insert(0, self._daily.practice)
        self.pads = PadController(stack, user_data, preferences, self.phones, go_home)

    def set_up(self, *, shared: bool) -> None:
        def start(game: Game, on_phones: bool) -> None:
            self.start(game)
            if on_phones:
                self.phones.invite()

        can_save = not self._matches.unsaved
        set_up(self._stack, self._preferences, start, shared=shared, can_save=can_save)

    def start(self, game: Game) -> None:
        self._open(game, self._matches.store.new_file()).start()

    def open_copy(self, path: Path) -> None:
        if match := self._matches.read_file(path):
            self._close_dialogs()
            if isinstance(match, Pad):
                self.leave()
                self.pads.start(copy_of(match))
            else:
                self.start(copy_of(match))

    def host_copy(self, game: Game, place: Place) -> PhoneHost:
        """Open a copy of a match on phones, with any that it has had. Raises OSError."""
        host = self.phones.listen(game.setup.id, place)
        self._start_on_same_phones(copy_of(game))
        if self.screen and self.screen.match.feed.audience.seats:
            self.phones.invite()
        return host

    def resume(self, path: Path) -> None:
        def play_on() -> None:
            # The file is read only once it is locked, since another copy may have played on.
            game, file = self._matches.read(path), self._matches.file_at(path)
            if isinstance(game, Pad):
                self.pads.open(game, file)
            elif game:
                screen = self._open(game, file)
                screen.start()
                if game.to_move is not None and len(screen.match.feed.audience.seats) > 1:
                    recap = match_dialogs.recap(self._stack, screen.table, game.setup.players)
                    self._stack.open_dialog(recap)

        saving.claim_then(self._stack, self._matches, path, play_on, self.open_copy)

    def leave(self) -> None:
        self.phones.close()
        self._close_screen()

    def _start_on_same_phones(self, game: Game) -> None:
        self.phones.keep_for(game.setup.id)
        self.start(game)

    def _amend(self, file: MatchFile, amended: Game) -> None:
        had_secrets = self.screen is not None and self.screen.match.feed.audience.has_secrets
        self.phones.detach()
        self._close_dialogs()  # A phone can take its seat back while one is open.
        screen = self._open(amended, file)
        self._matches.save(file, amended)
        if had_secrets:  # Whoever has just left the table may still be looking.
            screen.match.feed.audience.owner = None
        screen.start()

    def _close_dialogs(self) -> None:
        """They are about a match that is being replaced."""
        for dialog in self._stack.dialogs[::-1]:
            dialog.reject()

    def _close_screen(self) -> None:
        if self.screen:
            self.screen.close()
            self.screen = None
            gc.collect()

    def _open(self, game: Game, file: MatchFile) -> PlayScreen:
        analyses, finished = self._user_data.analyses, len(game.sheet.results)

        def analyse(newest: Game) -> None:
            nonlocal finished
            before, finished = finished, len(newest.sheet.results)
            if finished > before and newest.setup.human_seats:
                analyses.analyse(file.path.name, newest)

        def analysis() -> MatchAnalysis:
            """That of the rounds on the screen, which the game may be ahead of."""
            shown = len(screen.table.sheet.results)
            return self.coach.analysis_of(file.path.name, match.session.game, shown)

        def save(newest: Game) -> None:
            # A finished match that is only looked at gets no new date, and no second copy.
            if newest is not game or game.to_move is not None:
                self._matches.save(file, newest)

        self.phones.detach()
        self._close_screen()
        analyses.stop()  # Work on older matches would slow the opponents.
        self._matches.claim(file.path)
        match = MatchDriver(self, game)

        def note() -> MistakeCount:
            return MistakeCount(analysis())

        mode = SameDealsMode(note, game.setup) if game.setup.to_beat else MatchMode(note)
        mode = self._daily.mode_for(file, match, note) or mode
        match.session.awaits_saving = True  # So a crash can lose no more than the last move.
        match.moved.connect(save)
        match.moved.connect(analyse)
        self._user_data.save_queue.tried.connect(match.mark_saved)
        screen = self.screen = PlayScreen(self._stack, match, mode, self._preferences)
        screen.menu_wanted.connect(lambda: self._show_menu(screen, file))
        screen.rules_wanted.connect(lambda table: open_rules(self._stack, table))
        screen.scores_wanted.connect(mode.scores_wanted)
        mode.scores_wanted.connect(lambda: self._show_scores(screen, analysis))
        mode.review_wanted.connect(
            lambda: self.coach.show_review(analysis(), screen.table.round_number)
        )
        mode.report_wanted.connect(lambda: self.coach.show_report(analysis()))
        mode.rematch_wanted.connect(lambda: self._start_on_same_phones(rematch(game.setup)))
        mode.left.connect(self._go_home)
        self._stack.show_screen(screen)
        self.phones.follow_match(screen, partial(self._amend, file))
        return screen

    def _show_menu(self, screen: PlayScreen, file: MatchFile) -> None:
        stack, match = self._stack, screen.match
        game, room = match.session.game, match.feed.audience
        amend = partial(self._amend, file)
        actions: dict[MenuEntry, Callable[[], object]] = {
            MenuEntry.RULES: lambda: open_rules(stack, screen.table),
            MenuEntry.SETTINGS: lambda: open_settings(stack, self._preferences),
            MenuEntry.NEW: lambda: self.set_up(shared=len(room.seats) + len(room.on_phones) > 1),
            MenuEntry.HOME: self._go_home,
            MenuEntry.QUIT: stack.close,
            MenuEntry.EXPORT: lambda: saving.save_elsewhere(
                stack, self._user_data, match.session.game
            ),
        }
        if room.seats or room.on_phones:
            actions[MenuEntry.PHONES] = self.phones.invite
        if game.to_move is not None:
            actions[MenuEntry.PLAYERS] = lambda: match_dialogs.ask_who_plays(stack, match, amend)
        if earliest_finish(game) < game.setup.rules.rounds:
            actions[MenuEntry.FINISH] = lambda: match_dialogs.offer_to_finish(stack, match, amend)
        stack.open_dialog(menu_dialog(stack, file not in self._matches.unsaved, actions))

    def _show_scores(self, screen: PlayScreen, analysis: Callable[[], MatchAnalysis]) -> None:
        players, table = screen.match.session.setup.players, screen.table
        notices, in_play = self._user_data.notices, None if table.is_scored else table.pick
        scores = ScoresScreen(self._stack, players, table.sheet, in_play)
        scores.review_wanted.connect(lambda number: self.coach.show_review(analysis(), number))
        scores.report_wanted.connect(lambda: self.coach.show_report(analysis()))
        scores.export_wanted.connect(
            lambda: export.offer(self._stack, notices, players, table.sheet)
        )
        self._stack.open_screen(scores)
